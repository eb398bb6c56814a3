package arcade

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
)

func TestAPauseHidesNoneOfTheBoard(t *testing.T) {
	d := uitest.New(t)
	a := newGameScreen(d.App, profile.TestPlay(), replay.NewRecorder(variant.Normal(), 0))
	d.Push(a)
	d.Wait(3 * time.Second)
	board := func() (rows []string) {
		for row := range strings.Lines(d.Text()) {
			rows = append(rows, string([]rune(row)[:a.display.Area.X+a.display.Area.W]))
		}
		return rows[:23]
	}
	before := strings.Join(board(), "\n")
	for _, key := range []string{" ", ":"} {
		d.Type(key)
		if d.Expect("PAUSED"); strings.Join(board(), "\n") != before {
			t.Errorf("%q changed the board:\n%s", key, d.Text())
		}
	}
}

func TestAFasterMazeGivesLongerToReadButNotTwice(t *testing.T) {
	d := uitest.New(t)
	d.Push(newGameScreen(d.App, profile.TestPlay(), replay.NewRecorder(variant.Single(leveltest.Parse(t, "sph#", "tick_ms: 90")), 0)))
	d.Send(ui.Right)
	d.Wait(3 * time.Second)
	d.Expect("READY", "LIVES 3")
	d.Wait(time.Second + dyingTime + readyTime)
	d.Expect("LIVES 2")
	d.ExpectNo("READY")
}

func TestEatingAGhostFreezesTheGameAndTheNewsClears(t *testing.T) {
	tb := sit(t, "s#pSg                   #", "ghost: patrol 4,0")
	tb.do("d...")
	if tb.Expect("Ghost +200"); tb.inputs() != "r." {
		t.Errorf("it didn't freeze: %q", tb.inputs())
	}
	tb.Wait(hud.HeadlineTime)
	tb.ExpectNo("Ghost +200")
}

func TestEverySkitPlaysAsWritten(t *testing.T) {
	for i, want := range []struct{ ghosts, fruit int }{{1, 0}, {0, 1}, {4, 0}} {
		d := uitest.New(t)
		screen := newIntermission(d.App, cutscenes[i])
		d.Push(screen)
		d.Wait(time.Second)
		d.Expect("skip")
		for range 40 {
			if d.Running() {
				d.Wait(100 * time.Millisecond)
			}
		}
		if c := screen.campaign; d.Running() || c.Lives != 3 || c.Tally.Ghosts != want.ghosts || len(c.Tally.Fruit) != want.fruit {
			t.Errorf("%s: %d lives, %+v", cutscenes[i].file, c.Lives, c.Tally)
		}
	}
}

func TestColonQLeavesFromAnIntermission(t *testing.T) {
	d, level := uitest.New(t), leveltest.Parse(t, "#ps#")
	d.Push(newGameScreen(d.App, profile.TestPlay(), replay.NewRecorder(variant.Pack("", []*levels.Level{level, level}), 0)))
	d.Send(ui.Right)
	d.Wait(readyTime + 2*tick + clearedTime)
	d.Expect("THE TABLES TURN")
	if d.Type(":q"); d.Running() {
		t.Error("it is still running")
	}
}

func TestOtherKeysSteerAndTheCheatStillWorks(t *testing.T) {
	const room = "#######/#     #/#  p  #/#    s#/#######"
	colemak, _ := keys.Map{}.With(keys.Right, 's')
	colemak, _ = colemak.With(keys.Down, 'r')
	for _, c := range []struct {
		keys              keys.Map
		script, want, bar string
	}{
		{keys.Presets()[1].Map(), "k.h.w.rspnkq", "ul.+-", "HJKL"},
		{keys.Presets()[2].Map(), "rspnkq.z.Q", "+lu-", "ZQSD"},
		{colemak, "r.s.pnk", "dr+", "WARS"},
	} {
		tb := sit(t, room)
		tb.Options.Keys = ui.Bindings(c.keys)
		tb.do(c.script)
		if tb.Expect(c.bar); tb.inputs() != c.want {
			t.Errorf("%s: inputs %q, want %q", c.bar, tb.inputs(), c.want)
		}
	}
}

func TestSoundIsOffUntilAskedForAndAFailureIsToldOnce(t *testing.T) {
	tb, opened := sit(t, "#pssssssssssssssssssssssssssssssssssssssss#"), 0
	tb.Speaker = func(context.Context, io.Reader) error {
		opened++
		return errors.New("unplugged")
	}
	tb.do("d.. ")
	tb.Expect("turn sound on")
	if tb.Settle(); opened != 0 {
		t.Fatal("the speaker was opened unasked")
	}
	tb.Type("n")
	tb.Settle()
	tb.Expect("No sound: unplugged")
	tb.do(" " + strings.Repeat(".", 20))
	tb.Settle()
	if tb.ExpectNo("No sound"); opened != 1 || tb.recorder.Status != game.Playing || tb.recorder.Ticks < 15 {
		t.Errorf("opened %d times in %d ticks", opened, tb.recorder.Ticks)
	}
}
