package pushing

import (
	"testing"

	"pacmaze/levels"
)

// Plain takes any tile that it doesn't know for floor or wall, and the searches would then prove what is untrue.
func TestEveryTileIsKnownHere(t *testing.T) {
	known := map[levels.Tile]levels.Tile{
		levels.Player: levels.Floor, levels.Fruit: levels.Floor, levels.Bonus: levels.Floor,
		levels.PowerPellet: levels.Pellet, levels.GhostDoor: levels.Wall,
	}
	for _, tile := range []levels.Tile{
		levels.Floor, levels.Wall, levels.Pellet, levels.Crystal, levels.Box, levels.Hole, levels.Exit, levels.OpenExit,
		levels.DoorLeft, levels.DoorRight, levels.DoorUp, levels.DoorDown,
	} {
		known[tile] = tile
	}
	for _, tile := range tiles {
		plain, listed := known[tile]
		if !listed {
			t.Errorf("the %v is new: teach this package what it does, and then list it here", tile)
			continue
		}
		alike := Plain(tile) == plain && tile.TakesBox() == plain.TakesBox() && tile.IsGoal() == plain.IsGoal()
		for _, d := range levels.Dirs() {
			alike = alike && tile.Admits(d) == plain.Admits(d)
		}
		if !alike {
			t.Errorf("the %v no longer acts as the %v that stands for it", tile, plain)
		}
	}
}
