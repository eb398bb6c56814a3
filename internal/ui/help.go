package ui

// Section is a part of a help screen. A hint without a key is a paragraph.
type Section struct {
	Title string
	Hints []Hint
}

// Help opens a help screen over the current one.
func (a *App) Help(sections ...Section) { a.Push(&help{app: a, sections: sections}) }

type help struct {
	app      *App
	sections []Section
	top      int
	scrolls  bool
	page     int
}

func (h *help) Handle(event Event) {
	mouse, _ := event.(Mouse)
	switch {
	case h.scrolls && (event == Up || mouse.Action == WheelUp):
		h.top--
	case h.scrolls && (event == Down || mouse.Action == WheelDown):
		h.top++
	case h.scrolls && event == PageUp:
		h.top -= h.page
	case h.scrolls && (event == PageDown || event == Space):
		h.top += h.page
	case event == Key(':'): // It starts a command, whose letters must not reach the screen below as keys.
		h.app.Pop()
		h.app.Handle(event)
	case AnyKey(event):
		h.app.Pop()
	}
}

// AnyKey reports whether an event is a key or a click.
func AnyKey(event Event) bool {
	mouse, isMouse := event.(Mouse)
	_, isKey := event.(Key)
	return isKey || isMouse && mouse.Action == Press
}

type helpLine struct {
	Hint
	indent  int
	heading bool
}

func (h *help) lines(width int) []helpLine {
	var lines []helpLine
	for _, section := range h.sections {
		lines = append(lines, helpLine{}, helpLine{Hint: Hint{Does: section.Title}, heading: true})
		keyWidth := 0
		for _, hint := range section.Hints {
			keyWidth = max(keyWidth, Width(hint.Key)+2)
		}
		for _, hint := range section.Hints {
			indent := keyWidth
			if hint.Key == "" {
				indent = 0
			}
			for _, line := range Wrap(hint.Does, width-indent) {
				lines = append(lines, helpLine{Hint: Hint{hint.Key, line}, indent: indent})
				hint.Key = ""
			}
		}
	}
	return lines[1:]
}

func (h *help) Draw(c *Canvas) {
	lines := h.lines(minWidth - 4)
	inside := c.Box(Rect{W: c.W, H: c.H - 1}.Center(minWidth, len(lines)+2), "HELP", Blue)
	h.page, h.scrolls = inside.H, len(lines) > inside.H
	h.top = max(min(h.top, len(lines)-inside.H), 0)
	for i, line := range lines[h.top : h.top+inside.H] {
		style := Style{}
		if line.heading {
			style = Strong(Cyan)
		}
		c.Text(inside.X, inside.Y+i, line.Key, Strong(Yellow))
		c.Text(inside.X+line.indent, inside.Y+i, line.Does, style)
	}
	if h.scrolls {
		c.KeyBar(Hint{"↑↓", "scroll"}, Hint{"Space", "more"}, Hint{"any other key", "back"})
	} else {
		c.KeyBar(AnyKeyTo("back"))
	}
}
