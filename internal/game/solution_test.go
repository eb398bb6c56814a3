package game_test

import (
	"context"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/testkit/leveltest"
)

func TestAStoredSolutionCountsOnlyIfItWins(t *testing.T) {
	for _, c := range []struct{ name, grid, mode, stored, want string }{
		{"a win", "p*o", "puzzle", "rr", "rr"},
		{"blocked and surplus moves", "p*o", "puzzle", "U r l\nRRll", "rlrr"},
		{"too short", "p*o", "puzzle", "r", ""},
		{"an arcade letter in a puzzle", "p*o", "puzzle", "r.r", ""},
		{"arcade", "pss", "arcade", "r.", "r."},
		{"caught by a ghost", "p g o", "puzzle", "rrrr", ""},
		{"a draft", " *o", "puzzle", "rr", ""},
		{"none", "p*o", "puzzle", "", ""},
	} {
		level := leveltest.Parse(t, c.grid, "mode: "+c.mode)
		level.Solution = c.stored
		if moves, won := game.StoredSolution(t.Context(), level); moves.String() != c.want || won != (c.want != "") {
			t.Errorf("%s: got %q, %v; want %q", c.name, moves, won, c.want)
		}
	}
}

func TestReplayingAStoredSolutionCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, won := game.StoredSolution(ctx, leveltest.Parse(t, "pss", "solution: rr")); won {
		t.Error("it was replayed")
	}
}
