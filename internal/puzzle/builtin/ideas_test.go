package builtin

import (
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/setaside"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/levels"
)

// idea is something that a step does, or that holds after it.
type idea func(before, after *game.State) bool

// explore plays every game that has no banned step, and reports whether one wins.
func explore(level *levels.Level, banned idea) (wins bool) {
	seen, s := map[string]bool{}, new(game.State)
	var key []byte
	for pending := []*game.State{solver.Start(level)}; len(pending) > 0; pending = pending[1:] {
		for _, d := range levels.Dirs() {
			s.CopyFrom(pending[0])
			if !s.Step(game.Move(d)).Stepped || s.Status != game.Playing && s.Status != game.Won {
				continue
			}
			if key = s.AppendKey(key[:0]); seen[string(key)] || banned(pending[0], s) {
				continue
			}
			if seen[string(key)] = true; s.Status == game.Won {
				wins = true
			} else {
				pending = append(pending, s.Clone())
			}
		}
	}
	return wins
}

func TestNoMapWithBoxesIsWonByWalking(t *testing.T) {
	for _, p := range All()[3:] {
		if len(p.Level().Find(levels.Box)) > 0 && explore(p.Level(), pushes) {
			t.Errorf("%s is won without a push", p.Name)
		}
	}
}

func TestGhostsForceADetour(t *testing.T) {
	for _, p := range All()[1:] {
		level := p.Level()
		if len(level.Ghosts) == 0 {
			continue
		}
		level.Ghosts = nil
		if alone := solver.SolveLevel(t.Context(), level, solver.Options{}); len(alone.Moves)+4 > len(p.Solution) {
			t.Errorf("%s takes %d moves, and %d without ghosts", p.Name, len(p.Solution), len(alone.Moves))
		}
	}
}

func TestNoMapIsWonWithoutItsIdea(t *testing.T) {
	for number, ideas := range map[int][]idea{
		3:  {onTheMove(2)},
		4:  {chaserWalledOff},
		5:  {chasersInTheirPots},
		6:  {onTheMove(2)},
		7:  {patrolHeldUp},
		8:  {chaserWalledOff},
		9:  {freesChaser},
		10: {pushesAlong(levels.Up), pushesAlong(levels.Left), pushesAlong(levels.Down), pushesAlong(levels.Right)},
		11: {winsLeaving(levels.Crystal, levels.Cell{X: 1, Y: 3})},
		12: {holesFilledFirst},
		13: {lastCrystal(levels.Cell{X: 1, Y: 1}), chaserOnTheExit},
		14: {boxBackAtAStart},
		15: {pushesFrom(func(tile levels.Tile) bool { return tile == levels.Hole })},
		16: {patrolMeetsChaser},
		17: {winsLeaving(levels.Hole, levels.Cell{X: 5, Y: 2})},
		18: {bridgeFreesChaser},
		19: {boxInACorner},
		20: {chaserBlocksChaser},
		21: {pushesFrom(func(tile levels.Tile) bool { return tile.Arrow() != levels.None })},
		22: {pushesOnThePatrolsRoute},
		23: {pushesThrough(levels.Cell{X: 6, Y: 3}, levels.Left), pushesThrough(levels.Cell{X: 6, Y: 3}, levels.Right)},
		24: {pushesWithChaserAtHeel},
		25: {onTheMove(3)},
	} {
		for i, idea := range ideas {
			p := All()[number]
			if explore(p.Level(), idea) {
				t.Errorf("%s is won without idea %d", p.Name, i+1)
			}
			if idea(solver.Start(p.Level()), play(p.Level(), p.Solution[:1])) {
				t.Errorf("%s: idea %d comes with the first step, and so proves nothing", p.Name, i+1)
			}
		}
	}
}

func TestTheLastMapsNeedTheirSetAsides(t *testing.T) {
	for number, needs := range map[int]int{25: 3, 26: 5, 27: 7} {
		if answer := setaside.Fewest(pushing.FromLevel(All()[number].Level()), pushing.Far); answer.SetAsides != needs {
			t.Errorf("map %d needs %d set-asides, not %d", number, answer.SetAsides, needs)
		}
	}
}
