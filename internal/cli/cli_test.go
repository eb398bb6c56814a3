package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// inScratchFolder gives a test a data folder, and a working folder with a few levels.
func inScratchFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("PACMAZE_HOME", "home")
	for name, content := range map[string]string{
		"box.JSON":               `{"tiles": [["p", ".", "m", "h", "c", "x"]], "title": "\u001b]0;x\u0007"}`,
		"stuck.json":             `{"tiles": [["p", "h", "x"]]}`,
		"draft.pac":              "a\nb\n1\n2\nss\n",
		"broken.pac":             "a\nb\n1\n2\np\x1b\n",
		"home/levels/level1.pac": "a\nMine \x1b[31m\n1\n4\npssg\n",
	} {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func run(line string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = Run(strings.Fields(line), &out, &errs)
	return out.String(), errs.String(), status
}

func TestAFileOfAnotherKindIsNamedWithWhatTakesIt(t *testing.T) {
	fixtures, _ := filepath.Abs("../../e2e/testdata/releases/v3")
	inScratchFolder(t)
	if err := os.CopyFS(".", os.DirFS(fixtures)); err != nil {
		t.Fatal(err)
	}
	const codeFile = "club/folder/20261229-033714-daily-dac8d621091594eb.txt"
	code, _ := os.ReadFile(codeFile)
	for file, want := range map[string]string{
		"replays/blitz.replay": `a replay: "pacmaze replay"`, codeFile: "a run code", string(code): "a run code",
		"race/saves/00000001-wbkiijku.save": "a saved game", "race/saves/00000001-wbkiijku.save.levels": "the levels of a saved game",
		"club/player/club.json": "one of a club's files", "race/scores.db": "a database",
	} {
		for _, line := range []string{
			"add %s", "check %s", "convert %s -", "pack -o - %s", "unpack %s out", "play %s", "edit %s",
			"run %s u", "solve %s", "scores %s", "arena %s", "generate --from %s",
		} {
			runSteps(t, nil, step{fmt.Sprintf(line, file), 1, "this is not a level or a pack, but " + want})
		}
	}
}

func TestALevelIsNamedAsOneWhereAReplayIsWanted(t *testing.T) {
	inScratchFolder(t)
	runSteps(t, map[string]string{"m.txt": "#P..#", "g.save": `{"pacmaze_save":2}`}, step{"pack -o p.pack level1", 0, "a pack"})
	for file, want := range map[string]string{"m.txt": "a level", "level1": "a level", "p.pack": "a pack", "g.save": "a saved game"} {
		for _, command := range []string{"replay ", "code ", "play --race "} {
			runSteps(t, nil, step{command + file, 1, "this is not a Pacmaze replay, but " + want})
		}
	}
}

func TestHelpNamesTheDataFolderInUse(t *testing.T) {
	t.Setenv("PACMAZE_HOME", "/somewhere/else")
	runSteps(t, nil, step{"--help", 0, "/somewhere/else"})
}

func TestCheckFitsAScreenHoweverManyFaultsAPackHas(t *testing.T) {
	inScratchFolder(t)
	drafts := "pacmaze_pack: 1\n" + strings.Repeat("--- level\na\nb\n1\n5\npp#s#\n", 500) + "--- end\n"
	runSteps(t, map[string]string{"p.pack": drafts}, step{"check p.pack", 1, "problem: and 491 more"})
	if stdout, stderr, _ := run("check p.pack"); strings.Count(stdout+stderr, "\n") > 22 {
		t.Error(stdout, stderr)
	}
}

func TestCommands(t *testing.T) {
	inScratchFolder(t)
	for _, c := range []struct {
		line           string
		status         int
		stdout, stderr string
	}{
		{"--version", 0, "pacmaze version", ""},
		{"run --help", 0, "MOVES has one letter", ""},
		{"run box.JSON rR --json", 0, `{"result":"playing","moves":2,"pushes":1,"player":[2,0],"boxes":[],"ghosts":[],"crystals":0,"pellets":0,"score":0,"lives":1,"power":0}`, ""},
		{"run --seed 3 stuck.json r", 0, "result   fell", ""},
		{"run level1 . --json", 0, `"pellets":2`, ""}, // The player's copy comes first.
		{"run level2.pac . --json", 0, `"lives":3`, ""},
		{"run box.JSON rx", 2, "", "move 2"},
		{"run draft.pac r", 1, "", "no player"},
		{"run box.JSON", 2, "", "Usage"},
		{"run nowhere r", 1, "", "no such file or level"},
		{"play broken.pac", 1, "", "broken.pac:5:2:"},
		{"play level1 --seed x", 2, "", "--seed"},
		{"levls", 2, "", "did you mean levels"},
		{"levels", 0, "Mine \ufffd[31m", ""},
		{"check box.JSON level4", 0, "level4: ok", ""},
		{"check draft.pac box.JSON", 1, "box.JSON: ok", "draft.pac: problem: there is no player"},
		{"convert draft.pac -", 0, `["pe", "pe"]`, ""},
		{"convert box.JSON -", 0, `\u001b`, ""},
		{"convert box.JSON out.txt", 2, "", ".pac or .json"},
		{"convert box.JSON missing/out.pac", 1, "", "can't write missing/out.pac"},
		{"scores --json", 0, "[]", ""},
		{"scores level2", 0, "No scores", ""},
		{"solve box.JSON --json", 0, `{"result":"solved","solution":"rrrrr","fewest":true`, ""},
		{"solve stuck.json", 1, "unsolvable", ""},
		{"solve level2", 0, "without the ghosts", ""},
		{"solve box.JSON --timeout 0s", 2, "", "--timeout"},
		{"generate --difficulty easy", 0, `"tiles"`, "seed "},
		{"generate --size 9x8", 2, "", "10x8"},
		{"generate --size big", 2, "", "22x16"},
		{"generate --style=", 2, "", "halls"},
		{"generate --difficulty=", 2, "", "easy"},
		{"generate --difficulty cruel", 2, "", "easy"},
		{"generate --from box.JSON", 1, "", "room"},
		{"replay draft.pac --verify", 1, "", "not a Pacmaze replay"},
		{"generate -o a.json --solution ./a.json", 2, "", "same place"},
		{"help nope", 2, "", "unknown command"},
		{"completion nope", 2, "", "unknown command"},
		{"completion bash", 0, "pacmaze", ""},
	} {
		stdout, stderr, status := run(c.line)
		if status != c.status || !strings.Contains(stdout, c.stdout) || !strings.Contains(stderr, c.stderr) ||
			c.stdout == "" && stdout != "" || c.stderr == "" && stderr != "" || strings.Contains(stdout+stderr, "\x1b") {
			t.Errorf("%s: status %d\nstdout: %.300q\nstderr: %q", c.line, status, stdout, stderr)
		}
	}
}

func TestAGeneratedSolutionWinsThroughRun(t *testing.T) {
	inScratchFolder(t)
	for _, options := range []string{"--seed 1 --ghosts 1", "--seed 2 --size 30x12 --difficulty hard"} {
		if _, stderr, status := run("generate -o made.pac --solution made.moves " + options); status != 0 {
			t.Fatal(stderr)
		}
		moves, _ := os.ReadFile("made.moves")
		stdout, stderr, _ := run("run made.pac --json " + string(moves))
		var report runReport
		if err := json.Unmarshal([]byte(stdout), &report); err != nil || report.Result != "won" {
			t.Errorf("%s: %s%s", options, stdout, stderr)
		}
	}
}
