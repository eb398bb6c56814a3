package cli

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pacmaze/ghosts"
	"pacmaze/internal/record/replay"
	"pacmaze/levels"
)

var (
	seedsBinary = flag.String("binary", "", "take what seeds give from this `program`, such as a release, not from today's code")
	pinSeeds    = flag.Bool("pin", false, "fill in the hashes that are written as ? in testdata/seeds/golden.txt")
)

// People pass round seeds, and games that are only a seed and keys. The golden file says how to add a line.
func TestSeedsGiveWhatTheyAlwaysGave(t *testing.T) {
	folder, err := filepath.Abs("testdata/seeds")
	check(t, err)
	golden := filepath.Join(folder, "golden.txt")
	lines := strings.Split(contentOf(t, golden), "\n")
	amongMaps(t, folder)
	for i, line := range lines {
		want, command, _ := strings.Cut(line, " ")
		if want == "" || want == "#" {
			continue
		}
		t.Run(command, func(t *testing.T) {
			got := fmt.Sprintf("%.4x", sha256.Sum256([]byte(outcome(t, strings.Fields(command)))))
			if want == "?" && *pinSeeds {
				lines[i] = got + " " + command
			} else if got != want {
				t.Errorf("golden.txt:%d: pacmaze %s gives %s, not %s", i+1, command, got, want)
			}
		})
	}
	if *pinSeeds {
		check(t, os.WriteFile(golden, []byte(strings.Join(lines, "\n")), 0o644))
	}
}

// amongMaps moves to a copy of a folder, and adds ring.pac with two ghosts of each AI, in each mode.
func amongMaps(t *testing.T, folder string) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("PACMAZE_HOME", "home")
	check(t, os.CopyFS(".", os.DirFS(folder)))
	for _, ai := range ghosts.Names() {
		for _, mode := range []string{"arcade", "puzzle"} {
			keys := fmt.Sprintf("mode: %s\nghost: %s 7,5\nghost: %[2]s 15,1\n", mode, ai)
			if ai == levels.Patrol { // It would be a sentry.
				keys = strings.NewReplacer("7,5", "7,5 auto", "15,1", "15,1 auto").Replace(keys)
			}
			check(t, os.WriteFile(fmt.Sprintf("%s-%s.pac", ai, mode), []byte(contentOf(t, "ring.pac")+keys), 0o644))
		}
	}
}

// outcome returns all that a command's seed settles, and nothing that a release may reword.
func outcome(t *testing.T, args []string) string {
	t.Helper()
	switch args[0] {
	case "generate":
		board, solution := printed(t, append(args, "--solution", "solution")), contentOf(t, "solution")
		// The first releases wrote the solution only to its file, so the board is hashed without that key.
		key := fmt.Sprintf(",\n  \"solution\": %q", strings.TrimSpace(solution))
		if *seedsBinary == "" && !strings.Contains(board, key) {
			t.Error("the board does not carry its solution")
		}
		return strings.Replace(board, key, "", 1) + solution
	case "arena":
		replays := t.TempDir()
		printed(t, append(args, "--replays", replays))
		return played(t, replays)
	}
	return printed(t, args)
}

// played returns every step of the games in a folder, and how they ended.
func played(t *testing.T, folder string) (games string) {
	t.Helper()
	files, err := os.ReadDir(folder)
	check(t, err)
	for _, file := range files {
		r, err := replay.Load(filepath.Join(folder, file.Name()))
		check(t, err)
		games += fmt.Sprintln(r.Seed, r.Inputs, r.GhostMoves, r.Summary.Result, r.Summary.Score, r.Summary.Level, r.Summary.Lives)
	}
	return games
}

func printed(t *testing.T, args []string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	var failed bool
	if *seedsBinary == "" {
		failed = Run(args, &stdout, &stderr) != statusFine
	} else {
		command := exec.CommandContext(t.Context(), *seedsBinary, args...)
		command.Stdout, command.Stderr = &stdout, &stderr
		if err := command.Run(); err != nil {
			failed = true
			fmt.Fprint(&stderr, err)
		}
	}
	if failed {
		t.Fatalf("pacmaze %s: %s", strings.Join(args, " "), &stderr)
	}
	return stdout.String()
}

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
