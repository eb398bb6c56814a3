package term

import (
	"slices"
	"strings"

	"pacmaze/internal/ui"
)

// picture is what the window shows once all frames are through. The zero value knows nothing.
type picture struct {
	glyphs []ui.Glyph
	pens   []ui.Style // What each was written with.
	pen    ui.Style   // Of the last cell written.
	cells  []cell     // The last changes, for their memory.
}

// changes returns the cells in which a canvas differs, and takes it as shown. They are valid until the next call.
func (p *picture) changes(c *ui.Canvas) []cell {
	whole := len(p.glyphs) != c.W*c.H
	if whole {
		p.glyphs, p.pens = make([]ui.Glyph, c.W*c.H), make([]ui.Style, c.W*c.H)
		p.cells = make([]cell, 0, c.W*c.H)
	}
	cells := p.cells[:0]
	for y := range c.H {
		row, shown := c.Row(y), p.glyphs[y*c.W:]
		if !whole && slices.Equal(row, shown[:c.W]) {
			continue
		}
		spiltLeft := false
		for x, glyph := range row {
			smudged := glyph.Rune == ' ' && (spiltLeft || x+1 < c.W && leavesSpill(shown[x+1], row[x+1]))
			spiltLeft = leavesSpill(shown[x], glyph)
			if glyph == shown[x] && !whole && !smudged {
				continue
			}
			if glyph.Marks != noMarks || shown[x].Marks != noMarks {
				// termbox knows no marks, and would skip a cell that differs in nothing else.
				cells = append(cells, scrubCell(x, y, glyph.Style))
			}
			shown[x] = glyph
			changed := cell{x: x, y: y, Glyph: glyph, smudged: smudged}
			if glyph.Marks != noMarks {
				changed.tail = strings.TrimRight(string(glyph.Marks[:]), "\x00")
			}
			cells = append(cells, changed)
		}
	}
	p.choosePens(cells, c.W)
	p.cells = cells
	return cells
}

// leavesSpill reports whether a half block goes. In xterm it spills into its
// neighbours, where it would leave a trail unless they are written again.
func leavesSpill(was, is ui.Glyph) bool { return was.Rune == '▄' && was.FG != ui.Black && was != is }

// choosePens uses that a blank's ink doesn't show, since each change of style costs some 30 bytes.
func (p *picture) choosePens(cells []cell, width int) {
	for i := range cells {
		c := &cells[i]
		if c.blank() && c.shows(p.pen) {
			c.Style = p.pen
		} else if c.blank() {
			c.Style = penAhead(cells[i:])
		}
		last := &p.pens[c.y*width+c.x]
		if c.smudged && c.Style == *last { // termbox would skip it.
			c.Bold = !c.Bold
		}
		p.pen, *last = c.Style, c.Style
	}
}

// penAhead returns for a blank the style that comes next, if that will do, or else one without ink.
func penAhead(cells []cell) ui.Style {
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
