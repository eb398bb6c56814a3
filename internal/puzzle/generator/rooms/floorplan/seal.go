package floorplan

import (
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Seal is a cell that the player can pass and no box can: a bend or a one-way door.
type Seal struct {
	Before, At, After pushing.Cell
	Onward            bool // Or else he must come back this way.
	Next              *Stage
	// Gates are the cells where a hole would bar the way through it.
	Gates []pushing.Cell
}

// seal finds or builds a seal at a region's entrance. With nil, the region is one stage with its parent.
func (p *Plan) seal(r *region) *Seal {
	const smallRoom = 24
	doorway, near := r.entrance, p.around(r.entrance)
	if len(near) != 2 {
		return nil
	}
	if p.in[near[0]] == r {
		slices.Reverse(near)
	}
	before, after := near[0], near[1]
	seal := p.bend(before, doorway, false)
	if pushing.OneWay(p.Tiles[doorway]) {
		seal = &Seal{Before: before, At: doorway, After: after}
	}
	door := func() *Seal {
		if !r.onward || !p.Free(doorway) || !p.mayTake(before, doorway, after) {
			return nil
		}
		p.Tiles[doorway] = levels.Door(p.XY(before).Toward(p.XY(doorway)))
		return &Seal{Before: before, At: doorway, After: after}
	}
	ahead := func() *Seal { return p.bend(before, doorway, true) }
	behind := func() *Seal {
		if p.Tiles[doorway] == levels.Hole { // Its box must come from this side.
			return nil
		}
		return p.bend(after, doorway, true).reversed()
	}
	if seal == nil && p.Tiles[doorway] != levels.Hole {
		seal = p.bend(after, doorway, false).reversed()
	}
	builders := [][]func() *Seal{{ahead, behind, door}, {ahead, door, behind}, {door, ahead, behind}, {behind, ahead, door}}[p.IntN(4)]
	if min(len(r.cells), len(r.parent.cells)) < smallRoom && r.roomy && r.parent.roomy {
		builders = []func() *Seal{door, ahead, behind} // A bend would take a good part of it.
	}
	for i := 0; seal == nil && i < len(builders); i++ {
		seal = builders[i]()
	}
	if seal == nil || !p.mayTake(seal.Before, seal.At, seal.After) {
		return nil
	}
	p.keep(seal.Before, seal.At, seal.After)
	p.sealed[seal.At], seal.Onward, seal.Gates = true, r.onward, p.gates(seal)
	return seal
}

func (s *Seal) reversed() *Seal {
	if s != nil {
		s.Before, s.After = s.After, s.Before
	}
	return s
}

// mayTake reports whether a seal would lie clear of the others, and of the author's pieces.
func (p *Plan) mayTake(before, at, after pushing.Cell) bool {
	return !p.sealed[before] && !p.sealed[at] && !p.sealed[after] && !p.tracked[at] &&
		p.Tiles[at] != levels.Box && p.Tiles[after] != levels.Box
}

// bend follows a passage straight on to where it turns. Where it opens into a room
// first, it may build a turn there.
func (p *Plan) bend(from, at pushing.Cell, build bool) *Seal {
	const farthest = 8
	d := p.XY(from).Toward(p.XY(at))
	for range farthest {
		ways := slices.DeleteFunc(p.around(at), func(c pushing.Cell) bool { return c == from })
		switch {
		case at == p.Start || at == p.doorstep:
			return nil
		case len(ways) == 1 && ways[0] == p.Next(at, d):
			from, at = at, ways[0]
		case len(ways) == 1 && p.mayTake(from, at, ways[0]):
			return &Seal{Before: from, At: at, After: ways[0]}
		case build && len(ways) > 1 && p.Free(at):
			return p.buildBend(from, at, d)
		default:
			return nil
		}
	}
	return nil
}

// buildBend walls a cell in ahead and on one side.
func (p *Plan) buildBend(from, at pushing.Cell, d levels.Dir) *Seal {
	side := turned(d)
	if p.OneIn(2) {
		side = side.Reverse()
	}
	for _, side := range []levels.Dir{side, side.Reverse()} {
		after, ahead, beside := p.Next(at, side), p.Next(at, d), p.Behind(at, side)
		walls := slices.DeleteFunc([]pushing.Cell{ahead, beside, p.Behind(ahead, side)}, func(c pushing.Cell) bool { return !p.isOpen(c) })
		if !p.isOpen(after) || !p.mayTake(from, at, after) || p.count(walls, p.spare) < len(walls) {
			continue
		}
		if p.buildWalls(walls, at, after) {
			return &Seal{Before: from, At: at, After: after}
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
		return slices.ContainsFunc(p.around(c), func(near pushing.Cell) bool { return !p.Reached.Has(near) })
	})
	if p.Tiles[at] = levels.Floor; !whole {
		set(levels.Floor)
	}
	return whole
}

// gates goes back from a seal, as far as there is only one way.
func (p *Plan) gates(seal *Seal) []pushing.Cell {
	gates := []pushing.Cell{seal.At}
	for last, at := seal.At, seal.Before; !p.sealed[at] && at != p.Start; {
		gates = append(gates, at)
		ways := slices.DeleteFunc(p.around(at), func(c pushing.Cell) bool { return c == last })
		if len(ways) != 1 {
			break
		}
		last, at = at, ways[0]
	}
	return gates
}
