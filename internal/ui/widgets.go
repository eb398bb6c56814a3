package ui

// Box clears an area, frames it, and returns the room inside, with a margin. On a still
// screen the cursor moves into the box, unless it already rests on something outside it.
func (c *Canvas) Box(area Rect, title string, color Color) Rect {
	right, bottom, line := area.X+area.W-1, area.Y+area.H-1, Ink(color)
	c.Fill(area, '─', line)
	c.Fill(area.Inset(0, 1), '│', line)
	c.Fill(area.Inset(1, 1), ' ', Style{})
	c.Set(area.X, area.Y, '┌', line)
	c.Set(right, area.Y, '┐', line)
	c.Set(area.X, bottom, '└', line)
	c.Set(right, bottom, '┘', line)
	if title != "" {
		c.Centered(area.Inset(1, 0), area.Y, " "+title+" ", Strong(color))
	}
	inside := area.Inset(2, 1)
	if c.Still && (!c.hasCursor || area.Contains(c.cursor.X, c.cursor.Y)) {
		c.SetCursor(inside.X, inside.Y)
	}
	return inside
}

// Meter draws a bar that is filled to part of whole, and at least a little if part is not 0.
func (c *Canvas) Meter(area Rect, part, whole int, color Color) {
	c.Fill(area, '·', Ink(Slate))
	area.W = min((area.W*part+whole-1)/max(whole, 1), area.W)
	c.Fill(area, '■', Ink(color))
}

// Pixels draws two square pixels in one character, and leaves it alone if both are dark.
// It uses only backgrounds and the lower half block: in common fonts the other
// blocks leave seams, and spill into their neighbours.
func (c *Canvas) Pixels(x, y int, top, bottom Color) {
	dark := func(color Color) bool { return color == Plain || color == Black || c.Mono && color == Navy }
	switch {
	case dark(top) && dark(bottom):
	case dark(top):
		c.Set(x, y, '▄', Ink(bottom))
	case dark(bottom):
		c.Set(x, y, '▄', Style{FG: Black, BG: top})
	case top == bottom || c.Mono:
		c.Set(x, y, ' ', Style{FG: Black, BG: top})
	default:
		c.Set(x, y, '▄', Style{FG: bottom, BG: top})
	}
}

// Bitmap is a picture with two square pixels to a character. Drawing outside it is ignored.
type Bitmap struct {
	W, H   int
	colors []Color
}

// Reset makes it dark, at a size in pixels, and reuses its memory.
func (b *Bitmap) Reset(w, h int) {
	b.W, b.H = w, h+h%2
	b.colors = append(b.colors[:0], make([]Color, b.W*b.H)...)
}

// Set colours a pixel.
func (b *Bitmap) Set(x, y int, color Color) {
	if uint(x) < uint(b.W) && uint(y) < uint(b.H) {
		b.colors[y*b.W+x] = color
	}
}

// Draw puts it on a canvas, from a column and row.
func (b *Bitmap) Draw(c *Canvas, x, y int) {
	for row := range b.H / 2 {
		tops, bottoms := b.colors[2*row*b.W:], b.colors[(2*row+1)*b.W:]
		if c.ASCII { // It has no half blocks.
			bottoms = tops
		}
		for column := range b.W {
			c.Pixels(x+column, y+row, tops[column], bottoms[column])
		}
	}
}

// Page returns the part of the window that a screen of text uses: the smallest
// window's worth, in the middle, above the key bar.
func (c *Canvas) Page() Rect { return Rect{W: c.W, H: c.H - 1}.Center(minWidth, minHeight-1) }
