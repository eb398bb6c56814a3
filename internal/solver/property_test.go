package solver

import (
	"bytes"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/internal/game"
	"pacmaze/internal/seeded"
	"pacmaze/levels"
)

// forAll checks hundreds of boards, since a wrong proof needs a rare board.
func forAll(t *testing.T, hundreds int, boards *rapid.Generator[*levels.Level], check func(*rapid.T, *levels.Level)) {
	t.Helper()
	seeded.Check(t, hundreds, func(t *rapid.T) {
		level := boards.Draw(t, "level")
		t.Logf("%s", level.Encode(levels.Pac))
		check(t, level)
	})
}

func TestPuzzlesAgreeWithExhaustiveSearch(t *testing.T) {
	forAll(t, 30, smallLevel(levels.Puzzle, 2), func(t *rapid.T, level *levels.Level) {
		from := after(Start(level), someMoves(t, 4))
		before, fewest := from.AppendKey(nil), fewestByExhaustion(from)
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
	forAll(t, 30, smallLevel(levels.Arcade, 0), func(t *rapid.T, level *levels.Level) {
		answer := SolveLevel(t.Context(), level, Options{})
		oneLife := fewestByExhaustion(game.New(level, game.Setup{Lives: 1}))
		switch {
		case oneLife >= 0 && (answer.Result != Solved || len(answer.Moves) != oneLife):
			t.Fatalf("%+v, but the fewest is %d", answer, oneLife)
		case oneLife < 0 && answer.Result == Solved:
			t.Fatalf("%+v, but one life is not enough", answer)
		case answer.Result == Unsolvable && fewestByExhaustion(game.New(level, game.Setup{Lives: 99})) >= 0:
			t.Fatal("unsolvable, but losing lives wins")
		}
	})
}

func TestAdviceAgreesWithExhaustiveSearch(t *testing.T) {
	forAll(t, 30, smallLevel(levels.Puzzle, 1), func(t *rapid.T, level *levels.Level) {
		start, played := Start(level), someMoves(t, 8)
		var known game.Moves
		if rapid.Bool().Draw(t, "known") {
			known = SolveLevel(t.Context(), level, Options{}).Moves
		}
		undo := 0
		for undo <= len(played) && fewestByExhaustion(after(start, played[:len(played)-undo])) < 0 {
			undo++
		}
		hint := Advise(t.Context(), start, played, known)
		switch {
		case undo == 0 && (hint.Result != Solved || !winsFrom(after(start, played), hint.Moves)):
			t.Fatalf("%+v, but it can be won", hint)
		case undo > len(played) && (hint.Result != Unsolvable || hint.Undo != 0):
			t.Fatalf("%+v, but it never could be won", hint)
		case undo > 0 && undo <= len(played) && (hint.Result != Unsolvable || hint.Undo != undo || !hint.UndoExact):
			t.Fatalf("%+v, but it takes undoing %d", hint, undo)
		}
	})
}

func TestEveryTacticAgreesWithExhaustiveSearch(t *testing.T) {
	forAll(t, 6, boxLevel(), func(t *rapid.T, level *levels.Level) {
		want, root := Solved, newPosition(Start(level))
		if fewestByExhaustion(Start(level)) < 0 {
			want = Unsolvable
		}
		for _, tactic := range tactics {
			acts, got := newBoxSearch(newBudget(t.Context(), 0), newJudge(root), root, tactic).run()
			if got != want || got == Solved && !newPerformer(root).perform(acts) {
				t.Fatalf("%+v: %s by %v, want %s", tactic, got, acts, want)
			}
		}
	})
}
