package cli

import (
	"os"
	"strings"
	"testing"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/storage/home"
	"pacmaze/scores"
)

func TestTheClubsCommands(t *testing.T) {
	inScratchFolder(t)
	if err := os.Mkdir("shared", 0o700); err != nil {
		t.Fatal(err)
	}
	writeFile(t, "game", loseGame(variant.EndlessKind.Variant().Source(7), 7, 0).Encode())
	code, _, _ := run("code game --name Bob")
	writeFile(t, "shared/bob", []byte(code))
	for _, c := range []struct {
		line   string
		status int
		says   string
	}{
		{"club", 0, "in no club"},
		{"club leave", 1, "in no club"},
		{"scores --club", 1, "club join DIR --name NAME"},
		{"club jion", 2, "did you mean join"},
		{"club join shared", 2, "--name"},
		{"club join shared --name \x1b[2J", 2, "control codes"},
		{"club join shared --name \u200b", 2, "can be seen"},
		{"code game --name \u200b", 2, "can be seen"},
		{"club join nowhere --name Ann", 1, "has to be made first"},
		{"club join game --name Ann", 1, "not a directory"},
		{"club join shared --name Ann", 0, "is written to its folder"},
		{"club", 0, "name     Ann\nmembers  Ann, Bob\nruns     1 file;"},
		{"scores endless --club", 0, "1  Bob "},
		{"scores endless --club --seed 7 --json", 0, `[{"name":"Bob","score":`},
		{"scores endless --club --seed 8 --json", 0, "[]"},
		{"scores --club", 0, "No scores yet"},
		{"scores endless", 0, "No scores yet"},
		{"scores level2 --club", 2, "tables only for"},
		{"scores endless --club --remove 1", 2, "not both"},
		{"club leave", 0, "have left"},
		{"scores endless --club", 1, "in no club"},
	} {
		if stdout, stderr, status := run(c.line); status != c.status || !strings.Contains(stdout+stderr, c.says) {
			t.Errorf("%q: status %d\n%s%s", c.line, status, stdout, stderr)
		}
	}
}

func TestAClubTellsOfANameThatIsTakenAndOfTheSameKeys(t *testing.T) {
	inScratchFolder(t)
	if err := os.Mkdir("shared", 0o700); err != nil {
		t.Fatal(err)
	}
	writeFile(t, "game", loseGame(variant.EndlessKind.Variant().Source(7), 7, 0).Encode())
	for file, name := range map[string]string{"20300101-000000-first": "Bob", "20300102-000000-second": "Rob"} {
		code, _, _ := run("code game --name " + name)
		writeFile(t, "shared/"+file, []byte(code))
	}
	for name, taken := range map[string]bool{"Ann": false, "bob": true} {
		stdout, _, _ := run("club join shared --name " + name)
		if strings.Contains(stdout, "share a row") != taken || strings.Contains(stdout, "(same keys as Rob)") != taken {
			t.Errorf("%s:\n%s", name, stdout)
		}
	}
	if stdout, _, _ := run("scores endless --club --json"); !strings.Contains(stdout, `"same_keys":["Rob"]},{"name":"Rob"`) {
		t.Error(stdout)
	}
}

func TestJoiningNamesWhatItLeavesOutAndMakesTheNameTheOneOffered(t *testing.T) {
	inScratchFolder(t)
	database := scores.Open(home.Find())
	for _, name := range []string{"José", "Zoe"} {
		run := scores.Run{ID: name, Category: variant.NormalCategory, Name: name, Figures: scores.Figures{Score: 10}}
		if _, err := database.Update(func(book scores.Book) []scores.Change { return book.Add(run, book.Rank(run)) }); err != nil {
			t.Fatal(err)
		}
	}
	stdout, _, _ := run("club join . --name Jose\u0301")
	book, _ := database.Load()
	if !strings.Contains(stdout, "under\n  Zoe\n") || book.LastUsed().Name != "José" {
		t.Errorf("the name offered is %+q after:\n%s", book.LastUsed().Name, stdout)
	}
	if stdout, _, _ := run("club join . --name José --also zoe"); strings.Contains(stdout, "Left out") {
		t.Error(stdout)
	}
}
