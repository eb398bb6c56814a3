package chase

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/levels"
)

func (b *builder) placeGhosts() bool {
	for i, ai := range b.ghostKinds[:b.ghosts] {
		b.Ghosts = append(b.Ghosts, levels.Ghost{AI: ai})
		b.moveGhost(i)
	}
	return true
}

// moveGhost puts a ghost somewhere else, and gives a patrol a route from there.
func (b *builder) moveGhost(i int) {
	floor := b.CellsWith(levels.Floor, b.Room)
	if b.trap == boxTrap || b.trap == alleyTrap && i == 0 {
		floor = b.CellsWith(levels.Floor, b.trapRoom)
	}
	if len(floor) == 0 {
		return
	}
	ghost := &b.Ghosts[i]
	if ghost.Start = b.XY(dice.Pick(b.Dice, floor)); ghost.AI != levels.Patrol {
		return
	}
	// Of some rectangles with a corner there, take the longest clear one. A flat one is a round trip.
	const tries = 24
	ghost.Route = []levels.Cell{ghost.Start}
	for range tries {
		from, to := ghost.Start, b.XY(dice.Pick(b.Dice, floor))
		corners := []levels.Cell{from, {X: to.X, Y: from.Y}, to, {X: from.X, Y: to.Y}}
		if from.X == to.X || from.Y == to.Y {
			corners = []levels.Cell{from, to}
		} else if b.OneIn(2) {
			slices.Reverse(corners[1:])
		}
		if walk := (levels.Ghost{Route: corners}).Walk(); b.isClear(walk) && len(walk) > len(ghost.Walk()) {
			ghost.Route = corners
		}
	}
}

func (b *builder) isClear(walk []levels.Cell) bool {
	return !slices.ContainsFunc(walk, func(c levels.Cell) bool {
		tile := b.Tiles[b.Cell(c)]
		return tile != levels.Floor && tile != levels.Crystal
	})
}
