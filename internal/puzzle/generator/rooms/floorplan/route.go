package floorplan

import (
	"cmp"
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// findRoute opens one doorway into each region that it can reach, and walls up the others. It reports false if one of
// those holds something of the author's, or if there is no place for the player.
func (p *Plan) findRoute() bool {
	rooms := lists.Filter(p.regions, func(r *region) bool { return r.fitsPuzzle })
	first := p.regionOf[p.Start]
	if !p.HasPellets {
		p.last = p.regionOf[p.beforeExit]
	}
	if first == nil {
		first = slices.MaxFunc(dice.Shuffled(p.Dice, rooms)[:(len(rooms)+1)/2], func(a, b *region) int {
			return cmp.Compare(p.distance(a.cells[0], p.beforeExit), p.distance(b.cells[0], p.beforeExit))
		})
	}
	if first != p.last && p.OneIn(2) {
		p.postponed = p.last
	}
	p.explore(first)
	p.enterPostponed()
	for _, r := range p.regions {
		if r.visitOrder == 0 && !p.wallUp(r) {
			return false
		}
	}
	if rooms = slices.DeleteFunc(rooms, func(r *region) bool { return r.visitOrder == 0 }); len(rooms) == 0 {
		return false
	}
	if p.last == nil && !p.HasPellets {
		p.last = slices.MaxFunc(rooms, func(a, b *region) int { return cmp.Compare(a.depth(), b.depth()) })
	}
	for r := p.last; r != nil; r = r.parent {
		r.towardsEnd = true
	}
	return p.Start != p.Outside || p.placeStart(first)
}

// distance counts the rows and columns between two cells. It is 0 if either is Outside, as one not yet placed is.
func (p *Plan) distance(a, b pushing.Cell) int {
	if a == p.Outside || b == p.Outside {
		return 0
	}
	return p.XY(a).Distance(p.XY(b))
}

func (r *region) depth() (depth int) {
	for ; r.parent != nil; r = r.parent {
		depth++
	}
	return depth
}

// explore extends the route from a region, depth first. So any doorway that the route leaves out leads back to a
// region that was entered earlier, and a one-way door there opens no short cut to the end.
func (p *Plan) explore(r *region) {
	p.route = append(p.route, r)
	r.visitOrder = len(p.route)
	for {
		doorway, next := p.chooseDoorway(r)
		if next == nil {
			return
		}
		p.enter(r, doorway, next)
	}
}

func (p *Plan) enter(r *region, doorway pushing.Cell, next *region) {
	p.Tiles[doorway] = p.author.Tiles[doorway]
	p.keepClear(append(p.openNeighbours(doorway), doorway)...)
	next.entrance = doorway
	next.parent = r
	r.children = append(r.children, next)
	p.explore(next)
}

// enterPostponed extends the route into the exit's region, from the latest region that has a doorway to it.
func (p *Plan) enterPostponed() {
	p.postponed = nil
	for _, r := range slices.Backward(p.route) {
		if doorway, next := p.chooseDoorway(r); next != nil {
			p.enter(r, doorway, next)
			return
		}
	}
}

// regionBeyond returns the region that a doorway leads to from r. It returns nil if that is on the route already, or
// if the doorway is a one-way door that points the other way.
func (p *Plan) regionBeyond(r *region, doorway pushing.Cell) *region {
	sides := p.sides(doorway)
	if sides == nil {
		return nil
	}
	here := slices.Index(sides, r)
	arrow := p.author.Tiles[doorway].Arrow()
	passable := arrow == levels.None || p.Behind(doorway, arrow) == p.openNeighbours(doorway)[here]
	if next := sides[1-here]; next.visitOrder == 0 && passable {
		return next
	}
	return nil
}

// chooseDoorway picks where the route goes next from r. It prefers the region with the fewest ways on, which leaves
// few regions stranded (Warnsdorff's rule), and takes the exit's region last. Among doorways it prefers one far from
// r's entrance.
func (p *Plan) chooseDoorway(r *region) (doorway pushing.Cell, next *region) {
	const wayOn, exit = 12, 100
	lowest, waysOn := pushing.Far, map[*region]int{}
	for _, c := range r.doorways {
		to := p.regionBeyond(r, c)
		if to == nil || to == p.postponed {
			continue
		}
		if _, counted := waysOn[to]; !counted {
			waysOn[to] = wayOn*p.waysOn(to) + p.IntN(2*wayOn)
		}
		cost := waysOn[to] + p.IntN(6) - min(p.distance(c, r.entrance), 8)
		if to == p.last {
			cost += exit
		}
		if slices.ContainsFunc(p.openNeighbours(c), func(near pushing.Cell) bool { return !p.spare[near] }) {
			cost += wayOn
		}
		if cost < lowest {
			doorway, next, lowest = c, to, cost
		}
	}
	return doorway, next
}

func (p *Plan) waysOn(r *region) int {
	ways := map[*region]bool{}
	for _, c := range r.doorways {
		if to := p.regionBeyond(r, c); to != nil {
			ways[to] = true
		}
	}
	return len(ways)
}

// wallUp fills a region with wall, and reports false if it held something of the author's.
func (p *Plan) wallUp(r *region) bool {
	p.SetTiles(levels.Wall, r.cells...)
	return p.count(r.cells, p.free) == len(r.cells)
}

// placeStart puts the player by a wall, and far from the ways out.
func (p *Plan) placeStart(r *region) bool {
	best := -1
	for _, c := range r.cells {
		worth := p.IntN(4) + 2*(4-len(p.openNeighbours(c)))
		for _, child := range r.children {
			worth += p.distance(c, child.entrance)
		}
		if p.IsSpare(c) && p.inRoom[c] && worth > best {
			p.Start, best = c, worth
		}
	}
	p.keepClear(p.Start)
	return best >= 0
}

// worthVisiting reports whether the branch that starts with r leads to the end, or has a room that fits a puzzle.
func (r *region) worthVisiting() bool {
	return r.fitsPuzzle || r.towardsEnd || slices.ContainsFunc(r.children, (*region).worthVisiting)
}

// measure walks the route to set Walk and Cost, and sorts p.route into the order of that walk.
func (p *Plan) measure() {
	const shortReturn = 12 // A longer way back from a branch is dull, and no crystal can break it up.
	at, returning := p.Start, false
	walkTo := func(c pushing.Cell) {
		p.Find(pushing.ToWalls, at, pushing.Far, func(near pushing.Cell) bool { return near == c })
		p.Walk += int(p.Steps[c])
		at = c
		if returning {
			p.Cost += 2 * max(int(p.Steps[c])-shortReturn, 0)
		}
		returning = false
	}
	p.route = p.route[:0]
	var visit func(r *region)
	visit = func(r *region) {
		p.route = append(p.route, r)
		if i := slices.IndexFunc(r.children, func(child *region) bool { return child.towardsEnd }); i >= 0 {
			r.children = append(slices.Delete(slices.Clone(r.children), i, i+1), r.children[i])
		}
		for _, child := range r.children {
			if child.worthVisiting() {
				walkTo(child.entrance)
				visit(child)
				returning = true
			}
		}
		if len(r.children) == 0 {
			walkTo(r.cells[len(r.cells)/2])
		}
	}
	visit(p.regionOf[p.Start])
	walledUp := len(p.Floor) - lists.Count(p.Floor, p.isOpen)
	p.Cost += p.Walk + 2*walledUp
}
