package solver

import (
	"context"
	"strings"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// With one state to spend, the search finds nothing itself.
func TestAStoredSolutionIsUsedOnlyIfItWins(t *testing.T) {
	const twoBoxes = "pm  hh*/ m  ###/    ###"
	const win = "rrrlddlulurrrrrr"
	for _, c := range []struct {
		name         string
		mode         levels.Mode
		grid, ghost  string
		stored, want string
	}{
		{"it wins", levels.Puzzle, twoBoxes, "", win, win},
		{"blocked and surplus moves", levels.Puzzle, twoBoxes, "", "ul" + win + "ll", win},
		{"it stops short", levels.Puzzle, twoBoxes, "", "rrr", ""},
		{"capitals and spaces", levels.Puzzle, twoBoxes, "", "U l\nRR" + win[2:], win},
		{"it falls", levels.Puzzle, twoBoxes, "", "rrrrrr", ""},
		{"it isn't a puzzle's", levels.Puzzle, twoBoxes, "", "." + win, ""},
		{"a ghost catches it", levels.Puzzle, "p    o/ #### /      ", "ghost: patrol 3,0", "rrrrr", ""},
		{"it goes round the ghost", levels.Puzzle, "p    o/ #### /      ", "ghost: patrol 3,0", "ddrrrrruu", "ddrrrrruu"},
		{"running on and waiting", levels.Arcade, "#######/#pm h*#/#######", "", "._rr_.u", "rrrr"},
		{"an arcade ghost is left out", levels.Arcade, "########/#pm h* #/########", "ghost: chaser 6,1", "rrrr", "rrrr"},
		{"it loses a life", levels.Arcade, "#hs<p>s#", "", "lllrr", "lllrr"},
	} {
		t.Run(c.name, func(t *testing.T) {
			level := parse(t, c.mode, c.grid, c.ghost)
			level.Solution = c.stored
			got := SolveLevel(t.Context(), level, Options{MaxStates: 1})
			if got.Moves.String() != c.want || (got.Result == Solved) != (c.want != "") {
				t.Errorf("got %+v, want %q", got, c.want)
			}
		})
	}
}

func TestAStoredSolutionIsImprovedOnAndOutlastsTheDeadline(t *testing.T) {
	level := parse(t, levels.Puzzle, "p  o/    ")
	level.Solution = "drrru"
	if got := SolveLevel(t.Context(), level, Options{}); got.Moves.String() != "rrr" || !got.Fewest {
		t.Errorf("with time to search: got %+v", got)
	}
	late, cancel := context.WithCancel(t.Context())
	cancel()
	if got := SolveLevel(late, level, Options{}); got.Result != Solved || got.Moves.String() != "drrru" {
		t.Errorf("with no time: got %+v", got)
	}
	if got := SolveLevel(late, level, Options{AnySolution: true}); got.Result != Unknown {
		t.Errorf("the generator's question used the stored solution: %+v", got)
	}
}

func TestHintsFollowAStoredSolution(t *testing.T) {
	level := parse(t, levels.Puzzle, "p  o/    ")
	level.Solution = "drrru"
	if got := Advise(t.Context(), Start(level), game.Moves("dr"), nil); got.Moves.String() != "rru" {
		t.Errorf("got %+v", got)
	}
}

func TestAmongGhostsInRealTimeAStoredSolutionKeepsItsWaits(t *testing.T) {
	for _, c := range []struct{ grid, stored, want string }{
		{"#pss# #", "_r.rr", "_r."},
		{"#p s s#", "rrrr", ""}, // The ghost is in the way.
	} {
		level := parse(t, levels.Arcade, "#######/"+c.grid+"/#######", "ghost: patrol 5,1")
		level.Solution = c.stored
		if got := StoredSolution(t.Context(), game.New(level, game.Setup{})); got.String() != c.want {
			t.Errorf("%s: got %q, want %q", c.grid, got, c.want)
		}
	}
}

func TestALongReplayAmongGhostsCanBeCancelled(t *testing.T) {
	level := parse(t, levels.Puzzle, "p o# ", "ghost: chaser 4,0")
	level.Solution = strings.Repeat("rl", 200) + "rr"
	ctx, cancel := context.WithCancel(t.Context())
	if StoredSolution(ctx, Start(level)) == nil {
		t.Error("it does not win")
	}
	if cancel(); StoredSolution(ctx, Start(level)) != nil {
		t.Error("it was replayed")
	}
}
