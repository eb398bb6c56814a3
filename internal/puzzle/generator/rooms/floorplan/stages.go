package floorplan

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Stage is a part of the route that no box can enter or leave. So it can be
// tuned and proved alone, and the set-asides that the stages need add up.
type Stage struct {
	Cells []pushing.Cell // With the seals of its ways out.
	Entry *Seal          // Nil for the first.
	Ways  []*Seal        // Out of it.
	Last  bool           // The game ends here.

	// Looped says that a door leads back into it from further on, so an open way out could lead round its boxes.
	Looped bool
	// Yard is where its boxes may start. It is empty if the stage is not meant for a puzzle.
	Yard []pushing.Cell
	// Annex is the doorway to a second room, into which a box is to be brought, or Outside.
	Annex pushing.Cell
}

// Stages chooses up to so many rooms for puzzles, seals those off, and returns the first stage.
func (p *Plan) Stages(puzzles int) *Stage {
	p.chooseRooms(puzzles)
	var seals []*Seal
	for _, r := range p.regions {
		if r.parent != nil && !r.annex && (r.puzzle || r.parent.puzzle || r.parent.annex) {
			if seal := p.seal(r); seal != nil {
				seals = append(seals, seal)
			}
		}
	}
	inside := slices.DeleteFunc(slices.Clone(p.Floor), func(c pushing.Cell) bool { return p.sealed[c] })
	stageOf := make([]*Stage, p.Len())
	for _, cells := range p.parts(inside) {
		stage := &Stage{Cells: cells, Annex: p.Outside}
		for _, c := range cells {
			stageOf[c] = stage
			if r := p.in[c]; r != nil && r.puzzle && p.Free(c) {
				stage.Yard = append(stage.Yard, c)
			}
		}
	}
	for _, seal := range seals {
		from := stageOf[seal.Before]
		seal.Next, from.Ways, from.Cells = stageOf[seal.After], append(from.Ways, seal), append(from.Cells, seal.At)
		seal.Next.Entry = seal
	}
	for _, r := range p.route {
		if r.annex {
			stageOf[r.entrance].Annex = r.entrance
		}
	}
	last := stageOf[p.Start]
	for way := last.onward(); way != nil; way = last.onward() {
		last = way.Next
	}
	last.Last = p.last != nil
	p.reopenDoorways(stageOf)
	return stageOf[p.Start]
}

func (s *Stage) onward() *Seal {
	if i := slices.IndexFunc(s.Ways, func(way *Seal) bool { return way.Onward }); i >= 0 {
		return s.Ways[i]
	}
	return nil
}

// chooseRooms spreads the puzzles evenly along the route, up to its last room. A room with boxes for the
// author's holes is left to them if there is another, and one whose holes lack boxes gets some.
func (p *Plan) chooseRooms(puzzles int) {
	rooms := slices.DeleteFunc(slices.Clone(p.route), func(r *region) bool { return !r.roomy })
	for _, r := range rooms {
		r.puzzle = p.unsolved && p.adjoins(r, levels.Hole)
	}
	bare := slices.DeleteFunc(slices.Clone(rooms), func(r *region) bool { return p.holds(r, levels.Box) })
	if len(bare) > 0 && slices.Contains(p.author.Tiles, levels.Hole) {
		rooms = bare
	}
	if len(rooms) > 3 && p.OneIn(2) {
		puzzles = min(puzzles, len(rooms)-1) // That leaves one for an annex.
	}
	puzzles = min(puzzles, len(rooms))
	rooms[len(rooms)-1].puzzle = true
	for i, shift := 0, p.IntN(len(rooms))/2; i < puzzles-1; i++ {
		rooms[(i*(len(rooms)-1)+shift)/(puzzles-1)].puzzle = true
	}
	p.chooseAnnexes(rooms, (puzzles+2)/3)
}

func (p *Plan) holds(r *region, tile levels.Tile) bool {
	return slices.ContainsFunc(r.cells, func(c pushing.Cell) bool { return p.Tiles[c] == tile })
}

// adjoins reports whether a tile lies in a room, or in a doorway or a corridor that leads on from it.
func (p *Plan) adjoins(r *region, tile levels.Tile) bool {
	return p.holds(r, tile) || slices.ContainsFunc(r.children, func(child *region) bool {
		return p.Tiles[child.entrance] == tile || !child.roomy && p.holds(child, tile)
	})
}

// chooseAnnexes lets up to so many puzzles reach into the next room, where that has none of its own.
func (p *Plan) chooseAnnexes(rooms []*region, most int) {
	const mostFloor = 120
	for _, r := range dice.Shuffled(p.Dice, rooms) {
		host := r.parent
		if most > 0 && !r.puzzle && host != nil && host.puzzle && len(r.cells)+len(host.cells) <= mostFloor && p.Free(r.entrance) &&
			!slices.ContainsFunc(host.children, func(other *region) bool { return other.annex }) {
			r.annex, most = true, most-1
		}
	}
}

// reopenDoorways gives the author's doorways back that the route passes over: as they
// were where no puzzle is skipped by it, and else with a one-way door that leads back.
func (p *Plan) reopenDoorways(stageOf []*Stage) {
	for _, c := range p.seams {
		if p.isOpen(c) {
			continue
		}
		near, sides := p.around(c), p.sides(c)
		if !p.free[c] {
			p.Tiles[c] = p.author.Tiles[c]
		}
		if sides == nil || len(p.author.around(c)) > 2 || p.sealed[near[0]] || p.sealed[near[1]] {
			continue
		}
		if sides[0].reached < sides[1].reached {
			slices.Reverse(near)
		}
		from, to := stageOf[near[0]], stageOf[near[1]]
		if from == to {
			to.Cells = append(to.Cells, c)
		}
		to.Looped = to.Looped || from != to
		if p.keep(near...); p.free[c] {
			p.Tiles[c] = levels.Floor
			if from != to || len(to.Yard) > 0 {
				p.Tiles[c] = levels.Door(p.XY(near[0]).Toward(p.XY(c)))
			}
		}
	}
}
