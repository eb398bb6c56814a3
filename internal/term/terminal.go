// Package term connects an App to the real terminal: its modes, its input, its
// signals and the clock. It is the only user of termbox, and uses it only to draw.
package term

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/nsf/termbox-go"
	"golang.org/x/sys/unix"

	"pacmaze/internal/ui"
)

const (
	// Mouse drags in the SGR encoding, and bracketed paste.
	modesOn  = "\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?2004h"
	modesOff = "\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l"
	// A terminal without synchronized output ignores these.
	frameStart = "\x1b[?2026h"
	frameEnd   = "\x1b[?2026l"
)

// Limits reads from the environment what the terminal can't show.
func Limits() ui.Limits {
	locale := ""
	for _, name := range []string{"LANG", "LC_CTYPE", "LC_ALL"} {
		if value := os.Getenv(name); value != "" {
			locale = strings.ToLower(value)
		}
	}
	return ui.Limits{
		ASCII:   !strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8"),
		NoColor: os.Getenv("NO_COLOR") != "",
	}
}

// terminal is the controlling terminal. Like termbox, it is for one goroutine.
type terminal struct {
	tty   *os.File
	shown []ui.Glyph // The last frame.
}

func openTerminal() (*terminal, error) {
	if os.Getenv("TERM") == "dumb" {
		return nil, errors.New("this terminal (TERM=dumb) can't move its cursor: run the game in another")
	}
	tty, err := os.OpenFile("/dev/tty", os.O_RDWR, 0)
	if err != nil || !isTerminal(unix.Stdin) && !isTerminal(unix.Stdout) {
		return nil, errors.New("there is no terminal to play in; the commands in --help other than play, edit and replay need none")
	}
	t := &terminal{tty: tty}
	return t, t.enter()
}

func isTerminal(fd int) bool {
	_, err := unix.IoctlGetWinsize(fd, unix.TIOCGWINSZ)
	return err == nil
}

// IsTerminal reports whether a file is a terminal.
func IsTerminal(file *os.File) bool { return isTerminal(int(file.Fd())) }

func (t *terminal) enter() error {
	// termbox's terminfo reader fails on many terminals, and its built-in table suits them all.
	name := "xterm"
	if os.Getenv("TERM") == "linux" {
		name = "linux"
	}
	defer setenv("TERM", name)()
	defer setenv("TERMINFO", os.DevNull)()
	if err := termbox.Init(); err != nil {
		return fmt.Errorf("can't set up the terminal: %w", err)
	}
	// This stops termbox's own reader, which loses input and spins once the terminal closes.
	signal.Ignore(syscall.SIGIO)
	termbox.SetOutputMode(termbox.Output256)
	t.send(modesOn)
	t.shown = nil
	return nil
}

func (t *terminal) leave() {
	if termbox.IsInit {
		t.send(modesOff)
		termbox.Close()
	}
}

// send ignores errors: the reader notices a closed terminal.
func (t *terminal) send(sequence string) { _, _ = t.tty.WriteString(sequence) }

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

// wipe clears the window. A terminal that was resized has lost its contents,
// even if it has ended up as large as it was.
func (t *terminal) wipe() {
	t.size()
	_ = termbox.Sync()
}

// size also makes the next frame a whole one.
func (t *terminal) size() (width, height int) {
	_ = termbox.Clear(termbox.ColorDefault, termbox.ColorDefault) // Size is stale without it.
	t.shown = nil
	return termbox.Size()
}

// show writes what has changed since the last frame, and nothing if nothing has.
func (t *terminal) show(c *ui.Canvas) {
	whole := len(t.shown) != c.W*c.H
	if whole {
		t.shown = make([]ui.Glyph, c.W*c.H)
	}
	changed := false
	var last ui.Style
	for y := range c.H {
		shown := t.shown[y*c.W:]
		for x, glyph := range c.Row(y) {
			if glyph == shown[x] && !whole {
				continue
			}
			shown[x] = glyph
			// A blank's ink doesn't show, and keeping the one in use saves some 30 bytes.
			if changed && glyph.Rune == ' ' && glyph.BG == last.BG && !glyph.Reverse && !last.Reverse {
				glyph.Style = last
			}
			changed, last = true, glyph.Style
			fg, bg := attributes(glyph.Style)
			termbox.SetCell(x, y, glyph.Rune, fg, bg)
		}
	}
	if changed {
		t.send(frameStart)
		_ = termbox.Flush()
		t.send(frameEnd)
	}
}

func attributes(style ui.Style) (fg, bg termbox.Attribute) {
	if style.FG != ui.Plain { // termbox wants the palette index plus 1.
		fg, bg = termbox.Attribute(style.FG)+1, termbox.Attribute(style.BG)+1
	}
	if style.Bold {
		fg |= termbox.AttrBold
	}
	if style.Reverse {
		fg |= termbox.AttrReverse
	}
	return fg, bg
}
