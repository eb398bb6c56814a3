package ui

import (
	"cmp"
	"slices"
)

// Command is a row of a screen's key table.
type Command struct {
	Key   Key
	Also  []Key  // Other keys that do the same, and aren't shown.
	Shown string // If set, it is shown in place of the key's name, as in ↑↓ or 1-5.
	Label string // The text in the key bar. If it is empty, the command isn't listed there.
	Help  string // The text in the help, if any. Without a key it is shown as a paragraph.
	Do    func() // If it is nil, the key is left to the screen or to its List.
}

// Name returns the command's key as it is shown.
func (c Command) Name() string { return cmp.Or(c.Shown, c.Key.Name()) }

// KeyTable is what a screen's keys do, and what its key bar and its help say of them.
type KeyTable []Command

// Handle runs the first command that has the event as a key, and reports whether there was one.
func (t KeyTable) Handle(event Event) bool {
	key, _ := event.(Key)
	for _, c := range t {
		if key != 0 && c.Do != nil && (c.Key == key.Lower() || slices.Contains(c.Also, key.Lower())) {
			c.Do()
			return true
		}
	}
	return false
}

// Draw draws the key bar.
func (t KeyTable) Draw(c *Canvas) { c.KeyBar(t.Hints()...) }

// Hints returns the keys as the key bar shows them.
func (t KeyTable) Hints() []Hint { return t.hints(func(c Command) string { return c.Label }) }

// Section returns the table as a part of a help screen.
func (t KeyTable) Section(title string) Section {
	return Section{title, t.hints(func(c Command) string { return c.Help })}
}

func (t KeyTable) hints(does func(Command) string) (hints []Hint) {
	for _, c := range t {
		if does(c) != "" {
			hints = append(hints, Hint{c.Name(), does(c)})
		}
	}
	return hints
}

// AnyKeyTo returns the hint for a screen that any key or click closes.
func AnyKeyTo(does string) Hint { return Hint{"any key", does} }

// WithHelp adds to a table the ? that opens its help.
func (a *App) WithHelp(title string, table KeyTable) KeyTable {
	return append(table, Command{Key: '?', Label: "help", Do: func() { a.Help(table.Section(title)) }})
}

// Back returns the command that leaves a menu.
func (a *App) Back() Command {
	return Command{Key: Esc, Also: []Key{'m', 'q'}, Label: "back", Do: a.Pop}
}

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
	h.page = inside.H
	h.scrolls = len(lines) > inside.H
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
