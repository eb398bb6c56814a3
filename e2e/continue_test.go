package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// awaitSave waits until a saved game's first line has a text.
func (u *user) awaitSave(term *terminal, text string) {
	u.t.Helper()
	term.await("a save with "+text, func() bool {
		files, _ := filepath.Glob(filepath.Join(u.home, "saves", "*.save"))
		for _, file := range files {
			if data, _ := os.ReadFile(file); strings.Contains(string(data), text) {
				return true
			}
		}
		return false
	})
}

func TestAKilledGameCanBeContinued(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ keys, shown, saved string }{
		"arcade": {right, "SCORE 20", `"score":20`},
		"puzzle": {right + right + right, "MOVES 3", `"moves":3`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			u.write("hall.pac", "me\nHall\n3\n8\n########\n#spss  #\n########\ntick_ms: 20\nmode: "+name+"\n")
			term := u.start("play", "hall.pac")
			term.expect("SCORE")
			term.send(c.keys)
			term.expect(c.shown)
			term.send("?") // No key and no tick follows, yet the game is written.
			u.awaitSave(term, c.saved)
			term.signal(syscall.SIGKILL)
			term.wait()
			term = u.start()
			term.expect("CONTINUE")
			term.send("c")
			term.expect("HALL", c.shown)
		})
	}
}

func TestAPuzzleIsPlayedWithTheSeedThatItIsSolvedWith(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("luck.pac", "me\nLuck\n5\n9\n#########\n#p      #\n# ## ## #\n#      o#\n#########\nmode: puzzle\nghost: drifter 4,3\n")
	stdout, _, _ := u.run("solve", "luck.pac", "--json")
	var answer struct{ Solution string }
	if err := json.Unmarshal([]byte(stdout), &answer); err != nil || answer.Solution == "" {
		t.Fatal(stdout, err)
	}
	keys := strings.NewReplacer("u", up, "l", left, "d", down, "r", right).Replace(answer.Solution)
	term := u.start("play", "luck.pac")
	term.expect("MOVES 0")
	term.send(keys)
	term.expect("YOU WIN")
	term.send("q")
	term.wait()
	term = u.start("play", "luck.pac", "--seed", "09")
	term.expect("MOVES 0")
	term.send(keys[:len(up)] + "q")
	term.wait()
	u.awaitSave(term, `"seed":9,`)
	replays, _ := filepath.Glob(filepath.Join(u.home, "replays", "*"))
	if data, _ := os.ReadFile(replays[0]); !strings.Contains(string(data), `"seed":0,`) {
		t.Errorf("%s", data)
	}
}

// scoreAndLose plays a game that has just started up to the name prompt.
func (term *terminal) scoreAndLose() {
	term.expect("READY")
	term.send(left)
	term.expectGone("SCORE 0")
	term.await("the last life to be given up", func() bool {
		if !strings.Contains(term.screen(), "LIVES 0") {
			term.send(":r")
		}
		return strings.Contains(term.screen(), "NAME")
	})
}

func TestADailyRunIsRankedAndItsResultPrintedAtTheEnd(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	if _, stderr, status := u.run("play", "daily", "--seed", "5"); status != 2 || !strings.Contains(stderr, "its date") {
		t.Errorf("status %d: %s", status, stderr)
	}
	term := u.start("play", "daily", "--seed", "20300314")
	term.scoreAndLose()
	term.send(ctrlC)
	term.wait()
	term.expect("Pacmaze daily 2030-03-14: ")
	replays, _ := filepath.Glob(filepath.Join(u.home, "replays", "*-ranked.replay"))
	if len(u.scores("daily")) != 1 || len(u.scores("endless")) != 0 || len(replays) != 1 {
		t.Fatalf("%+v, %v", u.scores("daily"), replays)
	}
	if _, stderr, status := u.run("replay", "--verify", replays[0]); status != 0 {
		t.Error(stderr)
	}
}

func TestSavedGamesAndRecordsFromVersion2Open(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	if err := os.CopyFS(u.home, os.DirFS(filepath.Join("testdata", "releases", "v2", "player"))); err != nil {
		t.Fatal(err)
	}
	replays, _ := filepath.Glob(filepath.Join(u.home, "replays", "*"))
	for _, file := range replays {
		if _, stderr, status := u.run("replay", "--verify", file); status != 0 {
			t.Error(stderr)
		}
	}
	if stdout, _, _ := u.run("scores", "puzzle1"); len(replays) != 2 || !strings.Contains(stdout, "32 moves") {
		t.Errorf("%v; the hinted win is %q", replays, stdout)
	}
	term := u.start()
	term.expect("CONTINUE")
	term.send("r")
	term.expect("Daily", "Zoë", "1 game played")
	term.send("mc")
	term.expect("7 moves", "Endless, seed 4711")
	term.send("2")
	term.expect("PAUSED", "SCORE 70")
	term.send(":qc1u") // The puzzle was left after a retry.
	term.expect("ROUND THE BLOCK", "MOVES 7")
}

func TestSavedGamesOfFormat2Open(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	if err := os.CopyFS(u.home, os.DirFS(filepath.Join("testdata", "releases", "v3", "continue"))); err != nil {
		t.Fatal(err)
	}
	term := u.start()
	term.expect("CONTINUE")
	term.send("c")
	term.expect("4 moves", "Endless, seed 4711")
	term.send("2")
	term.expect("PAUSED", "SCORE 120")
	term.send(":qc1u")
	term.expect("NIGHT WATCH", "MOVES 3")
}
