// Package follow carries out a plan among ghosts. It keeps the plan's pushes and goals in their order, and searches
// the game itself for the walks between them.
//
// The plan is cut into legs, each of which ends at a push or a goal. The search is best-first within the furthest leg
// that it has reached, and goes back to the leg before when that one has no steps left to try.
package follow

import (
	"context"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// option is a step from a state that the search has not tried yet.
type option struct {
	from  *game.State
	moves *History
	dir   levels.Dir
	taken int // Steps since the leg began.
	cost  int // Lower is tried first.
}

// History is a list of moves that shares its beginning with other lists, as the branches of a search do. Nil is empty.
type History struct {
	Last   game.Input
	before *History
}

// With returns the list with one more move.
func (h *History) With(move game.Input) *History { return &History{move, h} }

// Moves returns the moves, first to last.
func (h *History) Moves() game.Moves {
	var moves game.Moves
	for ; h != nil; h = h.before {
		moves = append(moves, h.Last)
	}
	slices.Reverse(moves)
	return moves
}

// Progress is how far a plan could be followed.
type Progress struct {
	Moves   game.Moves  // To a win, or nil.
	StuckAt levels.Cell // Where the plan could not be carried on.
	States  int         // How many were searched.
}

// Plan follows moves that would win without the ghosts.
func Plan(ctx context.Context, start *game.State, plan game.Moves) Progress {
	board := pushing.FromState(start)
	s := follower{legs: legsOf(board.Clone(), plan), planBoard: board, furthest: -1, seen: map[uint64]bool{}}
	moves := s.run(ctx, start)
	return Progress{moves, board.XY(s.legs[s.furthest].goal), s.states}
}

// follower is the state of one search.
type follower struct {
	legs      []*leg
	planBoard *pushing.Board // Plays the plan as far as the furthest leg.
	furthest  int            // The index of the furthest leg reached.
	seen      map[uint64]bool
	states    int
}

// run returns the moves to a win, or else nil.
func (s *follower) run(ctx context.Context, start *game.State) game.Moves {
	// A state holds a copy of the board, so a large board can afford fewer.
	patience := min(5000, 80<<20/s.planBoard.Size.Area())
	s.queueSteps(start, nil, 0, 0)
	state := new(game.State)
	for at, lastGain := s.furthest, 0; at >= 0 && s.states-lastGain < patience && ctx.Err() == nil; {
		current := s.legs[at]
		if len(current.options) == 0 {
			at--
			continue
		}
		f := current.options[len(current.options)-1]
		current.options = current.options[:len(current.options)-1]
		move := game.Move(f.dir)
		state.CopyFrom(f.from)
		s.states++
		lostLife := state.Step(move).Death != nil
		moves, furthest := f.moves.With(move), s.furthest
		switch {
		case state.Status == game.Won:
			return moves.Moves()
		case state.Status != game.Playing || lostLife:
		case state.Pushes > f.from.Pushes:
			at = max(at, s.queueSteps(state, moves, at+1, 0))
		default:
			at = max(at, s.queueSteps(state, moves, at, f.taken+1))
		}
		if s.furthest > furthest {
			lastGain = s.states
		}
		s.retreat(s.states - lastGain)
	}
	return nil
}

// retreat backtracks when the search has long been stuck before a push: it drops the untried steps of the latest legs,
// and of more legs the longer it has been stuck. That is needed because a patrol that waits behind the box never
// leaves, so only another timing of the earlier pushes can help.
func (s *follower) retreat(stalled int) {
	const interval = 150
	if stalled == 0 || stalled%interval != 0 || s.legs[s.furthest].kind != toPush {
		return
	}
	for _, l := range s.legs[max(s.furthest-stalled/interval/2, 1) : s.furthest+1] {
		l.options = nil
	}
}

// queueSteps adds the steps from a state to the options of its leg, and returns that leg. It skips the legs that the
// state has already completed.
func (s *follower) queueSteps(state *game.State, moves *History, at, taken int) int {
	player := s.planBoard.Cell(state.Player)
	at = min(at, len(s.legs)-1)
	for s.prepareLeg(at); at < len(s.legs)-1 && s.done(s.legs[at], state, player); s.prepareLeg(at) {
		at, taken = at+1, 0
	}
	current, key := s.legs[at], s.keyOf(state, at)
	if s.seen[key] {
		return at
	}
	s.seen[key] = true
	state = state.Clone()
	for _, dir := range levels.Dirs() {
		distance, near := current.distance[s.planBoard.Next(player, dir)]
		switch attempt := state.Try(dir); {
		case attempt == game.Push && player == current.goal && dir == current.push:
			distance = -1
		case attempt != game.Walk || !near:
			continue
		}
		f := option{state, moves, dir, taken, 2*distance + taken}
		i, _ := slices.BinarySearchFunc(current.options, f.cost-1, func(other option, cost int) int { return cost - other.cost })
		current.options = slices.Insert(current.options, i, f)
	}
	return at
}

func (s *follower) done(l *leg, state *game.State, player pushing.Cell) bool {
	const closeEnough = 2
	if l.kind == toPass {
		distance, near := l.distance[player]
		return near && distance <= closeEnough
	}
	return l.kind == toFetch && !state.Beneath(s.planBoard.XY(l.goal)).IsGoal()
}

// prepareLeg works out the distances for a leg the first time that it is reached, and frees the memory of a leg far
// behind.
func (s *follower) prepareLeg(at int) {
	const nearby, legsKept = 700, 16
	if at <= s.furthest {
		return
	}
	s.furthest = at
	l := s.legs[at]
	cells := s.planBoard.Nearest(pushing.WalkBack, nearby, l.goal)
	l.distance = make(map[pushing.Cell]int, len(cells))
	for _, c := range cells {
		l.distance[c] = int(s.planBoard.Steps[c])
	}
	s.planBoard.Play(l.steps...)
	if at >= legsKept {
		*s.legs[at-legsKept] = leg{}
	}
}

// keyOf hashes what tells two states on one leg apart. A collision only makes the search miss a state.
func (s *follower) keyOf(state *game.State, at int) uint64 {
	var key uint64
	mix := func(n int) { key = (key ^ key>>29 ^ uint64(n+1)) * 0x9e3779b97f4a7c15 }
	mix(at)
	mix(int(s.planBoard.Cell(state.Player)))
	mix(state.Power)
	for i := range state.Ghosts {
		next, _ := state.Ghosts[i].NextOnRoute()
		mix(int(s.planBoard.Cell(state.Ghosts[i].At)))
		mix(int(s.planBoard.Cell(next)))
	}
	return key
}

// leg is a part of a plan that ends in something that must be done, whatever the ghosts do.
type leg struct {
	steps game.Moves
	goal  pushing.Cell
	kind  legKind
	push  levels.Dir

	distance map[pushing.Cell]int // From the cells near the goal. Worked out when the leg is reached.
	options  []option             // The steps not tried yet, the most promising last.
}

type legKind uint8

const (
	toPush  legKind = iota // Stand on the goal, and push.
	toFetch                // Collect what is on the goal, or leave by it.
	toPass                 // Come close to the goal. These break up long walks.
)

// legsOf cuts a plan into legs.
func legsOf(board *pushing.Board, plan game.Moves) []*leg {
	const longestWalk = 12
	var legs []*leg
	var steps game.Moves
	for i, move := range plan {
		d := move.Dir()
		steps = append(steps, move)
		next := &leg{steps: steps, goal: board.Next(board.Player, d)}
		switch tile := board.Tiles[next.goal]; {
		case tile == levels.Box:
			next.goal, next.kind, next.push = board.Player, toPush, d
		case tile.IsGoal() || i == len(plan)-1:
			next.kind = toFetch
		case len(steps) == longestWalk:
			next.kind = toPass
		default:
			next = nil
		}
		if board.Play(move); next != nil {
			legs, steps = append(legs, next), nil
		}
	}
	return legs
}
