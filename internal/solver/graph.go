package solver

import (
	"encoding/binary"
	"iter"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// graph is the game's states, joined by single moves that game.Step plays. Many
// states share a layout of the tiles, which is stored once.
type graph struct {
	budget  *budget
	judge   *judge
	layouts *table
	states  *table // A layout's number, then the actors.
	nodes   []node // By their number in states. The first is the start.
	doomed  map[arrival]bool

	current, child *game.State
	loaded         int32     // The layout of current.
	position       *position // A child that has just changed the layout.
	key            []byte
}

type node struct {
	parent, layout int32
	moves          int32 // From the start, by the best way known.
	move           game.Input
}

// arrival is a layout with the cell from which the player brought it about.
type arrival struct {
	layout int32
	player cell
}

// successor is the outcome of a move that doesn't lose.
type successor struct {
	id   int32
	move game.Input
	wins bool // It then has no node.
}

func newGraph(b *budget, from *game.State, root *position, j *judge) *graph {
	g := &graph{
		budget: b, judge: j, layouts: newTable(), states: newTable(), doomed: map[arrival]bool{},
		current: from.Clone(), child: from.Clone(), position: root.clone(),
	}
	g.layouts.add(from.AppendLayout(nil))
	g.file(node{parent: -1})
	return g
}

// memory allows for what the searches keep about each node and layout.
func (g *graph) memory() int {
	return g.layouts.memory() + g.states.memory() + 24*len(g.nodes) + 48*len(g.doomed)
}

// load makes a node the current state.
func (g *graph) load(id int32) {
	if layout := g.nodes[id].layout; layout != g.loaded {
		g.current.RestoreLayout(g.layouts.key(layout))
		g.loaded = layout
	}
	key := g.states.key(id)
	_, length := binary.Uvarint(key)
	g.current.RestoreActors(key[length:])
}

// successors yields the moves from a node that win, or that reach a state sooner
// than any before. Meanwhile that state is g.child.
func (g *graph) successors(id int32) iter.Seq[successor] {
	return func(yield func(successor) bool) {
		g.load(id)
		for d := levels.Up; d <= levels.Right; d++ {
			if next, ok := g.try(id, d); ok && !yield(next) {
				return
			}
		}
	}
}

func (g *graph) try(id int32, d levels.Dir) (next successor, ok bool) {
	if attempt := g.current.Try(d); attempt == game.Blocked || attempt == game.Fall {
		return next, false
	}
	next.move = game.Move(d)
	g.child.CopyFrom(g.current)
	events := g.child.Step(next.move).Events
	if g.child.Result != game.Playing {
		next.wins = g.child.Result == game.Won
		return next, next.wins
	}
	n := node{parent: id, layout: g.loaded, moves: g.nodes[id].moves + 1, move: next.move}
	if len(events) > 0 {
		if n.layout, ok = g.fileLayout(); !ok {
			return next, false
		}
	}
	next.id, ok = g.file(n)
	return next, ok
}

// cellsPerJudging is how many cells are judged in the time that a move takes.
const cellsPerJudging = 200

// fileLayout numbers the child's layout, and reports whether there is hope in it.
func (g *graph) fileLayout() (layout int32, hopeful bool) {
	g.key = g.child.AppendLayout(g.key[:0])
	layout, _ = g.layouts.add(g.key)
	at := arrival{layout, g.position.cell(g.child.Player)}
	doomed, known := g.doomed[at]
	if !known {
		g.budget.charge(1 + g.judge.cells()/cellsPerJudging)
		g.position.read(g.child)
		spare, _ := g.judge.spare(g.position)
		doomed = spare < 0
		g.doomed[at] = doomed
	}
	return layout, !doomed
}

func (g *graph) file(n node) (id int32, sooner bool) {
	g.key = g.child.AppendActors(binary.AppendUvarint(g.key[:0], uint64(n.layout)))
	id, fresh := g.states.add(g.key)
	switch {
	case fresh:
		g.nodes = append(g.nodes, n)
	case n.moves < g.nodes[id].moves:
		g.nodes[id] = n
	default:
		return id, false
	}
	return id, true
}

// movesTo returns the moves that lead to a node, followed by more.
func (g *graph) movesTo(id int32, more ...game.Input) game.Moves {
	var moves game.Moves
	for ; id > 0; id = g.nodes[id].parent {
		moves = append(moves, g.nodes[id].move)
	}
	slices.Reverse(moves)
	return append(moves, more...)
}
