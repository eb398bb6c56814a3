package menu

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// press types keys, and lets the disk catch up after each.
func press(d *uitest.Driver, keys string) {
	for _, key := range keys {
		d.Send(ui.Key(key))
		d.Settle()
	}
}

// scoreAndLeave plays the normal game for some steps, of 10 points each.
func scoreAndLeave(d *uitest.Driver, steps int) {
	press(d, "1a")
	d.Wait(1350*time.Millisecond + time.Duration(steps)*300*time.Millisecond)
	press(d, ":q")
}

func TestOneGameOpensAtOnceAndSeveralAreListed(t *testing.T) {
	d, player := start(t, home.Home(t.TempDir()))
	scoreAndLeave(d, 0)
	press(d, "p1mmc")
	d.ExpectNo("CONTINUE")
	scoreAndLeave(d, 4)
	d.Type("c:") // The colon is kept for the game.
	d.Settle()
	d.Expect("PAUSED  :", "SCORE 40")
	press(d, "q")
	scoreAndLeave(d, 2)
	d, _ = start(t, playtest.Home(player))
	press(d, "c")
	d.Expect("1  Normal game                   20 points, level 1", "2  Normal game                   40 points")
	press(d, "xnxy")
	d.ExpectNo("20 points")
	press(d, "\r")
	d.Expect("PAUSED", "SCORE 40")
}

func TestAContinuedGameRanksOnce(t *testing.T) {
	d, player := start(t, home.Home(t.TempDir()))
	scoreAndLeave(d, 3)
	other, _ := start(t, playtest.Home(player))
	press(d, "c")
	press(other, "c")
	for _, c := range []struct {
		window *uitest.Driver
		want   string
	}{{d, "NAME"}, {other, "ranked before"}} {
		for range 3 {
			press(c.window, ":r")
			c.window.Wait(3500 * time.Millisecond)
		}
		c.window.Settle()
		c.window.Expect("GAME OVER", c.want)
	}
	if d, player = start(t, playtest.Home(player)); len(player.Scores.Top(scores.AllTime(variant.NormalCategory))) != 1 {
		t.Errorf("stored: %v", player.Scores.Top(scores.AllTime(variant.NormalCategory)))
	}
	d.ExpectNo("CONTINUE")
}

func TestAPuzzleComesBackWithItsUndoAndRetry(t *testing.T) {
	data := home.Home(t.TempDir())
	if err := safefile.Store(filepath.Join(data.Levels(), "a.pac"), []byte("me\nWalk\n1\n6\n p   o\nmode: puzzle\n")); err != nil {
		t.Fatal(err)
	}
	d, _ := start(t, data)
	press(d, "l\r"+strings.Repeat("ad", 20)+"dq")
	d, _ = start(t, data)
	press(d, "l\r")
	d.Expect("MOVES 0", "attempt of 41 moves waits")
	press(d, "mmc")
	d.Expect("WALK", "MOVES 41")
	press(d, "urmc")
	d.Expect("MOVES 0")
	press(d, "uu")
	d.Expect("MOVES 39")
	press(d, "ddddd")
	d.Expect("YOU WIN")
	press(d, "rm")
	if files, _ := os.ReadDir(filepath.Join(string(data), "saves")); len(files) > 0 {
		t.Errorf("a solved puzzle left %v", files)
	}
}
