// Package keys maps keys to the games' named actions.
//
// One table lists every action with its default keys. A Map holds the keys that the
// player has changed, and looks up the action for a key. The key bars, the help and the
// screen for rebinding are all drawn from the table and the Map.
package keys

import (
	"slices"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// The actions. Options store these names.
const (
	Up       ui.Action = "up"
	Left     ui.Action = "left"
	Down     ui.Action = "down"
	Right    ui.Action = "right"
	Pause    ui.Action = "pause"
	EndCheat ui.Action = "end-cheat"
	Undo     ui.Action = "undo"
	Redo     ui.Action = "redo"
	Retry    ui.Action = "retry"
	Hint     ui.Action = "hint"
	Rescue   ui.Action = "rescue"
	Continue ui.Action = "continue"
	Menu     ui.Action = "menu"
	Quit     ui.Action = "quit"
	View     ui.Action = "view"
	Sound    ui.Action = "sound"
	Help     ui.Action = "help"
)

// Scope is the games in which an action applies. Two actions can share a key if they share no game.
type Scope uint8

// The scopes.
const (
	Arcade Scope = 1 << iota
	Puzzle
	both = Arcade | Puzzle
)

// Entry describes an action.
type Entry struct {
	Action ui.Action
	Label  string // For key bars and lists.
	About  string // For the help.
	Scope  Scope

	defaults []ui.Key // The keys until the player chooses others.
	fixedKey ui.Key   // A key that works whatever the player chooses, or 0.
}

// The four directions come first, in the order of levels.Dirs.
var table = []Entry{
	{Up, "up", "Go up.", both, []ui.Key{'w'}, ui.Up},
	{Left, "left", "Go left.", both, []ui.Key{'a'}, ui.Left},
	{Down, "down", "Go down.", both, []ui.Key{'s'}, ui.Down},
	{Right, "right", "Go right.", both, []ui.Key{'d'}, ui.Right},
	{Pause, "pause", "Pause, and play on.", Arcade, []ui.Key{ui.Space, 'p'}, ui.Esc},
	{EndCheat, "end the cheat", "Turn the cheat off.", Arcade, []ui.Key{'q'}, 0},
	{Undo, "undo", "Undo a move, a click or a retry.", Puzzle, []ui.Key{'u'}, ui.Backspace},
	{Redo, "redo", "Redo what was undone.", Puzzle, []ui.Key{'y', ui.Ctrl('r')}, 0},
	{Retry, "retry", "Start the map again.", Puzzle, []ui.Key{'r'}, 0},
	{Hint, "hint", "Show what to do next; press again for the way.", Puzzle, []ui.Key{'h'}, 0},
	{Rescue, "go back", "Go back to the last position that could be won.", Puzzle, []ui.Key{'b'}, 0},
	{Continue, "continue", "Go on to the next map, after a win.", Puzzle, []ui.Key{'c'}, ui.Enter},
	{Menu, "menu", "Go to the menu.", Puzzle, []ui.Key{'m'}, ui.Esc},
	{Quit, "quit", "Quit the program.", Puzzle, []ui.Key{'q'}, 0},
	{View, "view", "Switch between the views.", both, []ui.Key{'v'}, 0},
	{Sound, "sound", "Turn the sound on or off.", both, []ui.Key{'n'}, 0},
	{Help, "help", "Open this help.", both, []ui.Key{'?'}, 0},
}

// Table lists the actions.
func Table() []Entry { return slices.Clone(table) }

func entryOf(action ui.Action) Entry {
	return table[slices.IndexFunc(table, func(e Entry) bool { return e.Action == action })]
}

// steering returns the entries of the four directions.
func steering() []Entry { return table[:4] }

// Dir returns the direction that an action steers in, if any.
func Dir(action ui.Action) levels.Dir {
	return levels.Dir(slices.IndexFunc(steering(), func(e Entry) bool { return e.Action == action }) + 1)
}

// Preset is a well-known set of steering keys.
type Preset struct {
	Name    string
	letters string // Up, left, down and right.
}

// Presets lists them, the default first.
func Presets() []Preset { return []Preset{{"WASD", "wasd"}, {"vi", "khjl"}, {"ZQSD", "zqsd"}} }

// keypad has the digits that a keypad's arrows send with NumLock on. They steer unless
// they are bound to something else.
const keypad = "8426"
