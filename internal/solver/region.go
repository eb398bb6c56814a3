package solver

import (
	"slices"

	"pacmaze/levels"
)

// region is where the player can walk from a position, and which part of that he
// can also come back from.
type region struct {
	*walker
	home    []cell // The part that he can come back from.
	marked  cellSet
	pending []cell
}

func newRegion(g *grid) *region { return &region{walker: newWalker(g), marked: newCellSet(g.cells())} }

func (r *region) survey(p *position) {
	r.find(p.tiles, p.player, nil)
	if !r.doors || !slices.ContainsFunc(r.order, func(c cell) bool { return isDoor(p.tiles[c]) }) {
		r.home = append(r.home[:0], r.order...)
		return
	}
	r.marked.empty()
	r.marked.add(p.player)
	r.home = append(r.home[:0], p.player)
	for i := 0; i < len(r.home); i++ {
		to := r.home[i]
		for d := levels.Up; d <= levels.Right; d++ {
			if from := r.behind(to, d); !r.marked.has(from) && r.reached.has(from) && standsOn(p.tiles[from]) && p.tiles[to].Admits(d) {
				r.marked.add(from)
				r.home = append(r.home, from)
			}
		}
	}
}

// sweep collects every goal that the player can come back from, and reports
// whether he can then walk to a win. Without ghosts collecting never hurts: it
// only makes room for boxes and opens exits.
func (r *region) sweep(p *position) (wins bool) {
	if p.won() {
		return true
	}
	r.survey(p)
	for _, c := range r.home {
		p.collect(c)
	}
	if p.wants.left() > 0 {
		return false
	}
	return p.won() || slices.ContainsFunc(p.exits, func(exit cell) bool {
		return p.tiles[exit] == levels.OpenExit && slices.ContainsFunc(r.neighbours[exit][:], r.reached.has)
	})
}

// hiddenSides counts the sides of usable boxes that the player can't get at.
func (r *region) hiddenSides(p *position, o *outlook) int {
	count := 0
	for _, box := range p.boxes {
		for _, c := range &r.neighbours[box] {
			if o.pushes[box] < far && !r.reached.has(c) && everStandsOn(p.ground[c]) {
				count++
			}
		}
	}
	return count
}

// bordersShutRoom reports whether moving a box might let the player somewhere new.
func (r *region) bordersShutRoom(p *position, box cell) bool {
	return slices.ContainsFunc(r.neighbours[box][:], func(c cell) bool { return !r.reached.has(c) && standsOn(p.tiles[c]) })
}

// goalsBeyondDoors returns a goal from each room that is in reach after a sweep.
func (r *region) goalsBeyondDoors(p *position) []cell {
	var goals []cell
	r.marked.empty()
	for _, c := range r.order {
		if isGoal(p.tiles[c]) && !r.marked.has(c) {
			r.pending = r.room(p.tiles, c, &r.marked, r.pending)
			goals = append(goals, c)
		}
	}
	return goals
}
