package layout

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// hang makes narrow passages one-way, where the way back is a real detour.
func (doors *Doors) hang(d *site.Draft) {
	for _, s := range dice.Shuffled(d.Dice, d.Site.Plots) {
		if doors.Placed >= doors.Aim {
			return
		}
		if arrow := levels.Dirs()[d.IntN(4)]; hangDoor(d, s, arrow) || hangDoor(d, s, canvas.Turned(arrow)) {
			doors.Placed++
		}
	}
}

func hangDoor(d *site.Draft, s pushing.Cell, arrow levels.Dir) bool {
	const leastDetour, farthestLook = 10, 1200
	from, to := d.Ahead(s, arrow.Reverse()), d.Ahead(s, arrow)
	plain := func(s pushing.Cell) bool { return d.Open[s] && d.Tiles[s].TakesBox() }
	if !plain(s) || d.Claims[s] == canvas.Taken || !plain(from) || !plain(to) || d.WallsAround(s) != 2 {
		return false
	}
	beneath := d.Tiles[s]
	d.Tiles[s] = levels.Door(arrow)
	// The way back must also do for a box, which no door lets through.
	_, found := d.Find(pushing.Walk, to, farthestLook, func(at pushing.Cell) bool { return at == from })
	if !found || d.Steps[from] < leastDetour || crossesDoor(d, to, d.AppendPath(nil, from)) || !d.KeepsRoutes(s) {
		d.Tiles[s] = beneath
		return false
	}
	d.Put(s, levels.Door(arrow))
	d.KeepPassable(from)
	d.KeepPassable(to)
	return true
}

func crossesDoor(d *site.Draft, from pushing.Cell, way game.Moves) bool {
	return slices.ContainsFunc(way, func(move game.Input) bool {
		from = d.Next(from, move.Dir())
		return pushing.OneWay(d.Tiles[from])
	})
}
