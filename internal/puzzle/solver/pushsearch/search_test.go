package pushsearch

import (
	"testing"

	"pgregory.net/rapid"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/deadlock"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/internal/testkit/solvertest"
	"pacmaze/levels"
)

func TestEveryStrategyAgreesWithExhaustiveSearch(t *testing.T) {
	solvertest.ForAll(t, 6, solvertest.BoxLevel(), func(t *rapid.T, level *levels.Level) {
		want, root := search.Solved, pushing.FromLevel(level)
		if solvertest.FewestByExhaustion(game.New(level, game.Setup{})) < 0 {
			want = search.Unsolvable
		}
		for _, strategy := range strategies {
			b := search.NewBudget(t.Context(), 0, search.AmpleMemory)
			plan, got := newSearcher(b, deadlock.NewDetector(b, root), root, strategy).run()
			if _, wins := root.Clone().PlayPlan(nil, plan); got != want || got == search.Solved && !wins {
				t.Fatalf("%+v: %s by %v, want %s", strategy, got, plan, want)
			}
		}
	})
}
