package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheModesAreLevelsAfterThePlayersOwn(t *testing.T) {
	inScratchFolder(t)
	if err := os.Mkdir("endless", 0o755); err != nil {
		t.Fatal(err)
	}
	for _, mode := range gameNames() {
		if stdout, stderr, _ := run("run " + mode + " lllrrr --json"); !strings.Contains(stdout, `"level":1`) && !strings.Contains(stdout, `"time_left_ms":299040`) {
			t.Errorf("run %s: %s%s", mode, stdout, stderr)
		}
		if stdout, stderr, _ := run("scores --json " + mode); stdout != "[]\n" {
			t.Errorf("scores %s: %s%s", mode, stdout, stderr)
		}
	}
	if err := os.WriteFile("daily", []byte("me\nMine\n1\n2\nps\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	if stdout, stderr, _ := run("run daily r --json"); !strings.Contains(stdout, `"won"`) || strings.Contains(stdout, "level") {
		t.Errorf("%s%s", stdout, stderr)
	}
}

func TestASeedThatIsNoDateNamesTheDateWhoseMazesItPlays(t *testing.T) {
	inScratchFolder(t)
	for line, warns := range map[string]bool{
		"run daily l --seed 7": true, "run daily l": false, "run daily l --seed 20300314": false, "run endless l --seed 7": false,
		"arena daily --games 1 --max-ticks 1": true, "arena daily --games 2 --max-ticks 1 --seed 20300330": false,
		"arena daily --games 3 --max-ticks 1 --seed 20300330": true,
	} {
		_, stderr, status := run(line)
		if status != 0 || regexp.MustCompile(`is no date: .* mazes of \d{4}-\d\d-\d\d`).MatchString(stderr) != warns {
			t.Errorf("%s: status %d, %q", line, status, stderr)
		}
	}
}
