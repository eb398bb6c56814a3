// Package term connects an App to the real terminal: its modes, its input, its
// signals and the clock. It is the only user of termbox, and uses it only to draw.
package term

import (
	"errors"
	"image"
	"os"

	xterm "github.com/charmbracelet/x/term"
	"golang.org/x/sys/unix"
)

// terminal is the controlling terminal. Its methods ignore errors: the reader notices when it closes.
type terminal struct {
	tty   *os.File
	modes *xterm.State // As the shell left them.
}

func openTerminal() (*terminal, error) {
	if os.Getenv("TERM") == "dumb" {
		return nil, errors.New("this terminal (TERM=dumb) can't move its cursor: run the game in another")
	}
	tty, err := os.OpenFile("/dev/tty", os.O_RDWR, 0)
	if err != nil || !xterm.IsTerminal(uintptr(unix.Stdin)) && !xterm.IsTerminal(uintptr(unix.Stdout)) {
		return nil, errors.New("there is no terminal to play in; the commands in --help other than play, edit and replay need none")
	}
	return &terminal{tty: tty}, nil
}

// IsTerminal reports whether a file is a terminal.
func IsTerminal(file *os.File) bool { return xterm.IsTerminal(file.Fd()) }

// control lends out the descriptor. File.Fd would make it blocking.
func (t *terminal) control(use func(fd int)) {
	if conn, err := t.tty.SyscallConn(); err == nil {
		_ = conn.Control(func(fd uintptr) { use(int(fd)) })
	}
}

func (t *terminal) write(sequence string) { _, _ = t.tty.WriteString(sequence) }

func (t *terminal) size() (width, height int) {
	t.control(func(fd int) { width, height, _ = xterm.GetSize(uintptr(fd)) })
	return width, height
}

// cellSize returns a character's size in pixels, or zero if the kernel has not been told.
func (t *terminal) cellSize() (cell image.Point) {
	t.control(func(fd int) {
		if size, err := unix.IoctlGetWinsize(fd, unix.TIOCGWINSZ); err == nil && size.Col > 0 && size.Row > 0 {
			cell = image.Pt(int(size.Xpixel/size.Col), int(size.Ypixel/size.Row))
		}
	})
	return cell
}

func (t *terminal) discardOutput() { t.control(func(fd int) { _ = flushOutput(fd) }) }

func (t *terminal) saveModes() {
	t.control(func(fd int) { t.modes, _ = xterm.GetState(uintptr(fd)) })
}

func (t *terminal) restoreModes() {
	if t.modes != nil {
		t.control(func(fd int) { _ = xterm.Restore(uintptr(fd), t.modes) })
	}
}

// inForeground is true of a closed terminal too, which is left to others to find.
func (t *terminal) inForeground() bool {
	ours := true
	t.control(func(fd int) {
		owner, err := unix.IoctlGetInt(fd, unix.TIOCGPGRP)
		ours = err != nil || owner == unix.Getpgrp()
	})
	return ours
}

func setenv(name, value string) (restore func()) {
	// These fail only for a name or value that no environment can hold.
	old, had := os.LookupEnv(name)
	_ = os.Setenv(name, value)
	return func() {
		if had {
			_ = os.Setenv(name, old)
		} else {
			_ = os.Unsetenv(name)
		}
	}
}
