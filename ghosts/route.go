package ghosts

import (
	"slices"

	"pacmaze/levels"
)

// routeReach is how many steps from its start an automatic route may lead, so that a player can learn it even on a
// huge map.
const routeReach = 40

// Route returns the cells that a level's i-th ghost walks, in order, or nil if it is not a patrol. That is
// RouteInPlace, except for an automatic route that would stay inside a pen with a door: it begins outside the pen
// instead, and the patrol walks there first.
func Route(level *levels.Level, i int) []levels.Cell {
	route := RouteInPlace(level, i)
	player, found := level.Start()
	if route == nil || len(level.Ghosts[i].Route) > 0 || !found {
		return route
	}
	reachable := level.Reachable(player)
	outside := func(c levels.Cell) bool { return reachable[level.Size().Index(c)] }
	if slices.ContainsFunc(route, outside) {
		return route
	}
	if doorstep, found := wayOut(level, route[0], outside); found {
		return routeFrom(level, doorstep)
	}
	return route
}

// wayOut returns the nearest cell outside a pen that a ghost can walk to and a route can begin on.
func wayOut(level *levels.Level, start levels.Cell, outside func(levels.Cell) bool) (levels.Cell, bool) {
	seen := make([]bool, level.Size().Area())
	for queue := []levels.Cell{start}; len(queue) > 0; queue = queue[1:] {
		if here := queue[0]; outside(here) && twoWay(level.Tile(here), levels.Up) {
			return here, true
		}
		for _, d := range levels.Dirs() {
			if to, ok := level.Next(queue[0], d); ok && !seen[level.Size().Index(to)] && level.Tile(to).AdmitsGhost(d) {
				seen[level.Size().Index(to)] = true
				queue = append(queue, to)
			}
		}
	}
	return start, false
}

// twoWay reports whether a route may cross a tile in both directions. It uses the player's rules, which keeps routes
// out of pens.
func twoWay(tile levels.Tile, d levels.Dir) bool { return tile.Admits(d) && tile.Admits(d.Reverse()) }

// RouteInPlace returns the route that begins on the ghost's own cell. It follows the corners that the level gives.
// If there are none it is automatic: a long circuit, or else there and back, through no door.
func RouteInPlace(level *levels.Level, i int) []levels.Cell {
	ghost := level.Ghosts[i]
	if KindOf(level, i).Name != levels.Patrol {
		return nil
	}
	if len(ghost.Route) > 0 {
		return ghost.Walk()
	}
	return routeFrom(level, ghost.Start)
}

func routeFrom(level *levels.Level, root levels.Cell) []levels.Cell {
	tree := growTree(level, root)
	if circuit := tree.longestCircuit(); circuit != nil {
		return circuit
	}
	out := tree.pathTo(tree.cells[len(tree.cells)-1])
	route := slices.Clone(out)
	for i := len(out) - 2; i > 0; i-- {
		route = append(route, out[i])
	}
	return route
}

// pathTree holds a shortest path from one cell to each cell near it. It avoids doors and tunnels, so that every path
// can be walked in both directions.
type pathTree struct {
	cells []levels.Cell // Nearest first.
	nodes map[levels.Cell]pathNode
}

type pathNode struct {
	parent levels.Cell
	depth  int
	branch levels.Dir // The first step of the way here.
}

func growTree(level *levels.Level, root levels.Cell) pathTree {
	tree := pathTree{[]levels.Cell{root}, map[levels.Cell]pathNode{root: {}}}
	for i := 0; i < len(tree.cells); i++ {
		from := tree.cells[i]
		node := tree.nodes[from]
		for _, d := range levels.Dirs() {
			to := from.Add(d)
			if _, seen := tree.nodes[to]; seen || node.depth == routeReach || !twoWay(level.Tile(to), d) {
				continue
			}
			branch := node.branch
			if from == root {
				branch = d
			}
			tree.nodes[to] = pathNode{from, node.depth + 1, branch}
			tree.cells = append(tree.cells, to)
		}
	}
	return tree
}

// longestCircuit joins the longest two paths that leave the root in different directions and end side by side. It
// returns nil if there are none.
func (t pathTree) longestCircuit() []levels.Cell {
	for _, cell := range slices.Backward(t.cells[1:]) {
		for _, d := range levels.Dirs() {
			if other, ok := t.nodes[cell.Add(d)]; ok && other.depth > 0 && other.branch != t.nodes[cell].branch {
				back := t.pathTo(cell.Add(d))[1:]
				slices.Reverse(back)
				return append(t.pathTo(cell), back...)
			}
		}
	}
	return nil
}

func (t pathTree) pathTo(cell levels.Cell) []levels.Cell {
	way := make([]levels.Cell, t.nodes[cell].depth+1)
	for i := len(way) - 1; i >= 0; i-- {
		way[i] = cell
		cell = t.nodes[cell].parent
	}
	return way
}
