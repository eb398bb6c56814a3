// Package follow carries out a plan among ghosts. It keeps the plan's pushes and their
// order, and searches the game itself for the walks between them.
package follow

import (
	"context"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// fork is a step that could be taken from a state.
type fork struct {
	from  *game.State
	moves *History
	dir   levels.Dir
	taken int // Steps since the leg began.
	cost  int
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

// Outcome is how far a plan could be followed.
type Outcome struct {
	Moves   game.Moves  // To a win, or nil.
	StuckAt levels.Cell // Where the plan could not be carried on.
	States  int         // Looked at.
}

// Plan follows moves that would win without the ghosts.
func Plan(ctx context.Context, start *game.State, plan game.Moves) Outcome {
	board := pushing.FromState(start)
	s := follower{legs: legsOf(board.Clone(), plan), scout: board, furthest: -1, seen: map[uint64]bool{}}
	moves := s.run(ctx, start)
	return Outcome{moves, board.XY(s.legs[s.furthest].goal), s.states}
}

type follower struct {
	legs     []*leg
	scout    *pushing.Board // Plays the plan as far as the furthest leg.
	furthest int
	seen     map[uint64]bool
	states   int
}

// run returns the moves to a win, or else nil.
func (s *follower) run(ctx context.Context, start *game.State) game.Moves {
	// A state holds a copy of the board, so a large board can afford fewer.
	patience := min(5000, 80<<20/s.scout.Size.Area())
	s.branch(start, nil, 0, 0)
	state := new(game.State)
	for at, lastGain := s.furthest, 0; at >= 0 && s.states-lastGain < patience && ctx.Err() == nil; {
		current := s.legs[at]
		if len(current.forks) == 0 {
			at--
			continue
		}
		f := current.forks[len(current.forks)-1]
		current.forks = current.forks[:len(current.forks)-1]
		move := game.Move(f.dir)
		state.CopyFrom(f.from)
		s.states++
		lostLife := state.Step(move).Death != nil
		moves, furthest := f.moves.With(move), s.furthest
		switch {
		case state.Result == game.Won:
			return moves.Moves()
		case state.Result != game.Playing || lostLife:
		case state.Pushes > f.from.Pushes:
			at = max(at, s.branch(state, moves, at+1, 0))
		default:
			at = max(at, s.branch(state, moves, at, f.taken+1))
		}
		if s.furthest > furthest {
			lastGain = s.states
		}
		s.retreat(s.states - lastGain)
	}
	return nil
}

// retreat gives up the latest legs, more of them each time, while a push stays out
// of reach. A patrol that waits against the box never leaves, so only another
// timing of the pushes before can help.
func (s *follower) retreat(stalled int) {
	const interval = 150
	if stalled == 0 || stalled%interval != 0 || s.legs[s.furthest].kind != toPush {
		return
	}
	for _, l := range s.legs[max(s.furthest-stalled/interval/2, 1) : s.furthest+1] {
		l.forks = nil
	}
}

// branch queues the steps from a state, and returns the leg that the state is on.
func (s *follower) branch(state *game.State, moves *History, at, taken int) int {
	player := s.scout.Cell(state.Player)
	at = min(at, len(s.legs)-1)
	for s.reach(at); at < len(s.legs)-1 && s.done(s.legs[at], state, player); s.reach(at) {
		at, taken = at+1, 0
	}
	current, key := s.legs[at], s.keyOf(state, at)
	if s.seen[key] {
		return at
	}
	s.seen[key], state = true, state.Clone()
	for _, dir := range levels.Dirs() {
		distance, near := current.distance[s.scout.Next(player, dir)]
		switch attempt := state.Try(dir); {
		case attempt == game.Push && player == current.goal && dir == current.push:
			distance = -1
		case attempt != game.Walk || !near:
			continue
		}
		f := fork{state, moves, dir, taken, 2*distance + taken}
		i, _ := slices.BinarySearchFunc(current.forks, f.cost-1, func(other fork, cost int) int { return cost - other.cost })
		current.forks = slices.Insert(current.forks, i, f)
	}
	return at
}

func (s *follower) done(l *leg, state *game.State, player pushing.Cell) bool {
	const closeEnough = 2
	if l.kind == toPass {
		distance, near := l.distance[player]
		return near && distance <= closeEnough
	}
	return l.kind == toFetch && !state.Beneath(s.scout.XY(l.goal)).IsGoal()
}

// reach prepares a leg the first time that it is come to, and lets go of one that lies far back.
func (s *follower) reach(at int) {
	const nearby, legsKept = 700, 16
	if at <= s.furthest {
		return
	}
	s.furthest = at
	l := s.legs[at]
	cells := s.scout.Nearest(pushing.WalkBack, nearby, l.goal)
	l.distance = make(map[pushing.Cell]int, len(cells))
	for _, c := range cells {
		l.distance[c] = int(s.scout.Steps[c])
	}
	s.scout.Play(l.steps...)
	if at >= legsKept {
		*s.legs[at-legsKept] = leg{}
	}
}

// keyOf hashes what tells states on one leg apart. A collision only costs a branch.
func (s *follower) keyOf(state *game.State, at int) uint64 {
	var key uint64
	mix := func(n int) { key = (key ^ key>>29 ^ uint64(n+1)) * 0x9e3779b97f4a7c15 }
	mix(at)
	mix(int(s.scout.Cell(state.Player)))
	mix(state.Power)
	for i := range state.Ghosts {
		next, _ := state.Ghosts[i].NextOnRoute()
		mix(int(s.scout.Cell(state.Ghosts[i].At)))
		mix(int(s.scout.Cell(next)))
	}
	return key
}
