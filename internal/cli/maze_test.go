package cli

import (
	"strings"
	"testing"

	"pacmaze/internal/game/endless"
	"pacmaze/levels"
)

func TestMazeGivesTheMazeOfARun(t *testing.T) {
	inScratchFolder(t)
	stdout, stderr, _ := run("maze --seed 7 --number 5")
	if level, err := levels.Parse("maze.json", []byte(stdout)); err != nil || !level.Equal(endless.Level(7, 5)) || stderr != "" {
		t.Errorf("%v %s", err, stderr)
	}
	for _, c := range []struct {
		line   string
		status int
		says   string
	}{
		{"maze --size 16X13 -o small.pac", 0, "seed "},
		{"check small.pac", 0, "small.pac: ok"},
		{"maze --size 14x13", 2, "can't be 14x13: it must be from 15x13 to 256x256"},
		{"maze --size 27x257", 2, "can't be 27x257"},
		{"maze --size large", 2, "write columns and rows"},
		{"maze --number 0", 2, "the first maze is 1"},
		{"maze -o maze.txt", 2, "names no format"},
	} {
		if stdout, stderr, status := run(c.line); status != c.status || !strings.Contains(stdout+stderr, c.says) {
			t.Errorf("%s: status %d: %s%s", c.line, status, stdout, stderr)
		}
	}
}
