package term

import (
	"encoding/base64"
	"fmt"
	"os"
	"slices"
	"unicode/utf8"

	"github.com/nsf/termbox-go"

	"pacmaze/internal/ui"
)

// frame is the output that brings the window up to date. A frame is made only when the
// link is ready for it, so every frame that is made gets written.
type frame struct {
	clearWindow bool // Clear the window first.
	cells       []cell
	// Escape sequences to write before and after the cells: queries, modes, the bell, the
	// clipboard. They may move the cursor, but must not change the colours.
	before, after []string
	images        []string // Written after the cells. Like them, they are skipped if the frame is abandoned.
	cursor        string   // Moves the cursor to its resting place, after all else.
}

type cell struct {
	x, y int
	ui.Glyph
	forced bool   // It must be written even if it has not changed. See leavesSpill.
	tail   string // Written straight after the character, bypassing termbox.
}

// placeholder is a blank that no canvas contains, so it differs from any cell.
const placeholder = '\u2002'

// placeholderCell makes termbox write the next cell at the same place, even if it has that one already.
func placeholderCell(x, y int, style ui.Style) cell {
	return cell{x: x, y: y, Glyph: ui.Glyph{Rune: placeholder, Style: style}}
}

var noMarks [2]rune

// endsPiece reports whether termbox must be flushed right after this cell.
func (c cell) endsPiece() bool { return c.Rune == placeholder || c.tail != "" }

func (f *frame) empty() bool {
	return !f.clearWindow && len(f.cells)+len(f.before)+len(f.after)+len(f.images)+len(f.cursor) == 0
}

// compose makes the next frame, on the loop's goroutine.
func (l *loop) compose() frame {
	canvas := l.app.Draw()
	f := frame{clearWindow: l.clearWindow, cells: l.buffer.changes(canvas)}
	l.clearWindow = false
	l.addImages(&f, canvas)
	row, selectable := canvas.Selectable()
	f.cells = appendWrapped(f.cells, canvas, row, selectable)
	if wanted := l.app.Options.Mouse && selectable == ""; wanted != l.mouseOn {
		l.mouseOn = wanted
		f.before = append(f.before, map[bool]string{true: mouseOn, false: mouseOff}[wanted])
	}
	if l.app.TakeBell() {
		f.after = append(f.after, "\a")
	}
	// GNU screen knows no OSC 52, and prints what is beyond 768 bytes of one.
	if text := l.app.TakeCopied(); text != "" && os.Getenv("STY") == "" {
		f.after = append(f.after, "\x1b]52;c;"+base64.StdEncoding.EncodeToString([]byte(text))+"\a")
	}
	f.cursor = l.moveCursor(canvas, !f.empty())
	return f
}

// appendWrapped writes a canvas's selectable text once more, in one piece, if any of its rows has changed.
// termbox moves the cursor at each row, which makes separate lines of them. If the terminal wraps
// the text by itself, a double click selects all of it and the copy has no line breaks.
func appendWrapped(cells []cell, c *ui.Canvas, row int, text string) []cell {
	inText := func(changed cell) bool { return changed.y >= row && (changed.y-row)*c.W < len(text) }
	if !slices.ContainsFunc(cells, inText) {
		return cells
	}
	first := c.Row(row)[0]
	return append(cells, placeholderCell(0, row, first.Style), cell{y: row, Glyph: first, tail: text[1:]})
}

// moveCursor returns the sequence that puts the cursor where the canvas wants it. That is empty
// if the canvas names no place, or if the cursor is there already and nothing has displaced it.
func (l *loop) moveCursor(canvas *ui.Canvas, displaced bool) string {
	move := ""
	if at, ok := canvas.Cursor(); ok {
		move = fmt.Sprintf("\x1b[%d;%dH", at.Y+1, at.X+1)
	}
	if move == l.lastCursorMove && !displaced {
		return ""
	}
	l.lastCursorMove = move
	return move
}

// cost estimates how many bytes termbox writes for a cell that follows previous. termbox doesn't report that.
func (c cell) cost(previous cell) int {
	const move, colors = 8, 28
	bytes := utf8.RuneLen(c.Rune) + len(c.tail)
	if c.y != previous.y || c.x != previous.x+1 {
		bytes += move
	}
	if c.Style != previous.Style {
		bytes += colors
	}
	return bytes
}

func attributes(style ui.Style, depth ui.Depth) (fg, bg termbox.Attribute) {
	attribute := func(color ui.Color) termbox.Attribute {
		if color == ui.Plain {
			return termbox.ColorDefault
		} else if color == ui.Black && depth != ui.Colors256 {
			return termbox.ColorBlack
		}
		return termbox.Attribute(color) + 1 // termbox wants the palette index plus 1.
	}
	fg, bg = attribute(style.FG), attribute(style.BG)
	if style.Bold {
		fg |= termbox.AttrBold
	}
	if style.Reverse {
		fg |= termbox.AttrReverse
	}
	return fg, bg
}
