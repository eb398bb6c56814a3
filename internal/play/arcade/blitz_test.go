package arcade

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/race"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/saves"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/greedy"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// sitAtBlitz lets the greedy player play until something is so, and takes over from him.
func sitAtBlitz(t *testing.T, until func(*game.State) bool) seat {
	t.Helper()
	recorder, greedy := replay.NewRecorder(variant.BlitzKind.Variant().Source(1), 1), greedy.New(1)
	for !until(recorder.State) && !recorder.Over() {
		recorder.Step(greedy.Next(recorder.State))
	}
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	a := newGameScreen(d.App, player.Ranked(), recorder)
	d.Push(a)
	d.Wait(a.due - time.Millisecond)
	return seat{d, t, player, a}
}

func TestBlitzRunsAtThePaceOfItsHeat(t *testing.T) {
	tb := sitAtBlitz(t, func(s *game.State) bool { return s.Blitz.Heat == 150 })
	tb.Expect("HEAT  ×3", "TIME  ")
	tb.ExpectNo("LIVES")
	if tb.tick() != 125*time.Millisecond || tb.scene().Walls != "pink" {
		t.Errorf("steps of %v between %s walls", tb.tick(), tb.scene().Walls)
	}
	before := tb.recorder.Tally.Time
	tb.givingUp = true
	tb.Wait(4 * time.Second)
	if ahead := tb.recorder.Tally.Time - before - 4*time.Second; ahead < 0 || ahead > tb.tick() || tb.scene().Walls != "blue" {
		t.Errorf("the game is %v ahead of the clock, between %s walls", ahead, tb.scene().Walls)
	}
}

func TestAKeyWaitsUntilHeIsBackEvenInAContinuedGame(t *testing.T) {
	tb := sitAtBlitz(t, func(s *game.State) bool { return s.Blitz.Out == game.OutTicks })
	if tb.do("..."); tb.scene().Player.Dying == 0 {
		t.Error("he is not seen to be out")
	}
	tb.Type(":q")
	tb.Settle()
	d, player := playtest.NewPlayer(t, playtest.Home(tb.player))
	var a *gameScreen
	player.Saves.Resume(player.Saves.List[0], func(saved saves.Resumed, err error) {
		if err != nil {
			t.Fatal(err)
		}
		a, _ = Continue(d.App, player, saved).(*gameScreen)
		d.Push(a)
	})
	if d.Settle(); a.recorder.Tally.Time != tb.recorder.Tally.Time || a.recorder.Blitz.Out != game.OutTicks-3 {
		t.Fatalf("it goes on at %v, with %d steps out", a.recorder.Tally.Time, a.recorder.Blitz.Out)
	}
	at, way := a.recorder.Player, a.recorder.LegalMoves().First()
	d.Type(" " + map[levels.Dir]string{levels.Up: "w", levels.Left: "a", levels.Down: "s", levels.Right: "d"}[way])
	if d.Wait(countBeats*countBeat + 9*a.tick()); a.recorder.Player != at.Add(way) {
		t.Errorf("he went from %v to %v, not %v", at, a.recorder.Player, way)
	}
}

func TestTheCountdownBeatUnlessFlashingIsReduced(t *testing.T) {
	for calm, want := range map[bool]int{false: 2, true: 1} {
		tb, walls := sitAtBlitz(t, func(s *game.State) bool { return s.Blitz.TimeLeft < 2*time.Second }), map[levels.WallColor]bool{}
		for tb.Options.ReducedFlashing = calm; tb.phase != cleared; tb.do(".") {
			walls[tb.scene().Walls] = true
		}
		if tb.do("."); len(walls) != want || !walls["white"] || tb.recorder.Tally.Time != 5*time.Minute {
			t.Errorf("reduced %v: walls %v, and the end at %v", calm, walls, tb.recorder.Tally.Time)
		}
		tb.Expect("TIME UP", "TIME  0.0")
	}
}

func TestSeekingInBlitzFindsTheSameGame(t *testing.T) {
	played := sitAtBlitz(t, func(s *game.State) bool { return s.Ticks == 700 }).recorder
	playback := replay.NewPlayback(played.Recording())
	playback.Seek(700)
	playback.Seek(300)
	if playback.Seek(700); playback.Score != played.Score || playback.Tally.Time != played.Tally.Time || !slices.Equal(playback.Tiles(), played.Tiles()) {
		t.Errorf("%d points at %v, not %d at %v", playback.Score, playback.Tally.Time, played.Score, played.Tally.Time)
	}
}

func TestTheLastScreenOfBlitzAccountsForTheScore(t *testing.T) {
	tb := sitAtBlitz(t, func(s *game.State) bool { return s.Blitz.TimeLeft < time.Second })
	tb.Settle()
	tb.Wait(5 * time.Second)
	tb.Settle()
	tally := tb.recorder.Tally
	if sum := tally.PelletPoints + tally.FruitPoints + tally.GhostPoints; sum != tb.recorder.Score || tb.last.curve.Final() != sum {
		t.Errorf("the parts come to %d, the curve to %d and the score to %d", sum, tb.last.curve.Final(), tb.recorder.Score)
	}
	tb.Expect("TIME UP", "rank 1 of 1", "█ you", "4'  5'", fmt.Sprintf("%d pellets %6d", tally.Pellets, tally.PelletPoints),
		fmt.Sprintf("%d ghosts  %6d", tally.Ghosts, tally.GhostPoints), fmt.Sprintf("times caught %2d", tally.Catches))
	tb.ExpectNo("YOU WIN")
}

func TestABlitzReplayEndsAndIsNotCalledWon(t *testing.T) {
	tb := sitAtBlitz(t, func(*game.State) bool { return false })
	tb.Push(Replay(tb.App, tb.recorder.Recording()))
	tb.Send(ui.End)
	tb.Expect("REPLAY  the end")
}

type chartScreen struct{ player, rival *race.Rival }

func (chartScreen) Handle(ui.Event) {}

func (s chartScreen) Draw(c *ui.Canvas) {
	c.ASCII = true
	drawChart(&hud.Panel{Canvas: c, Room: ui.Rect{W: 21}}, s.player, s.rival)
}

func TestTheChartHasOneScaleForBoth(t *testing.T) {
	d := uitest.New(t)
	d.Push(chartScreen{
		&race.Rival{Millis: []int64{60_000, 240_001}, Scores: []int{200, 600}},
		&race.Rival{Name: "ANN", Millis: []int64{120_001}, Scores: []int{1100}},
	})
	rows := strings.Split(d.Text(), "\n")
	for y, want := range map[int]string{
		1:  "        ************",
		5:  "",
		6:  "                ####",
		10: "   #################",
		11: "********############",
		12: "  1'  2'  3'  4'  5'",
	} {
		if got := strings.TrimRight(rows[y], " "); got != want {
			t.Errorf("row %d is %q, not %q", y, got, want)
		}
	}
}

func TestAFullPanelLeavesTheCaptionWhole(t *testing.T) {
	from := variant.EndlessKind.Variant().Source(7)
	level := from.Level(12).Clone()
	level.Caption = strings.Repeat("Mind the gap. ", 5) + "Really."
	from.Levels = game.Levels{level}
	d := uitest.New(t)
	d.Push(Start(d.App, profile.TestPlay(), from, 7))
	d.Expect(level.Caption)
}
