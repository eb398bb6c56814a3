package e2e

import (
	"strings"
	"testing"
)

// expectCursor waits until the terminal's cursor rests at the start of a text.
func (term *terminal) expectCursor(text string) {
	term.t.Helper()
	term.await("the cursor on "+text, func() bool {
		rows := strings.Split(term.screen(), "\n")
		at := term.emulator.CursorPosition()
		row := []rune(rows[at.Y])
		return strings.HasPrefix(string(row[min(at.X, len(row)):]), text)
	})
}

func TestTheCursorRestsOnTheSelectedEntryAndOnThePlayer(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	term := u.start()
	term.expectCursor("1  PLAY NORMAL GAME")
	term.send(down)
	term.expectCursor("2  MAP EDITOR")

	u.write("walk.pac", "\n\n3\n7\n#######\n#p   *#\n#######\nmode: puzzle\n")
	term = u.start("play", "walk.pac")
	term.expectCursor("@")
	term.send(right + right)
	term.expect("MOVES 2")
	term.expectCursor("@")
}
