package generator

import (
	"context"

	"pacmaze/levels"
)

// finish adds the player, the exit, loose crystals, bonuses and ghosts, and proves the board.
func (d *draft) finish(ctx context.Context) bool {
	if !d.placeExit() || !d.placePlayer() {
		return false
	}
	area := d.site.bounds.Size().Area()
	for range scale(2, area) {
		if s, found := d.nook(); found {
			d.put(s, levels.Crystal)
			d.prizes = append(d.prizes, s)
		}
	}
	for range scale(1, area) {
		if s, found := d.nook(); found {
			d.put(s, levels.Bonus)
		}
	}
	return d.prove(ctx)
}

// nook returns a vacant spot that is tucked away, and far from the crystals so far.
func (d *draft) nook() (spot, bool) {
	const farEnough, pointsPerWall = 8, 3
	var crystals []levels.Cell
	for _, s := range d.prizes {
		crystals = append(crystals, d.cell(s))
	}
	best, bestRating := d.offBoard(), -1
	for cell := range windowIn(d.site.bounds, d.awayFrom(crystals)).All() {
		s := d.spot(cell)
		if !d.vacant(s) || d.wallsAround(s)*pointsPerWall+farEnough+pointsPerWall <= bestRating {
			continue
		}
		gap := farEnough
		for _, crystal := range crystals {
			gap = min(gap, cell.Distance(crystal))
		}
		if rating := d.wallsAround(s)*pointsPerWall + gap + d.IntN(pointsPerWall+1); rating > bestRating {
			best, bestRating = s, rating
		}
	}
	return best, bestRating >= 0
}

// placeExit reports false if an exit is needed and finds no place.
func (d *draft) placeExit() bool {
	const tries = 10
	if d.lastRoom != nil {
		d.furnishLastRoom()
	}
	if d.lastRoom != nil || !d.site.needsExit {
		return true
	}
	for range tries {
		s, found := d.nook()
		if !found {
			continue
		}
		if _, built := d.build(piece{s, levels.Exit}); built {
			d.keepPassable(d.commonsBeside(s))
			return true
		}
		d.keepPassable(s)
	}
	return !d.site.empty // An author's map can do without.
}

// placePlayer prefers open floor, from which the whole task can be seen.
func (d *draft) placePlayer() bool {
	const tries = 200
	for try := 0; d.start == d.offBoard() && try < tries; try++ {
		cell := d.randomCell()
		if s := d.spot(cell); d.open[s] && d.claims[s] != taken && (try > tries/4 || d.roomy(cell, 1)) {
			d.start = s
			d.put(s, levels.Floor)
		}
	}
	return d.start != d.offBoard()
}
