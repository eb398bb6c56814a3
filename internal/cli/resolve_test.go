package cli

import (
	"os"
	"strings"
	"testing"
)

func TestTheModesAreLevelsAfterThePlayersOwn(t *testing.T) {
	inScratchFolder(t)
	if err := os.Mkdir("endless", 0o755); err != nil {
		t.Fatal(err)
	}
	for _, mode := range modeNames() {
		if stdout, stderr, _ := run("run " + mode + " lllrrr --json"); !strings.Contains(stdout, `"level":1`) {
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
