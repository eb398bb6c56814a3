package floorplan

import (
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Barrier is a cell that the player can pass and no box can: a bend or a one-way door.
type Barrier struct {
	Before, At, After pushing.Cell
	TowardsEnd        bool // Or else he must come back this way.
	Next              *Section
	// HoleCells are the cells where a hole would bar the way through it.
	HoleCells []pushing.Cell
}

// barrierInto finds or builds a seal at a region's entrance. With nil, the region is one stage with its parent.
func (p *Plan) barrierInto(r *region) *Barrier {
	const smallRoom = 24
	doorway, near := r.entrance, p.openNeighbours(r.entrance)
	if len(near) != 2 {
		return nil
	}
	if p.regionOf[near[0]] == r {
		slices.Reverse(near)
	}
	before, after := near[0], near[1]
	seal := p.bend(before, doorway, false)
	if pushing.OneWay(p.Tiles[doorway]) {
		seal = &Barrier{Before: before, At: doorway, After: after}
	}
	door := func() *Barrier {
		if !r.towardsEnd || !p.IsFree(doorway) || !p.fitsBarrier(before, doorway, after) {
			return nil
		}
		p.Tiles[doorway] = levels.Door(p.XY(before).Toward(p.XY(doorway)))
		return &Barrier{Before: before, At: doorway, After: after}
	}
	ahead := func() *Barrier { return p.bend(before, doorway, true) }
	behind := func() *Barrier {
		if p.Tiles[doorway] == levels.Hole { // Its box must come from this side.
			return nil
		}
		return p.bend(after, doorway, true).reversed()
	}
	if seal == nil && p.Tiles[doorway] != levels.Hole {
		seal = p.bend(after, doorway, false).reversed()
	}
	builders := [][]func() *Barrier{{ahead, behind, door}, {ahead, door, behind}, {door, ahead, behind}, {behind, ahead, door}}[p.IntN(4)]
	if min(len(r.cells), len(r.parent.cells)) < smallRoom && r.fitsPuzzle && r.parent.fitsPuzzle {
		builders = []func() *Barrier{door, ahead, behind} // A bend would take a good part of it.
	}
	for i := 0; seal == nil && i < len(builders); i++ {
		seal = builders[i]()
	}
	if seal == nil || !p.fitsBarrier(seal.Before, seal.At, seal.After) {
		return nil
	}
	p.keepClear(seal.Before, seal.At, seal.After)
	p.isBarrier[seal.At], seal.TowardsEnd, seal.HoleCells = true, r.towardsEnd, p.holeCells(seal)
	return seal
}

func (s *Barrier) reversed() *Barrier {
	if s != nil {
		s.Before, s.After = s.After, s.Before
	}
	return s
}

// fitsBarrier reports whether a seal would lie clear of the others, and of the author's pieces.
func (p *Plan) fitsBarrier(before, at, after pushing.Cell) bool {
	return !p.isBarrier[before] && !p.isBarrier[at] && !p.isBarrier[after] && !p.boxTrack[at] &&
		p.Tiles[at] != levels.Box && p.Tiles[after] != levels.Box
}

// bend follows a passage straight on to where it turns. Where it opens into a room
// first, it may build a turn there.
func (p *Plan) bend(from, at pushing.Cell, build bool) *Barrier {
	const farthest = 8
	d := p.XY(from).Toward(p.XY(at))
	for range farthest {
		ways := slices.DeleteFunc(p.openNeighbours(at), func(c pushing.Cell) bool { return c == from })
		switch {
		case at == p.Start || at == p.beforeExit:
			return nil
		case len(ways) == 1 && ways[0] == p.Next(at, d):
			from, at = at, ways[0]
		case len(ways) == 1 && p.fitsBarrier(from, at, ways[0]):
			return &Barrier{Before: from, At: at, After: ways[0]}
		case build && len(ways) > 1 && p.IsFree(at):
			return p.buildBend(from, at, d)
		default:
			return nil
		}
	}
	return nil
}

// buildBend walls a cell in ahead and on one side.
func (p *Plan) buildBend(from, at pushing.Cell, d levels.Dir) *Barrier {
	side := turnedLeft(d)
	if p.OneIn(2) {
		side = side.Reverse()
	}
	for _, side := range []levels.Dir{side, side.Reverse()} {
		after, ahead, beside := p.Next(at, side), p.Next(at, d), p.Behind(at, side)
		walls := slices.DeleteFunc([]pushing.Cell{ahead, beside, p.Behind(ahead, side)}, func(c pushing.Cell) bool { return !p.isOpen(c) })
		if !p.isOpen(after) || !p.fitsBarrier(from, at, after) || p.count(walls, p.spare) < len(walls) {
			continue
		}
		if p.buildWalls(walls, at, after) {
			return &Barrier{Before: from, At: at, After: after}
		}
	}
	return nil
}

// buildWalls builds them if all the floor beside them is still near the far side of a seal.
func (p *Plan) buildWalls(walls []pushing.Cell, at, after pushing.Cell) bool {
	const nearby = 80
	set := func(tile levels.Tile) {
		for _, c := range walls {
			p.Tiles[c] = tile
		}
	}
	set(levels.Wall)
	p.Tiles[at] = levels.Wall
	p.Nearest(pushing.ToWalls, nearby, after)
	whole := !slices.ContainsFunc(walls, func(c pushing.Cell) bool {
		return slices.ContainsFunc(p.openNeighbours(c), func(near pushing.Cell) bool { return !p.Reached.Has(near) })
	})
	if p.Tiles[at] = levels.Floor; !whole {
		set(levels.Floor)
	}
	return whole
}

// holeCells goes back from a seal, as far as there is only one way.
func (p *Plan) holeCells(seal *Barrier) []pushing.Cell {
	gates := []pushing.Cell{seal.At}
	for last, at := seal.At, seal.Before; !p.isBarrier[at] && at != p.Start; {
		gates = append(gates, at)
		ways := slices.DeleteFunc(p.openNeighbours(at), func(c pushing.Cell) bool { return c == last })
		if len(ways) != 1 {
			break
		}
		last, at = at, ways[0]
	}
	return gates
}
