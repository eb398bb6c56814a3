package arcade

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/bots"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// keptReplays returns the games in a player's folder, verified.
func keptReplays(t *testing.T, player *profile.Profile) (kept []replay.Playthrough) {
	t.Helper()
	files, _ := os.ReadDir(playtest.Home(player).Replays())
	for _, file := range files {
		recording, err := replay.Load(filepath.Join(playtest.Home(player).Replays(), file.Name()))
		if err != nil {
			t.Fatal(err)
		}
		kept = append(kept, recording)
	}
	return kept
}

func TestTwoPlayersTakeTurnsAndTheHigherScoreWins(t *testing.T) {
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	from := variant.Single(leveltest.Parse(t, "############/#pss       #/######### ##/#g        ##/############"))
	d.Push(Versus(d.App, player, from, 0))
	d.Expect("Player 1 is Pac-Man")
	d.Send(ui.Enter, ui.Right)
	d.Wait(10 * time.Second)
	d.Expect("CHANGE PLACES", "Player 2 is Pac-Man")
	d.Send(ui.Enter)
	d.Expect("TO BEAT 20")
	d.Wait(time.Minute) // He stands still, and is caught three times.
	d.Settle()
	d.Expect("PLAYER 1 WINS")
	if len(keptReplays(t, player)) != 2 || len(player.Scores.Top(scores.AllTime(from.Category()))) != 0 {
		t.Errorf("%d replays, table %v", len(keptReplays(t, player)), player.Scores.Top(scores.AllTime(from.Category())))
	}
}

func TestOnePlayersHeldKeyDoesNotDrownTheOthers(t *testing.T) {
	const lanes = "###########/#p        #/####### ###/#######s###/#g        #/####### ###/###########"
	for name, hold := range map[string]ui.Key{"Pac-Man holds": ui.Down, "the ghost holds": 's'} {
		tb := sit(t, lanes)
		tb.steering.shared = true
		tb.addPlayers(&secondPlayer{match: &versus{}})
		tb.Send(ui.Right, ui.Key('d'))
		tb.do(".")
		tb.Send(ui.Down, ui.Key('s'))
		for range 6 {
			tb.Send(hold, hold, hold, hold)
			tb.do(".")
		}
		if got := tb.recorder.Recording(); got.Inputs.String() != "r.....d" || got.GhostMoves.String() != "rrrrrrd" {
			t.Errorf("%s: %v and %v", name, got.Inputs, got.GhostMoves)
		}
	}
}

func TestTheSecondPlayerTurnsBackAfterAStop(t *testing.T) {
	tb := sit(t, "#ps#   g   #")
	tb.addPlayers(&secondPlayer{match: &versus{}})
	if tb.do("d..a..."); tb.recorder.Recording().GhostMoves.String() != "rr.ll" {
		t.Errorf("the ghost went %v", tb.recorder.Recording().GhostMoves)
	}
}

func TestASlowStartDoesNotHideABotsNonsense(t *testing.T) {
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	b, err := bots.Spec{Role: bots.PacMan, Command: "read -r level; read -r step; echo left; read -r step", Stderr: io.Discard}.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	d.Push(WithBots(d.App, player, variant.Single(leveltest.Parse(t, "#pssssss#")), 0, []*bots.Bot{b}))
	d.Wait(readyTime + 2*tick)
	d.Settle()
	if told := d.ExitMessages(); len(told) != 3 || !strings.Contains(told[0], "too late") || !strings.Contains(told[1], `"left"`) {
		t.Errorf("told %q", told)
	}
}

func TestABotSteersAndTheAutopilotCoversItsFaults(t *testing.T) {
	const steps = `while read -r line; do case $line in *'"step"'*) `
	for command, want := range map[string]struct{ inputs, panel string }{
		steps + "echo _;; esac; done":        {"___", "BOT  pacman"},
		steps + "echo nonsense;; esac; done": {"rrr", "answered"},
		"exit 3":                             {"rrr", "exited"},
	} {
		d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
		b, err := bots.Spec{Role: bots.PacMan, Command: command, Stderr: io.Discard}.Start()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(b.Close)
		a, _ := WithBots(d.App, player, variant.Single(leveltest.Parse(t, "#pssssss#")), 0, []*bots.Bot{b}).(*gameScreen)
		d.Push(a)
		for range 3 {
			d.Settle()
			d.Wait(a.due - a.clock.now())
		}
		if d.Expect(want.panel); a.recorder.Recording().Inputs.String() != want.inputs {
			t.Errorf("%s: %v", command, a.recorder.Recording().Inputs)
		}
		if told := strings.Join(d.ExitMessages(), ""); strings.Contains(told, "step 1 of level 1") != (want.inputs == "rrr") {
			t.Errorf("%s: told %q", command, told)
		}
	}
}
