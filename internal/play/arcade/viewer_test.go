package arcade

import (
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
)

func TestTheViewerPausesSeeksAndChangesSpeed(t *testing.T) {
	d := uitest.New(t)
	d.Push(Replay(d.App, replay.Record(leveltest.Parse(t, "#pssssssssss#"), 0, game.Moves("r.........")).Recording))
	d.Wait(readyTime/2 + tick)
	d.Expect("SCORE 20", "step 2 of 10")
	d.Send(ui.Up)
	d.Wait(tick)
	d.Expect("SCORE 40", "speed 2×")
	d.Send(ui.Space, ui.Left)
	d.Wait(time.Minute)
	d.Expect("SCORE 30", "PAUSED")
	d.Type("8 ")
	d.Wait(time.Minute)
	d.Expect("SCORE 100", "won")
	if d.Type("q"); d.Running() {
		t.Error("q did not leave")
	}
}

func TestTheViewerJumpsToJustBeforeEachDeath(t *testing.T) {
	d, life := uitest.New(t), strings.Repeat(".", 19)+"!"
	d.Push(Replay(d.App, replay.Record(leveltest.Parse(t, "#ps#"), 0, game.Moves(life+life+life)).Recording))
	for _, step := range []string{"12", "32", "52", "52"} {
		d.ExpectNo("no later death")
		d.Type("d")
		d.Expect("step " + step + " of 60")
	}
	d.Expect("no later death")
}

func TestTheAttractModeIntroducesTheGhostsUntilAKey(t *testing.T) {
	d := uitest.New(t)
	d.Push(Attract(d.App, 1))
	d.ExpectNo("DRIFTER")
	d.Wait(4 * introductionTime)
	d.Expect("CHASER", "PATROL", "AMBUSHER", "DRIFTER")
	if d.Type("x"); d.Running() {
		t.Error("a key did not end it")
	}
}

func TestSpritesAreDrawnAtMostThirtyTimesASecond(t *testing.T) {
	d := uitest.New(t)
	d.Resize(120, 36)
	d.Push(Attract(d.App, 2))
	frames := 0
	for end := d.Now().Add(3 * time.Second); d.Now().Before(end); frames++ {
		d.Draw()
		d.Stall(d.Wake().Sub(d.Now()))
		d.Tick()
	}
	if frames < 60 || frames > 92 {
		t.Errorf("%d frames in three seconds", frames)
	}
}
