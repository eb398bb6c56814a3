package term

import "strings"

const (
	// provingBytes fills the kernel's buffer, and then lasts long enough for the gauge.
	provingBytes = kernelBuffer + 10*kernelStep
	// filler hides the cursor, which is hidden already.
	filler = "\x1b[?25l"
)

// padding returns what makes a frame long enough to show the rate of a mute link.
// A pty tells nothing until it is full (its TIOCOUTQ is always 0), and a view that
// filled it only in play would by then be seconds behind the keys.
func padding(cells []cell) []string {
	missing := provingBytes
	for _, piece := range split(cells) {
		missing -= piece.bytes
	}
	var pieces []string
	for piece := strings.Repeat(filler, pieceSize/len(filler)); missing > 0; missing -= len(piece) {
		pieces = append(pieces, piece)
	}
	return pieces
}
