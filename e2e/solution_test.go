package e2e

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

func TestLevelsFromVersion4KeepAWinningSolution(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	for _, name := range []string{"push.pac", "push.json", "push.pack#1"} {
		path, _ := filepath.Abs(filepath.Join("testdata", "releases", "v4", "solution", name))
		stdout, stderr, _ := u.run("convert", path, "-")
		var level struct{ Solution string }
		if err := json.Unmarshal([]byte(stdout), &level); err != nil {
			t.Fatal(name, err, stderr)
		}
		if stdout, _, _ := u.run("run", path, level.Solution, "--json"); !strings.Contains(stdout, `"result":"won"`) {
			t.Errorf("%s: %q gives %s", name, level.Solution, stdout)
		}
	}
}
