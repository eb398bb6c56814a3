// Package term connects a ui.App to the real terminal: its modes, input, signals and
// clock. It is the only user of termbox, and uses it only to draw.
//
// Run has three goroutines. The reader passes on the terminal's bytes. The loop decodes them into
// events (decoder), hands those to the App, has the App draw, and compares the canvas with what
// the window shows (screenBuffer) to make a frame. The painter writes the frames. Only the painter
// ever waits for the terminal, so keys, timers and saving go on when it has stopped reading.
//
// The painter asks the terminal for its status now and then. From the answers, link knows
// how far behind the terminal is, and the loop makes no frame until it has caught up.
package term

import (
	"errors"
	"image"
	"os"

	xterm "github.com/charmbracelet/x/term"
	"golang.org/x/sys/unix"
)

// terminal is the controlling terminal. Its methods ignore errors, since the reader notices when it closes.
type terminal struct {
	tty   *os.File
	modes *xterm.State // The modes as the shell left them.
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

// control calls use with the file descriptor. File.Fd is avoided because it would make the file blocking.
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

// inForeground reports whether the program's job owns the terminal. It is also true of
// a closed terminal, so that the reader gets to notice that.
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
