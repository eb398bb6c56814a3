package chamber

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Request says what puzzle is wanted.
type Request struct {
	sketch.Target
	Idea       Idea // To try first.
	NeedsVault bool // It must protect a crystal of its own.
	Budget     int  // Positions to search for each idea.
}

// Build makes a puzzle, and settles for the best try if none is all that was ordered. If none
// is better than the chamber as it stands, it leaves that, and reports false.
func (c *Chamber) Build(order Request) bool {
	const patience, draftCost, usualFloor = 80, 100, 60
	budget := order.Budget * usualFloor / max(len(c.section.Cells), usualFloor) // A position takes longer on more floor.
	bare, before := slices.Clone(c.Tiles), c.Measurement
	var best *candidate
	tiles, rating, needs := bare, sketch.Invalid, 0
	// A spare box or more make a jam in almost any room.
	ideas := append([]Idea{order.Idea}, dice.Shuffled(c.Dice, []Idea{hiddenCrystal, depot})...)
	for i := 0; i < len(ideas) && rating != sketch.Perfect && (i < 2 || needs+1 < order.LeastSetAsides || needs == 0); i++ {
		for c.SetBudget(budget); rating != sketch.Perfect && !c.Exhausted(); c.Charge(draftCost) {
			copy(c.Tiles, bare)
			d := &candidate{Chamber: c, Request: order, idea: ideas[i], room: slices.Clone(c.Room)}
			if !d.placePieces() {
				continue
			}
			d.Tune(patience, d.change, d.rateForTuning)
			if got := d.rate(); got > rating && c.Solution != nil && (c.SetAsides > 0 || before.Solution == nil) {
				best, tiles, rating, needs = d, slices.Clone(c.Tiles), got, c.SetAsides
			}
		}
	}
	copy(c.Tiles, tiles)
	if c.Measurement = before; best != nil {
		best.removeIdleWalls(rating, needs)
	}
	return best != nil
}

func (d *candidate) change() {
	if d.IntN(5) < 2 {
		d.ToggleWall(d.focus)
	} else {
		d.MovePiece(d.boxCells)
	}
}

func (d *candidate) rate() int {
	if d.Solution = nil; !d.isWellFormed() {
		return sketch.Invalid
	}
	return d.Rate(d.Target, d.flaws)
}

// rateForTuning breaks ties in favour of the board with less to try, which is nearer to a jam and quicker to search.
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

// isWellFormed reports whether the room is still a room: walls are few, cut nothing off and block no
// doorway, and no holes adjoin.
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
	return 4*len(walls) <= len(d.focus)+2 && !slices.ContainsFunc(walls, func(c pushing.Cell) bool { return !slices.Contains(d.Room, c) })
}

// flaws counts what plays no part in the solution, what is had for nothing, and moves that other rooms will lack.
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

// mustCross reports whether the boxes shut him out of a good part of the room at first.
func (d *candidate) mustCross() bool {
	const leastFloor = 6
	return len(slices.DeleteFunc(d.CellsWith(levels.Floor, d.allInSketch(d.section.BoxArea)), d.Reached.Has)) >= leastFloor
}

// removeIdleWalls takes away each wall without which the puzzle is as good.
func (d *candidate) removeIdleWalls(rating, needs int) {
	d.MostPushes *= 2
	for _, c := range d.CellsWith(levels.Wall, d.focus) {
		if d.Tiles[c] = levels.Floor; d.rate() < rating || d.SetAsides < needs {
			d.Tiles[c] = levels.Wall
		}
	}
	d.rate()
}
