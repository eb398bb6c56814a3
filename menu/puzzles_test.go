package menu

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/play/puzzle"
	"pacmaze/internal/puzzle/builtin"
	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

var wasd = strings.NewReplacer("u", "w", "l", "a", "d", "s", "r", "d")

func winGenerated(t *testing.T, d *uitest.Driver, g puzzle.Generated) {
	t.Helper()
	made, err := generator.Generate(t.Context(), levels.Size{}, spec.Options{Style: g.Style, Difficulty: g.Difficulty, Seed: g.Seed})
	if err != nil {
		t.Fatal(err)
	}
	d.Settle()
	d.Expect("This is " + g.String())
	d.Type(wasd.Replace(made.Solution.String()))
	d.Expect("YOU WIN")
}

func TestThePuzzleMenuOpensBothChapters(t *testing.T) {
	d, _ := start(t, home.Home(t.TempDir()))
	d.Type("p")
	d.Expect("t  TUTORIAL: First Steps  par", "0 of 18 solved", "A shared seed")
	d.Type("9")
	d.Expect("Map 9 of 9")
	d.Type("mc")
	d.Expect("10  Three-Point Turn", "27  The Last Word")
	d.Send(ui.Down, ui.Enter)
	d.Expect("Map 11 of 27")
	if d.Type("mq"); d.Running() {
		t.Error("q did not quit the program")
	}
}

func TestThePuzzleMenuOffersStylesAndCountsWins(t *testing.T) {
	d, _ := start(t, home.Home(t.TempDir()))
	d.Type("p")
	d.Expect("[tight]")
	d.Type("ge")
	d.Settle()
	d.Expect("This is depot easy, seed")
	d.Type("mseasy\r")
	d.Expect("and a whole number")
	d.Type(" depot, seed 42\r")
	winGenerated(t, d, puzzle.Generated{Style: spec.Depot, Difficulty: spec.Easy, Seed: 42})
	d.Type("c")
	d.Settle()
	d.Expect("MOVES 0", "This is depot easy")
	d.Type("m")
	d.Expect("[depot]", "1 won")
	d.Send(ui.Left, ui.Left)
	d.Expect("[rooms]")
	d.ExpectNo("1 won")
}

func TestThePuzzleMenuShowsTheBestSolution(t *testing.T) {
	d, _ := start(t, home.Home(t.TempDir()))
	d.Type("p1m")
	press(d, "v")
	d.Expect("not solved this map")
	d.Wait(time.Minute)
	solution := builtin.All()[1].Solution
	press(d, "1"+wasd.Replace(solution.String())+"mv")
	d.Expect("REPLAY", fmt.Sprint("step 0 of ", len(solution)))
}

func TestASolutionThatAReleaseStoredIsKept(t *testing.T) {
	d, player := start(t, home.Home(t.TempDir()))
	if err := os.CopyFS(playtest.Home(player).Replays(), os.DirFS("../e2e/testdata/releases/v2/player/replays")); err != nil {
		t.Fatal(err)
	}
	for range 31 {
		player.Ranked().KeepReplay(replay.Record(builtin.All()[0].Level(), 0, nil))
	}
	d.Send(ui.Key('p'), ui.Down)
	press(d, "v")
	d.Expect("NIGHT WATCH", "REPLAY")
}

func TestThePuzzleOfTheDayBuildsAStreak(t *testing.T) {
	d, _ := start(t, home.Home(t.TempDir()))
	d.Type("p")
	d.Stall(4 * 24 * time.Hour) // To Monday.
	for _, streak := range []string{"streak 1 day", "streak 2 days"} {
		d.Expect("not won yet")
		d.Type("d")
		winGenerated(t, d, puzzle.OfDate(d.Now()))
		d.Type("m")
		d.Expect("won, " + streak)
		d.Stall(24 * time.Hour)
		d.Expect("not won yet, " + streak)
	}
	d.Stall(24 * time.Hour)
	d.ExpectNo("streak")
}
