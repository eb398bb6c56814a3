package solver

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/testkit/solvertest"
	"pacmaze/levels"
)

// pelletField is an arcade level of the largest size, with a pillar at every other cell.
func pelletField(tb testing.TB) *levels.Level {
	tb.Helper()
	rows := strings.Repeat("ss", levels.MaxSide/2) + "/" + strings.Repeat("s#", levels.MaxSide/2) + "/"
	grid := strings.Repeat(rows, levels.MaxSide/2)
	return parse(tb, levels.Arcade, "p"+grid[1:len(grid)-1])
}

// vaultField is a puzzle of the largest size, with 16 crystals behind two holes each and no box to spare.
func vaultField(tb testing.TB) *levels.Level {
	tb.Helper()
	level := levels.New(levels.Size{Width: levels.MaxSide, Height: levels.MaxSide}, levels.Puzzle)
	vault := parse(tb, levels.Puzzle, "p       ####/  m     hh*#/   m    ####")
	for i := range 16 {
		for cell, tile := range vault.Cells() {
			if tile != levels.Player || i == 0 {
				level.SetLetter(levels.Cell{X: 5 + i%4*70 + cell.X, Y: 5 + i/4*70 + cell.Y}, tile.Letter())
			}
		}
	}
	return level
}

// warehouse needs its boxes sorted before any can be sunk, and has none to spare.
func warehouse(tb testing.TB, ghosts ...string) *levels.Level {
	tb.Helper()
	return parse(tb, levels.Puzzle, strings.Join([]string{
		"p    #      #########",
		" m m #  m   #########",
		"  m     #m  #########",
		" m m #      #########",
		"     ### ############",
		"## ###     hhhhhhhh o",
		"     m      #########",
		"            #########",
	}, "/"), ghosts...)
}

var warehouseGhosts = []string{"ghost: patrol 8,0 11,0", "ghost: patrol 0,7 11,7"}

func TestHardAndLargeLevelsAreSolved(t *testing.T) {
	for name, level := range map[string]*levels.Level{
		"pellets": pelletField(t),
		"vaults":  vaultField(t),
		"boxes":   warehouse(t),
		"patrols": warehouse(t, warehouseGhosts...),
	} {
		if answer := SolveLevel(t.Context(), level, Options{MaxStates: 100_000, AnySolution: true}); !Wins(level, answer.Moves) {
			t.Errorf("%s: %s", name, answer.Result)
		}
	}
}

func TestLongSolutionsAreShortenedAlikeEveryTime(t *testing.T) {
	level, _ := levels.BuiltIn("level1")
	first := SolveLevel(t.Context(), level, Options{AnySolution: true})
	short, again := SolveLevel(t.Context(), level, Options{}), SolveLevel(t.Context(), level, Options{})
	if len(short.Moves) >= len(first.Moves) || short.Fewest || !slices.Equal(short.Moves, again.Moves) {
		t.Errorf("first %+v\nthen %+v\nagain %+v", first, short, again)
	}
}

// impatient is a context that is cancelled once it has been asked so many times.
type impatient struct {
	context.Context
	patience int
}

func (c *impatient) Err() error {
	if c.patience--; c.patience < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingStopsASearchUnderWay(t *testing.T) {
	for _, level := range []*levels.Level{vaultField(t), warehouse(t, warehouseGhosts...)} {
		ctx := &impatient{t.Context(), 20}
		if answer := SolveLevel(ctx, level, Options{}); answer.Result != Unknown || ctx.patience < -20 {
			t.Errorf("%s, after going on for %d more checks", answer.Result, -ctx.patience)
		}
	}
}

func TestGhostsThatRememberAndRollDiceAreSolved(t *testing.T) {
	for _, ai := range []string{"ambusher", "drifter"} {
		level := parse(t, levels.Puzzle, "p   *  / ## ## /*      / ## ## /      o", "ghost: "+ai+" 6,2")
		answer := SolveLevel(t.Context(), level, Options{})
		if want := solvertest.FewestByExhaustion(Start(level)); !answer.Fewest || len(answer.Moves) != want {
			t.Errorf("%s: got %+v, want %d moves", ai, answer, want)
		}
	}
}

func TestAdviceLeadsBackToAKnownSolution(t *testing.T) {
	level := warehouse(t)
	known := SolveLevel(t.Context(), level, Options{AnySolution: true}).Moves
	if hint := Advise(t.Context(), Start(level), known[:30], known); !slices.Equal(hint.Moves, known[30:]) {
		t.Errorf("on the way: %+v", hint)
	}
	stroll := game.Moves("dddd")
	if hint := Advise(t.Context(), Start(level), stroll, known); !Wins(level, slices.Concat(stroll, hint.Moves)) {
		t.Errorf("off the way: %+v", hint)
	}
	// The fourth move pushes a box against the edge, where it stays.
	if hint := Advise(t.Context(), Start(level), game.Moves("rrdlu"), known); hint.Result != Unsolvable || hint.Undo != 2 || !hint.UndoExact {
		t.Errorf("after a mistake: %+v", hint)
	}
}

func BenchmarkSolveLevel(b *testing.B) {
	for _, c := range []struct {
		name  string
		level *levels.Level
	}{
		{"pellets", pelletField(b)},
		{"vaults", vaultField(b)},
		{"boxes", warehouse(b)},
		{"patrols", warehouse(b, warehouseGhosts...)},
	} {
		for _, o := range []Options{{MaxStates: 300_000, AnySolution: true}, {MaxStates: 300_000}} {
			b.Run(c.name+map[bool]string{true: "/any", false: "/short"}[o.AnySolution], func(b *testing.B) {
				b.ReportAllocs()
				var answer Answer
				for b.Loop() {
					answer = SolveLevel(b.Context(), c.level, o)
				}
				b.ReportMetric(float64(len(answer.Moves)), "moves")
			})
		}
	}
}
