package puzzle

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/puzzle/builtin"
	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/levels"
)

const lostWarning = "can no longer be won. Press b"

// In spoilable, "d" and then "s" pushes the box that the crystal needs against the wall.
// The top row has a box and a hole that don't matter, and a door.
const spoilable = "##########/#hmp  >  #/### m ####/###  h*###/###   ####/##########"

const spoil = "dssww" // It ends where the first move did.

func typeAndSettle(d *uitest.Driver, keys string) {
	d.Type(keys)
	d.Settle()
}

func TestALostPuzzleSaysSoButNotAtOnce(t *testing.T) {
	for name, keys := range map[string]string{"twenty moves": strings.Repeat("da", 9), "a hole": "aa", "a door": "dd"} {
		t.Run(name, func(t *testing.T) {
			d := openPuzzle(t, spoilable)
			for _, key := range spoil + keys[:len(keys)-1] {
				typeAndSettle(d, string(key))
				d.ExpectNo(lostWarning)
			}
			typeAndSettle(d, keys[len(keys)-1:])
			d.Expect(lostWarning, "b go back")
			typeAndSettle(d, "b")
			d.Expect("Went back", "MOVES 2")
			typeAndSettle(d, "w")
			d.ExpectNo(lostWarning)
		})
	}
}

func TestTheWarningFollowsUndoAndRetryAndIsNoHint(t *testing.T) {
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	p := newPuzzle(d.App, player.Ranked(), puzzleSpec{level: leveltest.Parse(t, spoilable, "mode: puzzle")})
	d.Push(p)
	for _, step := range []struct {
		keys  string
		warns bool
	}{
		{spoil + "aa", true}, {"r", false}, {"u", true}, {"uuuu", true}, {"u", false}, {"y", false},
		{"yyyy", true}, {"r" + strings.Repeat("da", 30) + "a", false},
	} {
		if typeAndSettle(d, step.keys); strings.Contains(d.Text(), lostWarning) != step.warns || p.hinted {
			t.Fatalf("after %q, hinted %v:\n%s", step.keys, p.hinted, d.Text())
		}
	}
	d.Options.LostWarning = false
	typeAndSettle(d, "r"+spoil+"aa")
	d.ExpectNo(lostWarning)
}

func TestAProofThatComesAfterARetryIsNotShown(t *testing.T) {
	d := openPuzzle(t, spoilable)
	typeAndSettle(d, spoil+"a")
	typeAndSettle(d, "ar"+strings.Repeat("da", 5))
	d.ExpectNo(lostWarning)
}

func TestACrystalLeftBehindADoorIsReported(t *testing.T) {
	made, err := generator.Generate(t.Context(), levels.Size{}, spec.Options{Style: spec.Rooms, Difficulty: spec.Normal, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	d.Push(Start(d.App, player, variant.Single(made.Level), 0))
	typeAndSettle(d, keysFor("uuuulululuu"))
	d.ExpectNo(lostWarning)
	typeAndSettle(d, keysFor(strings.Repeat("lr", 20)))
	d.Expect(lostWarning)
}

// strayPush follows a solution for a while, and then walks at random up to and including a push.
func strayPush(level *levels.Level, solution game.Moves, random *rand.Rand) (game.Moves, *game.State) {
	moves, s := slices.Clone(solution[:random.IntN(len(solution))]), game.New(level, game.Setup{})
	for _, move := range moves {
		s.Step(move)
	}
	for pushes, tries := s.Pushes, 0; s.Pushes == pushes && s.Status == game.Playing && tries < 200; tries++ {
		if d := levels.Dirs()[random.IntN(4)]; s.Try(d) == game.Walk || s.Try(d) == game.Push {
			moves = append(moves, game.Move(d))
			s.Step(game.Move(d))
		}
	}
	return moves, s
}

type solved struct {
	level    *levels.Level
	solution game.Moves
}

// solvedPuzzles returns some puzzles of each kind, and more in a sweep.
func solvedPuzzles(t *testing.T) map[string][]solved {
	t.Helper()
	puzzles := map[string][]solved{}
	for _, entry := range builtin.All() {
		if entry.Number%7 == 3 || seeded.Cases(1) > 1 {
			puzzles["built-in"] = append(puzzles["built-in"], solved{entry.Level(), entry.Solution})
		}
	}
	for _, style := range []spec.Style{spec.Rooms, spec.Tight} {
		for seed := range uint64(seeded.Cases(1)) {
			made, err := generator.Generate(t.Context(), levels.Size{}, spec.Options{Style: style, Difficulty: spec.Normal, Seed: seed})
			if err != nil {
				t.Fatal(err)
			}
			puzzles[string(style)] = append(puzzles[string(style)], solved{made.Level, made.Solution})
		}
	}
	return puzzles
}

// The check has few states, so it is compared with a search that has many more.
func TestMostFatalPushesAreProvedAndNoOthers(t *testing.T) {
	for name, all := range solvedPuzzles(t) {
		random := rand.New(rand.NewPCG(1, 1))
		var fatal, proved, undecided int
		for _, p := range all {
			for range 3 + seeded.Cases(1) {
				moves, s := strayPush(p.level, p.solution, random)
				if s.Status != game.Playing {
					continue
				}
				said := provedLost(t.Context(), s)
				switch solver.Solve(t.Context(), s, solver.Options{AnySolution: true, MaxStates: 10 * lostProofStates}).Result {
				case solver.Unsolvable:
					fatal++
				case solver.Unknown:
					undecided++
				case solver.Solved:
					if said {
						t.Fatalf("%s: %s is called lost", p.level.Title, moves)
					}
				}
				if said {
					proved++
				}
			}
		}
		t.Logf("%s: %d of %d fatal pushes are proved, and %d pushes are undecided", name, proved, fatal, undecided)
		if 4*proved < 3*fatal {
			t.Errorf("%s: too few are proved", name)
		}
	}
}
