package chamber

import (
	"slices"

	"pacmaze/internal/generator/dice"
	"pacmaze/internal/generator/sketch"
	"pacmaze/internal/pushing"
	"pacmaze/levels"
)

// Order says what puzzle is wanted.
type Order struct {
	sketch.Goal
	Holes  int
	Ideas  []Idea // To try in turn.
	Budget int    // Positions to search for each idea.
}

// Build makes a puzzle, and settles for the best try if none is all that was ordered.
// If not one needs a set-aside, it leaves the chamber as it was, and reports false.
func (c *Chamber) Build(order Order) bool {
	const patience, draftCost = 40, 100
	bare, solution, needs := slices.Clone(c.Tiles), c.Solution, c.Needs
	var best *draft
	tiles, rating := bare, sketch.Hopeless
	for _, idea := range order.Ideas {
		for c.Allow(order.Budget); rating != sketch.Good && !c.Spent(); c.Charge(draftCost) {
			copy(c.Tiles, bare)
			d := &draft{Chamber: c, idea: idea, room: slices.Clone(c.Room)}
			if !d.furnish(order.Holes) {
				continue
			}
			rate := func() int { return d.rate(order.Goal) }
			d.Tune(patience, d.change, rate)
			if got := rate(); got > rating && c.Solution != nil && c.Needs > 0 {
				best, tiles, rating = d, slices.Clone(c.Tiles), got
			}
		}
		if rating == sketch.Good {
			break
		}
	}
	copy(c.Tiles, tiles)
	if c.Solution, c.Needs = solution, needs; best != nil {
		best.tidy(order.Goal, rating)
	}
	return best != nil
}

func (d *draft) change() {
	switch {
	case d.IntN(5) < 2:
		d.ToggleWall(d.focus)
	case d.OneIn(4):
		d.moveWall()
	default:
		d.MovePiece(d.field)
	}
}

// moveWall puts a wall beside a box, where it counts most.
func (d *draft) moveWall() {
	walls, boxes := d.Holding(levels.Wall, d.focus), d.Holding(levels.Box, d.focus)
	if len(walls) == 0 || len(boxes) == 0 {
		return
	}
	if to := d.Next(d.Next(dice.Pick(d.Dice, boxes), d.AnyDir()), d.AnyDir()); d.Tiles[to] == levels.Floor && slices.Contains(d.focus, to) {
		d.Tiles[to], d.Tiles[dice.Pick(d.Dice, walls)] = levels.Wall, levels.Floor
	}
}

func (d *draft) rate(goal sketch.Goal) int {
	if d.Solution = nil; !d.isWhole() {
		return sketch.Hopeless
	}
	return d.Rate(goal, d.flaws)
}

// isWhole reports whether the room is still a room: walls are few and cut nothing off, and no holes adjoin.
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
	return 4*len(d.Holding(levels.Wall, d.focus)) <= len(d.focus)+2
}

// flaws counts what plays no part in the solution, and what is had for nothing.
func (d *draft) flaws() (flaws int) {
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
	return flaws + unmoved
}

// mustCross reports whether the boxes shut him out of a good part of the room at first.
func (d *draft) mustCross() bool {
	const leastFloor = 6
	return len(slices.DeleteFunc(d.Holding(levels.Floor, d.allHere(d.stage.Yard)), d.Reached.Has)) >= leastFloor
}

// tidy takes away each wall without which the puzzle is as good.
func (d *draft) tidy(goal sketch.Goal, rating int) {
	goal.MostPushes *= 2
	for _, c := range d.Holding(levels.Wall, d.focus) {
		if d.Tiles[c] = levels.Floor; d.rate(goal) < rating || d.Needs == 0 {
			d.Tiles[c] = levels.Wall
		}
	}
	d.rate(goal)
}
