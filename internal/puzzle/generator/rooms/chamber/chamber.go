// Package chamber builds a small puzzle into one section of a floor plan. A Chamber is the section copied into a
// sketch. Build tunes candidates in it until one meets the Request, and Commit copies the result back to the plan.
package chamber

import (
	"context"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/rooms/floorplan"
	"pacmaze/internal/puzzle/generator/setaside"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Chamber is a section as a sketch that can be played alone. The player starts at its entry. A crystal stands in for
// each side branch that he must visit, and an exit for the way on or, on a side branch, for the way back.
type Chamber struct {
	*sketch.Sketch
	Following []*Chamber // The chambers that he goes on to: side branches first, and then the way on.

	plan    *floorplan.Plan
	section *floorplan.Section
	origin  levels.Cell
	markers []pushing.Cell // For each of Following, the cell of the crystal or exit that stands in for it.
	ownExit pushing.Cell   // The game's exit, if this chamber placed it, or Outside.
}

// New returns the chamber of a section, with those that follow it.
func New(ctx context.Context, plan *floorplan.Plan, section *floorplan.Section) *Chamber {
	frame := plan.Bounds(section.Cells).Grown(2).Within(plane.Whole(plan.Size))
	c := &Chamber{Sketch: sketch.New(ctx, plan.Dice, frame.Size()), plan: plan, section: section, origin: frame.Min}
	c.ownExit = c.Outside
	for _, at := range section.Cells {
		c.Tiles[c.inSketch(at)] = plan.Tiles[at]
		for _, near := range plan.Neighbours[at] {
			if section.Last && plan.Tiles[near] == levels.Exit {
				c.Tiles[c.inSketch(near)] = levels.Exit
			}
		}
	}
	c.Room = c.allInSketch(lists.Filter(section.Cells, plan.IsSpare))
	c.markEntry()
	c.markWays(ctx)
	if section.Last && !slices.Contains(c.Tiles, levels.Exit) {
		c.placeExit()
	}
	return c
}

// inSketch returns the sketch's cell for one of the plan.
func (c *Chamber) inSketch(at pushing.Cell) pushing.Cell {
	if at == c.plan.Outside {
		return c.Outside
	}
	cell := c.plan.XY(at)
	return c.Cell(levels.Cell{X: cell.X - c.origin.X, Y: cell.Y - c.origin.Y})
}

func (c *Chamber) allInSketch(cells []pushing.Cell) []pushing.Cell {
	return lists.Map(cells, c.inSketch)
}

// inPlan is the inverse of inSketch.
func (c *Chamber) inPlan(at pushing.Cell) pushing.Cell {
	cell := c.XY(at)
	return c.plan.Cell(levels.Cell{X: cell.X + c.origin.X, Y: cell.Y + c.origin.Y})
}

func (c *Chamber) markEntry() {
	switch entry := c.section.Entry; {
	case entry == nil:
		c.Tiles[c.inSketch(c.plan.Start)] = levels.Player
	case pushing.OneWay(c.plan.Tiles[entry.At]):
		c.Tiles[c.inSketch(entry.Before)] = levels.Player
		c.Tiles[c.inSketch(entry.At)] = c.plan.Tiles[entry.At]
	case entry.TowardsEnd:
		c.Tiles[c.inSketch(entry.At)] = levels.Player
	default:
		c.Tiles[c.inSketch(entry.Before)] = levels.Exit
		c.Tiles[c.inSketch(entry.At)] = levels.Player
	}
}

func (c *Chamber) markWays(ctx context.Context) {
	for _, marker := range []levels.Tile{levels.Crystal, levels.Exit} {
		for _, way := range c.section.WaysOut {
			if way.TowardsEnd != (marker == levels.Exit) {
				continue
			}
			if next := New(ctx, c.plan, way.Next); way.TowardsEnd || next.worthVisiting() {
				c.Following = append(c.Following, next)
				c.markers = append(c.markers, c.inSketch(way.After))
				c.Tiles[c.inSketch(way.After)] = marker
			}
		}
	}
}

func (c *Chamber) worthVisiting() bool {
	const leastFloor = 16
	return len(c.Room) >= leastFloor || c.WantsPuzzle() || slices.Contains(c.Tiles, levels.Crystal)
}

// WantsPuzzle reports whether the plan means this section for a puzzle.
func (c *Chamber) WantsPuzzle() bool { return len(c.section.BoxArea) > 0 }

// placeExit puts the game's exit on the free cell that is furthest to walk to or, if there is none, furthest away.
func (c *Chamber) placeExit() {
	for _, rule := range []*pushing.Rule{pushing.Walk, pushing.ToWalls} {
		for _, at := range slices.Backward(c.Fill(rule, c.Player())) {
			if slices.Contains(c.Room, at) {
				c.Tiles[at] = levels.Exit
				c.ownExit = at
				return
			}
		}
	}
}

// mostPushes bounds the search of a chamber that is not being tuned.
const mostPushes = 10_000

// Solve finds the Solution of the chamber as it stands, and reports whether there is one.
func (c *Chamber) Solve(ctx context.Context) bool {
	if !c.search() && c.Tried == mostPushes { // The author's puzzle may be a hard one.
		c.Solution = solver.SolveLevel(ctx, c.Level(), solver.ForGenerator()).Moves
	}
	return c.Solution != nil
}

// search is Solve without package solver. The solver may be retuned, which must not change a seed's board, so Solve
// uses it only for boxes that the author placed.
func (c *Chamber) search() bool {
	if board := c.Board(); board.Won() {
		c.Solution = game.Moves{}
	} else {
		c.Measurement = setaside.Fewest(board, mostPushes)
	}
	return c.Solution != nil
}

// NearestObstacle returns the cell of the nearest box, hole or door of the author's, if the chamber has one.
func (c *Chamber) NearestObstacle() (_ levels.Cell, found bool) {
	isObstacle := func(at pushing.Cell) bool { return c.plan.IsObstacle(c.inPlan(at)) }
	at, found := c.Find(pushing.ToWalls, c.Player(), pushing.Far, isObstacle)
	return c.plan.XY(c.inPlan(at)), found
}

// Commit copies what was built to the plan.
func (c *Chamber) Commit() {
	for _, at := range c.section.Cells {
		if tile := c.Tiles[c.inSketch(at)]; tile != levels.Player {
			c.plan.Tiles[at] = tile
		}
	}
}

// AppendActions appends the plan that wins this chamber and those after it, in the map's cells.
func (c *Chamber) AppendActions(actions pushing.Plan) pushing.Plan {
	board := c.Board()
	for _, move := range c.Solution {
		to := board.Next(board.Player, move.Dir())
		switch i, tile := slices.Index(c.markers, to), board.Tiles[to]; {
		case i >= 0 && tile != levels.Floor:
			actions = c.Following[i].AppendActions(actions)
		case tile == levels.Box:
			actions = append(actions, pushing.Action{At: c.inPlan(to), Dir: move.Dir()})
		case tile == levels.Crystal:
			actions = append(actions, pushing.Action{At: c.inPlan(to)})
		}
		board.Play(move)
	}
	return actions
}

// All returns this chamber and all that follow, in the order of the route.
func (c *Chamber) All() []*Chamber {
	all := []*Chamber{c}
	for _, next := range c.Following {
		all = append(all, next.All()...)
	}
	return all
}

// AddLooseCrystals puts crystals near the floor that the solution stays far from, as long as the solution grows by no
// more than the given moves. A crystal can only hinder, so the chamber still needs as many set-asides.
func (c *Chamber) AddLooseCrystals(moves int) {
	const mostCrystals = 6
	most := len(c.Solution) + moves
	for range mostCrystals {
		// The end of a side branch gets a crystal whatever it costs, or there would be no reason to go there.
		bare := c.section.Entry != nil && len(c.Following) == 0 && !slices.Contains(c.Tiles, levels.Crystal)
		at, found := c.findRemoteCell(bare)
		if !found {
			return
		}
		before := c.Measurement
		c.Tiles[at] = levels.Crystal
		if !c.search() || len(c.Solution) > most && !bare {
			c.Tiles[at] = levels.Floor
			c.Measurement = before
			return
		}
	}
}

// findRemoteCell returns a cell for a crystal, a few steps from the floor that lies furthest from the solution's path.
// Unless anyway is set, it finds none if most of the floor is near that path already.
func (c *Chamber) findRemoteCell(anyway bool) (_ pushing.Cell, found bool) {
	const sight, percentUnseen = 3, 12
	var path []pushing.Cell
	for at, use := range c.CellUses() {
		if use.Walked {
			path = append(path, pushing.Cell(at))
		}
	}
	c.Fill(pushing.ToWalls, path...)
	steps := slices.Clone(c.Steps)
	taken := func(at pushing.Cell) bool { return !c.plan.IsFree(c.inPlan(at)) }
	floor := slices.DeleteFunc(c.CellsWith(levels.Floor, c.Order), taken)
	unseen := slices.IndexFunc(floor, func(at pushing.Cell) bool { return steps[at] > sight })
	if len(floor) == 0 || !anyway && (unseen < 0 || 100*(len(floor)-unseen) <= percentUnseen*len(floor)) {
		return 0, false
	}
	farthest := floor[len(floor)-1]
	return c.Find(pushing.ToWalls, farthest, pushing.Far, func(at pushing.Cell) bool {
		return steps[at] <= max(steps[farthest]-sight+1, sight) && slices.Contains(floor, at)
	})
}
