package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/play/puzzle"
	"pacmaze/internal/puzzle/builtin"
)

func TestTheTutorialAndAllNineMapsAreWonWithArrows(t *testing.T) {
	t.Parallel()
	term := newUser(t).start()
	term.expect("PUZZLES")
	term.send("t")
	for _, entry := range builtin.All()[:10] {
		term.expect(strings.ToUpper(entry.Level().Title), "MOVES 0")
		term.send(strings.NewReplacer("u", up, "l", left, "d", down, "r", right).Replace(entry.Solution.String()))
		term.expect("YOU WIN")
		term.send("c")
	}
	term.expect("you have solved every map")
}

func TestThePuzzleMenuTurnsToTheNewDayWithNoKey(t *testing.T) {
	t.Parallel()
	// A TZif file of one fixed zone, in which midnight is two seconds away.
	midnight := time.Now().UTC().Truncate(time.Second).Add(2 * time.Second)
	offset := int(midnight.Truncate(24 * time.Hour).Sub(midnight).Seconds())
	zone := append([]byte("TZif"), make([]byte, 16)...)
	for _, n := range []int{0, 0, 0, 0, 1, 2, offset} { // No transitions, one type, and two bytes for its name.
		zone = append(zone, byte(n>>24), byte(n>>16), byte(n>>8), byte(n))
	}
	file := filepath.Join(t.TempDir(), "zone")
	if err := os.WriteFile(file, append(zone, 0, 0, 'X', 0), 0o600); err != nil {
		t.Fatal(err)
	}
	term := newUser(t, "TZ="+file).start()
	term.expect("PUZZLES")
	term.send("p")
	next := puzzle.OfDate(midnight)
	term.expect(fmt.Sprintf("%-22s %s %s", "Puzzle of the day", next.Style, next.Difficulty))
}
