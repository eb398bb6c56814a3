package generator

import (
	"slices"

	"pacmaze/levels"
)

// mostDoors leaves room for one door more than the aim, where the cap allows it.
func (d *draft) mostDoors() int {
	if d.aim.doors == 0 {
		return 0
	}
	return min(d.aim.doors+1, d.recipe.doors*mostScale)
}

// hangDoors makes narrow passages one-way, where the way back is a real detour.
func (d *draft) hangDoors() {
	for _, s := range shuffled(d.dice, slices.Clone(d.site.plots)) {
		if d.doors >= d.aim.doors {
			return
		}
		if arrow := levels.Dirs()[d.IntN(4)]; !d.hangDoor(s, arrow) {
			d.hangDoor(s, turned(arrow))
		}
	}
}

func (d *draft) hangDoor(s spot, arrow levels.Dir) bool {
	const leastDetour, farthestLook = 10, 1200
	from, to := d.beside(s, arrow.Reverse()), d.beside(s, arrow)
	plain := func(s spot) bool { return d.open[s] && d.tiles[s].TakesBox() }
	if !plain(s) || d.claims[s] == taken || !plain(from) || !plain(to) || d.wallsAround(s) != 2 {
		return false
	}
	beneath := d.tiles[s]
	d.tiles[s] = levels.Door(arrow)
	// The way back must also do for a box, which no door lets through.
	back, found := d.wayToNearest(to, farthestLook, func(at spot) bool { return at == from })
	if !found || len(back) < leastDetour || d.crossesDoor(to, back) || !d.keepsRoutes(s) {
		d.tiles[s] = beneath
		return false
	}
	d.put(s, levels.Door(arrow))
	d.keepPassable(from)
	d.keepPassable(to)
	d.doors++
	return true
}

func (g *grid) crossesDoor(from spot, way []levels.Dir) bool {
	for _, dir := range way {
		if from = g.next(from, dir); g.tiles[from].Arrow() != levels.None {
			return true
		}
	}
	return false
}
