package cli

import (
	"strings"
	"testing"
)

func TestGenerateTakesAStyle(t *testing.T) {
	inScratchFolder(t)
	for line, want := range map[string]string{
		"--style Tight --difficulty easy":                "Tight easy 4",
		"--style halls":                                  "Puzzle 4 (normal)",
		"--style chase --difficulty easy --from default": "pellets and ghosts taken off",
		"--style depot --ghosts 2":                       "only halls takes",
		"--style loose":                                  "use tight, depot, chase, rooms, halls or vaults",
		"--style tight --from puzzle3":                   "would have to go",
		"--style tight --size 3x3":                       "from 10x8",
	} {
		if stdout, stderr, _ := run("generate --seed 4 " + line); !strings.Contains(stdout+stderr, want) {
			t.Errorf("%s: %s", line, stderr)
		}
	}
}
