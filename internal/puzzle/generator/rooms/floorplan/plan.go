package floorplan

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Plan is one way to divide a site, with a route through its regions. The route is
// a tree: one branch leads on to the end, and from the others the player comes back.
type Plan struct {
	Site // With tiles of its own.
	dice.Dice
	Start pushing.Cell
	Walk  int // About how many moves the route takes, with nothing in the way.
	Cost  int // To compare plans by.

	author    *Site
	spare     []bool // Free, and not needed as a way.
	isBarrier []bool
	dividers  []pushing.Cell // The cells between regions. They are walls, unless the route passes there.
	regions   []*region
	regionOf  []*region // By cell.
	route     []*region // In the order of the player's first visits.
	postponed *region   // The exit's, while all others are explored first, so that none is a long way back from it.
	last      *region   // Where the game ends. Nil if it may end anywhere.
}

// RandomPlan returns a random plan, which divides open floor into rooms of up to so many cells. It returns nil
// if that has no room for a puzzle, or would cut off something of the author's.
func (s *Site) RandomPlan(chance dice.Dice, largest int) *Plan {
	p := &Plan{Site: *s, author: s, Dice: chance, Start: s.start, spare: slices.Clone(s.free), isBarrier: s.newFlags(), regionOf: make([]*region, s.Len())}
	p.Tiles = slices.Clone(s.Tiles)
	p.divide(largest)
	if !slices.ContainsFunc(p.regions, func(r *region) bool { return r.fitsPuzzle }) || !p.findRoute() {
		return nil
	}
	p.measure()
	return p
}

// keepClear marks cells that must stay passable.
func (p *Plan) keepClear(cells ...pushing.Cell) {
	for _, c := range cells {
		p.spare[c] = false
	}
}

// IsSpare reports whether anything may be put on a cell.
func (p *Plan) IsSpare(c pushing.Cell) bool { return p.spare[c] && p.Tiles[c] == levels.Floor }

// IsFree reports whether a cell is bare floor that may take a hole or a crystal.
func (p *Plan) IsFree(c pushing.Cell) bool {
	return p.free[c] && p.Tiles[c] == levels.Floor && c != p.Start
}

// IsObstacle reports whether the author has put a box, a hole or a one-way door on a cell.
func (p *Plan) IsObstacle(c pushing.Cell) bool {
	tile := p.author.Tiles[c]
	return tile == levels.Box || tile == levels.Hole || pushing.OneWay(tile)
}

// region is a room, or corridors that join.
type region struct {
	cells      []pushing.Cell
	fitsPuzzle bool           // It could hold a puzzle.
	doorways   []pushing.Cell // The seams by which it could be left.

	entrance   pushing.Cell // From its parent.
	parent     *region
	children   []*region
	towardsEnd bool // It lies on the way from the start to the end.
	visitOrder int  // As the how manyth.
	hasPuzzle  bool
	isAnnex    bool // It belongs to its parent's puzzle.
}

// divide shuts every doorway, and cuts the open floor into rooms.
func (p *Plan) divide(largest int) {
	const largestDrawn = 72 // A room that the author drew is worth keeping whole.
	for _, c := range p.Floor {
		if p.onBorder(c) {
			p.dividers, p.Tiles[c] = append(p.dividers, c), levels.Wall
		}
	}
	p.findDoorways()
	for _, part := range p.components(p.Floor) {
		if p.count(part, p.inRoom) <= largestDrawn {
			p.addRegion(part)
		} else {
			p.split(part, largest)
		}
	}
	for _, c := range p.dividers {
		if sides := p.sides(c); sides != nil {
			for _, r := range sides {
				r.doorways = append(r.doorways, c)
			}
		}
	}
}

// sides returns the two regions that a seam would join, or nil.
func (p *Plan) sides(seam pushing.Cell) []*region {
	near := p.openNeighbours(seam)
	if len(near) != 2 || p.regionOf[near[0]] == nil || p.regionOf[near[1]] == nil || p.regionOf[near[0]] == p.regionOf[near[1]] {
		return nil
	}
	return []*region{p.regionOf[near[0]], p.regionOf[near[1]]}
}

// findDoorways shuts the ends of the corridors that lead from one room to another. An alcove
// or a way round a pillar is part of its room.
func (p *Plan) findDoorways() {
	const longestAlcove = 30
	wide := slices.DeleteFunc(slices.Clone(p.Floor), func(c pushing.Cell) bool { return !p.inRoom[c] })
	narrow := slices.DeleteFunc(slices.Clone(p.Floor), func(c pushing.Cell) bool { return p.inRoom[c] || p.outer[c] })
	roomOf := make([]int, p.Len())
	for i, room := range p.components(wide) {
		for _, c := range room {
			roomOf[c] = i + 1
		}
	}
	// A door of the author's that the route can't take must be left inside a region.
	viaDoors := !p.OneIn(3)
	for _, corridor := range p.components(narrow) {
		var rooms []int
		for _, c := range corridor {
			for _, near := range p.openNeighbours(c) {
				if p.inRoom[near] && !slices.Contains(rooms, roomOf[near]) {
					rooms = append(rooms, roomOf[near])
				}
			}
		}
		if len(rooms) < 2 && len(corridor) <= longestAlcove {
			continue
		}
		for _, c := range corridor {
			if tile := p.Tiles[c]; p.isDoorway(c) && (p.free[c] || !p.boxTrack[c] && (tile == levels.Hole || viaDoors && pushing.OneWay(tile))) {
				p.keepClear(p.openNeighbours(c)...)
				p.dividers, p.Tiles[c] = append(p.dividers, c), levels.Wall
			}
		}
	}
}

// isDoorway reports whether a cell of a corridor is the first from a room that has just two ways out.
func (p *Plan) isDoorway(c pushing.Cell) bool {
	near := p.openNeighbours(c)
	return len(near) == 2 && len(p.author.openNeighbours(c)) == 2 && slices.ContainsFunc(near, func(n pushing.Cell) bool {
		return p.inRoom[n] || p.nearRoom(n) && len(p.openNeighbours(n)) > 2
	})
}

// split cuts floor along a row or a column, again and again, until no room is larger than so many cells.
func (p *Plan) split(cells []pushing.Cell, largest int) {
	if p.outer[cells[0]] || p.count(cells, p.inRoom) <= largest {
		p.addRegion(cells)
		return
	}
	cut := p.bestCut(cells, largest)
	if cut == nil {
		p.addRegion(cells)
		return
	}
	for _, c := range cut {
		p.dividers, p.Tiles[c] = append(p.dividers, c), levels.Wall
	}
	for _, part := range p.components(cells) {
		p.split(part, largest)
	}
}

// bestCut prefers a short wall that leaves no sliver of floor, and on each side about a whole number of rooms.
func (p *Plan) bestCut(cells []pushing.Cell, largest int) (best []pushing.Cell) {
	const smallest = 18
	box := p.Bounds(cells)
	rows, columns := make([][]pushing.Cell, box.Size().Height), make([][]pushing.Cell, box.Size().Width)
	for _, c := range cells {
		x, y := p.XY(c).X-box.Min.X, p.XY(c).Y-box.Min.Y
		rows[y], columns[x] = append(rows[y], c), append(columns[x], c)
	}
	lowest, needed := pushing.Far, func(floor int) int { return (floor + largest - 1) / largest }
	for i, lines := range [][][]pushing.Cell{rows, columns} {
		before := 0
		for _, line := range lines {
			if after := len(cells) - before - len(line); min(before, after) >= smallest && p.count(line, p.spare) == len(line) {
				cost := 2*len(line) + p.narrowness(line, levels.Up+levels.Dir(i)) + 4*(needed(before)+needed(after)) + p.IntN(6)
				if cost < lowest {
					best, lowest = line, cost
				}
			}
			before += len(line)
		}
	}
	return best
}

// narrowness says how cramped the floor on both sides of a wall would be.
func (p *Plan) narrowness(wall []pushing.Cell, across levels.Dir) (cost int) {
	byDepth := [...]int{3, 6, 5, 3, 1, 0}
	for _, c := range wall {
		for _, d := range []levels.Dir{across, across.Reverse()} {
			depth := 0
			for at := p.Next(c, d); depth+1 < len(byDepth) && p.isOpen(at); at = p.Next(at, d) {
				depth++
			}
			cost += byDepth[depth]
		}
	}
	return cost
}

func (p *Plan) addRegion(cells []pushing.Cell) {
	const leastFloor, leastHubs = 14, 3
	r := &region{cells: cells, entrance: p.Outside}
	floor, hubs := 0, 0 // On a hub a box can be pushed any way.
	for _, c := range cells {
		if p.regionOf[c] = r; p.inRoom[c] && p.free[c] {
			if floor++; len(p.openNeighbours(c)) == 4 {
				hubs++
			}
		}
	}
	r.fitsPuzzle = floor >= leastFloor && hubs >= leastHubs
	p.regions = append(p.regions, r)
}

// Bounds returns the least area that holds some cells.
func (s *Site) Bounds(cells []pushing.Cell) plane.Area {
	places := make([]levels.Cell, len(cells))
	for i, c := range cells {
		places[i] = s.XY(c)
	}
	return plane.Around(places)
}
