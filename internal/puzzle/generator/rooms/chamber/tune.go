package chamber

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Order says what puzzle is wanted.
type Order struct {
	sketch.Goal
	Idea   Idea // To try first.
	Vault  bool // It must protect a crystal of its own.
	Budget int  // Positions to search for each idea.
}

// Build makes a puzzle, and settles for the best try if none is all that was ordered. If none
// is better than the chamber as it stands, it leaves that, and reports false.
func (c *Chamber) Build(order Order) bool {
	const patience, draftCost, usualFloor = 80, 100, 60
	budget := order.Budget * usualFloor / max(len(c.stage.Cells), usualFloor) // A position takes longer on more floor.
	bare, before := slices.Clone(c.Tiles), c.Measurement
	var best *draft
	tiles, rating, needs := bare, sketch.Hopeless, 0
	// A spare box or more make a jam in almost any room.
	ideas := append([]Idea{order.Idea}, dice.Shuffled(c.Dice, []Idea{cache, depot})...)
	for i := 0; i < len(ideas) && rating != sketch.Good && (i < 2 || needs+1 < order.LeastSetAsides || needs == 0); i++ {
		for c.Allow(budget); rating != sketch.Good && !c.Exhausted(); c.Charge(draftCost) {
			copy(c.Tiles, bare)
			d := &draft{Chamber: c, Order: order, idea: ideas[i], room: slices.Clone(c.Room)}
			if !d.furnish() {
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
		best.tidy(rating, needs)
	}
	return best != nil
}

func (d *draft) change() {
	if d.IntN(5) < 2 {
		d.ToggleWall(d.focus)
	} else {
		d.MovePiece(d.field)
	}
}

func (d *draft) rate() int {
	if d.Solution = nil; !d.isWhole() {
		return sketch.Hopeless
	}
	return d.Rate(d.Goal, d.flaws)
}

// rateForTuning breaks ties in favour of the board with less to try, which is nearer to a jam and quicker to search.
func (d *draft) rateForTuning() int {
	const steps = 100
	rating := d.rate()
	if rating == sketch.Good || rating == sketch.Hopeless {
		return rating
	}
	if d.Solution == nil {
		return steps * rating
	}
	return steps*rating - steps*d.Tried/d.MostPushes
}

// isWhole reports whether the room is still a room: walls are few, cut nothing off and block no
// doorway, and no holes adjoin.
func (d *draft) isWhole() bool {
	d.Fill(pushing.ToWalls, d.Player())
	for c, tile := range d.Tiles {
		if tile != levels.Wall && !d.Reached.Has(pushing.Cell(c)) {
			return false
		}
	}
	for _, hole := range d.Holding(levels.Hole, d.focus) {
		if len(d.Holding(levels.Hole, d.Neighbours[hole][:])) > 0 {
			return false
		}
	}
	walls := d.Holding(levels.Wall, d.focus)
	return 4*len(walls) <= len(d.focus)+2 && !slices.ContainsFunc(walls, func(c pushing.Cell) bool { return !slices.Contains(d.Room, c) })
}

// flaws counts what plays no part in the solution, what is had for nothing, and moves that other rooms will lack.
func (d *draft) flaws() (flaws int) {
	const movesPerFlaw = 6
	uses, unmoved := d.Uses(), 0
	d.Fill(pushing.Walk, d.Player())
	for _, c := range d.focus {
		switch tile := d.Tiles[c]; {
		case tile == levels.Box && !uses[c].PushedFrom:
			unmoved++
		case tile == levels.Crystal && d.Reached.Has(c),
			(tile == levels.Hole || pushing.OneWay(tile)) && !d.IsThoroughfare(c, uses):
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
func (d *draft) mustCross() bool {
	const leastFloor = 6
	return len(slices.DeleteFunc(d.Holding(levels.Floor, d.allHere(d.stage.Yard)), d.Reached.Has)) >= leastFloor
}

// tidy takes away each wall without which the puzzle is as good.
func (d *draft) tidy(rating, needs int) {
	d.MostPushes *= 2
	for _, c := range d.Holding(levels.Wall, d.focus) {
		if d.Tiles[c] = levels.Floor; d.rate() < rating || d.SetAsides < needs {
			d.Tiles[c] = levels.Wall
		}
	}
	d.rate()
}
