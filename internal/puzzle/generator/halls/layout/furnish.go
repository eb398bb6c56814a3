package layout

import (
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Furnish adds the exit, the player, and some loose crystals and bonuses. It fails if either of the first two finds no place.
func (l *Layout) Furnish(d *site.Draft, crystals, bonuses int) bool {
	if !l.placeExit(d) || !placePlayer(d) {
		return false
	}
	for range crystals {
		if s, found := nook(d); found {
			d.Put(s, levels.Crystal)
			d.Prizes = append(d.Prizes, s)
		}
	}
	for range bonuses {
		if s, found := nook(d); found {
			d.Put(s, levels.Bonus)
		}
	}
	return true
}

// nook returns a vacant cell that is tucked away, and far from the crystals so far.
func nook(d *site.Draft) (pushing.Cell, bool) {
	const farEnough, pointsPerWall = 8, 3
	var crystals []levels.Cell
	for _, s := range d.Prizes {
		crystals = append(crystals, d.XY(s))
	}
	best, bestRating := d.Outside, -1
	for cell := range d.Site.Screenful(d.AwayFrom(crystals)).All() {
		s := d.Cell(cell)
		if !d.Vacant(s) || d.WallsAround(s)*pointsPerWall+farEnough+pointsPerWall <= bestRating {
			continue
		}
		gap := farEnough
		for _, crystal := range crystals {
			gap = min(gap, cell.Distance(crystal))
		}
		if rating := d.WallsAround(s)*pointsPerWall + gap + d.IntN(pointsPerWall+1); rating > bestRating {
			best, bestRating = s, rating
		}
	}
	return best, bestRating >= 0
}

// placeExit reports false if an exit is needed and finds no place.
func (l *Layout) placeExit(d *site.Draft) bool {
	const tries = 10
	if l.LastRoom != nil {
		l.LastRoom.furnish(d)
	}
	if l.LastRoom != nil || !d.Site.NeedsExit {
		return true
	}
	for range tries {
		s, found := nook(d)
		if !found {
			continue
		}
		if _, built := d.Build(canvas.Piece{At: s, Tile: levels.Exit}); built {
			d.KeepPassable(d.CommonsBeside(s))
			return true
		}
		d.KeepPassable(s)
	}
	return !d.Site.Empty // An author's map can do without.
}

// placePlayer prefers open floor, from which the whole task can be seen.
func placePlayer(d *site.Draft) bool {
	const tries = 200
	for try := 0; d.Start == d.Outside && try < tries; try++ {
		cell := d.RandomCell()
		if s := d.Cell(cell); d.Open[s] && d.Claims[s] != canvas.Taken && (try > tries/4 || d.Roomy(cell, 1)) {
			d.Start = s
			d.Put(s, levels.Floor)
		}
	}
	return d.Start != d.Outside
}
