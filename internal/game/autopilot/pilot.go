// Package autopilot has the computer's players of arcade levels. Each is a game.Controller, and gives the same
// inputs as a person could.
//
// The [Pilot] plays like a careful person: it sees the ghosts 200 ms late and knows nothing of their AIs. At each
// tick it works out how soon a ghost could be on each cell, rates the four directions first by safety and then by
// the distance to a goal, and takes the best. The [Planner] plays BLITZ by trying moves on copies of the game, so it
// foresees the ghosts. Seeds are shared, so the moves of these two must never change.
package autopilot

import (
	"math/rand/v2"
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

const (
	// A direction counts as safe if the pilot can take this many steps along it before a ghost could get there. It
	// starts at mostCaution, and drops by one for every ticksPerCautionDrop ticks without a score.
	mostCaution, leastCaution = 12, 3
	ticksPerCautionDrop       = 6
	// After stallTicks ticks that bring no goal nearer the pilot ignores the ghosts, and after twice as many it
	// gives up a life.
	stallTicks = 150
)

// Pilot is a careful player with a human's reaction time. It allocates memory only when a level begins.
type Pilot struct {
	graph
	random   *rand.Rand
	level    *levels.Level
	lives    int
	view     delayedView
	reaction time.Duration // How late it sees the ghosts.

	ghostArrival     []int32 // By cell: the ticks until a dangerous ghost could be there.
	prey, stationary []int32 // The cells of edible ghosts, and of those that stand still.

	score         int
	nearest       int32 // The lowest cost of any goal since the pilot last scored.
	idle, stalled int   // Ticks since it scored, and since nearest last fell.
}

// New returns a pilot. The seed breaks its ties, so that no two play alike.
func New(seed uint64) *Pilot {
	return &Pilot{random: rand.New(rand.NewPCG(seed, 1)), reaction: reactionTime}
}

// Steer makes the pilot a game.Controller of Pac-Man.
func (p *Pilot) Steer(s *game.State, orders *game.Orders) { orders.Player = p.Next(s) }

// Next returns the input for the coming tick. It must be called once for each tick.
func (p *Pilot) Next(s *game.State) game.Input {
	p.noteProgress(s)
	p.mapDanger(s)
	if p.stalled > 2*stallTicks {
		return game.GiveUp
	}
	horizon := int32(max(mostCaution-p.idle/ticksPerCautionDrop, leastCaution))
	if p.stalled > stallTicks {
		horizon = 0
	}
	dirs := shuffledDirs(p.random)
	best, nearest := p.choose(walker, dirs, horizon)
	if nearest == unreachable { // A push that fills no hole can spoil the level, so it is the last resort.
		if pushing, cost := p.choose(pusher, dirs, horizon); cost < unreachable {
			best, nearest = pushing, cost
		}
	}
	if nearest < p.nearest {
		p.nearest, p.stalled = nearest, 0
	}
	if best.first == levels.None {
		return game.MissedTurn // Stand still: every way is blocked, perhaps by a stationary ghost.
	}
	return game.Move(best.first)
}

// noteProgress updates the counters of idle ticks, and resets them after a new level, a lost life or a score.
func (p *Pilot) noteProgress(s *game.State) {
	fresh := s.Level() != p.level || s.Lives < p.lives || s.Ticks == 0
	if s.Level() != p.level {
		p.level = s.Level()
		p.graph = newGraph(p.level)
		p.view = newDelayedView(p.level, p.reaction)
		p.ghostArrival = make([]int32, p.level.Size().Area())
	}
	if fresh {
		p.view.taken = 0
	}
	p.idle, p.stalled = p.idle+1, p.stalled+1
	if fresh || s.Score != p.score {
		p.idle, p.stalled = 0, 0
		p.nearest = unreachable
	}
	p.state = s
	p.lives = s.Lives
	p.score = s.Score
}

// choose rates each direction, and returns the best option and the lowest cost of any.
func (p *Pilot) choose(who mover, dirs [4]levels.Dir, horizon int32) (best option, nearest int32) {
	nearest = unreachable
	for _, d := range dirs {
		if attempt := p.state.Try(d); attempt != game.Walk && attempt != game.Push {
			continue
		}
		if candidate := p.rate(who, d, horizon); candidate.first != levels.None {
			nearest = min(nearest, candidate.cost)
			if candidate.beats(best) {
				best = candidate
			}
		}
	}
	return best, nearest
}

func shuffledDirs(random *rand.Rand) [4]levels.Dir {
	dirs := levels.Dirs()
	random.Shuffle(len(dirs), func(i, j int) { dirs[i], dirs[j] = dirs[j], dirs[i] })
	return dirs
}

const (
	unreachable = 1 << 20
	// riskyDetour is added, in steps, to the cost of a goal that a ghost could reach first.
	riskyDetour = 25
	// powerPelletDelay is added to the cost of a power pellet while power lasts, to save it for later.
	powerPelletDelay = 8
	// preyBonus is taken off the cost of an edible ghost, so that it is preferred to a nearer pellet.
	preyBonus = 4
)

// option is the rating of one direction for the next move.
type option struct {
	first  levels.Dir
	safety int32 // Safe steps, up to the horizon.
	cost   int32 // Steps to the best goal.
}

func (p option) beats(other option) bool {
	return other.first == levels.None || p.safety > other.safety || p.safety == other.safety && p.cost < other.cost
}

// rate rates the direction d. It first searches the paths that stay ahead of the ghosts, and then the risky ones too.
// Safety counts up to horizon steps, and no further.
func (p *Pilot) rate(who mover, d levels.Dir, horizon int32) option {
	best, from := option{cost: unreachable}, p.state.Player
	p.search(who, from, only(d), func(v visit) bool {
		if slices.Contains(p.stationary, v.to) {
			return false
		}
		best.first = d
		if v.steps >= p.ghostArrival[v.to] {
			return false
		}
		best.safety = max(best.safety, min(v.steps, horizon))
		// A power pellet is safe, and so is a dead end if there is time to come back out of it.
		if v.tile == levels.PowerPellet || p.ghostArrival[v.to] > horizon+3*v.steps {
			best.safety = horizon
		}
		best.cost = min(best.cost, v.steps+p.goalCost(who, v))
		return v.steps < max(horizon, best.cost+preyBonus)
	})
	p.search(who, from, only(d), func(v visit) bool {
		if slices.Contains(p.stationary, v.to) {
			return false
		}
		best.cost = min(best.cost, v.steps+p.goalCost(who, v)+riskyDetour)
		return v.steps+riskyDetour < best.cost
	})
	return best
}

// goalCost returns what is added to the steps to a cell to rank it as a goal, or unreachable if it is none.
func (p *Pilot) goalCost(who mover, v visit) int32 {
	switch {
	case slices.Contains(p.prey, v.to):
		return -preyBonus
	case v.tile == levels.PowerPellet && p.state.Power > 0:
		return powerPelletDelay
	case isGoal(v.tile) || v.tile == levels.Fruit:
		return 0
	case v.pushes && (who == walker || isGoal(p.state.Beneath(p.nodes[v.to].cell))):
		return 0 // The push leads to a hole, which may hide goals, or uncovers a goal.
	}
	return unreachable
}

func isGoal(tile levels.Tile) bool { return tile.IsGoal() || tile == levels.OpenExit }

const (
	// reactionTime is how old the pilot's view of the ghosts is, at least.
	reactionTime = 200 * time.Millisecond
	// sightRange is how many steps ahead of a ghost its danger is mapped.
	sightRange = 24
	// A ghost that has not moved for stationaryTicks is assumed to stay where it is.
	stationaryTicks = 16
	// A rushing ghost is visibly faster. The pilot assumes that it gains one step in rushGain.
	rushGain = 6
)

// sighting is a ghost as the pilot saw it.
type sighting struct {
	at      levels.Cell
	heading levels.Dir
	edible  bool
	rushing bool
	stood   int // Ticks on this cell.
}

// delayedView is a ring buffer of the ghosts' positions in the latest ticks.
type delayedView struct {
	frames [][]sighting
	taken  int
}

func newDelayedView(level *levels.Level, reaction time.Duration) delayedView {
	lag := int((reaction + level.Tick() - 1) / level.Tick())
	return delayedView{frames: make([][]sighting, lag+1)}
}

// look records where the ghosts are now. It returns where they were a reaction time ago, and how many ticks that is.
func (v *delayedView) look(s *game.State) (seen []sighting, age int) {
	frame := &v.frames[v.taken%len(v.frames)]
	*frame = (*frame)[:0]
	for i := range s.Ghosts {
		g := &s.Ghosts[i]
		now := sighting{at: g.At, heading: g.Heading, edible: g.Edible, rushing: s.Rushing(g)}
		if v.taken > 0 && s.Released(i) && !g.Eaten {
			if before := v.frames[(v.taken-1)%len(v.frames)][i]; before.at == g.At {
				now.stood = before.stood + 1
			}
		}
		*frame = append(*frame, now)
	}
	age = min(v.taken, len(v.frames)-1)
	v.taken++
	return v.frames[(v.taken-1-age)%len(v.frames)], age
}

// mapDanger fills in ghostArrival, prey and stationary from the delayed view of the ghosts.
func (p *Pilot) mapDanger(s *game.State) {
	p.ghostArrival[0] = unreachable
	for filled := 1; filled < len(p.ghostArrival); filled *= 2 {
		copy(p.ghostArrival[filled:], p.ghostArrival[:filled])
	}
	p.prey, p.stationary = p.prey[:0], p.stationary[:0]
	seen, age := p.view.look(s)
	for _, g := range seen {
		at, harmlessFor := int32(p.size.Index(g.at)), int32(0)
		if g.edible {
			harmlessFor = int32(s.Power)
			if s.Player.Distance(g.at) < s.Power/2 {
				p.prey = append(p.prey, at)
			}
		} else if g.stood >= stationaryTicks {
			p.stationary = append(p.stationary, at)
			continue
		}
		late := harmlessFor/2 - int32(age)
		reach := func(v visit) bool {
			arrival := max(v.steps+late, harmlessFor)
			if g.rushing {
				arrival -= (v.steps + 3) / rushGain
			}
			if arrival > p.ghostArrival[v.to] {
				return false // Another ghost gets here sooner, and so to every cell beyond.
			}
			p.ghostArrival[v.to] = arrival
			return v.steps < sightRange
		}
		reach(visit{edge: edge{to: at}})
		back := only(g.heading.Reverse())
		p.search(ghost, g.at, ^back, reach)
		late += 2 // A ghost seldom turns back, so the way behind it counts as a little further.
		p.search(ghost, g.at, back, reach)
	}
}
