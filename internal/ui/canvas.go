package ui

import (
	"image"
	"slices"
	"unicode"

	"github.com/mattn/go-runewidth"
	"golang.org/x/text/unicode/norm"

	"pacmaze/internal/text"
	"pacmaze/internal/ui/graphics"
)

// Glyph is one character cell.
type Glyph struct {
	Rune rune // Zero in the second column of a wide character.
	// Marks are accents and the like, which take no column of their own. More than two are dropped.
	Marks [2]rune
	Style
}

// Rect is a part of the window.
type Rect struct{ X, Y, W, H int }

// Contains reports whether a column and row lie inside.
func (r Rect) Contains(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// Center returns a rectangle of the given size, or less, in the middle of r.
func (r Rect) Center(w, h int) Rect {
	w, h = min(w, r.W), min(h, r.H)
	return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h}
}

// Inset returns r without margins of x columns and y rows.
func (r Rect) Inset(x, y int) Rect { return Rect{r.X + x, r.Y + y, max(r.W-2*x, 0), max(r.H-2*y, 0)} }

// Canvas is one frame. Drawing outside it is ignored, and nothing drawn on it
// can reach the terminal as a control code.
type Canvas struct {
	W, H int
	// ASCII and Mono say that there is no Unicode, or no colour, so that a screen can choose
	// other shapes. The canvas itself replaces common lines, arrows and blocks with ASCII.
	ASCII, Mono bool
	// FewColors says that there are too few colours to tell the ghosts apart by colour alone.
	FewColors bool
	// FewGlyphs says that the terminal may be a text console, whose font has few symbols.
	FewGlyphs bool
	// ColorBlind says that the colour-blind theme is in use, for code that picks palette
	// colours which the theme doesn't translate.
	ColorBlind bool
	// FixedPalette and Images are those of the app's Limits.
	FixedPalette bool
	Images       graphics.Support
	// Still is true if the screen will not change by itself in the next moment.
	Still bool

	cursor        image.Point
	hasCursor     bool
	selectable    string
	selectableRow int

	palette palette
	glyphs  []Glyph
	sprites []graphics.Sprite
	coming  []*image.RGBA
	hints   []drawnHint
}

func (c *Canvas) reset(w, h int, theme Theme, limits Limits) {
	if limits.NoColor {
		theme = Monochrome
	}
	palette := palette{theme, limits.Colors}
	*c = Canvas{
		W: w, H: h,
		ASCII:        limits.ASCII,
		Mono:         theme == Monochrome,
		FewColors:    theme == Monochrome || limits.Colors != Colors256,
		FewGlyphs:    limits.Colors != Colors256,
		ColorBlind:   theme == ColorBlind,
		FixedPalette: limits.FixedPalette,
		Images:       limits.Images,
		palette:      palette,
		glyphs:       c.glyphs[:0], sprites: c.sprites[:0], hints: c.hints[:0], // Their memory is reused.
	}
	c.glyphs = slices.Grow(c.glyphs, w*h)[:w*h]
	blank := Glyph{Rune: ' ', Style: palette.apply(Style{}, ' ')}
	for i := range c.glyphs[:min(w, w*h)] {
		c.glyphs[i] = blank
	}
	for y := 1; y < h; y++ {
		copy(c.Row(y), c.Row(0))
	}
}

// Bounds returns the whole canvas.
func (c *Canvas) Bounds() Rect { return Rect{W: c.W, H: c.H} }

// Row returns a row as the terminal is to show it, with the theme applied.
func (c *Canvas) Row(y int) []Glyph { return c.glyphs[y*c.W : (y+1)*c.W] }

// Set draws one character, which must be printable and one column wide. Text from users
// must go through Text instead.
func (c *Canvas) Set(x, y int, r rune, style Style) {
	if !c.Bounds().Contains(x, y) {
		return
	}
	if c.ASCII {
		r = toASCII(r)
	}
	row := c.Row(y)
	// Overwriting half of a wide character blanks its other half.
	if row[x].Rune == 0 && x > 0 {
		row[x-1] = Glyph{Rune: ' ', Style: row[x-1].Style}
	}
	if x+1 < c.W && row[x+1].Rune == 0 {
		row[x+1].Rune = ' '
	}
	row[x] = Glyph{Rune: r, Style: c.palette.apply(style, r)}
}

// Restyle changes the style of an area and keeps its characters.
func (c *Canvas) Restyle(area Rect, style Style) {
	for y := max(area.Y, 0); y < min(area.Y+area.H, c.H); y++ {
		for x := max(area.X, 0); x < min(area.X+area.W, c.W); x++ {
			c.Row(y)[x].Style = c.palette.apply(style, c.Row(y)[x].Rune)
		}
	}
}

// Highlight draws an area as the selected entry, and puts the cursor at the start of its text.
func (c *Canvas) Highlight(area Rect) {
	c.Restyle(area, Block(Yellow))
	c.SetCursor(area.X+1, area.Y)
}

// SetCursor says where the terminal's cursor rests after this frame. The cursor stays
// hidden, but screen readers and magnifiers follow it. The last call in a frame wins.
func (c *Canvas) SetCursor(x, y int) {
	if c.Bounds().Contains(x, y) {
		c.cursor, c.hasCursor = image.Pt(x, y), true
	}
}

// Cursor returns the column and row given to SetCursor, and whether it was called in this frame.
func (c *Canvas) Cursor() (at image.Point, ok bool) { return c.cursor, c.hasCursor }

// Fill covers an area with one character.
func (c *Canvas) Fill(area Rect, r rune, style Style) {
	left, right := max(area.X, 0), min(area.X+area.W, c.W)-1
	for y := max(area.Y, 0); y < min(area.Y+area.H, c.H) && left <= right; y++ {
		c.Set(left, y, r, style) // Set handles a wide character that is cut in half, which only the ends can do.
		c.Set(right, y, r, style)
		row := c.Row(y)[left:right]
		for x := range row {
			row[x] = row[0]
		}
	}
}

// Text draws a line of any text and returns the column after it.
func (c *Canvas) Text(x, y int, s string, style Style) int {
	base := -1 // The column of the last character, which takes the marks that follow.
	for _, r := range norm.NFC.String(s) {
		width := runeWidth(r)
		switch {
		case width == 0:
			c.mark(base, y, r)
			continue
		case x >= c.W:
			return x
		case !text.Safe(r):
			c.Set(x, y, unicode.ReplacementChar, style)
		case width == 2 && !c.ASCII && c.Bounds().Contains(x, y) && x+1 < c.W:
			c.Set(x+1, y, ' ', style)
			c.Set(x, y, r, style)
			c.Row(y)[x+1].Rune = 0
		case width == 2:
			c.Fill(Rect{x, y, 2, 1}, '?', style)
		case width == 1:
			c.Set(x, y, r, style)
		}
		base, x = x, x+width
	}
	return x
}

// mark puts a combining mark on a character. Joiners and variation selectors are
// dropped, since terminals disagree on what they do to a width.
func (c *Canvas) mark(x, y int, r rune) {
	if c.ASCII || !c.Bounds().Contains(x, y) || !unicode.IsMark(r) || unicode.Is(unicode.Variation_Selector, r) {
		return
	}
	marks := c.Row(y)[x].Marks[:]
	if free := slices.Index(marks, 0); free >= 0 {
		marks[free] = r
	}
}

// Centered draws a line in the middle of an area's width, cut to fit.
func (c *Canvas) Centered(area Rect, y int, s string, style Style) {
	s = Clip(s, area.W)
	c.Text(area.X+(area.W-Width(s))/2, y, s, style)
}

// narrow measures widths as termbox does: box drawing is one column wide in every locale.
var narrow = runewidth.Condition{StrictEmojiNeutral: true}

// runeWidth returns the columns that a character takes. Like terminals, it follows the
// C library, which gives no width to many combining marks that go-runewidth lacks.
func runeWidth(r rune) int {
	const softHyphen, hangulVowels, hangulEnd = 0xad, 0x1160, 0x1200
	switch {
	case r <= softHyphen || !text.Safe(r):
		return 1
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf), r >= hangulVowels && r < hangulEnd:
		return 0
	}
	return max(narrow.RuneWidth(r), 1)
}
