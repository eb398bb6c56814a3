package e2e

import (
	"path/filepath"
	"strings"
	"testing"
)

// A whole game passes through every trail, gear and ghost, so this holds the rules of BLITZ as they were released.
func TestAReleasedBlitzReplayStillVerifies(t *testing.T) {
	t.Parallel()
	file, _ := filepath.Abs("testdata/releases/v3/replays/blitz.replay")
	if stdout, stderr, status := newUser(t).run("replay", "--verify", file); status != 0 || !strings.Contains(stdout, "score 39670") {
		t.Error(stdout, stderr)
	}
}
