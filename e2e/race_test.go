package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPlayRacesAReplayWithItsGameAndSeed(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	daily, _ := filepath.Abs(filepath.Join("testdata", "releases", "v2", "player", "replays", "20270102-074730-kvjq6howovzf-ranked.replay"))
	for _, extra := range []string{"endless", "--seed=20261226", "--versus"} {
		if _, stderr, status := u.run("play", "--race", daily, extra); status != 2 || !strings.Contains(stderr, "leave") {
			t.Errorf("with %s: status %d, %s", extra, status, stderr)
		}
	}
	u.start("play", "--race", daily).expect("seed 20270102", "vs REPLAY")
}

func TestAStoredRaceKeepsItsRivalAndListsTheFriend(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	if err := os.CopyFS(u.home, os.DirFS(filepath.Join("testdata", "releases", "v3", "race"))); err != nil {
		t.Fatal(err)
	}
	term := u.start()
	term.expect("CONTINUE")
	term.send("c")
	term.expect("PAUSED", "SCORE 90", "vs Member 7")
	term.send(":q3" + right + "\t")
	term.expect("seed 37", "Member 7")
}

func TestAStoredRaceKeepsItsRivalOnTheBoardAndInItsReplay(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	if err := os.CopyFS(u.home, os.DirFS(filepath.Join("testdata", "releases", "v4", "race"))); err != nil {
		t.Fatal(err)
	}
	term := u.start("--unicode")
	term.expect("CONTINUE")
	term.send("c")
	term.expect("PAUSED", "SCORE 60", "vs Bob", "⊃")
	u.start("replay", filepath.Join(u.home, "replays", "20270102-082005-55kn3eh3vr6j-ranked.replay")).expect("vs Bob")
}
