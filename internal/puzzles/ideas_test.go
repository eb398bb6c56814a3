package puzzles

import (
	"slices"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/solver"
	"pacmaze/levels"
)

// explore plays every game that keeps out of the banned states, and reports whether one wins.
func explore(level *levels.Level, banned func(*game.State) bool) (wins bool) {
	seen := map[string]bool{}
	for pending := []*game.State{solver.Start(level)}; len(pending) > 0; pending = pending[1:] {
		for _, d := range levels.Dirs() {
			s := pending[0].Clone()
			s.Step(game.Move(d))
			wins = wins || s.Result == game.Won
			if key := string(s.AppendKey(nil)); s.Result == game.Playing && !seen[key] && !banned(s) {
				seen[key] = true
				pending = append(pending, s)
			}
		}
	}
	return wins
}

func TestNoMapFromTheThirdIsWonByWalking(t *testing.T) {
	for _, p := range All()[3:] {
		if explore(p.Level(), func(s *game.State) bool { return s.Pushes > 0 }) {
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
	for number, idea := range map[int]func(*game.State) bool{
		3: twoBoxesOnTheMove,
		4: chaserWalledOff,
		5: chasersInTheirPots,
		6: twoBoxesOnTheMove,
		7: patrolHeldUp,
		8: chaserWalledOff,
		9: chaserWalledOff,
	} {
		if p := All()[number]; explore(p.Level(), idea) {
			t.Errorf("%s is won without its idea", p.Name)
		}
	}
}

func twoBoxesOnTheMove(s *game.State) bool {
	return len(slices.DeleteFunc(s.Boxes(), func(c levels.Cell) bool { return s.Level().Tile(c) == levels.Box })) > 1
}

func patrolHeldUp(s *game.State) bool {
	next, _ := s.Ghosts[0].NextOnRoute()
	return s.Tile(next) == levels.Box
}

// A pot is the one cell behind a door.
func chasersInTheirPots(s *game.State) bool {
	return !slices.ContainsFunc(s.Ghosts, func(g game.Ghost) bool { return len(roamed(s, g.At)) > 1 })
}

func chaserWalledOff(s *game.State) bool {
	return slices.ContainsFunc(s.Ghosts, func(g game.Ghost) bool {
		return g.Kind().Name == "chaser" && !roamed(s, g.At)[s.Player]
	})
}

// roamed returns the cells that a ghost could walk to.
func roamed(s *game.State, from levels.Cell) map[levels.Cell]bool {
	reached := map[levels.Cell]bool{from: true}
	for pending := []levels.Cell{from}; len(pending) > 0; pending = pending[1:] {
		for _, d := range levels.Dirs() {
			if to := pending[0].Add(d); s.Tile(to).Admits(d) && !reached[to] {
				reached[to] = true
				pending = append(pending, to)
			}
		}
	}
	return reached
}
