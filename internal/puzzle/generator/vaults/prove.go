package vaults

import (
	"cmp"
	"context"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/halls/follow"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/levels"
)

// prove returns moves that win a level among its ghosts at seed 0 with no life lost, or nil.
func prove(ctx context.Context, level *levels.Level, report func(percent int)) game.Moves {
	const mostStates = 200_000
	options := solver.Options{MaxStates: mostStates, AnySolution: true, AmpleMemory: true}
	plan := solver.SolveLevel(ctx, solver.WithoutGhosts(level), options).Moves
	if plan == nil || len(level.Ghosts) == 0 {
		return plan
	}
	if moves := steerPastGhosts(ctx, level, plan, report); moves != nil {
		return moves
	}
	// Behind the author's one-way doors the order of the pellets may matter, and follow keeps to the plan's.
	return follow.Plan(ctx, game.New(level, game.Setup{}), plan).Moves
}

// phase is the part of a plan between two pushes, in which the boxes stand still.
type phase struct {
	terrain pushing.Terrain
	push    levels.Dir // The push that ends it, or None in the last phase.
	toPush  []int32    // The steps from each cell to where the player stands for that push.
}

func phasesOf(level *levels.Level, plan game.Moves) []phase {
	var phases []phase
	board := pushing.FromLevel(level)
	for _, move := range plan {
		if board.Tiles[board.Next(board.Player, move.Dir())] == levels.Box {
			phases = append(phases, phase{board.Copy(), move.Dir(), board.StepsTo(board.Player)})
		}
		board.Play(move)
	}
	return append(phases, phase{terrain: board.Terrain})
}

// node is a position in the beam search.
type node struct {
	state  *game.State
	moves  *follow.History
	player pushing.Cell
	phase  int
	done   int // Pushes made and crystals collected, and in the last phase pellets too.
	steps  int // To the next thing to do.
}

// compare puts the node that has got further first.
func (n node) compare(other node) int { return cmp.Or(other.done-n.done, n.steps-other.steps) }

// steerPastGhosts is a beam search through the game itself. It makes the pushes of a plan in their order, and then collects
// the pellets in any order: a chaser may gain speed over the last pellets, so they are best left till last.
//
// The beam starts one node wide, so that large maps are quick. When the ghosts catch all of it, or keep it from getting
// further, the search goes back to a checkpoint and tries again with a wider beam.
func steerPastGhosts(ctx context.Context, level *levels.Level, plan game.Moves, report func(percent int)) game.Moves {
	const mostDoublings, ticksPerCheckpoint, checkpointsKept, patience = 7, 16, 16, 150
	phases, start := phasesOf(level, plan), game.New(level, game.Setup{})
	beam := []node{{state: start, player: phases[0].terrain.Cell(start.Player), steps: pushing.Far}}
	checkpoints, furthest := [][]node{beam}, beam[0]
	failures, idle := 0, 0
	for budget := 40_000 + len(plan); budget > 0 && ctx.Err() == nil; budget -= max(len(beam), 1) {
		beam = advance(beam, phases, 1<<min(failures, mostDoublings))
		if len(beam) == 0 || idle > patience+ticksPerCheckpoint*failures {
			failures++
			checkpoints = checkpoints[:max(len(checkpoints)-failures, 1)]
			beam, idle = checkpoints[len(checkpoints)-1], 0
			continue
		}
		best := beam[0]
		if best.state.Status == game.Won {
			return best.moves.Moves()
		}
		if idle++; best.compare(furthest) < 0 {
			furthest, idle = best, 0
			budget++
		}
		if best.state.Ticks%ticksPerCheckpoint == 0 {
			checkpoints = append(checkpoints[max(len(checkpoints)-checkpointsKept, 0):], beam)
			if idle < ticksPerCheckpoint {
				failures = max(failures-1, 0)
			}
			report(int(100 * best.state.PelletsEaten()))
		}
	}
	return nil
}

// advance returns the best positions that are one safe step on from a beam, at most one for each cell and phase.
// Moving the ghosts is what takes time, so the steps are rated first, and only as many are played as fill the beam.
func advance(beam []node, phases []phase, width int) []node {
	var options, next []node
	for _, from := range beam {
		for _, d := range levels.Dirs() {
			if option, possible := from.rateStep(d, phases); possible {
				options = append(options, option)
			}
		}
	}
	slices.SortStableFunc(options, node.compare)
	for _, n := range options {
		alike := func(other node) bool { return other.player == n.player && other.phase == n.phase }
		if len(next) == width || slices.ContainsFunc(next, alike) {
			continue
		}
		n.state = n.state.Clone()
		if died := n.state.Step(n.moves.Last).Death != nil; !died && n.state.Lives > 0 {
			next = append(next, n)
		}
		if n.state.Status == game.Won {
			return []node{n}
		}
	}
	return next
}

// rateStep returns the node that a step leads to, but with the state from before it. It reports false if the step
// is blocked, is a push that the plan doesn't make, or would cut the player off from what is left to do.
func (n node) rateStep(d levels.Dir, phases []phase) (node, bool) {
	p := phases[n.phase]
	if attempt := n.state.Try(d); attempt == game.Push && d == p.push && p.toPush[n.player] == 0 {
		n.phase++
		p = phases[n.phase]
	} else if attempt != game.Walk {
		return n, false
	}
	n.player, n.moves = p.terrain.Next(n.player, d), n.moves.With(game.Move(d))
	lastPhase := p.push == levels.None
	wanted := func(at pushing.Cell) bool {
		tile := n.state.Beneath(p.terrain.XY(at))
		return tile == levels.Crystal || lastPhase && (tile.IsPellet() || tile == levels.OpenExit)
	}
	n.done, n.steps = n.phase+n.state.Crystals, 0
	collects, cellsToSearch := wanted(n.player), 60 // Between pushes, only a crystal close by is worth a detour.
	if collects {
		n.done++
	}
	if lastPhase {
		n.done += p.terrain.Len() - n.state.Pellets
		cellsToSearch = pushing.Far
	}
	goal, found := p.terrain.Find(pushing.Walk, n.player, cellsToSearch, func(at pushing.Cell) bool { return at != n.player && wanted(at) })
	if found {
		n.steps = int(p.terrain.Steps[goal])
	} else if !lastPhase {
		n.steps = cellsToSearch + int(p.toPush[n.player])
	}
	if lastPhase {
		return n, found || collects
	}
	return n, p.toPush[n.player] < pushing.Far
}
