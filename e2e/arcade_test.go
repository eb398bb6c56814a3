package e2e

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

// corridor is won, for 30 points, by going right.
const corridor = "me\nCorridor\n3\n6\n######\n#psss#\n######\ntick_ms: 20\n"

type scoreLine struct {
	Name, Date   string
	Score, Level int
}

func (u *user) scores(level ...string) []scoreLine {
	u.t.Helper()
	stdout, stderr, status := u.run(append([]string{"scores", "--json"}, level...)...)
	var lines []scoreLine
	if err := json.Unmarshal([]byte(stdout), &lines); err != nil || status != 0 {
		u.t.Fatalf("scores: status %d, %v: %s%s", status, err, stdout, stderr)
	}
	return lines
}

// winCorridor plays up to the name prompt.
func (u *user) winCorridor() *terminal {
	u.t.Helper()
	u.write("corridor.pac", corridor)
	term := u.start("play", "corridor.pac")
	term.expect("READY")
	term.send(right)
	term.expect("YOU WIN", "NAME")
	return term
}

func TestAWinIsRankedAndItsReplayVerifies(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	term := u.winCorridor()
	term.send("Zoë \"q\" 日本" + enter)
	term.expect("go back")
	term.send(enter)
	term.expect("PLAY NORMAL GAME")
	term.send("5")
	if status := term.wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
	term.expectRestored()
	if top := u.scores("corridor.pac"); len(top) != 1 || top[0].Name != "Zoë \"q\" 日本" || top[0].Score != 30 || top[0].Level != 1 {
		t.Errorf("the level's table is %+v", top)
	}
	if top := u.scores(); len(top) != 0 {
		t.Errorf("the normal game's table is %+v", top)
	}
	replays, _ := filepath.Glob(filepath.Join(u.home, "replays", "*"))
	if len(replays) != 1 {
		t.Fatalf("replays: %v", replays)
	}
	if stdout, stderr, status := u.run("replay", replays[0], "--verify"); status != 0 || !strings.Contains(stdout, "score 30") {
		t.Errorf("verify: status %d: %s%s", status, stdout, stderr)
	}
	u.start("replay", replays[0]).expect("REPLAY", "SCORE 30")
}
