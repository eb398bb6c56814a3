package term

import (
	"bytes"
	"image"
	"os"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"pacmaze/internal/graphics"
	"pacmaze/internal/ui"
)

// The kitty protocol has a query of its own. Sixel is number 4 among the device attributes.
const (
	kittyQuery      = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
	kittyYes        = "\x1b_Gi=31;OK\x1b\\"
	attributesQuery = "\x1b[c"
)

// images is the state of the pixel view's side of the terminal.
type images struct {
	asked    bool
	lost     bool // What the terminal has of them is not known.
	protocol graphics.Protocol
	painter  graphics.Painter // Nil until there is a protocol.
}

// mayShowImages rules out the Linux console, and tmux and screen, which would
// answer for themselves and not for the terminal, or take a query for a title.
func mayShowImages() bool {
	name := os.Getenv("TERM")
	return name != "linux" && !strings.HasPrefix(name, "screen") && !strings.HasPrefix(name, "tmux") &&
		os.Getenv("TMUX") == "" && os.Getenv("STY") == ""
}

// addImages puts a canvas's picture into a frame.
func (l *loop) addImages(f *frame, canvas *ui.Canvas) {
	// Nothing waits for the answers. A terminal that prints kitty's query has it covered by the first
	// screen. The other comes after that, so by its answer we know whether the link is too slow.
	if !l.images.asked && mayShowImages() {
		f.before, f.after = append(f.before, kittyQuery), append(f.after, attributesQuery)
	}
	l.images.asked = true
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
	if a == kittyYes {
		l.images.protocol = graphics.Kitty
	}
	list, starts := strings.CutPrefix(string(a), "\x1b[?")
	list, ends := strings.CutSuffix(list, "c")
	if !starts || !ends || l.images.painter != nil || !mayShowImages() {
		return
	}
	if slices.Contains(strings.Split(list, ";")[1:], "4") { // The first is the model.
		l.images.protocol = max(l.images.protocol, graphics.Sixel)
	}
	if l.images.protocol != graphics.None {
		l.images.painter, l.stale = graphics.NewPainter(l.images.protocol), true
		l.measureCells()
	}
}

// measureCells tells the app what it can show, which changes with the font's size.
func (l *loop) measureCells() {
	if l.images.painter == nil {
		return
	}
	support := graphics.Support{Protocol: l.images.protocol}
	l.control(func(fd int) {
		if size, err := unix.IoctlGetWinsize(fd, unix.TIOCGWINSZ); err == nil && size.Col > 0 && size.Row > 0 {
			support.Cell = image.Pt(int(size.Xpixel/size.Col), int(size.Ypixel/size.Row))
		}
	})
	l.app.Limits.Images = support
}
