package menu

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
)

// lose scores a little, gives up every life, and leaves a name.
func lose(d *uitest.Driver, name string) {
	press(d, "a")
	d.Wait(2500 * time.Millisecond)
	for range 3 {
		press(d, ":r")
		d.Wait(3500 * time.Millisecond)
	}
	d.Settle()
	d.Expect("GAME OVER", "NAME")
	press(d, name+"\r")
}

func TestAnEndlessRunIsRankedSharedWatchedAndPlayedAgain(t *testing.T) {
	d, player := start(t, home.Home(t.TempDir()))
	press(d, "es")
	if corners := strings.Count(d.Text(), "└"); corners != 1 {
		t.Errorf("the question has %d lower borders", corners)
	}
	press(d, "047\r")
	d.Expect("seed 47")
	lose(d, "Ada")
	d.Expect("MAZES", "GHOSTS", "FRUIT", "TIME", "1 of 1", "Pacmaze endless, seed 47: ")
	press(d, "v")
	d.Expect("REPLAY")
	press(d, "qt")
	d.Expect("SCORE 0", "seed 47")
	lose(d, "Bob")
	press(d, "r")
	d.Expect("SCORE 0")
	press(d, ":qs")
	d.Send(ui.Paste(player.Results()[0]+"\n"), ui.Enter)
	d.Expect("READY", "seed 47")
	press(d, ":q")
	d.Expect("Ada", "Bob", "RUNS")
	press(d, "mr")
	d.Expect("Endless", "Ada", "2030-03-1", "2 games played")
	press(d, "2")
	d.Expect("REPLAY")
}

func TestTheDailyRunBuildsAStreak(t *testing.T) {
	d, _ := start(t, home.Home(t.TempDir()))
	press(d, "d")
	d.Expect("Thursday 14 March", "start a streak")
	for day := range 2 {
		press(d, "d")
		d.Expect(fmt.Sprint("seed ", 20300314+day))
		lose(d, "Ada")
		press(d, "\r")
		d.Expect(fmt.Sprintf("A streak of %d day", day+1), fmt.Sprintf("Pacmaze daily 2030-03-%d: ", 14+day))
		d.Stall(24 * time.Hour)
		d.Expect("Play today to keep it")
	}
	d.Stall(24 * time.Hour)
	d.Expect("start a streak", "longest was 2 days")
}

func TestPracticePlaysEveryBuiltInMazeUnderItsOwnTable(t *testing.T) {
	d, _ := start(t, home.Home(t.TempDir()))
	press(d, "a")
	for i, maze := range builtInMazes() {
		press(d, fmt.Sprint(i+1))
		d.Expect(strings.ToUpper(maze.Title), "READY")
		press(d, ":q")
	}
	press(d, "2")
	lose(d, "Ada")
	press(d, "\r")
	d.Expect("HIGH", "Ada")
	press(d, "mr")
	d.Expect("Butterfly", "Ada")
}

func TestPracticeStartsAnEndlessRunAtAnyMazeAndSlowed(t *testing.T) {
	d, player := start(t, home.Home(t.TempDir()))
	press(d, "as7 1000\r")
	d.Expect("from 1 to 999")
	press(d, "\x157 11\r\t\t")
	d.Send(ui.Right)
	d.Expect("Endless 12", "seed 7", "50% speed", "Not ranked")
	press(d, "\r")
	d.Expect("LEVEL 12", "50% speed")
	d.Wait(time.Hour)
	d.Settle()
	d.Expect("GAME OVER", "not ranked")
	press(d, "t")
	d.Expect("LEVEL 12", "50% speed", "seed 7")
	stored, _ := filepath.Glob(filepath.Join(playtest.Home(player).Replays(), "*"))
	if len(stored) != 1 || player.Scores.Totals().Games != 0 {
		t.Fatalf("it left %v and %+v", stored, player.Scores.Totals())
	}
	recording, err := replay.Load(stored[0])
	if want := (replay.Players{Practice: true, Skipped: 11, Speed: 50}); err != nil || recording.Players != want || recording.Unranked() == "" {
		t.Errorf("the replay has %+v: %v", recording.Players, err)
	}
}
