package menu

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// rank stores a run that goes left for some steps, under a name, and returns its score.
func rank(d *uitest.Driver, player *profile.Profile, kind variant.Kind, seed uint64, steps int, name string) int {
	recorder := replay.NewRecorder(kind.Variant().Source(seed), seed)
	for range steps {
		recorder.Step('l')
	}
	played := recorder.Playthrough()
	played.Resigned = true
	player.Ranked().Finish(played, func(r profile.Report) {
		player.Ranked().Rename(played.ID, scores.LastUsed{Name: name, Table: r.Table}, func(error) {})
	})
	d.Settle()
	d.Stall(time.Minute)
	return recorder.Score
}

func TestTheHighScoreScreenTurnsToEveryTable(t *testing.T) {
	d, player := start(t, home.Home(t.TempDir()))
	rank(d, player, variant.DailyKind, 20300301, 1, "Daily Di")
	rank(d, player, variant.EndlessKind, 8, 1, "Eight")
	rank(d, player, variant.EndlessKind, 47, 2, "Ada")
	press(d, "3")
	d.Expect("No scores here yet", "yours: Endless, Daily")
	d.ExpectNo("Blitz")
	d.Send(ui.Right)
	d.Expect("Ada", "Eight", "2 games played")
	d.Send(ui.Tab)
	d.Expect("1 game played")
	d.ExpectNo("Eight")
	d.Click("seed 8")
	d.ExpectNo("Ada")
	d.Click("Daily")
	d.Expect("Daily Di", "2030-03-01")
	d.Send(ui.Right)
	d.Expect("BEST STREAK")
	for _, unlisted := range []ui.Key{ui.Enter, 'x', ui.Tab, ui.Delete, '1'} {
		d.Send(unlisted)
		d.Expect("EXIT PACMAN")
		d.ExpectNo("RECORDS")
		press(d, "3")
	}
	press(d, "xr")
	d.Expect("Ada", "Eight")
}

func TestARowIsWatchedRacedAndRemoved(t *testing.T) {
	d, player := start(t, home.Home(t.TempDir()))
	rank(d, player, variant.EndlessKind, 8, 1, "Eight")
	rank(d, player, variant.EndlessKind, 47, 9, "Ada")
	press(d, "r")
	d.Click("Eight")
	press(d, "v")
	d.Expect("REPLAY")
	press(d, "qr")
	d.Expect("READY", "seed 8", "vs Eight")
	press(d, ":q")
	d.Send(ui.Delete, ui.Esc)
	d.Expect("Eight")
	d.Send(ui.Delete)
	press(d, "y")
	d.Expect("Ada", "2 games played")
	d.ExpectNo("Eight")
	d.ExpectNo("seed 8")
	if err := os.RemoveAll(playtest.Home(player).Replays()); err != nil {
		t.Fatal(err)
	}
	d, _ = start(t, playtest.Home(player)) // The first window still has the game in memory.
	press(d, "r1")
	d.Expect("can't be played", "Ada")
}

func TestDailyShowsEachDateAndFollowsTheClock(t *testing.T) {
	d, player := start(t, home.Home(t.TempDir()))
	earlier := rank(d, player, variant.DailyKind, 20300312, 9, "Tuesday's")
	today := rank(d, player, variant.DailyKind, 20300314, 1, "Today's")
	if earlier <= today {
		t.Fatalf("the runs score %d and %d", earlier, today)
	}
	press(d, "d")
	d.Expect("Today's", "Fri 1 ", "Thu 14", fmt.Sprintf(" %d ", earlier))
	d.ExpectNo("Tuesday's")
	press(d, "\r")
	d.Expect(fmt.Sprintf("HIGH  %d ", today))
	press(d, ":q")
	d.Wait(24 * time.Hour)
	d.Expect("Friday 15 March")
	d.ExpectNo("Today's")
	d.Click("Tue 12")
	d.Expect("Tuesday's")
	press(d, "\r")
	d.Expect("seed 20300312", fmt.Sprintf("HIGH  %d ", earlier))
	press(d, ":qs")
	if corners := strings.Count(d.Text(), "└"); corners != 1 {
		t.Errorf("%d boxes show:\n%s", corners, d.Text())
	}
	d.Send(ui.Paste("Pacmaze daily 2030-01-02: 12340 points, 3/5 mazes, 4:07"), ui.Enter)
	d.Expect("seed 20300102", "vs FRIEND", "-12340")
}

func TestAReleasesScoreStandsUnderItsDateAndGivesTheName(t *testing.T) {
	data := t.TempDir()
	if err := os.CopyFS(data, os.DirFS(filepath.Join("..", "e2e", "testdata", "releases", "v2", "player"))); err != nil {
		t.Fatal(err)
	}
	d, _ := start(t, home.Home(data))
	press(d, "r")
	d.Expect("Zoë", "2027-01-02")
	d.Expect("Level      Played") // Only the all-time table has the run's own date as well.
	press(d, "r")
	d.Expect("seed 20270102", "vs Zoë")
	lose(d, "")
	d.Expect("2  Zoë")
}

func TestTheMouseReachesEveryTabAndLeavesOnlyFromOutsideTheTable(t *testing.T) {
	d, player := start(t, home.Home(t.TempDir()))
	for seed := range uint64(5) {
		rank(d, player, variant.EndlessKind, 1000000+seed, 1, fmt.Sprint("Run ", seed))
	}
	press(d, "3")
	d.Click("Endless")
	d.Send(ui.Mouse{Action: ui.WheelDown}, ui.Delete)
	d.Expect("Remove Run 1's")
	d.Send(ui.Esc)
	d.Click("▶")
	d.Expect("Run 1")
	d.ExpectNo("Run 4")
	d.Click("◀")
	d.Expect("Run 4")
	d.Click("5  ···")
	d.Click("Player")
	d.Expect("HIGH SCORES")
	d.Send(ui.Mouse{Action: ui.Press})
	d.Expect("EXIT PACMAN")
}

func TestEachNamesBestIsListedAndKeepsItsReplay(t *testing.T) {
	data := home.Home(t.TempDir())
	d, player := start(t, data)
	for range scores.Places {
		rank(d, player, variant.NormalKind, 1, 3, "Ada")
	}
	rank(d, player, variant.NormalKind, 1, 1, "Bob")
	playtest.UseName(player, "Ada")
	for range 31 { // More than the unranked replays that are kept.
		rank(d, player, variant.NormalKind, 1, 2, "ADA")
	}
	d, _ = start(t, data)
	press(d, "3")
	d.Expect("5  Ada", "p players' bests", "bronze 4300")
	d.ExpectNo("Bob")
	press(d, "p")
	d.Expect("EACH PLAYER'S BEST", "1  Ada", "2  Bob", "3  ···")
	send(d, ui.Down, ui.Key('c'))
	if claim, err := runcode.Find(d.TakeCopied()); err != nil || claim.Name != "Bob" {
		t.Errorf("%+v: %v", claim, err)
	}
	send(d, ui.Esc, ui.Key('r'))
	d.Expect("vs Bob")
	send(d, ui.Key(':'), ui.Key('q'), ui.Key('x'), ui.Key('3'))
	d.Expect("5  Ada")
}

func TestASlowLoadOfAReplayOrASavedGameShowsAndCanBeCancelled(t *testing.T) {
	for keys, doing := range map[string]string{"3v": "Loading the replay…", "c1": "Loading the game…"} {
		data := t.TempDir()
		if err := os.CopyFS(data, os.DirFS(filepath.Join("..", "e2e", "testdata", "releases", "v2", "player"))); err != nil {
			t.Fatal(err)
		}
		d, _ := start(t, home.Home(data))
		send(d, ui.Key(keys[0]))
		if keys[0] == '3' {
			send(d, ui.Right) // The folder's ranked game is a daily.
		}
		before := d.Text()
		var held ui.Job
		d.Hold = func(job ui.Job) { held = job }
		d.Send(ui.Key(keys[1]))
		d.Wait(time.Second)
		d.Expect(doing, "Esc cancel")
		d.Hold = nil
		d.Send(ui.Esc)
		held.Start()
		d.Settle()
		if d.Text() != before {
			t.Errorf("after %s and Esc:\n%s", keys, d.Text())
		}
	}
}
