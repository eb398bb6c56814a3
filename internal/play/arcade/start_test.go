package arcade

import (
	"image"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/archive"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/saves"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
	"pacmaze/scores"
)

func TestABuiltInMazeAloneGoesByItsNumberAndScoresAsAFirst(t *testing.T) {
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	a, _ := Start(d.App, player.Ranked(), variant.Single(game.NormalGame().Level(4)), 0).(*gameScreen)
	d.Push(a)
	if d.Expect("LEVEL 4"); a.recorder.Number() != 1 {
		t.Errorf("it scores as level %d", a.recorder.Number())
	}
}

func TestACheatedGameDoesNotRaiseHigh(t *testing.T) {
	for keys, want := range map[string]string{"d": "HIGH  20", "rspnkqd": "HIGH  0"} {
		tb := sit(t, "#pss #s#")
		tb.Type(keys)
		tb.Wait(time.Second)
		tb.Expect("SCORE 20", want)
	}
}

func TestTheFrameRateSuitsTheProtocol(t *testing.T) {
	for protocol, want := range map[graphics.Protocol]int{graphics.Kitty: 60, graphics.Sixel: 30} {
		tb := sit(t, "#####/p    /#####/#s###", "tick_ms: 90")
		tb.Limits.Images = graphics.Support{Protocol: protocol, Cell: image.Pt(8, 16)}
		tb.ChooseView(ui.PixelView)
		tb.App.Draw()
		tb.Wait(5 * time.Second)
		frames := 0
		for end := tb.Now().Add(time.Second); !tb.Wake().After(end); frames++ {
			tb.Wait(tb.Wake().Sub(tb.Now()))
		}
		if frames != want {
			t.Errorf("%d frames a second, not %d", frames, want)
		}
	}
}

func TestAMazesCaptionNeverHidesTheGame(t *testing.T) {
	for rows, stays := range map[int]bool{22: true, 23: false} {
		d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
		d.Push(Start(d.App, player.Ranked(), variant.Single(leveltest.Parse(t, "ps"+strings.Repeat("/##", rows-1), "caption: Mind the gap")), 0))
		d.Expect("Mind the gap")
		if d.Wait(readyTime + time.Second); strings.Contains(d.Text(), "Mind the gap") != stays {
			t.Errorf("%d rows:\n%s", rows, d.Text())
		}
	}
}

func TestASlowedPracticeTakesItsStepsSlowerButNotItsReady(t *testing.T) {
	for speed, want := range map[int]int{0: 12, 75: 9, 50: 6} {
		d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
		screen, _ := Practice(d.App, player, variant.Single(leveltest.Parse(t, "#ps#")), replay.Players{Practice: true, Speed: speed}).(*gameScreen)
		d.Push(screen)
		d.Wait(readyTime + 12*tick - time.Millisecond)
		recording := screen.recorder.Playthrough()
		if ranks := screen.results.Ranks(); len(recording.Inputs) != want || ranks != (speed == 0) || ranks != (recording.Unranked() == "") {
			t.Errorf("speed %d: %d steps, and ranked is %v", speed, len(recording.Inputs), ranks)
		}
	}
}

func TestAForgedSavedGameRanksNeitherAsItIsNorWhenStartedAgain(t *testing.T) {
	easy := game.Levels{leveltest.Parse(t, "#pss#"), leveltest.Parse(t, "#pss#")}
	for keys, forged := range map[string][]variant.Source{
		":a": {{Kind: variant.DailyKind, Seed: 20300314, Levels: easy}, {Kind: variant.DailyKind, Seed: 7}, variant.EndlessKind.Variant().Source(8)},
		":n": {{Kind: variant.NormalKind, Levels: easy}},
	} {
		for _, from := range forged {
			d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
			recorder := replay.NewRecorder(from, 7)
			for _, in := range game.Moves("rl") {
				recorder.Step(in)
			}
			verified, _ := replay.Verify(recorder.Recording())
			d.Push(Continue(d.App, player, saves.Resumed{Recorder: verified.Resume()}))
			d.Expect("NOT RANKED")
			d.Type(keys + "ya")
			d.Wait(readyTime + time.Second)
			d.Type(":a")
			d.Settle()
			top := player.Scores.Top(scores.AllTime(from.Category()))
			if len(top) != 1 {
				t.Fatalf("%s %d: %v", from.Kind, from.Seed, top)
			} else if played, err := top[0].Load(archive.Open(playtest.Home(player))); err != nil || played.Unranked() != "" {
				t.Errorf("%s %d: %v, %+v", from.Kind, from.Seed, err, played.Verdict)
			}
		}
	}
}

func TestALostLifeIsSavedAtOnceHoweverItIsLost(t *testing.T) {
	for _, script := range []string{"d.:r.", "d.....d."} {
		tb := sit(t, "sps h#")
		tb.do(script)
		tb.Settle()
		_, other := playtest.NewPlayer(t, playtest.Home(tb.player))
		if saved := other.Saves.List; tb.recorder.Lives != 2 || len(saved) != 1 || saved[0].Lives != 2 {
			t.Errorf("%s: %d lives are left, and the saves are %+v", script, tb.recorder.Lives, saved)
		}
	}
}
