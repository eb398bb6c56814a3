package term

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"

	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
)

const (
	// The kitty protocol has a query of its own. Some terminals print it, so the window is cleared again.
	kittyQuery = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\" + "\x1b[2J"
	kittyYes   = "\x1b_Gi=31;OK\x1b\\"
	// Sixel is number 4 among the device attributes.
	attributesQuery = "\x1b[c"
	// The answer has a character's height and width in pixels.
	cellQuery, cellAnswer = "\x1b[16t", "\x1b[6;%d;%dt"
)

// images is the state of the pixel view's side of the terminal.
type images struct {
	graphics.Support
	painter graphics.Painter // Nil until the protocol is settled.

	detecting            bool // The terminal's answers choose the protocol.
	askProtocol, askCell bool // With the next frame.
	lost                 bool // What the terminal has of them is not known.
}

// newImages takes the protocol that PACMAZE_IMAGES names, or else prepares to ask the terminal.
func newImages() (images, error) {
	var protocol graphics.Protocol
	switch choice := os.Getenv("PACMAZE_IMAGES"); strings.ToLower(choice) {
	case "":
		return images{detecting: mayShowImages(), askProtocol: mayShowImages()}, nil
	case "none":
		return images{}, nil
	case "kitty":
		protocol = graphics.Kitty
	case "sixel":
		protocol = graphics.Sixel
	default:
		return images{}, fmt.Errorf("PACMAZE_IMAGES is %q, but must be kitty, sixel or none", choice)
	}
	return images{Support: graphics.Support{Protocol: protocol}, painter: graphics.NewPainter(protocol)}, nil
}

// mayShowImages rules out the Linux console, and multiplexers, which would
// answer for themselves and not for the terminal, or take a query for a title.
func mayShowImages() bool { return os.Getenv("TERM") != "linux" && !inMultiplexer() }

// inMultiplexer reports whether the program runs in tmux, screen or Zellij.
func inMultiplexer() bool {
	name := os.Getenv("TERM")
	return strings.HasPrefix(name, "screen") || strings.HasPrefix(name, "tmux") ||
		os.Getenv("TMUX")+os.Getenv("STY")+os.Getenv("ZELLIJ") != ""
}

// addImages puts a canvas's picture into a frame.
func (l *loop) addImages(f *frame, canvas *ui.Canvas) {
	if l.images.askCell {
		f.before = append(f.before, cellQuery)
	}
	// Nothing waits for the answers. The attributes are asked for after the first
	// screen, so by their answer we know whether the link is too slow.
	if l.images.askProtocol {
		f.before, f.after = append(f.before, kittyQuery), append(f.after, attributesQuery)
	}
	l.images.askCell, l.images.askProtocol = false, false
	if l.images.painter == nil {
		return
	}
	if l.images.lost {
		f.before, l.images.lost = append(f.before, l.forgetImages()...), false
	}
	f.images = inPieces(l.images.painter.Paint(canvas.Picture()))
}

// forgetImages returns what takes every image off the screen and out of the terminal's memory.
func (l *loop) forgetImages() []string {
	if l.images.painter == nil {
		return nil
	}
	return inPieces(l.images.painter.Forget())
}

// inPieces cuts between sequences, so that a large frame can be given up half way.
func inPieces(sequences []byte) []string {
	const terminator = "\x1b\\"
	var pieces []string
	for len(sequences) > 0 {
		end := len(sequences)
		if i := bytes.Index(sequences[min(pieceSize, end):], []byte(terminator)); i >= 0 {
			end = pieceSize + i + len(terminator)
		}
		pieces, sequences = append(pieces, string(sequences[:end])), sequences[end:]
	}
	return pieces
}

// learnImages takes the best protocol that is offered. The device attributes are the last answer, and every terminal gives them.
func (l *loop) learnImages(a answer) {
	var height, width uint8 // More is no character's size, and would cost gigabytes.
	if _, err := fmt.Sscanf(string(a), cellAnswer, &height, &width); err == nil {
		l.images.Cell = image.Pt(int(width), int(height))
		l.offerImages()
	}
	if !l.images.detecting {
		return
	}
	if a == kittyYes {
		l.images.Protocol = graphics.Kitty
	}
	list, starts := strings.CutPrefix(string(a), "\x1b[?")
	list, ends := strings.CutSuffix(list, "c")
	if !starts || !ends {
		return
	}
	if slices.Contains(strings.Split(list, ";")[1:], "4") { // The first is the model.
		l.images.Protocol = max(l.images.Protocol, graphics.Sixel)
	}
	if l.images.Protocol != graphics.None {
		l.images.painter, l.images.detecting = graphics.NewPainter(l.images.Protocol), false
		l.offerImages()
	}
}

// measureCells finds a character's size, which changes with the font's. Where the kernel has none, as in WSL, it asks.
func (l *loop) measureCells() {
	if cell := l.cellSize(); cell.X > 0 && cell.Y > 0 {
		l.images.Cell = cell
	} else {
		l.images.askCell = l.images.detecting || l.images.painter != nil
	}
	l.offerImages()
}

// offerImages tells the app what it can show.
func (l *loop) offerImages() {
	if l.images.painter != nil {
		l.app.Limits.Images, l.stale = l.images.Support, true
	}
}
