package ghosts

import (
	"slices"

	"pacmaze/levels"
)

// routeReach bounds how far from its start a patrol's own route leads, so that
// on a huge map it stays a beat that a player can learn.
const routeReach = 40

// Route returns the cells that a level's i-th ghost walks, in order and starting
// with its own, or nil if it is no patrol. A patrol without corners gets a long
// circuit through its start, or a round trip where there is none.
func Route(level *levels.Level, i int) []levels.Cell {
	ghost := level.Ghosts[i]
	if KindOf(level, i).Name != levels.Patrol {
		return nil
	}
	if len(ghost.Route) > 0 {
		return ghost.Walk()
	}
	tree := growTree(level, ghost.Start)
	if circuit := tree.longestCircuit(); circuit != nil {
		return circuit
	}
	out := tree.wayTo(tree.cells[len(tree.cells)-1])
	route := slices.Clone(out)
	for i := len(out) - 2; i > 0; i-- {
		route = append(route, out[i])
	}
	return route
}

// wayTree holds a shortest way from one cell to each cell near it. It keeps off
// doors and tunnels, so that every way can be walked in both directions.
type wayTree struct {
	cells []levels.Cell // Nearest first.
	nodes map[levels.Cell]wayNode
}

type wayNode struct {
	parent levels.Cell
	depth  int
	branch levels.Dir // The first step of the way here.
}

func growTree(level *levels.Level, root levels.Cell) wayTree {
	tree := wayTree{[]levels.Cell{root}, map[levels.Cell]wayNode{root: {}}}
	for i := 0; i < len(tree.cells); i++ {
		from := tree.cells[i]
		node := tree.nodes[from]
		for _, d := range levels.Dirs() {
			to := from.Add(d)
			tile := level.Tile(to)
			if _, seen := tree.nodes[to]; seen || node.depth == routeReach || !tile.Admits(d) || !tile.Admits(d.Reverse()) {
				continue
			}
			branch := node.branch
			if from == root {
				branch = d
			}
			tree.nodes[to] = wayNode{from, node.depth + 1, branch}
			tree.cells = append(tree.cells, to)
		}
	}
	return tree
}

// longestCircuit joins two ways that leave the root differently and end side by side.
func (t wayTree) longestCircuit() []levels.Cell {
	for _, cell := range slices.Backward(t.cells[1:]) {
		for _, d := range levels.Dirs() {
			if other, ok := t.nodes[cell.Add(d)]; ok && other.depth > 0 && other.branch != t.nodes[cell].branch {
				back := t.wayTo(cell.Add(d))[1:]
				slices.Reverse(back)
				return append(t.wayTo(cell), back...)
			}
		}
	}
	return nil
}

func (t wayTree) wayTo(cell levels.Cell) []levels.Cell {
	way := make([]levels.Cell, t.nodes[cell].depth+1)
	for i := len(way) - 1; i >= 0; i-- {
		way[i], cell = cell, t.nodes[cell].parent
	}
	return way
}
