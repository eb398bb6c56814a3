package movesearch

import (
	"testing"

	"pgregory.net/rapid"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/deadlock"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/solvertest"
	"pacmaze/levels"
)

func newFewest(b *search.Budget, level *levels.Level) *Fewest {
	start := game.New(level, game.Setup{})
	root := pushing.FromState(start)
	return NewFewest(NewGraph(b, start, root, deadlock.NewDetector(b, root)))
}

func TestFewestGivesUpOnlyIfItsBudgetIsTooSmall(t *testing.T) {
	solvertest.ForAll(t, 3, solvertest.BoxLevel(), func(t *rapid.T, level *levels.Level) {
		ample := search.NewBudget(t.Context(), 0, search.AmpleMemory)
		first := newFewest(ample, level)
		if first.Run(); first.Best == nil {
			return
		}
		if first.leastMoves > len(first.Best) {
			t.Fatalf("%v beats the lower bound of %d", first.Best, first.leastMoves)
		}
		// The exact length is the highest bound there could be, and so the hardest test of the count.
		second := newFewest(search.NewBudget(t.Context(), ample.Spent(), search.AmpleMemory), level)
		if walkingIsReversible(second.current) {
			second.leastMoves = len(first.Best)
		}
		if !second.Run() {
			t.Fatalf("it gave up, though %d states are enough", ample.Spent())
		}
	})
}

func TestFewestGivesUpEarlyOnAHopelessSearch(t *testing.T) {
	const states = 5000
	b := search.NewBudget(t.Context(), states, search.AmpleMemory)
	const empty = "              #####/"
	level := leveltest.Parse(t, empty+" m m          #####/"+empty+" m m p        hhhh*/"+empty[:len(empty)-1], "mode: puzzle")
	if ended := newFewest(b, level).Run(); ended || b.Spent() == states {
		t.Errorf("ended: %v, after %d states", ended, b.Spent())
	}
}
