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

// images is what is known about the terminal's support for images, and what is still to be asked.
type images struct {
	graphics.Support
	painter graphics.Painter // Nil until the protocol is settled.

	detecting            bool // The terminal's answers choose the protocol.
	askProtocol, askCell bool // The query is to be sent with the next frame.
	lost                 bool // The terminal may have lost its images, so all must be sent again.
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

// addImages puts a canvas's picture into a frame.
func (l *loop) addImages(f *frame, canvas *ui.Canvas) {
	if l.images.askCell {
		f.before = append(f.before, cellQuery)
	}
	// Nothing waits for the answers. The attributes query follows the first screen, so by
	// the time that its answer enables images, the link's speed has been measured.
	if l.images.askProtocol {
		f.before = append(f.before, kittyQuery)
		f.after = append(f.after, attributesQuery)
	}
	l.images.askCell, l.images.askProtocol = false, false
	if l.images.painter == nil {
		return
	}
	if l.images.lost {
		f.before = append(f.before, l.forgetImages()...)
		l.images.lost = false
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

// inPieces splits image output between escape sequences, so that a large frame can be abandoned half way.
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

// learnImages reads an answer to the queries about images, and picks the best protocol on offer. The
// choice is made at the device attributes, which are the last answer and which every terminal gives.
func (l *loop) learnImages(a answer) {
	var height, width uint8 // A larger number can't be a character's size, and would cost gigabytes of images.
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
	if slices.Contains(strings.Split(list, ";")[1:], "4") { // The first number is the terminal's model, not a feature.
		l.images.Protocol = max(l.images.Protocol, graphics.Sixel)
	}
	if l.images.Protocol != graphics.None {
		l.images.painter = graphics.NewPainter(l.images.Protocol)
		l.images.detecting = false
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
		l.app.Limits.Images = l.images.Support
		l.dirty = true
	}
}
