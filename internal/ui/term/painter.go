package term

import (
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	xterm "github.com/charmbracelet/x/term"
	"github.com/nsf/termbox-go"
	"golang.org/x/sys/unix"

	"pacmaze/internal/ui"
)

const (
	// Bracketed paste, focus reports, and digits from the keypad.
	modesOn  = "\x1b[?2004h\x1b[?1004h\x1b>"
	modesOff = "\x1b[?1004l\x1b[?2004l" + mouseOff
	// Reports of clicks and drags, in the SGR encoding.
	mouseOn  = "\x1b[?1000h\x1b[?1002h\x1b[?1006h"
	mouseOff = "\x1b[?1006l\x1b[?1002l\x1b[?1000l"
	// A terminal without synchronized output ignores these.
	frameStart = "\x1b[?2026h"
	frameEnd   = "\x1b[?2026l"

	// A large frame is written in pieces of this many bytes, so that the link's speed can be measured between them.
	pieceSize = 1 << 10
)

// painter does all the writing. It has a goroutine of its own, since any write may block for ever.
type painter struct {
	*terminal
	depth        ui.Depth
	darkensTints bool // See tintSequences.
	link         link
	jobs         chan func() error
	done         chan error
	abandon      atomic.Bool // Skip the rest of this frame's cells.
	pending      int         // How many jobs' results the loop has yet to receive. Only the loop uses this field.
}

func newPainter(t *terminal, limits ui.Limits) *painter {
	const most = 16
	p := &painter{terminal: t, depth: limits.Colors, jobs: make(chan func() error, most), done: make(chan error, most)}
	p.darkensTints = limits.Colors == ui.Colors256 && !limits.NoColor && !limits.FixedPalette
	go func() {
		for job := range p.jobs {
			p.done <- job()
		}
	}()
	return p
}

// start queues a job for the painter's goroutine. The other methods may be called only from such jobs.
func (p *painter) start(job func() error) {
	select {
	case p.jobs <- job:
		p.pending++
	default: // Drop the job. Only repeated suspending on a dead link fills the queue.
	}
}

func (p *painter) enter() error {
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
	// Turn output processing off too. Then a write of one piece never blocks half way once there is room.
	p.control(func(fd int) { _, _ = xterm.MakeRaw(uintptr(fd)) })
	if p.depth == ui.Colors256 {
		termbox.SetOutputMode(termbox.Output256)
	}
	p.link.forget()
	darken, _ := p.tintSequences()
	p.send(modesOn + darken)
	return nil
}

func (p *painter) leave(last []string) error {
	if termbox.IsInit {
		p.awaitRoom()
		_, restore := p.tintSequences()
		p.write(strings.Join(last, "") + restore + modesOff)
		termbox.Close()
	}
	return nil
}

// tintSequences returns what gives the tints their darker shades in the terminal's palette
// (OSC 4), and what restores those entries (OSC 104).
func (p *painter) tintSequences() (darken, restore string) {
	if !p.darkensTints {
		return "", ""
	}
	for _, tint := range ui.Tints() {
		darken += fmt.Sprintf("\x1b]4;%d;rgb:%02x/%02x/%02x\a", tint.Color, tint.Shade.R, tint.Shade.G, tint.Shade.B)
		restore += fmt.Sprintf("\x1b]104;%d\a", tint.Color)
	}
	return darken, restore
}

func (p *painter) paint(f frame) {
	pieces := split(f.cells)
	// A frame of several writes is bracketed, so that the terminal shows it all at once. A
	// single write needs no brackets.
	if f.clearWindow || len(pieces)+len(f.before)+len(f.after)+len(f.images) > 1 {
		p.send(frameStart)
		defer p.send(frameEnd)
	}
	if f.clearWindow {
		_ = termbox.Clear(termbox.ColorDefault, termbox.ColorDefault)
		_ = termbox.Sync()
	}
	p.send(f.before...)
	for _, piece := range pieces {
		p.awaitRoom()
		if p.abandon.Load() {
			break
		}
		for _, c := range piece.cells {
			fg, bg := attributes(c.Style, p.depth)
			termbox.SetCell(c.x, c.y, c.Rune, fg, bg)
		}
		_ = termbox.Flush()
		if last := piece.cells[len(piece.cells)-1]; last.tail != "" {
			p.write(last.tail)
		}
		p.count(piece.bytes)
	}
	for _, image := range f.images {
		if !p.abandon.Load() {
			p.send(image)
		}
	}
	p.send(f.after...)
	p.send(f.cursor)
}

// piece is the cells of one write, and an estimate of its bytes.
type piece struct {
	cells []cell
	bytes int
}

// split cuts a frame's cells into pieces of about pieceSize bytes.
func split(cells []cell) []piece {
	var pieces []piece
	var previous cell
	start, bytes := 0, 0
	for i, c := range cells {
		bytes, previous = bytes+c.cost(previous), c
		if bytes >= pieceSize || c.endsPiece() || i == len(cells)-1 {
			pieces = append(pieces, piece{cells[start : i+1], bytes})
			start, bytes = i+1, 0
		}
	}
	return pieces
}

// send writes escape sequences, in pieces, and reports their size to the link.
func (p *painter) send(sequences ...string) {
	for _, sequence := range sequences {
		for part := range slices.Chunk([]byte(sequence), pieceSize) {
			p.awaitRoom()
			p.write(string(part))
		}
		p.count(len(sequence))
	}
}

// count tells the link of bytes written, and sends a status query if one is due.
func (p *painter) count(bytes int) {
	if p.link.wrote(bytes, time.Now()) {
		p.awaitRoom()
		p.write(statusQuery)
	}
}

// awaitRoom waits until the kernel can take more output. It polls, because the kernel
// wakes a blocked writer only when its buffer is almost empty.
func (p *painter) awaitRoom() {
	if p.hasRoom() {
		return
	}
	p.link.setFull(time.Now())
	for pause := 100 * time.Microsecond; !p.hasRoom(); pause = min(2*pause, 20*time.Millisecond) {
		time.Sleep(pause)
	}
	p.link.setFull(time.Time{})
}

// hasRoom reports whether a write would return at once, as it also does on a closed
// terminal. It uses select, since poll doesn't work on a terminal in macOS.
func (p *painter) hasRoom() bool {
	room := true
	p.control(func(fd int) {
		var set unix.FdSet
		set.Set(fd)
		ready, err := unix.Select(fd+1, nil, &set, nil, &unix.Timeval{})
		room = ready > 0 || err != nil
	})
	return room
}
