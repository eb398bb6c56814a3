package term

import (
	"slices"
	"unicode/utf8"

	"github.com/nsf/termbox-go"

	"pacmaze/internal/ui"
)

// frame is what turns the last picture into the next. It is made only when the
// link is ready for it, so each one that is made is written.
type frame struct {
	wipe  bool // Clear the window first.
	cells []cell
	// Whole sequences to write before and after the cells: queries, the bell.
	// They may move the cursor, but must leave the colours as they are.
	before, after []string
	images        []string // Written after the cells, and given up with them.
}

type cell struct {
	x, y int
	ui.Glyph
}

// scrub is a blank that no canvas has.
const scrub = '\u2002'

var noMarks [2]rune

// endsPiece reports whether a cell must be the last that termbox writes before something else happens.
func (c cell) endsPiece() bool { return c.Rune == scrub || c.Marks != noMarks }

func (f *frame) empty() bool {
	return !f.wipe && len(f.cells)+len(f.before)+len(f.after)+len(f.images) == 0
}

// compose makes the next frame, on the loop's goroutine.
func (l *loop) compose() frame {
	canvas, whole := l.app.Draw(), l.picture.glyphs == nil
	f := frame{wipe: l.wipe, cells: l.picture.changes(canvas)}
	l.wipe = false
	l.addImages(&f, canvas, whole)
	if l.app.TakeBell() {
		f.after = append(f.after, "\a")
	}
	return f
}

// picture is what the window shows once all frames are through. The zero value knows nothing.
type picture struct {
	glyphs []ui.Glyph
	pens   []ui.Style // What each was written with.
	pen    ui.Style   // Of the last cell written.
}

// changes returns the cells in which a canvas differs, and takes it as shown.
func (p *picture) changes(c *ui.Canvas) []cell {
	whole := len(p.glyphs) != c.W*c.H
	if whole {
		p.glyphs, p.pens = make([]ui.Glyph, c.W*c.H), make([]ui.Style, c.W*c.H)
	}
	var cells []cell
	for y := range c.H {
		row, shown, pens := c.Row(y), p.glyphs[y*c.W:], p.pens[y*c.W:]
		if !whole && slices.Equal(row, shown[:c.W]) {
			continue
		}
		spiltLeft := false
		for x, glyph := range row {
			smudged := glyph.Rune == ' ' && (spiltLeft || x+1 < c.W && leavesSpill(shown[x+1], row[x+1]))
			if spiltLeft = leavesSpill(shown[x], glyph); glyph == shown[x] && !whole && !smudged {
				continue
			}
			if glyph.Marks != noMarks || shown[x].Marks != noMarks {
				// termbox knows no marks, and would skip a cell that differs in nothing else.
				cells = append(cells, cell{x, y, ui.Glyph{Rune: scrub, Style: glyph.Style}})
			}
			shown[x] = glyph
			// A blank's ink doesn't show, and keeping the one in use saves some 30 bytes.
			if (glyph.Rune == ' ' || glyph.Rune == ui.OtherBlank) && glyph.BG == p.pen.BG && !glyph.Reverse && !p.pen.Reverse {
				glyph.Style = p.pen
			}
			if smudged && glyph.Style == pens[x] { // termbox would skip it.
				glyph.Bold = !glyph.Bold
			}
			p.pen, pens[x] = glyph.Style, glyph.Style
			cells = append(cells, cell{x, y, glyph})
		}
	}
	return cells
}

// leavesSpill reports whether a half block goes. In xterm it spills into its
// neighbours, where it would leave a trail unless they are written again.
func leavesSpill(was, is ui.Glyph) bool { return was.Rune == '▄' && was.FG != ui.Black && was != is }

// cost is about how many bytes termbox writes for a cell after another. It doesn't tell.
func (c cell) cost(previous cell) int {
	const move, colors = 8, 28
	bytes := utf8.RuneLen(c.Rune)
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
		if color == ui.Black && depth != ui.Colors256 {
			return termbox.ColorBlack
		}
		return termbox.Attribute(color) + 1 // termbox wants the palette index plus 1.
	}
	if style.FG != ui.Plain {
		fg, bg = attribute(style.FG), attribute(style.BG)
	}
	if style.Bold {
		fg |= termbox.AttrBold
	}
	if style.Reverse {
		fg |= termbox.AttrReverse
	}
	return fg, bg
}
