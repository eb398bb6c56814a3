package menu

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/library"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
)

func start(t *testing.T, data home.Home) (*uitest.Driver, *profile.Profile) {
	t.Helper()
	d, player := playtest.NewPlayer(t, data)
	d.Push(New(d.App, player, data))
	d.Wait(visitDelay)
	d.Settle()
	return d, player
}

func TestEntriesOpenByKeyArrowsAndMouse(t *testing.T) {
	d, _ := start(t, home.Home(t.TempDir()))
	d.ExpectNo("CONTINUE")
	d.Type("4")
	d.Expect("Namco, 1980", "no affiliation", "termbox", "bbolt")
	d.Send(ui.Key('x'), ui.Up, ui.Enter)
	d.Expect("No scores yet")
	d.Type("1")
	d.Click("OPTIONS")
	d.Expect("Reduced flashing")
	d.Send(ui.Esc)
	d.Type("1a")
	d.Wait(3 * time.Second)
	d.Type(":q\r")
	d.Settle()
	d.Expect("CONTINUE")
	if d.Type("5"); d.Running() {
		t.Error("5 did not exit")
	}
}

func TestEveryOptionIsExplainedInFull(t *testing.T) {
	d, player := start(t, home.Home(t.TempDir()))
	d.Type("o")
	for _, option := range (&options{app: d.App, player: player}).all() {
		d.Expect(strings.Fields(option.about)...)
		d.Send(ui.Down)
	}
}

func TestOptionsAreKeptBetweenRuns(t *testing.T) {
	data := home.Home(t.TempDir())
	d, _ := start(t, data)
	d.Type("O122345")
	d.Settle()
	want := ui.Options{View: ui.TextView, Theme: ui.Monochrome, ReducedFlashing: true, Bell: true, Volume: 7, Rival: true, Mouse: true, LostWarning: true}
	if again, _ := start(t, data); !reflect.DeepEqual(again.Options, want) {
		t.Errorf("got %+v", again.Options)
	}
}

func TestAnIdleMenuStartsTheAttractMode(t *testing.T) {
	d, _ := start(t, home.Home(t.TempDir()))
	d.Wait(idleTime + time.Second)
	d.Expect("MEET THE GHOSTS")
	d.Type("5")
	d.Expect("EXIT PACMAN")
}

func TestTheScoreTablePlaysReplays(t *testing.T) {
	d, player := start(t, home.Home(t.TempDir()))
	played := replay.Record(leveltest.Parse(t, "ps"), 0, game.Moves("r"))
	played.Source.Kind = variant.NormalKind
	player.Ranked().Finish(played, func(profile.Report) {})
	d.Settle()
	d.Type("31")
	d.Settle()
	d.Expect("REPLAY")
	d.Type("q")
	d.Expect("HIGH SCORES", "2030-03-1")
	d.Type("2")
	d.Expect("EXIT PACMAN")
}

func TestVersusOpensBeforeThePlayersOwnMazesAreRead(t *testing.T) {
	data := home.Home(t.TempDir())
	if _, err := library.Of(data).Add("duel.pac", []byte("\nDuel\n1\n5\npsssg\n")); err != nil {
		t.Fatal(err)
	}
	d, _ := start(t, data)
	d.Click("VERSUS")
	d.Expect("A new maze")
	d.ExpectNo("Duel")
	d.Settle()
	d.Expect("Duel")
}

func TestMyLevelsPreviewsAndPlays(t *testing.T) {
	data := home.Home(t.TempDir())
	for name, content := range map[string]string{
		"a.pac": "\nDraft\n1\n2\nss\n", "b.pac": "junk", "c.JSON": `{"tiles": [["p", "x"]], "title": "Hop"}`,
	} {
		if err := safefile.Store(filepath.Join(data.Levels(), name), []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	d, _ := start(t, data)
	d.Type("l\r")
	d.Settle()
	d.Expect("MY LEVELS", "no player")
	d.Send(ui.Down, ui.Enter)
	d.Settle()
	d.Expect("MY LEVELS", "rows")
	d.Send(ui.Down, ui.Enter, ui.Right)
	d.Settle()
	d.Expect("HOP", "YOU WIN")
	d.Type("c")
	d.Settle()
	d.Expect("Your best: 1 move")
}
