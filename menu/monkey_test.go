package menu

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
)

const monkeyKeys = "wasdwasd1234123456789ptlocmurhenvqx:?/.~kbygG#*$<>^|- \r\r\t\x1b\x7fé日\x06\x10\x12\x16\x18"

var monkeyPhrases = []string{":q", ":q!\r", ":play\r", ":solve\r", ":w m\r", ":n x 9 11\r", ":set mode puzzle\r", ":w ../m\r", "rspnk", ":r:r", "\x03"}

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
	case n < 71:
		d.clickKeyBar()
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
		d.walkAway()
	}
	if len(d.held) > 0 && random.IntN(8) == 0 {
		d.await("Building the puzzle")
	}
	for len(d.held) > 0 && random.IntN(3) > 0 {
		d.work(false)
	}
}

// keyRow returns the keys that the bottom row shows, each with its first column.
func keyRow(c *ui.Canvas) map[int]string {
	keys, start := map[int]string{}, 0
	for x, glyph := range c.Row(c.H - 1) {
		if !glyph.Bold || glyph.Reverse || glyph.BG != ui.Plain && glyph.BG != ui.Black { // A label, or a notice.
			start = x + 1
		} else {
			keys[start] += string(glyph.Rune)
		}
	}
	return keys
}

func (d *monkey) clickKeyBar() {
	c := d.Draw()
	if columns := slices.Sorted(maps.Keys(keyRow(c))); len(columns) > 0 {
		d.Handle(ui.Mouse{X: columns[d.random.IntN(len(columns))], Y: c.H - 1})
	}
}

// expectButtons fails unless a click on each key of the bottom row types something. The few rows that name no key are left to the screen.
func expectButtons(t *testing.T, d *uitest.Driver) {
	t.Helper()
	c := d.Draw()
	for x, key := range keyRow(c) {
		if c.KeysAt(x, c.H-1) == nil && !slices.Contains([]string{"any key", "any other key", "Key or click", "Type", "yours"}, key) {
			t.Fatalf("%q can't be clicked:\n%s", key, d.Text())
		}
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

// walkAway now and then leaves a game to the ghosts, since random keys would leave it before it is over.
func (d *monkey) walkAway() {
	if d.random.IntN(4) == 0 && strings.Contains(d.Text(), "LIVES") {
		d.Wait(time.Minute)
	}
}

// landmarks are what the screens show that a run of some length must reach.
func landmarks(events int) []string {
	common := []string{
		"LIVES", "MOVES", "HIGH SCORES", "Namco", "Missed-turn", "HELP", "TILES", "Puzzle of the day", "MY LEVELS",
		"How far can you get", "streak", "ms a step", "give up",
	}
	if events < 1_000_000 {
		return common
	}
	return append(common, "BEST STREAK", "GAME OVER", "your name", "REPLAY", "SOLUTION", "MEET THE GHOSTS", "A SHARED SEED", "RECOVER")
}

// confine returns a scratch folder, and keeps every path that is typed below it.
func confine(t *testing.T) string {
	t.Helper()
	typedPath, chance := home.TypedPath, variant.RandomBelow
	t.Cleanup(func() { home.TypedPath, variant.RandomBelow = typedPath, chance })
	home.TypedPath = func(typed string) string {
		if path := typedPath(typed); filepath.IsLocal(path) && filepath.Clean(path) != "." {
			return path
		}
		return "elsewhere"
	}
	return filepath.Join(t.TempDir(), "work")
}

// watcher checks the screen after an event.
type watcher func(t *testing.T, screen string, ascii bool)

// useAtRandom starts afresh in a folder, sends some events, and gives see the screen after each.
func useAtRandom(t *testing.T, folder string, events int, see watcher) {
	t.Helper()
	if err := cmp.Or(os.RemoveAll(folder), os.Mkdir(folder, 0o700)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	random, rows := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	variant.RandomBelow = rand.New(rand.NewPCG(2, 2)).Uint64N
	// Each launch is a subtest, or its clean-up would hold its memory until a long sweep ends.
	launch := func(t *testing.T) {
		t.Helper()
		driver, _ := start(t, home.Home("data"))
		d := &monkey{Driver: driver, random: random}
		d.Hold = func(job ui.Job) { d.held = append(d.held, job) }
		for left := 20 + random.IntN(300); left > 0 && events > 0 && d.Running(); left, events = left-1, events-1 {
			d.act()
			screen := d.Text()
			if row := screen[strings.LastIndexByte(screen[:len(screen)-1], '\n'):]; !rows[row] {
				rows[row] = true
				expectButtons(t, d.Driver)
			}
			see(t, screen, d.Limits.ASCII)
		}
		for len(d.held) > 0 {
			d.work(false)
		}
		d.Hold = nil
		d.Shutdown()
	}
	for events > 0 {
		if !t.Run("launch", launch) {
			t.FailNow()
		}
	}
}

func TestRandomUse(t *testing.T) {
	const repeated = 1500
	fileTime := regexp.MustCompile(`\d\d:\d\d`) // The disk has a clock of its own.
	folder := confine(t)
	events := seeded.Cases(10_000)
	unseen, first := landmarks(events), []string{}
	useAtRandom(t, folder, events, func(t *testing.T, screen string, ascii bool) {
		t.Helper()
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
	useAtRandom(t, folder, len(first), func(t *testing.T, screen string, _ bool) {
		t.Helper()
		if fileTime.ReplaceAllString(screen, "") != fileTime.ReplaceAllString(first[0], "") {
			t.Fatalf("the same seed gave\n%s\nand then\n%s", first[0], screen)
		}
		first = first[1:]
	})
	if beside, _ := os.ReadDir(filepath.Dir(folder)); len(beside) != 1 {
		t.Errorf("it wrote outside its folder: %v", beside)
	}
}
