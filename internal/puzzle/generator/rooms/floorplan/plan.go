package floorplan

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Plan is one way to divide a site into regions, with a route through them. The route is a tree: one branch leads on
// to the end, and from the others the player must come back.
type Plan struct {
	Site // With tiles of its own.
	dice.Dice
	Start pushing.Cell
	Walk  int // About how many moves the route takes, with nothing in the way.
	Cost  int // Lower for a plan with less walking and fewer new walls.

	author    *Site  // As it was before anything was built.
	spare     []bool // By cell: it is free, and need not stay passable.
	isBarrier []bool
	dividers  []pushing.Cell // The cells between regions. They are walls, unless the route passes there.
	regions   []*region
	regionOf  []*region // By cell.
	route     []*region // In the order of the player's first visits.
	postponed *region   // The exit's region, if it is to be entered only after all others.
	last      *region   // Where the game ends. Nil if it may end anywhere.
}

// RandomPlan returns a plan that divides open floor into rooms of up to largest cells. It returns nil if that plan has
// no room for a puzzle, or would cut off something of the author's.
func (s *Site) RandomPlan(chance dice.Dice, largest int) *Plan {
	p := &Plan{
		Site: *s, author: s, Dice: chance, Start: s.start,
		spare: slices.Clone(s.free), isBarrier: s.newFlags(), regionOf: make([]*region, s.Len()),
	}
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

// region is a room, or corridors that are connected.
type region struct {
	cells      []pushing.Cell
	fitsPuzzle bool
	doorways   []pushing.Cell // The dividers by which it could be left.

	entrance   pushing.Cell // The doorway from its parent on the route.
	parent     *region
	children   []*region
	towardsEnd bool // It lies on the way from the start to the end.
	visitOrder int  // Counts from 1. It is 0 if the route doesn't reach it.
	hasPuzzle  bool
	isAnnex    bool // It is a second room of its parent's puzzle.
}

// divide walls up every doorway, cuts large rooms into smaller ones, and makes a region of each part that results.
func (p *Plan) divide(largest int) {
	const largestDrawn = 72 // A room that the author drew is worth keeping whole.
	p.addDividers(lists.Filter(p.Floor, p.onBorder)...)
	p.findDoorways()
	for _, part := range p.components(p.Floor) {
		if p.count(part, p.inRoom) <= largestDrawn {
			p.addRegion(part)
		} else {
			p.split(part, largest)
		}
	}
	for _, c := range p.dividers {
		for _, r := range p.sides(c) {
			r.doorways = append(r.doorways, c)
		}
	}
}

func (p *Plan) addDividers(cells ...pushing.Cell) {
	p.dividers = append(p.dividers, cells...)
	p.SetTiles(levels.Wall, cells...)
}

// sides returns the two regions that a divider would join, or nil.
func (p *Plan) sides(divider pushing.Cell) []*region {
	near := p.openNeighbours(divider)
	if len(near) != 2 || p.regionOf[near[0]] == nil || p.regionOf[near[1]] == nil ||
		p.regionOf[near[0]] == p.regionOf[near[1]] {
		return nil
	}
	return []*region{p.regionOf[near[0]], p.regionOf[near[1]]}
}

// findDoorways walls up the ends of the corridors that lead from one room to another, and lists them as dividers. An
// alcove or a way round a pillar stays part of its room.
func (p *Plan) findDoorways() {
	const longestAlcove = 30
	wide := lists.Filter(p.Floor, func(c pushing.Cell) bool { return p.inRoom[c] })
	narrow := slices.DeleteFunc(slices.Clone(p.Floor), func(c pushing.Cell) bool { return p.inRoom[c] || p.outer[c] })
	roomOf := make([]int, p.Len())
	for i, room := range p.components(wide) {
		for _, c := range room {
			roomOf[c] = i + 1
		}
	}
	// Some plans leave the author's one-way doors inside regions, in case they point against every route.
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
			isGate := p.Tiles[c] == levels.Hole || viaDoors && pushing.OneWay(p.Tiles[c])
			if p.isDoorway(c) && (p.free[c] || !p.boxTrack[c] && isGate) {
				p.keepClear(p.openNeighbours(c)...)
				p.addDividers(c)
			}
		}
	}
}

// isDoorway reports whether a corridor's cell has just two open neighbours, one of which is a room or a junction
// beside one.
func (p *Plan) isDoorway(c pushing.Cell) bool {
	near := p.openNeighbours(c)
	return len(near) == 2 && len(p.author.openNeighbours(c)) == 2 && slices.ContainsFunc(near, func(n pushing.Cell) bool {
		return p.inRoom[n] || p.nearRoom(n) && len(p.openNeighbours(n)) > 2
	})
}

// split cuts floor along a row or a column, again and again, until no room has more than largest cells.
func (p *Plan) split(cells []pushing.Cell, largest int) {
	var cut []pushing.Cell
	if !p.outer[cells[0]] && p.count(cells, p.inRoom) > largest {
		cut = p.bestCut(cells, largest)
	}
	if cut == nil {
		p.addRegion(cells)
		return
	}
	p.addDividers(cut...)
	for _, part := range p.components(cells) {
		p.split(part, largest)
	}
}

// bestCut returns the row or column of some cells to build a wall on, or nil. It prefers a short wall that leaves no
// narrow strip of floor, and on each side about a whole number of rooms.
func (p *Plan) bestCut(cells []pushing.Cell, largest int) (best []pushing.Cell) {
	const smallest = 18
	box := p.Bounds(cells)
	rows, columns := make([][]pushing.Cell, box.Size().Height), make([][]pushing.Cell, box.Size().Width)
	for _, c := range cells {
		x, y := p.XY(c).X-box.Min.X, p.XY(c).Y-box.Min.Y
		rows[y] = append(rows[y], c)
		columns[x] = append(columns[x], c)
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

// narrowness returns a cost that is higher, the less floor a wall would leave on its two sides.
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
	for _, c := range cells {
		p.regionOf[c] = r
	}
	floor := lists.Filter(cells, func(c pushing.Cell) bool { return p.inRoom[c] && p.free[c] })
	// A hub has four open neighbours, so a box on it can be pushed any way.
	hubs := lists.Count(floor, func(c pushing.Cell) bool { return len(p.openNeighbours(c)) == 4 })
	r.fitsPuzzle = len(floor) >= leastFloor && hubs >= leastHubs
	p.regions = append(p.regions, r)
}

// Bounds returns the least area that holds some cells.
func (s *Site) Bounds(cells []pushing.Cell) plane.Area { return plane.Around(lists.Map(cells, s.XY)) }
