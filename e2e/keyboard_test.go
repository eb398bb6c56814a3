package e2e

import (
	"strings"
	"testing"
	"time"
)

func TestOtherLayoutsAndTheKeypadWork(t *testing.T) {
	t.Parallel()
	for name, keys := range map[string]struct{ start, left, leave string }{
		"Russian":            {"1", "ф", "Жй"},
		"Russian, own colon": {"1", "Ф", ":й"},
		"Greek":              {"1", "α", ":;"},
		"Greek, dead key":    {"1", left, "¨;"},
		"NumLock":            {"1", "4", ":q"},
		"application keypad": {"\x1bOq", "\x1bOt", ":q"},
		"no NumLock":         {"\x1bOM", "\x1bOD", ":q"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			term := newUser(t).start()
			term.expect("EXIT PACMAN")
			term.send(keys.start + keys.left)
			term.awaitScreen("a score", scored.MatchString)
			term.send(keys.leave)
			term.expect("EXIT PACMAN")
		})
	}
}

func TestInAGreekLocaleQQuitsBeforeAnyLetter(t *testing.T) {
	t.Parallel()
	term := newUser(t, "LC_ALL=el_GR.UTF-8").start("play", "tutorial")
	term.expect("MOVES")
	term.send(";")
	if status := term.wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
}

func TestTypedTextStaysInItsOwnScript(t *testing.T) {
	t.Parallel()
	term := newUser(t).start("edit", "mine")
	term.expect("mine")
	term.send(":set name Жук ως;")
	term.expect(":set name Жук ως;")
}

func TestAltAndRxvtKeysLeaveAPromptAlone(t *testing.T) {
	t.Parallel()
	term := newUser(t).start("edit", "mine")
	term.expect("mine")
	term.send(":one\x1bb\x1b[8$two")
	term.expect(":onetwo")
}

func TestAnArrowThatArrivesInPiecesIsAnArrow(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.link.mute = true // A real terminal puts no answer between the pieces.
	term := u.start("edit", "mine")
	term.expect("mine")
	// A busy machine can stretch a gap past what counts as one key, so it may take more than one try.
	term.await("the cursor to have moved", func() bool {
		for _, piece := range []string{":ac", esc, "[", "Db"} {
			term.send(piece)
			time.Sleep(80 * time.Millisecond)
		}
		return strings.Contains(term.screen(), ":ab")
	})
}

func TestAGamePausesWhenItsWindowLosesTheFocus(t *testing.T) {
	t.Parallel()
	term := newUser(t).start("play", "level1")
	term.expect("SCORE")
	if !strings.Contains(term.written(), "\x1b[?1004h") {
		t.Error("it never asked for focus reports")
	}
	term.send("\x1b[O")
	term.expect("PAUSED")
}
