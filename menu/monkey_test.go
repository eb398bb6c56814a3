package menu

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/home"
	"pacmaze/internal/source"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
)

// monkeyKeys has no slash and no tilde, so that no file is saved outside the test's folders.
const monkeyKeys = "wasdwasd1234123456789ptlocmurhenvqx:?kbygG#*$<>^|- \r\r\t\x1b\x7fé日\x06\x10\x12\x16\x18"

var monkeyPhrases = []string{":q", ":q!\r", ":play\r", ":solve\r", ":w m\r", ":n x 9 11\r", ":set mode puzzle\r", "rspnk", ":r:r", "\x03"}

// monkey uses the program at random. It also decides when each background job runs,
// and gives a search no time unless it waits for it, so that a seed always gives the same screens.
type monkey struct {
	*uitest.Driver
	random *rand.Rand
	held   []ui.Job
}

// work runs the oldest job to its end.
func (d *monkey) work(withTime bool) {
	job := d.held[0]
	if d.held = d.held[1:]; !withTime {
		job.Expire()
	}
	job.Start()
	(<-d.Finished())()
}

// await gives jobs their time while the screen shows one of some texts.
func (d *monkey) await(texts ...string) {
	for len(d.held) > 0 && slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(d.Text(), text) }) {
		d.work(true)
	}
}

func (d *monkey) act() {
	random := d.random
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
		d.watchSolution()
	}
	if len(d.held) > 0 && random.IntN(8) == 0 {
		d.await("Building the puzzle")
	}
	for len(d.held) > 0 && random.IntN(3) > 0 {
		d.work(false)
	}
}

// watchSolution now and then waits for a :solve, which the next random key would call off.
// It fills the map first, since a random one is seldom winnable.
func (d *monkey) watchSolution() {
	if d.random.IntN(4) == 0 && strings.Contains(d.Text(), "TILES") {
		d.Type(":fill easy 1\r:solve\r")
		d.await("Filling", "Looking for a solution")
	}
}

// landmarks are what the screens show that a run of some length must reach.
func landmarks(events int) []string {
	common := []string{
		"LIVES", "MOVES", "HIGH SCORES", "Namco", "Missed-turn", "HELP", "TILES", "Puzzle of the day", "MY LEVELS",
		"How far can you get", "streak", "ms a step", "IN ALL", "give up",
	}
	if events < 1_000_000 {
		return common
	}
	return append(common, "GAME OVER", "NAME", "REPLAY", "SOLUTION", "MEET THE GHOSTS", "A SHARED SEED", "RECOVER")
}

// useAtRandom empties the working folder, sends some events, and gives see the screen after each.
func useAtRandom(t *testing.T, events int, see func(screen string, ascii bool)) {
	t.Helper()
	files, _ := os.ReadDir(".")
	for _, file := range files {
		if err := os.RemoveAll(file.Name()); err != nil {
			t.Fatal(err)
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	source.Chance = rand.New(rand.NewPCG(2, 2)).Uint64N
	for events > 0 {
		driver, _ := start(t, home.Home("data"))
		d := &monkey{Driver: driver, random: random}
		d.Hold = func(job ui.Job) { d.held = append(d.held, job) }
		for left := 20 + random.IntN(300); left > 0 && events > 0 && d.Running(); left, events = left-1, events-1 {
			d.act()
			see(d.Text(), d.Limits.ASCII)
		}
		for len(d.held) > 0 {
			d.work(false)
		}
		d.Hold = nil
		d.Shutdown()
	}
}

func TestRandomUse(t *testing.T) {
	const repeated = 1500
	t.Chdir(t.TempDir())
	events := seeded.Cases(10_000)
	unseen, first := landmarks(events), []string{}
	useAtRandom(t, events, func(screen string, ascii bool) {
		if strings.ContainsFunc(screen, func(r rune) bool { return r != '\n' && (!text.Safe(r) || ascii && r > '~') }) {
			t.Fatalf("the screen has a character that it must not:\n%q", screen)
		}
		unseen = slices.DeleteFunc(unseen, func(landmark string) bool { return strings.Contains(screen, landmark) })
		if len(first) < repeated {
			first = append(first, screen)
		}
	})
	if len(unseen) > 0 {
		t.Errorf("never reached: %v", unseen)
	}
	useAtRandom(t, len(first), func(screen string, _ bool) {
		if screen != first[0] {
			t.Fatalf("the same seed gave\n%s\nand then\n%s", first[0], screen)
		}
		first = first[1:]
	})
}
