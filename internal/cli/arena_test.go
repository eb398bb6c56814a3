package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestArena(t *testing.T) {
	inScratchFolder(t)
	const idle = `while read -r line; do case $line in *'"step"'*) echo ....;; esac; done`
	if err := os.WriteFile("idle", []byte(idle), 0o755); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"arena level2 --pacman=", "play level2 --ghosts=", "arena level2 --games 2 --seed 18446744073709551615"} {
		if _, stderr, status := run(line); status != 2 {
			t.Errorf("%s: status %d, %s", line, status, stderr)
		}
	}
	stdout, stderr, _ := run("arena level2 --games 4 --max-ticks 200 --step-time 1m --ghosts ./idle")
	score := func(name string) (points int) {
		_, line, _ := strings.Cut(stdout, name)
		var seed int
		_, _ = fmt.Sscanf(strings.TrimSpace(line), "for the ghosts, seed %d: %d", &seed, &points)
		return points
	}
	if score("worst") <= score("best") || stderr != "" {
		t.Errorf("the ghosts' worst game is not Pac-Man's best:\n%s%s", stdout, stderr)
	}
}

func TestTheArenaSaysWhenAllGamesWereAlike(t *testing.T) {
	inScratchFolder(t)
	runSteps(t, map[string]string{"hall.pac": "\n\n1\n3\npss\n"}, step{"arena hall.pac --games 3", 0, "all 3 games were alike"})
	for _, line := range []string{"arena hall.pac --games 1", "arena endless --games 3 --max-ticks 100"} {
		if _, stderr, _ := run(line); stderr != "" {
			t.Errorf("%s: %s", line, stderr)
		}
	}
}

func TestABotsCrashIsToldOnce(t *testing.T) {
	inScratchFolder(t)
	if err := os.WriteFile("broken", []byte("echo Traceback >&2; exit 1"), 0o755); err != nil {
		t.Fatal(err)
	}
	stdout, stderr, status := run("arena level1 --games 6 --pacman ./broken --json")
	if strings.Count(stderr, "Traceback") != 1 || strings.Count(stderr, "crashed") != 1 || strings.Count(stdout, "crashed") != 6 || status != 0 {
		t.Errorf("status %d: %s%s", status, stdout, stderr)
	}
}
