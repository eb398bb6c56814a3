package menu

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/home"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/uitest"
)

var monkeyEvents = flag.Int("events", 15_000, "how many random events TestRandomUse sends")

// monkeyKeys has no slash and no tilde, so that no file is saved outside the test's folders.
const monkeyKeys = "wasdwasd1234123456789ptlocmurhenvq:?kbygG#*$<>^|- \r\r\t\x1b\x7fé日\x06\x10\x12\x16\x18"

var monkeyPhrases = []string{":q", ":q!\r", ":play\r", ":solve\r", ":w m\r", ":n x 9 11\r", ":set mode puzzle\r", "rspnk", ":r:r", "\x03"}

func act(d *uitest.Driver, random *rand.Rand) {
	switch n := random.IntN(100); {
	case n < 45:
		keys := []rune(monkeyKeys)
		d.Handle(ui.Key(keys[random.IntN(len(keys))]))
	case n < 68:
		d.Handle(ui.Up - ui.Key(random.IntN(int(ui.Up-ui.Delete)+1)))
	case n < 83:
		d.Handle(ui.Mouse{Action: ui.MouseAction(random.IntN(5)), X: random.IntN(130) - 2, Y: random.IntN(42) - 2, Secondary: n == 82})
	case n < 93:
		d.Stall(time.Duration(random.ExpFloat64() * float64(time.Second) * float64(1+n/92*20)))
		d.Tick()
	case n < 96:
		for _, key := range monkeyPhrases[random.IntN(len(monkeyPhrases))] {
			d.Handle(ui.Key(key))
		}
	case n < 97:
		d.Handle(ui.Paste("a\x1b[2J\n\u202e日"))
	case n < 98:
		d.Resize(random.IntN(210), random.IntN(60))
		d.Limits = ui.Limits{ASCII: random.IntN(4) == 0, NoColor: random.IntN(4) == 0}
		d.Draw()
		d.Resize(80+random.IntN(2)*random.IntN(130), 23+random.IntN(2)*random.IntN(35))
	case n < 99:
		d.Handle(ui.Hidden)
	default:
		watchSolution(d, random)
	}
	select {
	case finish := <-d.Finished():
		finish()
	default:
	}
}

// watchSolution now and then waits for a :solve, which the next random key would call off.
// It fills the map first, since a random one is seldom winnable.
func watchSolution(d *uitest.Driver, random *rand.Rand) {
	if random.IntN(4) == 0 && strings.Contains(d.Text(), "TILES") {
		d.Type(":fill easy 1\r:solve\r")
		for d.Busy() && (strings.Contains(d.Text(), "Filling") || strings.Contains(d.Text(), "Looking for a solution")) {
			(<-d.Finished())()
		}
	}
}

// landmarks are what the screens show that a run of some length must reach.
func landmarks(events int) []string {
	common := []string{"LIVES", "MOVES", "HIGH SCORES", "Namco", "Missed-turn", "HELP", "TILES", "Puzzle of the day", "MY LEVELS"}
	if events < 1_000_000 {
		return common
	}
	return append(common, "GAME OVER", "NAME", "REPLAY", "SOLUTION", "MEET THE GHOSTS", "A SHARED SEED", "RECOVER")
}

func TestRandomUse(t *testing.T) {
	t.Chdir(t.TempDir())
	data, random := home.Home(t.TempDir()), rand.New(rand.NewPCG(1, 1))
	unseen := map[string]bool{}
	for _, landmark := range landmarks(*monkeyEvents) {
		unseen[landmark] = true
	}
	for sent := 0; sent < *monkeyEvents; {
		d, _ := start(t, data)
		for left := 20 + random.IntN(600); left > 0 && d.Running(); left, sent = left-1, sent+1 {
			act(d, random)
			screen := d.Text()
			if strings.ContainsFunc(screen, func(r rune) bool { return r != '\n' && (!text.Safe(r) || d.Limits.ASCII && r > '~') }) {
				t.Fatalf("after %d events the screen has a character that it must not:\n%q", sent, screen)
			}
			for landmark := range unseen {
				if strings.Contains(screen, landmark) {
					delete(unseen, landmark)
				}
			}
		}
		d.Shutdown()
	}
	if len(unseen) > 0 {
		t.Errorf("never reached: %v", unseen)
	}
}
