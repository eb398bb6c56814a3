package e2e

import (
	"strings"
	"testing"

	xterm "github.com/charmbracelet/x/term"
	"golang.org/x/sys/unix"
)

func setSize(fd, columns, rows int) error {
	return unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Col: uint16(columns), Row: uint16(rows)})
}

// changeModes sets the terminal's modes, as stty does.
func (term *terminal) changeModes(change func(*unix.Termios)) {
	term.t.Helper()
	term.control(func(fd int) error {
		state, err := xterm.GetState(uintptr(fd))
		if err != nil {
			return err
		}
		change(&state.Termios)
		return xterm.SetState(uintptr(fd), state)
	})
}

// cooked reports whether the terminal echoes and edits lines, as a shell leaves it.
func (term *terminal) cooked() (cooked bool) {
	term.t.Helper()
	term.control(func(fd int) error {
		modes, err := xterm.GetState(uintptr(fd))
		cooked = err == nil && modes.Lflag&unix.ECHO != 0 && modes.Lflag&unix.ICANON != 0
		return err
	})
	return cooked
}

// screenRestored reports whether every mode that the program has switched is back as it was.
func (term *terminal) screenRestored() bool {
	output := term.written()
	after := func(last, first string) bool {
		return strings.LastIndex(output, last) >= strings.LastIndex(output, first)
	}
	for _, mode := range []string{"1049", "1000", "1002", "1004", "1006", "2004", "2026"} {
		if !after("\x1b[?"+mode+"l", "\x1b[?"+mode+"h") {
			return false
		}
	}
	return after("\x1b[?25h", "\x1b[?25l") && strings.Count(output, "\x1b]104;") >= strings.Count(output, "\x1b]4;")
}

func (term *terminal) expectRestored() {
	term.t.Helper()
	term.await("the terminal to be restored", func() bool { return term.screenRestored() && term.cooked() })
}

// expectMouse waits until the terminal reports the mouse to the game, or doesn't.
func (term *terminal) expectMouse(reported bool) {
	term.t.Helper()
	term.await("the mouse's mode", func() bool {
		output := term.written()
		return strings.LastIndex(output, "\x1b[?1000h") > strings.LastIndex(output, "\x1b[?1000l") == reported
	})
}

func TestTheMouseCanBeTurnedOffAndStaysOff(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	term := u.start()
	term.expect("EXIT PACMAN")
	term.expectMouse(true)
	term.send("op")
	term.expectMouse(false)
	term.send(ctrlZ)
	term.expect("Press Enter")
	term.send(enter)
	term.expect("Mouse")
	if count := strings.Count(term.written(), "\x1b[?1000h"); count != 1 {
		t.Errorf("the mouse was turned on %d times", count)
	}
	term.send(ctrlC)
	term.wait()

	term = u.start()
	term.send("o")
	term.expect("Mouse                   off")
	term.expectMouse(false)
	term.send("p")
	term.expectMouse(true)
}
