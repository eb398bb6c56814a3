package term

import (
	"encoding/base64"
	"fmt"
	"os"
	"slices"
	"strings"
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
	forced bool   // It must be written even if it has not changed. See leavesTrail.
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

// screenBuffer is what the window shows once all frames have been written. The zero value assumes nothing.
type screenBuffer struct {
	glyphs    []ui.Glyph
	styles    []ui.Style // The style that each was really written in. See chooseStyles.
	lastStyle ui.Style   // The style of the last cell written.
	cells     []cell     // The last changes, kept to reuse their memory.

	repaint *gradualRepaint // Nil unless one is in progress.
}

// gradualRepaint spreads a change of the whole window over many frames, one row in each. On a slow
// link that change takes seconds, and the effects of keys can then be sent between the rows.
type gradualRepaint struct {
	rowsDone   int
	mayAdvance bool       // The link has room for another row.
	previous   []ui.Glyph // The previous canvas. Only the rows from rowsDone on are used.
}

func newGradualRepaint(c *ui.Canvas) *gradualRepaint {
	r := &gradualRepaint{}
	for y := range c.H {
		r.previous = append(r.previous, c.Row(y)...)
	}
	return r
}

// rowToShow returns a row as the next frame is to leave it. A row whose turn has not come
// stays as it is shown, except for the cells that have changed since the last canvas.
func (r *gradualRepaint) rowToShow(c *ui.Canvas, y int, shown []ui.Glyph) []ui.Glyph {
	row := c.Row(y)
	switch {
	case y < r.rowsDone:
		return row
	case y == r.rowsDone && r.mayAdvance:
		r.rowsDone++
		r.mayAdvance = slices.Equal(row, shown) // An unchanged row sends nothing, so the next may follow at once.
		return row
	}
	previous, mixed := r.previous[y*c.W:], slices.Clone(shown)
	for x, glyph := range row {
		if glyph != previous[x] {
			mixed[x], previous[x] = glyph, glyph
		}
	}
	return mixed
}

// changes returns the cells in which a canvas differs from the buffer, and
// updates the buffer. The cells are valid until the next call.
func (b *screenBuffer) changes(c *ui.Canvas) []cell {
	if len(b.glyphs) != c.W*c.H {
		// Start from zero glyphs. Only the second half of a wide character equals one, so every
		// other cell gets written.
		b.glyphs, b.styles = make([]ui.Glyph, c.W*c.H), make([]ui.Style, c.W*c.H)
		b.cells = make([]cell, 0, c.W*c.H)
	}
	b.cells = b.cells[:0]
	for y := range c.H {
		row, shown := c.Row(y), b.glyphs[y*c.W:][:c.W]
		if b.repaint != nil {
			row = b.repaint.rowToShow(c, y, shown)
		}
		if !slices.Equal(row, shown) {
			b.updateRow(y, shown, row)
		}
	}
	if b.repaint != nil && b.repaint.rowsDone == c.H {
		b.repaint = nil
	}
	b.chooseStyles(b.cells, c.W)
	return b.cells
}

// updateRow turns shown into row, and adds the cells that must be written to b.cells.
func (b *screenBuffer) updateRow(y int, shown, row []ui.Glyph) {
	spillOnLeft := false
	for x, glyph := range row {
		forced := glyph.Rune == ' ' && (spillOnLeft || x+1 < len(row) && leavesTrail(shown[x+1], row[x+1]))
		spillOnLeft = leavesTrail(shown[x], glyph)
		if glyph == shown[x] && !forced {
			continue
		}
		if glyph.Marks != noMarks || shown[x].Marks != noMarks {
			// termbox knows no marks, and would skip a cell that differs in nothing else.
			b.cells = append(b.cells, placeholderCell(x, y, glyph.Style))
		}
		changed := cell{x: x, y: y, Glyph: glyph, forced: forced}
		if glyph.Marks != noMarks {
			changed.tail = strings.TrimRight(string(glyph.Marks[:]), "\x00")
		}
		shown[x] = glyph
		b.cells = append(b.cells, changed)
	}
}

// leavesTrail reports whether a half block is being replaced. In xterm its glyph overhangs the neighbouring cells, and
// leaves a trail there unless they are written again.
func leavesTrail(was, is ui.Glyph) bool { return was.Rune == '▄' && was.FG != ui.Black && was != is }

// chooseStyles chooses the style in which each blank is written. A blank's foreground doesn't show, so it
// can share the style of a cell next to it in the output, which saves a change of style of some 30 bytes.
func (b *screenBuffer) chooseStyles(cells []cell, width int) {
	for i := range cells {
		c := &cells[i]
		if c.blank() && c.looksSameIn(b.lastStyle) {
			c.Style = b.lastStyle
		} else if c.blank() {
			c.Style = styleAhead(cells[i:])
		}
		last := &b.styles[c.y*width+c.x]
		// termbox skips a cell that it believes unchanged, so change something invisible.
		if c.forced && c.Style == *last {
			c.Bold = !c.Bold
		}
		b.lastStyle, *last = c.Style, c.Style
	}
}

// styleAhead returns the style for the blank cells[0]: that of the next visible
// character, if it has the same background, or else the background alone.
func styleAhead(cells []cell) ui.Style {
	const reach = 8
	for _, next := range cells[:min(reach, len(cells))] {
		if !cells[0].looksSameIn(next.Style) {
			break
		} else if !next.blank() {
			return next.Style
		}
	}
	return ui.Style{BG: cells[0].BG}
}

func (c cell) blank() bool {
	return (c.Rune == ' ' || c.Rune == ui.OtherBlank) && c.Marks == noMarks && !c.Reverse
}

// looksSameIn reports whether a blank looks the same in another style.
func (c cell) looksSameIn(style ui.Style) bool { return style.BG == c.BG && !style.Reverse }
