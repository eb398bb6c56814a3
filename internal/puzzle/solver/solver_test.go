package solver

import (
	"context"
	"testing"

	"pacmaze/ghosts"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

func TestRulesThatProofsMustMind(t *testing.T) {
	const none = -1
	for _, c := range []struct {
		name, grid, setting string
		fewest              int
	}{
		{"a box fills a hole", "pmh*", "", 3},
		{"one box for two holes", "pmhh*", "", none},
		{"a door keeps boxes out", "pm>h*", "", none},
		{"two goals behind doors", "*<p>*", "", none},
		{"a quota leaves one of them", "*<p>*", "required_crystals: 1", 2},
		{"a spare crystal is in the box's way", "pm*ho/   ##", "required_crystals: 0", 12},
		{"a box is pushed over a pellet", "pms ", "", 2},
		{"a box ends on a pellet", "pms", "", none},
		{"a box is pushed over the open exit", "pmo ", "", 2},
		{"a closed exit is a wall", "po*/ m ", "", none},
		{"only the further exit can be reached", "ohp   o", "", 4},
		{"a box clears a fence by filling a spare hole", "m mh* /<hmph ", "", 6},
		{"a useless box can't be wasted", "m  ww m/sh*^m h/mw*  m /wp  h^h", "", 21},
		{"no way back leads over the open exit", "p>*</ ho*/   *", "required_crystals: 0", 3},
		{"a ghost door keeps the player out", "p= /  o", "", 3},
		{"a ghost door keeps boxes out", "pm=h*/    #", "", none},
		{"a chaser comes through a ghost door", "p   o/##=##/## ##", "ghost: chaser 2,2", none},
		{"a chaser guards a corridor", "p   o", "ghost: chaser 3,0", none},
		{"a box holds a chaser back", "pm   /#o###", "ghost: chaser 4,0", 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			level := parse(t, levels.Puzzle, c.grid, c.setting)
			answer := SolveLevel(t.Context(), level, Options{})
			if c.fewest == none && answer.Result != Unsolvable {
				t.Errorf("got %+v, want unsolvable", answer)
			}
			if c.fewest != none && (len(answer.Moves) != c.fewest || !answer.Fewest || !Wins(level, answer.Moves)) {
				t.Errorf("got %+v, want the fewest, %d", answer, c.fewest)
			}
		})
	}
}

func TestArcadeLevels(t *testing.T) {
	for _, c := range []struct {
		name, grid string
		want       Solvability
	}{
		{"through a tunnel", "p#s", Solved},
		{"no box for the hole", "#phs#", Unsolvable},
		{"boxes stay out of tunnels", "hs#pm", Unsolvable},
		{"only by losing a life", "#hs<p>s#", Unknown},
	} {
		if got := SolveLevel(t.Context(), parse(t, levels.Arcade, c.grid), Options{}); got.Result != c.want || got.WithoutGhosts {
			t.Errorf("%s: got %+v, want %s", c.name, got, c.want)
		}
	}
}

func TestArcadeLevelIsSolvedWithoutItsGhosts(t *testing.T) {
	level, _ := levels.BuiltIn("level4")
	answer := SolveLevel(t.Context(), level, Options{AnySolution: true})
	if !answer.WithoutGhosts || !Wins(level, answer.Moves) || Wins(level, answer.Moves[1:]) || len(level.Ghosts) == 0 {
		t.Errorf("got %+v, and the level has %d ghosts", answer, len(level.Ghosts))
	}
}

func TestNothingIsClaimedWhenTheBudgetRunsOut(t *testing.T) {
	level := parse(t, levels.Puzzle, "pm  hh*/ m  ###/    ###")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if got := SolveLevel(cancelled, level, Options{}); got.Result != Unknown {
		t.Errorf("cancelled: got %+v", got)
	}
	if got := SolveLevel(t.Context(), level, Options{MaxStates: 1}); got.Result != Unknown {
		t.Errorf("with one state: got %+v", got)
	}
	if got := SolveLevel(t.Context(), level, Options{}); got.Result != Solved {
		t.Errorf("with no limit: got %+v", got)
	}
}

func parse(tb testing.TB, mode levels.Mode, grid string, settings ...string) *levels.Level {
	tb.Helper()
	level := leveltest.Parse(tb, grid, append(settings, "mode: "+string(mode))...)
	if report := level.Check(ghosts.Names()); !report.Playable() {
		tb.Fatal(report.Problems)
	}
	return level
}
