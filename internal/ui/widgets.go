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

// Page returns the area for a screen of text: as large as the smallest window, centred, above the key bar.
func (c *Canvas) Page() Rect { return Rect{W: c.W, H: c.H - 1}.Center(minWidth, minHeight-1) }

// List is a choice among rows, by arrows and Enter or by the mouse.
type List struct {
	Selected int

	places map[int]Rect // Where each visible row was last drawn.
	top    int
}

// Handle moves the selection among count rows, and reports whether one was chosen.
func (l *List) Handle(event Event, count int) bool {
	if count == 0 {
		return false
	}
	l.Selected = min(l.Selected, count-1)
	mouse, isMouse := event.(Mouse)
	switch {
	case event == Enter:
		return true
	case event == Up, isMouse && mouse.Action == WheelUp:
		l.Selected = (l.Selected + count - 1) % count
	case event == Down, isMouse && mouse.Action == WheelDown:
		l.Selected = (l.Selected + 1) % count
	case event == Home:
		l.Selected = 0
	case event == End:
		l.Selected = count - 1
	case isMouse && mouse.Action == Press:
		for i, place := range l.places {
			if i < count && place.Contains(mouse.X, mouse.Y) {
				l.Selected = i
				return true
			}
		}
	}
	return false
}

// HandleKeyed is Handle for rows that can also be chosen by a key of their own.
func (l *List) HandleKeyed(event Event, count int, keyOf func(row int) Key) bool {
	chosen := l.Handle(event, count)
	if key, isKey := event.(Key); isKey {
		for row := range count {
			if key != 0 && keyOf(row) == key.Lower() {
				l.Selected, chosen = row, true
			}
		}
	}
	return chosen
}

// Choose is HandleKeyed for rows that are commands, and runs the one that is chosen.
func (l *List) Choose(event Event, rows KeyTable) bool {
	chosen := l.HandleKeyed(event, len(rows), func(row int) Key { return rows[row].Key })
	if chosen && rows[l.Selected].Do != nil {
		rows[l.Selected].Do()
	}
	return chosen
}

// Window must be called before a frame's rows are drawn. It scrolls the selection into
// view, and returns the rows that fit a height, from first up to but not including last.
func (l *List) Window(count, height int) (first, last int) {
	clear(l.places)
	l.Selected = max(min(l.Selected, count-1), 0)
	l.top = max(min(l.top, l.Selected, count-height), l.Selected-height+1, 0)
	return l.top, min(l.top+height, count)
}

// Row draws the i-th row, with the key that opens it if there is one.
func (l *List) Row(c *Canvas, i int, place Rect, key, label string) {
	if l.places == nil {
		l.places = map[int]Rect{}
	}
	l.places[i] = place
	x := place.X + 1
	if key != "" {
		x = c.Text(x, place.Y, key, Strong(Yellow)) + 2
	}
	c.Text(x, place.Y, Clip(label, place.X+place.W-x), Style{})
	if i == l.Selected {
		c.Highlight(place)
	}
}
