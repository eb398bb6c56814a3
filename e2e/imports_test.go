package e2e

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// soleUsers has the libraries that only one package may import.
var soleUsers = map[string]string{
	"go.etcd.io/bbolt":          "pacmaze/scores/store",
	"github.com/nsf/termbox-go": "pacmaze/internal/ui/term",
}

func TestAPartImportsOnlyThoseAboveItInTheArchitecturesTable(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	table, _, _ := strings.Cut(string(page), "\n## ")
	var parts []string
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z/]+)` \\|").FindAllStringSubmatch(table, -1) {
		parts = append(parts, "pacmaze/"+row[1]+"/")
	}
	parts = append(parts, "pacmaze/e2e/", "pacmaze/examples/")
	rowOf := func(path string) int {
		return slices.IndexFunc(parts, func(part string) bool { return strings.HasPrefix(path+"/", part) })
	}

	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "pacmaze/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		words := strings.Fields(line)
		importer := words[0]
		if importer == "pacmaze" {
			continue
		} else if rowOf(importer) < 0 {
			t.Errorf("%s is in no part", importer)
		}
		for _, imported := range words[1:] {
			if rowOf(imported) > rowOf(importer) {
				t.Errorf("%s imports %s, which comes after it", importer, imported)
			} else if user, restricted := soleUsers[imported]; restricted && user != importer {
				t.Errorf("%s imports %s, which only %s may", importer, imported, user)
			}
		}
	}
}
