package ui

// Box clears an area, frames it, and returns the room inside, with a margin.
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
	return area.Inset(2, 1)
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

// Page returns the part of the window that a screen of text uses: the smallest
// window's worth, in the middle, above the key bar.
func (c *Canvas) Page() Rect { return Rect{W: c.W, H: c.H - 1}.Center(minWidth, minHeight-1) }
