package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// codeBlocks returns the fenced blocks of a page of the manual.
func codeBlocks(t *testing.T, page string) []string {
	t.Helper()
	content, err := os.ReadFile("../../docs/" + page)
	var blocks []string
	for _, match := range regexp.MustCompile("(?s)```[a-z]*\n(.*?)```").FindAllStringSubmatch(string(content), -1) {
		blocks = append(blocks, match[1])
	}
	if len(blocks) == 0 {
		t.Fatalf("%s has no example: %v", page, err)
	}
	return blocks
}

func TestTheManualsLevelsCanBeWon(t *testing.T) {
	examples := codeBlocks(t, "formats.md")
	inScratchFolder(t)
	for _, example := range examples {
		if err := os.WriteFile("example", []byte(example), 0o644); err != nil {
			t.Fatal(err)
		}
		if stdout, stderr, status := run("solve example"); status != 0 {
			t.Errorf("%s%s%s", example, stdout, stderr)
		}
	}
}

func TestTheManualsGhostIsTheOneThatCompiles(t *testing.T) {
	compiled, err := os.ReadFile("../../ghosts/example_test.go")
	example := strings.TrimPrefix(codeBlocks(t, "ghosts.md")[0], "package ghosts\n\nimport \"pacmaze/levels\"\n")
	if err != nil || !strings.Contains(strings.ReplaceAll(string(compiled), "ghosts.", ""), example) {
		t.Errorf("docs/ghosts.md and ghosts/example_test.go differ (%v)", err)
	}
}
