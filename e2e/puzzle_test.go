package e2e

import (
	"strings"
	"testing"

	"pacmaze/internal/puzzle/builtin"
)

func TestTheTutorialAndAllNineMapsAreWonWithArrows(t *testing.T) {
	t.Parallel()
	term := newUser(t).start()
	term.expect("PUZZLES")
	term.send("t")
	for _, puzzle := range builtin.All()[:10] {
		term.expect(strings.ToUpper(puzzle.Level().Title), "MOVES 0")
		term.send(strings.NewReplacer("u", up, "l", left, "d", down, "r", right).Replace(puzzle.Solution.String()))
		term.expect("YOU WIN")
		term.send("c")
	}
	term.expect("you have solved every map")
}
