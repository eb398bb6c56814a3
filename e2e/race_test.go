package e2e

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestPlayRacesAReplayWithItsGameAndSeed(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	daily, _ := filepath.Abs(filepath.Join("testdata", "releases", "v2", "player", "replays", "20261225-152527-5bjnujvd34me-ranked.replay"))
	for _, extra := range []string{"endless", "--seed=20261226", "--versus"} {
		if _, stderr, status := u.run("play", "--race", daily, extra); status != 2 || !strings.Contains(stderr, "leave") {
			t.Errorf("with %s: status %d, %s", extra, status, stderr)
		}
	}
	u.start("play", "--race", daily).expect("seed 20261225", "vs REPLAY")
}
