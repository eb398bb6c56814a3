package solver

import (
	"bytes"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/solver/movesearch"
	"pacmaze/internal/testkit/solvertest"
	"pacmaze/levels"
)

func TestPuzzlesAgreeWithExhaustiveSearch(t *testing.T) {
	solvertest.ForAll(t, 30, solvertest.SmallLevel(levels.Puzzle, 2), func(t *rapid.T, level *levels.Level) {
		from := movesearch.After(Start(level), solvertest.SomeMoves(t, 4))
		before, fewest := from.AppendKey(nil), solvertest.FewestByExhaustion(from)
		answer, first := Solve(t.Context(), from, Options{}), Solve(t.Context(), from, Options{AnySolution: true})
		switch {
		case !bytes.Equal(before, from.AppendKey(nil)):
			t.Fatal("the state was changed")
		case first.Result != answer.Result || first.Fewest && len(first.Moves) != fewest:
			t.Fatalf("any solution: %+v; the fewest: %+v", first, answer)
		case fewest < 0 && answer.Result != Unsolvable:
			t.Fatalf("%+v, but nothing wins", answer)
		case fewest >= 0 && (answer.Result != Solved || !answer.Fewest || len(answer.Moves) != fewest):
			t.Fatalf("%+v, but the fewest is %d", answer, fewest)
		}
	})
}

// Exhaustive search walks into holes too, and its key leaves the lives out.
func TestArcadeProofsAllowForLostLives(t *testing.T) {
	solvertest.ForAll(t, 30, solvertest.SmallLevel(levels.Arcade, 0), func(t *rapid.T, level *levels.Level) {
		answer := SolveLevel(t.Context(), level, Options{})
		oneLife := solvertest.FewestByExhaustion(game.New(level, game.Setup{Lives: 1}))
		switch {
		case oneLife >= 0 && (answer.Result != Solved || len(answer.Moves) != oneLife):
			t.Fatalf("%+v, but the fewest is %d", answer, oneLife)
		case oneLife < 0 && answer.Result == Solved:
			t.Fatalf("%+v, but one life is not enough", answer)
		case answer.Result == Unsolvable && solvertest.FewestByExhaustion(game.New(level, game.Setup{Lives: 99})) >= 0:
			t.Fatal("unsolvable, but losing lives wins")
		}
	})
}

func TestAdviceAgreesWithExhaustiveSearch(t *testing.T) {
	solvertest.ForAll(t, 30, solvertest.SmallLevel(levels.Puzzle, 1), func(t *rapid.T, level *levels.Level) {
		start, played := Start(level), solvertest.SomeMoves(t, 8)
		var known game.Moves
		if rapid.Bool().Draw(t, "known") {
			known = SolveLevel(t.Context(), level, Options{}).Moves
		}
		undo := 0
		for undo <= len(played) && solvertest.FewestByExhaustion(movesearch.After(start, played[:len(played)-undo])) < 0 {
			undo++
		}
		hint := Advise(t.Context(), start, played, known)
		switch {
		case undo == 0 && (hint.Result != Solved || !movesearch.Wins(movesearch.After(start, played), hint.Moves)):
			t.Fatalf("%+v, but it can be won", hint)
		case undo > len(played) && (hint.Result != Unsolvable || hint.Undo != 0):
			t.Fatalf("%+v, but it never could be won", hint)
		case undo > 0 && undo <= len(played) && (hint.Result != Unsolvable || hint.Undo != undo || !hint.UndoExact):
			t.Fatalf("%+v, but it takes undoing %d", hint, undo)
		}
	})
}
