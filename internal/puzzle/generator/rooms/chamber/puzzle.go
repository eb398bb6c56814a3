package chamber

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Request says what puzzle is wanted.
type Request struct {
	sketch.Target
	Idea       Idea // To try first.
	NeedsVault bool // It must protect a crystal of its own.
	Positions  int  // How many to search for each idea.
}

// Build makes a puzzle. If no candidate meets the request, it takes the best. If none is better than the chamber as it
// stands, it leaves the chamber unchanged and reports false.
func (c *Chamber) Build(request Request) bool {
	const patience, draftCost, usualFloor = 80, 100, 60
	budget := request.Positions * usualFloor / max(len(c.section.Cells), usualFloor) // A position takes longer on more floor.
	bare, before := slices.Clone(c.Tiles), c.Measurement
	var best *candidate
	tiles, rating, setAsides := bare, sketch.Invalid, 0
	// If the first idea fails, these two follow: their spare boxes get in each other's way in almost any room.
	ideas := append([]Idea{request.Idea}, dice.Shuffled(c.Dice, []Idea{hiddenCrystal, depot})...)
	for i, idea := range ideas {
		nearlyEnough := setAsides > 0 && setAsides+1 >= request.LeastSetAsides
		if rating == sketch.Perfect || i == 2 && nearlyEnough {
			break
		}
		for c.Allow(budget); rating != sketch.Perfect && !c.Exhausted(); c.Spent += draftCost {
			copy(c.Tiles, bare)
			d := &candidate{Chamber: c, Request: request, idea: idea, room: slices.Clone(c.Room)}
			if !d.placePieces() {
				continue
			}
			d.Tune(patience, func() { d.ChangeWallOrPiece(d.focus, d.boxCells) }, d.rateForTuning)
			if got := d.rate(); got > rating && c.Solution != nil && (c.SetAsides > 0 || before.Solution == nil) {
				best = d
				tiles = slices.Clone(c.Tiles)
				rating = got
				setAsides = c.SetAsides
			}
		}
	}
	copy(c.Tiles, tiles)
	c.Measurement = before
	if best != nil {
		best.removeIdleWalls(rating, setAsides)
	}
	return best != nil
}

func (d *candidate) rate() int {
	d.Solution = nil
	if !d.isWellFormed() {
		return sketch.Invalid
	}
	return d.Rate(d.Target, d.flaws)
}

// rateForTuning is rate, with ties broken in favour of the board on which fewer pushes were tried. That is more
// crowded, and quicker to search.
func (d *candidate) rateForTuning() int {
	const steps = 100
	rating := d.rate()
	if rating == sketch.Perfect || rating == sketch.Invalid {
		return rating
	}
	if d.Solution == nil {
		return steps * rating
	}
	return steps*rating - steps*d.Tried/d.MostPushes
}

// isWellFormed reports whether the new walls are few, cut nothing off and block no doorway, and no holes adjoin.
func (d *candidate) isWellFormed() bool {
	d.Fill(pushing.ToWalls, d.Player())
	for c, tile := range d.Tiles {
		if tile != levels.Wall && !d.Reached.Has(pushing.Cell(c)) {
			return false
		}
	}
	for _, hole := range d.CellsWith(levels.Hole, d.focus) {
		if len(d.CellsWith(levels.Hole, d.Neighbours[hole][:])) > 0 {
			return false
		}
	}
	walls := d.CellsWith(levels.Wall, d.focus)
	return 4*len(walls) <= len(d.focus)+2 &&
		!slices.ContainsFunc(walls, func(c pushing.Cell) bool { return !slices.Contains(d.Room, c) })
}

// flaws counts pieces that play no part in the solution, crystals that can be had without a push, and moves beyond the
// chamber's share.
func (d *candidate) flaws() (flaws int) {
	const movesPerFlaw = 6
	uses, unmoved := d.CellUses(), 0
	d.Fill(pushing.Walk, d.Player())
	for _, c := range d.focus {
		switch tile := d.Tiles[c]; {
		case tile == levels.Box && !uses[c].PushedFrom:
			unmoved++
		case tile == levels.Crystal && d.Reached.Has(c),
			(tile == levels.Hole || pushing.OneWay(tile)) && !d.IsWalkedThrough(c, uses):
			flaws++
		}
	}
	if d.idea == depot {
		unmoved = max(unmoved-2, 0)
		if !d.mustCross() {
			flaws++
		}
	}
	return flaws + unmoved + max(len(d.Solution)-d.MostMoves, 0)/movesPerFlaw
}

// mustCross reports whether the boxes shut the player out of a good part of the room at first.
func (d *candidate) mustCross() bool {
	const leastFloor = 6
	return len(slices.DeleteFunc(d.CellsWith(levels.Floor, d.allInSketch(d.section.BoxArea)), d.Reached.Has)) >= leastFloor
}

// removeIdleWalls takes away each wall without which the puzzle rates as well and needs as many set-asides.
func (d *candidate) removeIdleWalls(rating, setAsides int) {
	d.MostPushes *= 2
	for _, c := range d.CellsWith(levels.Wall, d.focus) {
		d.Tiles[c] = levels.Floor
		if d.rate() < rating || d.SetAsides < setAsides {
			d.Tiles[c] = levels.Wall
		}
	}
	d.rate()
}

// Idea is what a puzzle is about, beyond boxes that are in each other's way.
type Idea uint8

// The ideas.
const (
	vaults        Idea = iota // The boxes go different ways.
	depot                     // A chequered field of boxes that the player must cross. Some are spare.
	doorLoop                  // A door lets the player round a box, but only one way.
	holeInRoom                // A hole in the room, to fill and then to stand on.
	hiddenCrystal             // A crystal lies behind the boxes, and one of them is only in the way.
	Ideas                     // How many there are.
)

// candidate is one try at a puzzle.
type candidate struct {
	*Chamber
	Request
	idea     Idea
	room     []pushing.Cell // The cells of Room that no vault has taken.
	focus    []pushing.Cell // Where the boxes lie, and tuning works.
	boxCells []pushing.Cell // The cells of focus on which a box may start.
}

// placePieces digs the holes, and scatters the rest.
func (d *candidate) placePieces() bool {
	holes := 2
	switch {
	case d.idea == vaults && d.LeastSetAsides > 1 && d.OneIn(2):
		holes++
	case d.idea == holeInRoom, d.idea == depot && d.LeastSetAsides == 1:
		holes--
	}
	if d.ownExit != d.Outside {
		d.Tiles[d.ownExit] = levels.Floor
	}
	d.blockWaysOut(holes)
	if d.ownExit != d.Outside && !d.digVault(levels.Exit, d.idea != depot && holes > 1 && (holes > 2 || d.OneIn(2))) {
		return false
	}
	for must := d.NeedsVault || len(d.Following) == 0; must || d.Count(levels.Hole) < holes; must = false {
		if !d.digVault(levels.Crystal, true) {
			return false
		}
	}
	return d.placeBoxes()
}

// blockWaysOut puts holes in the room's ways out, starting with the one that leads towards the end.
func (d *candidate) blockWaysOut(holes int) {
	if annex := d.section.Annex; annex != d.plan.Outside {
		d.digHoleIn([]pushing.Cell{annex})
		holes = max(holes, 2)
	}
	for _, next := range slices.Backward(d.Following) {
		if d.section.HasDoorBack || d.Count(levels.Hole) < holes && (d.idea != depot || d.OneIn(2)) {
			d.digHoleIn(next.section.Entry.HoleCells)
		}
	}
}

// digHoleIn digs one hole in a passage, unless it has one already.
func (d *candidate) digHoleIn(cells []pushing.Cell) {
	if len(d.CellsWith(levels.Hole, d.allInSketch(cells))) > 0 {
		return
	}
	// The last two cells are next to the room, so no box need be pushed far along the passage.
	for _, cell := range dice.Shuffled(d.Dice, cells[max(len(cells)-2, 0):]) {
		if at := d.inSketch(cell); d.plan.IsFree(cell) && d.takesHole(at, d.Outside) {
			d.Tiles[at] = levels.Hole
			return
		}
	}
}

// takesHole reports whether a cell is floor that a box could be pushed onto, without the box or the player being on
// the prize's cell. It must not lie beside a hole, since a row of holes takes no thought.
func (d *candidate) takesHole(at, prize pushing.Cell) bool {
	open := func(c pushing.Cell) bool {
		return c != prize && (d.Tiles[c] == levels.Floor || d.Tiles[c] == levels.Player)
	}
	dirs := levels.Dirs()
	return d.Tiles[at] == levels.Floor && len(d.CellsWith(levels.Hole, d.Neighbours[at][:])) == 0 &&
		slices.ContainsFunc(dirs[:], func(dir levels.Dir) bool {
			return open(d.Next(at, dir)) && open(d.Next(d.Next(at, dir), dir))
		})
}

// digVault walls a prize in on all sides but one, which gets a hole if protected is set. It prefers a place that needs
// few new walls.
func (d *candidate) digVault(prize levels.Tile, protected bool) bool {
	const tries = 24
	var best []pushing.Cell // The prize, the mouth and the walls.
	for try := 0; try < tries && len(d.room) > 0; try++ {
		at := dice.Pick(d.Dice, d.room)
		vault := []pushing.Cell{at, d.Next(at, d.AnyDir())}
		for _, near := range d.Neighbours[at] {
			if near != vault[1] && d.Tiles[near] != levels.Wall {
				vault = append(vault, near)
			}
		}
		taken := func(c pushing.Cell) bool { return d.Tiles[c] != levels.Floor || !slices.Contains(d.room, c) }
		if (best == nil || len(vault) < len(best)) && !slices.ContainsFunc(vault, taken) &&
			d.takesHole(vault[1], at) && d.suitsAnnex(at) {
			best = vault
		}
	}
	if best == nil {
		return false
	}
	d.SetTiles(levels.Wall, best...)
	d.Tiles[best[0]] = prize
	d.Tiles[best[1]] = levels.Floor
	if protected {
		d.Tiles[best[1]] = levels.Hole
	}
	d.room = slices.DeleteFunc(d.room, func(c pushing.Cell) bool { return slices.Contains(best, c) })
	return true
}

// suitsAnnex reports whether a vault may go on a cell. If the section has an annex, its first vault must lie there, so
// that a box has to be taken into it.
func (d *candidate) suitsAnnex(at pushing.Cell) bool {
	return d.section.Annex == d.plan.Outside || d.Count(levels.Hole) > 1 || !slices.Contains(d.section.BoxArea, d.inPlan(at))
}

// placeBoxes scatters boxes and walls close together, since on open floor nothing is in anything's way.
func (d *candidate) placeBoxes() bool {
	const focusSize, heapSize = 28, 14
	area := d.CellsWith(levels.Floor, d.allInSketch(d.section.BoxArea))
	if len(area) == 0 {
		return false
	}
	nearestFirst := slices.Clone(d.Fill(pushing.ToWalls, d.nearHoles(area)))
	d.focus = slices.DeleteFunc(nearestFirst, func(c pushing.Cell) bool { return !slices.Contains(area, c) })
	d.focus = d.focus[:min(len(d.focus), focusSize)]
	d.boxCells = d.focus
	heap := d.focus[:min(len(d.focus), heapSize)]
	spare, placed := 0, true
	if d.LeastSetAsides > d.Count(levels.Hole) {
		spare++
	}
	switch d.idea {
	case depot:
		colour := d.IntN(2)
		hasColour := func(c pushing.Cell) bool { return (d.XY(c).X+d.XY(c).Y)%2 == colour }
		d.boxCells = slices.DeleteFunc(slices.Clone(d.focus), hasColour)
		heap = d.boxCells[:min(len(d.boxCells), 9)]
		spare = d.Between(3, 4)
	case doorLoop:
		placed = d.Scatter(levels.Door(d.AnyDir()), 1, heap)
	case holeInRoom:
		placed = d.Scatter(levels.Hole, 1, heap)
	case hiddenCrystal:
		placed = d.Scatter(levels.Crystal, 1, heap)
		spare++
	}
	spots := lists.Filter(d.focus, func(c pushing.Cell) bool { return slices.Contains(d.room, c) })
	return placed && d.Scatter(levels.Box, d.Count(levels.Hole)+spare-d.Count(levels.Box), heap) &&
		d.Scatter(levels.Wall, len(spots)/5, spots)
}

// nearHoles returns, of a few random cells, the one nearest to the holes, since a long haul is no puzzle.
func (d *candidate) nearHoles(cells []pushing.Cell) pushing.Cell {
	const choices = 4
	haul := func(from pushing.Cell) (sum int) {
		for c, tile := range d.Tiles {
			if tile == levels.Hole {
				sum += d.XY(from).Distance(d.XY(pushing.Cell(c)))
			}
		}
		return sum
	}
	sample := dice.Shuffled(d.Dice, cells)[:min(choices, len(cells))]
	return slices.MinFunc(sample, func(a, b pushing.Cell) int { return haul(a) - haul(b) })
}
