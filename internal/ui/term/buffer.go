package term

import (
	"slices"
	"strings"

	"pacmaze/internal/ui"
)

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
	previous   []ui.Glyph // The last canvas, below rowsDone.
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
		r.mayAdvance = slices.Equal(row, shown) // Such a row costs nothing.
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
func (p *screenBuffer) changes(c *ui.Canvas) []cell {
	if len(p.glyphs) != c.W*c.H {
		// The zero glyph is the second half of a wide character, so all that needs writing will differ.
		p.glyphs, p.styles = make([]ui.Glyph, c.W*c.H), make([]ui.Style, c.W*c.H)
		p.cells = make([]cell, 0, c.W*c.H)
	}
	p.cells = p.cells[:0]
	for y := range c.H {
		row, shown := c.Row(y), p.glyphs[y*c.W:][:c.W]
		if p.repaint != nil {
			row = p.repaint.rowToShow(c, y, shown)
		}
		if !slices.Equal(row, shown) {
			p.updateRow(y, shown, row)
		}
	}
	if p.repaint != nil && p.repaint.rowsDone == c.H {
		p.repaint = nil
	}
	p.chooseStyles(p.cells, c.W)
	return p.cells
}

// updateRow turns shown into row, and adds the cells that must be written to p.cells.
func (p *screenBuffer) updateRow(y int, shown, row []ui.Glyph) {
	spillOnLeft := false
	for x, glyph := range row {
		forced := glyph.Rune == ' ' && (spillOnLeft || x+1 < len(row) && leavesSpill(shown[x+1], row[x+1]))
		spillOnLeft = leavesSpill(shown[x], glyph)
		if glyph == shown[x] && !forced {
			continue
		}
		if glyph.Marks != noMarks || shown[x].Marks != noMarks {
			// termbox knows no marks, and would skip a cell that differs in nothing else.
			p.cells = append(p.cells, placeholderCell(x, y, glyph.Style))
		}
		changed := cell{x: x, y: y, Glyph: glyph, forced: forced}
		if glyph.Marks != noMarks {
			changed.tail = strings.TrimRight(string(glyph.Marks[:]), "\x00")
		}
		shown[x] = glyph
		p.cells = append(p.cells, changed)
	}
}

// leavesSpill reports whether a half block is being replaced. In xterm its glyph overhangs
// the neighbouring cells, and leaves a trail there unless they are written again.
func leavesSpill(was, is ui.Glyph) bool { return was.Rune == '▄' && was.FG != ui.Black && was != is }

// chooseStyles chooses the style in which each blank is written. A blank's foreground doesn't show, so it
// can share the style of a cell next to it in the output, which saves a change of style of some 30 bytes.
func (p *screenBuffer) chooseStyles(cells []cell, width int) {
	for i := range cells {
		c := &cells[i]
		if c.blank() && c.shows(p.lastStyle) {
			c.Style = p.lastStyle
		} else if c.blank() {
			c.Style = styleAhead(cells[i:])
		}
		last := &p.styles[c.y*width+c.x]
		// termbox skips a cell that it believes unchanged, so change something invisible.
		if c.forced && c.Style == *last {
			c.Bold = !c.Bold
		}
		p.lastStyle, *last = c.Style, c.Style
	}
}

// styleAhead returns the style for the blank cells[0]: that of the next visible
// character, if it has the same background, or else the background alone.
func styleAhead(cells []cell) ui.Style {
	const reach = 8
	for _, next := range cells[:min(reach, len(cells))] {
		if !cells[0].shows(next.Style) {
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

// shows reports whether a blank looks the same in another style.
func (c cell) shows(style ui.Style) bool { return style.BG == c.BG && !style.Reverse }
