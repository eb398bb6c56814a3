// Package movesearch searches single moves of the real game, ghosts and all.
//
// A Graph stores the states that one search has seen. It splits each into a layout, which is the tiles, and the
// actors, which are the player and the ghosts. Four searches use it: Fewest for the shortest solution, Guided for any
// solution among ghosts, Rejoin for a way back to a known solution, and BreadthFirst for the generator's small mazes.
package movesearch

import (
	"encoding/binary"
	"iter"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/deadlock"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

// Graph is the game's states, joined by single moves that game.Step plays. Many
// states share a layout of the tiles, which is stored once.
type Graph struct {
	budget     *search.Budget
	deadlocks  *deadlock.Detector // If nil, lost positions are searched too.
	account    *search.Account
	layouts    layouts
	states     *search.Table // A layout's number, then the actors.
	nodes      []node        // By their number in states. The first is the start.
	deadlocked map[arrival]bool
	looped     bool // Some move has led back to the start.

	current, child *game.State    // The state being expanded, and its latest successor.
	loaded         int32          // The layout of current.
	board          *pushing.Board // The position of the latest child that changed the layout.
	key            []byte
}

type node struct {
	parent, layout int32
	moves          int32 // From the start, by the best way known.
	move           game.Input
}

// arrival is a layout of the tiles, with the player's cell just after the move that produced it.
type arrival struct {
	layout int32
	player pushing.Cell
}

// successor is the outcome of a move that doesn't lose.
type successor struct {
	id   int32
	move game.Input
	wins bool // It then has no node.
}

// NewGraph returns the graph of a state and its board, for one search. It must be closed.
func NewGraph(b *search.Budget, from *game.State, root *pushing.Board, d *deadlock.Detector) *Graph {
	g := newGraph(from)
	g.budget, g.account = b, b.Account()
	g.deadlocks, g.deadlocked = d, map[arrival]bool{}
	g.board = root.Clone()
	return g
}

// newGraph returns a graph that has no budget, and doesn't look for deadlocks.
func newGraph(from *game.State) *Graph {
	g := &Graph{layouts: layouts{Table: search.NewTable()}, states: search.NewTable(), current: from.Clone(), child: from.Clone()}
	g.layouts.number(from)
	g.addNode(node{parent: -1})
	return g
}

// Close gives its memory back to the budget.
func (g *Graph) Close() { g.account.Close() }

// hasRoom reports whether the budget has memory left. More is the bytes that the search holds besides the graph.
func (g *Graph) hasRoom(more int) bool {
	return g.account.Report(g.layouts.Memory() + g.states.Memory() + 16*cap(g.nodes) + 48*len(g.deadlocked) + more)
}

// load makes a node the current state.
func (g *Graph) load(id int32) {
	if layout := g.nodes[id].layout; layout != g.loaded {
		g.layouts.restore(g.current, layout)
		g.loaded = layout
	}
	key := g.states.Key(id)
	_, length := binary.Uvarint(key)
	g.current.RestoreActors(key[length:])
}

// successors yields the moves from a node that win, or that reach a state in fewer moves than any way before. During
// each yield, g.child holds that state.
func (g *Graph) successors(id int32) iter.Seq[successor] {
	return func(yield func(successor) bool) {
		g.load(id)
		for d := levels.Up; d <= levels.Right; d++ {
			if next, ok := g.try(id, d); ok && !yield(next) {
				return
			}
		}
	}
}

func (g *Graph) try(id int32, d levels.Dir) (next successor, ok bool) {
	if attempt := g.current.Try(d); attempt == game.Blocked || attempt == game.Fall {
		return next, false
	}
	next.move = game.Move(d)
	g.child.CopyFrom(g.current)
	changed := len(g.child.Step(next.move).Events) > 0
	if g.child.Status != game.Playing {
		next.wins = g.child.Status == game.Won
		return next, next.wins
	}
	n := node{parent: id, layout: g.loaded, moves: g.nodes[id].moves + 1, move: next.move}
	if changed {
		if n.layout, ok = g.addLayout(); !ok {
			return next, false
		}
	}
	next.id, ok = g.addNode(n)
	return next, ok
}

// A check for deadlocks is charged to the budget as one state, plus one for every cellsPerState cells of the board.
const cellsPerState = 200

// addLayout numbers the layout of g.child, and reports false if its position is proved lost.
func (g *Graph) addLayout() (layout int32, hopeful bool) {
	layout = g.layouts.number(g.child)
	if g.deadlocks == nil {
		return layout, true
	}
	at := arrival{layout, g.board.Cell(g.child.Player)}
	lost, known := g.deadlocked[at]
	if !known {
		g.budget.Charge(1 + g.deadlocks.Len()/cellsPerState)
		g.board.LoadState(g.child)
		spare, _ := g.deadlocks.SpareBoxes(g.board)
		lost = spare < 0
		g.deadlocked[at] = lost
	}
	return layout, !lost
}

// addNode records n as the way to the state in g.child, and reports false if a way as short is known already.
func (g *Graph) addNode(n node) (id int32, sooner bool) {
	g.key = g.child.AppendActors(binary.AppendUvarint(g.key[:0], uint64(n.layout)))
	id, fresh := g.states.Add(g.key)
	switch {
	case fresh:
		g.nodes = append(g.nodes, n)
	case n.moves < g.nodes[id].moves:
		g.nodes[id] = n
	default:
		g.looped = g.looped || id == 0
		return id, false
	}
	return id, true
}

// movesTo returns the moves that lead to a node, followed by more.
func (g *Graph) movesTo(id int32, more ...game.Input) game.Moves {
	var moves game.Moves
	for ; id > 0; id = g.nodes[id].parent {
		moves = append(moves, g.nodes[id].move)
	}
	slices.Reverse(moves)
	return append(moves, more...)
}

// layouts numbers the layouts of the tiles. It stores only how each differs from the first, since a whole layout takes
// a byte for every cell.
type layouts struct {
	*search.Table
	first, whole, changes []byte
}

func (l *layouts) number(s *game.State) int32 {
	l.whole = s.AppendLayout(l.whole[:0])
	if l.first == nil {
		// It is padded, because the counts at the end of a layout can take more bytes later.
		l.first = append(slices.Clone(l.whole), make([]byte, 2*binary.MaxVarintLen32)...)
	}
	changes, last := l.changes[:0], 0
	for i, b := range l.whole {
		if b != l.first[i] {
			changes = append(binary.AppendUvarint(changes, uint64(i-last)), b)
			last = i
		}
	}
	l.changes = changes
	id, _ := l.Add(changes)
	return id
}

func (l *layouts) restore(s *game.State, id int32) {
	l.whole = append(l.whole[:0], l.first...)
	for changes, i := l.Key(id), 0; len(changes) > 0; {
		gap, length := binary.Uvarint(changes)
		i += int(gap)
		l.whole[i] = changes[length]
		changes = changes[length+1:]
	}
	s.RestoreLayout(l.whole)
}

// After returns the state that some moves lead to, and leaves the first as it is.
func After(from *game.State, moves game.Moves) *game.State {
	s := from.Clone()
	for _, move := range moves {
		s.Step(move)
	}
	return s
}

// Wins reports whether the moves win from a state.
func Wins(from *game.State, moves game.Moves) bool { return After(from, moves).Status == game.Won }

// Rejoin searches breadth first, within a limit of states, for those from which the rest of a solution is known. It
// returns the shortest whole solution that results, or nil.
func (g *Graph) Rejoin(states int, known func(*game.State) (rest game.Moves, ok bool)) (best game.Moves) {
	for id := int32(0); int(id) < min(len(g.nodes), states) && g.hasRoom(0) && g.budget.Spend(); id++ {
		for next := range g.successors(id) {
			rest, ok := game.Moves(nil), true
			if !next.wins {
				rest, ok = known(g.child)
			}
			if ok && (best == nil || int(g.nodes[id].moves)+1+len(rest) < len(best)) {
				best = append(g.movesTo(id, next.move), rest...)
			}
		}
	}
	return best
}

// ShortestWin is what BreadthFirst found.
type ShortestWin struct {
	Moves    game.Moves // Nil if there is no solution, or none within the limit.
	Crystals int        // If there are no Moves, the most that were collected in any state.
	States   int        // The start counts twice if a move leads back to it. Seeds' boards depend on this count.
}

// BreadthFirst looks for the fewest moves until it has seen limit states.
func BreadthFirst(from *game.State, limit int) (found ShortestWin) {
	g := newGraph(from)
	for id := int32(0); int(id) < len(g.nodes) && found.States < limit && found.Moves == nil; id++ {
		for next := range g.successors(id) {
			if next.wins {
				found.Moves = g.movesTo(id, next.move)
				break
			}
		}
		found.Crystals = max(found.Crystals, g.current.Crystals)
		found.States = len(g.nodes)
		if g.looped {
			found.States++
		}
	}
	return found
}
