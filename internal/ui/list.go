package ui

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

// Window starts a frame. It returns the rows that a list of some height shows,
// from first up to but not including last, scrolled to the selection.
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
