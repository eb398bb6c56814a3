package cli

import (
	"strings"
	"testing"
)

func TestTheCommandsInWarningsWorkOnceCorrected(t *testing.T) {
	inScratchFolder(t)
	runSteps(t, map[string]string{"m.txt": "=====\n=P.G=\n=====\n", "want.pac": "\n\n3\n5\n#####\n#psg#\n#####\n"},
		step{"check m.txt --as wall", 2, "NAME:SYMBOL"},
		step{"check m.txt --start 1", 2, "column,row"},
		step{"check want.pac --as wall:=", 0, "not used"},
		step{"__complete add m.txt --as g", 0, "ghost-door:"},
	)
	for line, result := range map[string]string{"convert m.txt out.pac": "out.pac", "add m.txt": "m"} {
		stdout, stderr, _ := run(line)
		_, suggested, _ := strings.Cut(stdout+stderr, "meanings in: pacmaze ")
		suggested, _, _ = strings.Cut(suggested, "\n")
		suggested = strings.Replace(suggested, "ghost-door:=", "wall:=", 1)
		if _, stderr, status := run(suggested); status != 0 || !strings.Contains(stderr, "'='    wall        12 times") ||
			!strings.Contains(stderr, "\n#####\n#P.G#\n#####\n") {
			t.Errorf("%s: status %d: %s", suggested, status, stderr)
		}
		expectSameLevel(t, "want.pac", result)
	}
}
