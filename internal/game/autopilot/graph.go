package autopilot

import (
	"pacmaze/internal/game"
	"pacmaze/levels"
)

// graph is a level's cells, by index, with the memory that a search needs.
type graph struct {
	state *game.State
	size  levels.Size
	nodes []node
	queue []visit
	stamp uint32 // Tells this search's marks from older ones, which spares clearing them.
}

type node struct {
	cell  levels.Cell
	edges []edge // To all neighbours but walls.
	mark  uint32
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

// A mover is whose steps a search takes.
type mover uint8

const (
	ghost  mover = iota
	walker       // The player, who pushes a box only along a straight way into a hole.
	pusher       // The player, who pushes whatever will move.
)

// spread visits the cells around one, nearest first, by ways that begin with one
// of the given steps and never come back. It goes on from a cell if goOn says so.
func (g *graph) spread(who mover, from levels.Cell, firstSteps levels.DirSet, goOn func(visit) bool) {
	g.stamp++
	origin := int32(g.size.Index(from))
	g.nodes[origin].mark = g.stamp
	g.queue = append(g.queue[:0], visit{edge: edge{to: origin}})
	for next := 0; next < len(g.queue); next++ {
		here := g.queue[next]
		for _, e := range g.nodes[here.to].edges {
			to := &g.nodes[e.to]
			if to.mark == g.stamp || next == 0 && !firstSteps.Has(e.dir) {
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
			to.mark = g.stamp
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
