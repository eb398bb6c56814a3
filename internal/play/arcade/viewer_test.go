package arcade

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/playtest"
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

func TestABotsReplayKeepsNoRowsForAMedalOrARival(t *testing.T) {
	d, played := uitest.New(t), replay.Record(leveltest.Parse(t, "#pss#"), 0, game.Moves("r."))
	played.Players.PacMan = replay.Autopilot
	d.Push(Replay(d.App, played.Recording))
	_, level := d.Find("LEVEL")
	if _, pellets := d.Find("PELLETS"); pellets != level+2 { // The fruit's row is between them.
		t.Error(d.Text())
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

func TestEnterTakesOverAReplayAsAPracticeThatIsNotStored(t *testing.T) {
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	d.Push(Replay(d.App, replay.Record(leveltest.Parse(t, "#pssssssssss#"), 0, game.Moves("r...!!!")).Recording))
	d.Send(ui.End, ui.Enter)
	d.Expect("The game is over here")
	d.Send(ui.Home, ui.Space, ui.Right, ui.Right, ui.Enter)
	d.Settle()
	for range 2 {
		d.Expect("READY  3", "SCORE 20", "NOT RANKED", ":q leave")
		d.Wait(countBeats*takeOverBeat - time.Millisecond)
		d.Expect("READY  1", "SCORE 20")
		d.Wait(time.Minute)
		d.Settle()
		d.Expect("YOU WIN", "SCORE 100", "Practice from a replay is not ranked.")
		d.ExpectNo("copy code")
		d.Type("r")
	}
	d.Type(":q")
	d.Settle()
	d.Expect("REPLAY  PAUSED", "step 2 of 7")
	if files, _ := os.ReadDir(string(playtest.Home(player))); len(files) > 0 {
		t.Errorf("stored: %v", files)
	}
}

func TestAReplayIsTakenOverInTheStateThatItShows(t *testing.T) {
	for name, recorder := range map[string]*replay.Recorder{
		"several mazes": replay.NewRecorder(variant.Normal(), 5),
		"blitz":         replay.NewRecorder(variant.BlitzKind.Variant().Source(1), 1),
		"bots":          replay.Players{PacMan: replay.Bot, Ghosts: replay.Bot}.Start(variant.Normal(), 5),
	} {
		for pilot := autopilot.New(5); len(recorder.Recording().Inputs) < 500; recorder.Advance() {
			orders := recorder.CollectOrders(pilot)
			if name == "bots" {
				orders.Ghosts[0] = game.NoKey // It waits, which its own AI never would.
			}
			recorder.Play(orders)
		}
		playback := replay.NewPlayback(recorder.Recording())
		playback.Seek(450)
		taken, err := recorder.Recording().TakeOver(t.Context(), 450)
		if err != nil {
			t.Fatal(err)
		}
		if taken.Score != playback.Score || taken.Player != playback.Player || taken.Number() != playback.Number() ||
			taken.Ghosts[0].At != playback.Ghosts[0].At || taken.Recording().Players != (replay.Players{Practice: true}) {
			t.Errorf("%s: %v, not %d points in maze %d", name, taken.Recording().Summary, playback.Score, playback.Number())
		}
	}
}

func TestASlowTakeOverShowsAndCanBeCancelled(t *testing.T) {
	d := uitest.New(t)
	recording := replay.Record(leveltest.Parse(t, "#pssssssssss#"), 0, game.Moves("r...")).Recording
	d.Push(Replay(d.App, recording))
	var held ui.Job
	d.Hold = func(job ui.Job) { held = job }
	d.Send(ui.Space, ui.Right, ui.Enter)
	d.Wait(time.Second)
	d.Expect("Playing up to this moment…", "Esc cancel")
	d.Send(ui.Esc)
	held.Start()
	d.Settle()
	d.Expect("REPLAY  PAUSED", "Enter take over")

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := recording.TakeOver(cancelled, 1); err == nil {
		t.Error("it plays on after it was cancelled")
	}
}

func TestALevelsMedalsDoNotHoldUpItsFirstFrame(t *testing.T) {
	d := uitest.New(t)
	var held ui.Job
	d.Hold = func(job ui.Job) { held = job }
	d.Push(Replay(d.App, replay.Record(leveltest.Parse(t, "#pssssssssss#"), 0, game.Moves("r...")).Recording))
	d.ExpectNo("bronze")
	held.Start()
	d.Settle()
	d.Expect("bronze")
}

func TestAPuzzlesReplayIsTakenOverWithItsUndo(t *testing.T) {
	d := uitest.New(t)
	d.Push(Replay(d.App, replay.Record(leveltest.Parse(t, "#p   o#", "mode: puzzle"), 0, game.Moves("rrrr")).Recording))
	d.Send(ui.Space, ui.Right, ui.Right, ui.Enter)
	d.Settle()
	d.Expect("Practice, not ranked", "MOVES 2")
	d.Type("u")
	d.Expect("MOVES 1")
}

func TestANoticeFromTheLastScreenDoesNotCoverTheReplaysKeys(t *testing.T) {
	tb := sit(t, "#ps#")
	tb.do("d")
	tb.end()
	tb.Type("\r")
	tb.Settle()
	tb.Notify("The run code is copied.")
	tb.Type("v")
	tb.Expect("Enter take over", "? help")
}
