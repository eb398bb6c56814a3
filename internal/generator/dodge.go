package generator

import (
	"context"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// fork is a step that could be taken from a state.
type fork struct {
	from  *game.State
	trail *trail
	dir   levels.Dir
	taken int // Steps since the leg began.
	cost  int
}

// trail is the moves so far, latest first.
type trail struct {
	move   game.Input
	before *trail
}

func (t *trail) moves() game.Moves {
	var moves game.Moves
	for ; t != nil; t = t.before {
		moves = append(moves, t.move)
	}
	slices.Reverse(moves)
	return moves
}

// dodger carries out a plan among ghosts. It keeps the plan's pushes and their
// order, and searches the game itself for the walks between them.
type dodger struct {
	legs     []*leg
	scout    walker // Plays the plan as far as the furthest leg.
	furthest int
	seen     map[uint64]bool
	states   int
}

func newDodger(level *levels.Level, plan game.Moves) *dodger {
	start, _ := level.Start()
	g := newGrid(level)
	return &dodger{
		legs:     legsOf(walker{grid: g.clone(), at: g.spot(start)}, plan),
		scout:    walker{grid: g, at: g.spot(start)},
		furthest: -1,
		seen:     map[uint64]bool{},
	}
}

// run returns the moves to a win, or else nil.
func (d *dodger) run(ctx context.Context, start *game.State) game.Moves {
	// A state holds a copy of the board, so a large board can afford fewer.
	patience := min(5000, 80<<20/d.scout.size.Area())
	d.branch(start, nil, 0, 0)
	for at, lastGain := d.furthest, 0; at >= 0 && d.states-lastGain < patience && ctx.Err() == nil; {
		current := d.legs[at]
		if len(current.forks) == 0 {
			at--
			continue
		}
		f := current.forks[len(current.forks)-1]
		current.forks = current.forks[:len(current.forks)-1]
		state, move := f.from.Clone(), game.Move(f.dir)
		d.states++
		state.Step(move)
		moves, furthest := &trail{move, f.trail}, d.furthest
		switch {
		case state.Result == game.Won:
			return moves.moves()
		case state.Result != game.Playing:
		case state.Pushes > f.from.Pushes:
			at = max(at, d.branch(state, moves, at+1, 0))
		default:
			at = max(at, d.branch(state, moves, at, f.taken+1))
		}
		if d.furthest > furthest {
			lastGain = d.states
		}
		d.retreat(d.states - lastGain)
	}
	return nil
}

// retreat gives up the latest legs, more of them each time, while a push stays out
// of reach. A patrol that waits against the box never leaves, so only another
// timing of the pushes before can help.
func (d *dodger) retreat(stalled int) {
	const interval = 150
	if stalled == 0 || stalled%interval != 0 || d.legs[d.furthest].kind != toPush {
		return
	}
	for _, l := range d.legs[max(d.furthest-stalled/interval/2, 1) : d.furthest+1] {
		l.forks = nil
	}
}

// stuckAt returns where the plan could not be carried on.
func (d *dodger) stuckAt() levels.Cell { return d.scout.cell(d.legs[d.furthest].goal) }

// branch queues the steps from a state, and returns the leg that the state is on.
func (d *dodger) branch(state *game.State, moves *trail, at, taken int) int {
	player := d.scout.spot(state.Player)
	at = min(at, len(d.legs)-1)
	for d.reach(at); at < len(d.legs)-1 && d.done(d.legs[at], state, player); d.reach(at) {
		at, taken = at+1, 0
	}
	current, key := d.legs[at], d.keyOf(state, at)
	if d.seen[key] {
		return at
	}
	d.seen[key] = true
	for _, dir := range levels.Dirs() {
		distance, near := current.distance[d.scout.next(player, dir)]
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

func (d *dodger) done(l *leg, state *game.State, player spot) bool {
	const closeEnough = 2
	if l.kind == toPass {
		distance, near := l.distance[player]
		return near && distance <= closeEnough
	}
	return l.kind == toFetch && !isGoal(state.Beneath(d.scout.cell(l.goal)))
}

// reach prepares a leg the first time that it is come to, and lets go of one that lies far back.
func (d *dodger) reach(at int) {
	const nearby, legsKept = 700, 16
	if at <= d.furthest {
		return
	}
	d.furthest = at
	l, g := d.legs[at], &d.scout.grid
	if g.tiles[l.goal] == levels.Exit {
		g.tiles[l.goal] = levels.OpenExit
	}
	l.distance = map[spot]int{}
	g.explore(l.goal, inward, nearby, func(s spot) bool {
		if l.distance[s] = 0; s != l.goal {
			l.distance[s] = l.distance[g.next(s, g.cameBy[s].Reverse())] + 1
		}
		return false
	})
	d.scout.take(l.steps)
	if at >= legsKept {
		*d.legs[at-legsKept] = leg{}
	}
}

// keyOf hashes what tells states on one leg apart. A collision only costs a branch.
func (d *dodger) keyOf(state *game.State, at int) uint64 {
	var key uint64
	mix := func(n int) { key = (key ^ key>>29 ^ uint64(n+1)) * 0x9e3779b97f4a7c15 }
	mix(at)
	mix(int(d.scout.spot(state.Player)))
	mix(state.Power)
	for i := range state.Ghosts {
		next, _ := state.Ghosts[i].NextOnRoute()
		mix(int(d.scout.spot(state.Ghosts[i].At)))
		mix(int(d.scout.spot(next)))
	}
	return key
}
