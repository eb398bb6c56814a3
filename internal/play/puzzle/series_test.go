package puzzle

import (
	"strings"
	"testing"

	"pacmaze/internal/puzzle/builtin"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/playtest"
)

func TestOnlyAWinWithoutHintsGetsTheParMark(t *testing.T) {
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	entry := builtin.All()[1]
	for _, help := range []string{"h", ""} {
		d.Push(BuiltIn(d.App, player, 1))
		d.Type(help)
		d.Settle()
		d.Type(keysFor(entry.Solution.String()))
		if line, _, won := Standing(player, entry); !won || strings.Contains(line, "◆") != (help == "") {
			t.Errorf("after %q: %s", help, line)
		}
	}
}
