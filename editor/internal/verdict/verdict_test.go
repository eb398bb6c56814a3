package verdict

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/levels"
)

// bench is a judge with a clock that the test moves.
type bench struct {
	*Checker
	*uitest.Driver
	heard []Status
}

func consider(t *testing.T, level *levels.Level) *bench {
	t.Helper()
	b := &bench{Driver: uitest.New(t)}
	b.Checker = NewChecker(b.App, func() { b.heard = append(b.heard, b.Verdict.Status) })
	b.Check(level)
	b.Settle()
	return b
}

func (b *bench) finish() Verdict {
	if !b.Checker.Wake().IsZero() {
		b.Search()
	}
	b.Settle()
	return b.Verdict
}

func TestVerdicts(t *testing.T) {
	for grid, want := range map[string]string{
		"p  o": "solvable in 3 moves (the fewest)",
		"p ho": "unsolvable",
		"p #o": "1 problem: the exit at 3,0 is walled off",
		"p =o": "1 problem: the exit at 3,0 is walled off",
	} {
		if v := consider(t, leveltest.Parse(t, grid, "mode: puzzle")).finish(); !strings.HasPrefix(v.String(), want) || v.Pending() || v.Rating.String() != "" {
			t.Errorf("%q: got %q, rated %q, want %q", grid, v, v.Rating, want)
		}
	}
}

func TestTheSearchWaitsForAPauseAndANewLevelDropsItsAnswer(t *testing.T) {
	b := consider(t, leveltest.Parse(t, "p  o", "mode: puzzle"))
	if wait := b.Checker.Wake().Sub(b.Now()); wait != typingPause {
		t.Errorf("the search waits %v", wait)
	}
	b.Search()
	b.Check(leveltest.Parse(t, "p ho", "mode: puzzle"))
	b.Settle()
	if b.finish(); !slices.Equal(b.heard, []Status{Solving, Solving, Unsolvable}) {
		t.Errorf("heard %v", b.heard)
	}
}

func TestAKnownSolutionIsCutAtTheWinAndGivesWayOnlyToOneNoLonger(t *testing.T) {
	right := game.Move(levels.Right)
	v := check(t.Context(), leveltest.Parse(t, "p o ", "mode: puzzle"), game.Moves{game.Move(levels.Up), right, right, right})
	if v.Status != Solvable || len(v.Solution) != 2 {
		t.Fatalf("got %v", v)
	}
	for _, answer := range []solver.Answer{{Result: solver.Solved, Moves: game.Moves{right, right, right}}, {}} {
		if got := v.withAnswer(answer); got.Status != Solvable || len(got.Solution) != 2 {
			t.Errorf("%v made it %v", answer, got)
		}
	}
}

func TestRatings(t *testing.T) {
	for _, c := range []struct {
		grid, want string
		lives      int // Lost in all.
	}{
		{"#pss#g#", "autopilot clears 100%", 0},
		{"#p  gs#", "autopilot clears 0%", 3 * ratingGames},
		{"#pmhs#g#", "autopilot clears 100%", 0},
		{"#pss#", "", 0},
		{"#phs#g#", "", 0},
	} {
		wall := strings.Repeat("#", len(c.grid))
		r, lost := consider(t, leveltest.Parse(t, wall+"/"+c.grid+"/"+wall, "release_ticks: 0")).finish().Rating, 0
		for _, death := range r.Deaths() {
			if lost += death.Count; death.At.Y != 1 || !strings.Contains(r.Tip(death.At), "died here") {
				t.Errorf("%q: %v is explained as %q", c.grid, death, r.Tip(death.At))
			}
		}
		if r.String() != c.want || lost != c.lives {
			t.Errorf("%q: got %q with %d deaths, want %q with %d", c.grid, r, lost, c.want, c.lives)
		}
	}
}

func TestAnAutopilotWithNoWayOnIsStuckAndNotDead(t *testing.T) {
	if r := (Rating{}).withNextGame(t.Context(), leveltest.Parse(t, "#######/#phs#g#/#######")); r.String() != "autopilot gets stuck" || len(r.Deaths()) > 0 {
		t.Errorf("got %+v", r)
	}
}

func TestDefeatsAmongBoxesAreNoRating(t *testing.T) {
	r := (Rating{}).withNextGame(t.Context(), leveltest.Parse(t, "#########/#mp   gs#/#########"))
	if len(r.deaths) == 0 || r.String() != "" || len(r.Findings()) > 0 {
		t.Errorf("got %q from %#v", r, r)
	}
}

func TestARatingStopsAndGoesOnWhereItWas(t *testing.T) {
	b := consider(t, leveltest.Parse(t, "#######/#pss#g#/#######"))
	b.Search()
	for b.Verdict.Rating.Games < 3 {
		(<-b.Finished())()
	}
	b.Stop()
	if b.Settle(); b.Verdict.Rating.String() != "autopilot 3 of 3…" {
		t.Fatalf("after Stop: %q", b.Verdict.Rating)
	}
	b.Resume()
	if r := b.finish().Rating; r.Games != ratingGames {
		t.Errorf("after Resume: %d games", r.Games)
	}
}

func TestAGameThatRunsOutOfTimeDoesNotCount(t *testing.T) {
	ctx, stop := context.WithDeadline(t.Context(), time.Time{})
	defer stop()
	if r := (Rating{}).withNextGame(ctx, leveltest.Parse(t, "pssg")); r.Games != 0 || r.String() != "autopilot out of time" {
		t.Errorf("got %+v", r)
	}
}

// BenchmarkRating times all the games on the last built-in maze.
func BenchmarkRating(b *testing.B) {
	level, _ := levels.BuiltIn("level4")
	for b.Loop() {
		for r := (Rating{}); !r.complete; {
			r = r.withNextGame(b.Context(), level)
		}
	}
}
