package ui

import (
	"cmp"
	"slices"
)

// Command is a row of a screen's key table.
type Command struct {
	Key   Key
	Also  []Key  // They do the same, and aren't shown.
	Shown string // In the key's place, as in ↑↓ or 1-5.
	Label string // For the key bar. With none, it isn't there.
	Help  string // For the help, likewise. With no key, it is a paragraph.
	Do    func() // With none, the event is left to the screen, or to its List.
}

// Name returns the command's key as it is shown.
func (c Command) Name() string { return cmp.Or(c.Shown, c.Key.Name()) }

// KeyTable is what a screen's keys do, and what its key bar and its help say of them.
type KeyTable []Command

// Handle runs the first command whose key an event is, and reports whether there is one.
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

// AnyKeyTo returns the key bar's row for a screen that every key and click ends.
func AnyKeyTo(does string) Hint { return Hint{"any key", does} }

// WithHelp adds to a table the ? that opens its help.
func (a *App) WithHelp(title string, table KeyTable) KeyTable {
	return append(table, Command{Key: '?', Label: "help", Do: func() { a.Help(table.Section(title)) }})
}

// Back returns the command that leaves a menu.
func (a *App) Back() Command {
	return Command{Key: Esc, Also: []Key{'m', 'q'}, Label: "back", Do: a.Pop}
}
