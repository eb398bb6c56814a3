package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/storage/home"
	"pacmaze/scores"
)

// installFormat1 gives the user the data that the first release wrote.
func (u *user) installFormat1() {
	u.t.Helper()
	if err := os.CopyFS(u.home, os.DirFS(filepath.Join("testdata", "releases", "v1"))); err != nil {
		u.t.Fatal(err)
	}
}

// The files under testdata/releases must never change: every later version has to open them.
func TestDataFromFormatVersion1Opens(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.installFormat1()
	if top := u.scores(); len(top) != 1 || top[0].Name != "Fixture Zoë" || top[0].Score != 12280 || top[0].Level != 4 {
		t.Errorf("the normal game's table is %+v", top)
	}
	if top := u.scores("maze"); len(top) != 1 || top[0].Name != "Lone" {
		t.Errorf("the level's table is %+v", top)
	}
	if stdout, _, _ := u.run("scores", "riddle"); !strings.Contains(stdout, "5 moves") {
		t.Errorf("the puzzle's progress is %q", stdout)
	}
	replays, _ := filepath.Glob(filepath.Join(u.home, "replays", "*"))
	if len(replays) != 3 {
		t.Errorf("replays: %v", replays)
	}
	for _, file := range replays {
		if _, stderr, status := u.run("replay", "--verify", file); status != 0 {
			t.Error(stderr)
		}
	}
	for _, name := range []string{"maze.pac", "riddle.json"} {
		u.run("convert", name, "copy"+filepath.Ext(name))
		original, _ := os.ReadFile(filepath.Join(u.home, "levels", name))
		if saved, err := os.ReadFile(filepath.Join(u.dir, "copy"+filepath.Ext(name))); string(saved) != string(original) {
			t.Errorf("%s is saved as %s %v", name, saved, err)
		}
	}
	term := u.start()
	term.expect("CONTINUE")
	term.send("o")
	term.expect("colour-blind safe")
	term.send("mc")
	term.expect("PAUSED", "SCORE 520")
}

// In this folder the mouse and the lost-puzzle warning are off, the missed turn
// has been explained, and a normal game and a daily were given up with :a.
func TestOptionsTipsAndResignedRunsFromFormatVersion4Open(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	if err := os.CopyFS(u.home, os.DirFS(filepath.Join("testdata", "releases", "v4", "player"))); err != nil {
		t.Fatal(err)
	}
	book, err := scores.Open(home.Home(u.home)).Load()
	if err != nil || !book.Has(variant.Achievement{Set: "tip", Name: "missed-turn"}) {
		t.Errorf("the tip counts as not shown: %v", err)
	}
	for _, kind := range []variant.Kind{variant.NormalKind, variant.DailyKind} {
		if top := book.Top(scores.AllTime(kind.Variant().Category())); len(top) != 1 || !top[0].Resigned {
			t.Errorf("%s: %+v", kind, top)
		}
	}
	term := u.start()
	term.expect("OPTIONS")
	term.send("o")
	term.awaitScreen("both options off", regexp.MustCompile(`(?s)Mouse +off.*Lost-puzzle warning +off`).MatchString)
}

func TestEightGamesSaveAtOnce(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	var games []*terminal
	for i := range 8 { // Each on a level of its own, since a table has five places.
		u.write(fmt.Sprint(i, ".pac"), fmt.Sprintf("%spower_ticks: %d\n", corridor, i))
		games = append(games, u.start("play", fmt.Sprint(i, ".pac")))
	}
	for _, term := range games {
		term.expect("SCORE")
		term.send(right)
	}
	for _, term := range games {
		term.expect("NAME")
	}
	for i, term := range games {
		term.send(fmt.Sprint("Game ", i, enter))
	}
	for i, term := range games {
		term.expect("go back")
		if top := u.scores(fmt.Sprint(i, ".pac")); len(top) != 1 || top[0].Name != fmt.Sprint("Game ", i) {
			t.Errorf("game %d has %+v", i, top)
		}
	}
}

func TestADamagedDatabaseIsSetAsideAndItsScoresKept(t *testing.T) {
	t.Parallel()
	for name, damage := range map[string]func([]byte) []byte{
		"cut":         func(data []byte) []byte { return data[:strings.LastIndex(string(data), "Fixture")+200] },
		"bit-flipped": func(data []byte) []byte { data[40] ^= 4; return data },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			u.installFormat1()
			before, path := u.scores(), filepath.Join(u.home, "scores.db")
			data, err := os.ReadFile(path)
			if err != nil || os.WriteFile(path, damage(data), 0o644) != nil {
				t.Fatal(err)
			}
			term := u.start()
			term.expect("was damaged")
			term.send("3")
			term.expect("Fixture")
			if aside, _ := filepath.Glob(path + ".damaged-*"); len(aside) != 1 || !slices.Equal(u.scores(), before) {
				t.Errorf("set aside: %v; scores: %+v", aside, u.scores())
			}
		})
	}
}

func TestALockedDatabaseLosesNoScore(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.installFormat1()
	holder, err := os.Open(filepath.Join(u.home, "scores.db"))
	if err != nil || syscall.Flock(int(holder.Fd()), syscall.LOCK_EX) != nil {
		t.Fatal(err)
	}
	term := u.winCorridor()
	term.send("Patient" + enter + ctrlC)
	term.wait()
	holder.Close()
	book, err := scores.Open(home.Home(u.home)).Load()
	if top := u.scores("corridor.pac"); len(top) != 1 || top[0].Name != "Patient" || len(book.Top(scores.AllTime(variant.NormalCategory))) != 1 {
		t.Errorf("%+v, %v", top, err)
	}
}

func TestAFolderThatCannotBeWrittenStopsNoGame(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("file", "") // Permissions would not stop root.
	u.home = filepath.Join(u.dir, "file", "home")
	term := u.winCorridor()
	term.expect("Could not save the score")
	term.send(ctrlC)
	if status := term.wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
	term.expect("pacmaze: Could not save the replay")
}
