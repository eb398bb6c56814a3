package autopilot

import (
	"pacmaze/internal/game"
	"pacmaze/levels"
)

// graph holds a level's cells by index, with their neighbours and the buffers of a breadth-first search.
type graph struct {
	state    *game.State
	size     levels.Size
	nodes    []node
	queue    []visit
	searchID uint32 // Differs for each search, so that visitedBy never needs clearing.
}

type node struct {
	cell      levels.Cell
	edges     []edge // To all neighbours but walls.
	visitedBy uint32
}

type edge struct {
	to  int32
	dir levels.Dir
}

// A visit is the step by which a search came to a cell.
type visit struct {
	edge
	steps  int32
	tile   levels.Tile
	pushes bool // The step pushes a box on.
}

func newGraph(level *levels.Level) graph {
	size := level.Size()
	g := graph{size: size, nodes: make([]node, size.Area())}
	edges := make([]edge, 0, 4*size.Area())
	for cell := range level.Cells() {
		first := len(edges)
		for _, d := range levels.Dirs() {
			if to, ok := level.Next(cell, d); ok && level.Tile(to) != levels.Wall {
				edges = append(edges, edge{int32(size.Index(to)), d})
			}
		}
		g.nodes[size.Index(cell)] = node{cell: cell, edges: edges[first:]}
	}
	return g
}

// A mover says by whose rules of movement a search goes.
type mover uint8

const (
	ghost  mover = iota
	walker       // The player, who pushes a box only along a straight way into a hole.
	pusher       // The player, who pushes whatever will move.
)

// search visits the cells around from, nearest first, by paths that begin with one of firstSteps and never return to
// from. It calls goOn for each cell, and searches on from there if that returns true.
func (g *graph) search(who mover, from levels.Cell, firstSteps levels.DirSet, goOn func(visit) bool) {
	g.searchID++
	origin := int32(g.size.Index(from))
	g.nodes[origin].visitedBy = g.searchID
	g.queue = append(g.queue[:0], visit{edge: edge{to: origin}})
	for next := 0; next < len(g.queue); next++ {
		here := g.queue[next]
		for _, e := range g.nodes[here.to].edges {
			to := &g.nodes[e.to]
			if to.visitedBy == g.searchID || next == 0 && !firstSteps.Has(e.dir) {
				continue
			}
			v := visit{edge: e, steps: here.steps + 1, tile: g.state.Tile(to.cell)}
			var open bool
			switch ahead := here.pushes && here.dir == e.dir; {
			case who == ghost:
				open = v.tile.AdmitsGhost(e.dir)
			case ahead && v.tile == levels.Hole: // The box has filled it.
				open = true
			case ahead || v.tile == levels.Box:
				open, v.pushes = g.canPush(who, to.cell, e.dir), true
			default:
				open = v.tile.Admits(e.dir)
			}
			if !open {
				continue
			}
			to.visitedBy = g.searchID
			if goOn(v) {
				g.queue = append(g.queue, v)
			}
		}
	}
}

func (g *graph) canPush(who mover, box levels.Cell, d levels.Dir) bool {
	for c := box.Add(d); g.state.Tile(c).TakesBox(); c = c.Add(d) {
		if who == pusher || g.state.Tile(c) == levels.Hole {
			return true
		}
	}
	return false
}

func only(d levels.Dir) levels.DirSet { return levels.DirSet(0).With(d) }
