package follow

import (
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/solver/movesearch"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

func TestPlan(t *testing.T) {
	for name, c := range map[string]struct {
		grid, ghost string
		wins        bool
	}{
		"a patrol is waited for": {"### #####/p     mh*/  # #####/### #####", "ghost: patrol 3,3 3,0", true},
		"a chaser bars the way":  {"#########/p     mh*/#########", "ghost: chaser 4,1", false},
	} {
		level := leveltest.Parse(t, c.grid, "mode: puzzle", c.ghost)
		start, plan := game.New(level, game.Setup{}), game.Moves("rrrrrrrr")
		if movesearch.Wins(start, plan) {
			t.Fatalf("%s: the ghost is not in the way", name)
		}
		progress := Plan(t.Context(), start, plan)
		if movesearch.Wins(start, progress.Moves) != c.wins || !c.wins && progress.StuckAt != (levels.Cell{X: 5, Y: 1}) {
			t.Errorf("%s: %+v", name, progress)
		}
	}
}
