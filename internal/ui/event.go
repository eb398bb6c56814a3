package ui

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pacmaze/levels"
)

// Event is something that a screen may react to: a Key, Mouse, Paste or Signal.
type Event interface{ event() }

func (Key) event()    {}
func (Mouse) event()  {}
func (Paste) event()  {}
func (Signal) event() {}

// MouseAction is what the mouse did.
type MouseAction uint8

// The mouse's actions.
const (
	Press MouseAction = iota
	Drag
	Release
	WheelUp
	WheelDown
)

// Mouse is a mouse event at a column and row, counted from 0.
type Mouse struct {
	Action    MouseAction
	X, Y      int
	Secondary bool // The right button.
}

// Paste is pasted text. It is never taken for keys.
type Paste string

// Signal is an event from the app itself.
type Signal uint8

// The signals.
const (
	Timer    Signal = iota // The time that the screen's Wake named has come.
	Hidden                 // The player can't see the screen: suspended, out of focus, stalled, or too small a window.
	Returned               // The screen above this one has closed.
)

// Key is a typed character, a control code such as Ctrl('r'), or a named key.
type Key rune

// The keys that send a control code.
const (
	Tab       Key = '\t'
	Enter     Key = '\r'
	Esc       Key = 0x1b
	Space     Key = ' '
	Backspace Key = 0x7f
)

// The keys that send a sequence.
const (
	Up Key = -1 - iota
	Left
	Down
	Right
	ShiftUp
	ShiftLeft
	ShiftDown
	ShiftRight
	ShiftTab
	Home
	End
	PageUp
	PageDown
	Delete
)

// Ctrl returns the key that Ctrl with a letter sends.
func Ctrl(letter rune) Key { return Key(letter & 0x1f) }

// Lower returns the key in the form that commands are matched in: lower case, and as on a US keyboard.
func (k Key) Lower() Key {
	if k < 0 {
		return k
	}
	return Key(unicode.ToLower(rune(k.Latin())))
}

// Arrow returns the direction of an arrow key, with Shift or without.
func (k Key) Arrow() levels.Dir {
	if k > Up || k < ShiftRight {
		return levels.None
	}
	return levels.Dirs()[(Up-k)%4]
}

var keyNames = map[Key]string{
	Space: "Space", Tab: "Tab", ShiftTab: "Shift-Tab", Enter: "Enter", Esc: "Esc", Backspace: "Backspace", Delete: "Delete",
	Home: "Home", End: "End", PageUp: "PageUp", PageDown: "PageDown", Up: "↑", Left: "←", Down: "↓", Right: "→",
}

// Name returns the key as screens and stored options spell it, or "" if they can't.
func (k Key) Name() string {
	switch name, named := keyNames[k]; {
	case named:
		return name
	case k > 0 && k <= Ctrl('z'):
		return "Ctrl-" + string(rune('@'+k))
	case k > Space && utf8.ValidRune(rune(k)):
		return string(rune(k))
	}
	return ""
}

// MarshalText stores a key by its name.
func (k Key) MarshalText() ([]byte, error) { return []byte(k.Name()), nil }

// UnmarshalText is the inverse of MarshalText.
func (k *Key) UnmarshalText(name []byte) error {
	key, named := keyNamed(string(name))
	if !named {
		return fmt.Errorf("there is no key %q", name)
	}
	*k = key
	return nil
}

func keyNamed(name string) (Key, bool) {
	first, _ := utf8.DecodeRuneInString(name)
	last, _ := utf8.DecodeLastRuneInString(name)
	for _, key := range append(slices.Collect(maps.Keys(keyNames)), Key(first), Ctrl(last)) {
		if key.Name() == name {
			return key, true
		}
	}
	return 0, false
}

// Action names something that a key does in a game. Package keys lists them.
type Action string

// Bindings holds the keys of the actions that the player has rebound. A Bindings is
// never modified: a change makes a new map.
type Bindings map[Action][]Key

// GreekQuestionMark stands for the semicolon that the Greek layout has in the place of
// q. The driver sends it when it knows that a semicolon came from that layout. As a
// command it counts as q, and a Prompt turns it back into a semicolon.
const GreekQuestionMark Key = '\u037e'

// latinFor gives, for a character of another layout, the US layout's in the same place.
var latinFor = func() map[Key]Key {
	places := map[Key]Key{GreekQuestionMark: 'q'}
	for _, row := range [][2]string{
		{"йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"},
		{"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁ№", `QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>~#`},
		{"іІўЎ", "sSoO"}, // Where Ukrainian and Belarusian differ.
		{"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
		{"΅ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ¨", "WERTYUIOPASDFGHJKLZXCVBNM:"},
		{"άέήίόύώϊϋ", "aehioyviy"}, // Accented letters, typed after a dead key was hit by accident.
	} {
		for i, r := range []rune(row[0]) {
			places[Key(r)] = Key(row[1][i])
		}
	}
	return places
}()

// Latin returns the key in the same place on a US keyboard, if a Russian or
// Greek layout sent this one. It keeps the case.
func (k Key) Latin() Key {
	if latin, ok := latinFor[k]; ok {
		return latin
	}
	return k
}

// LatinCommand applies Latin to each letter of a command that was typed in a prompt. No
// command has a semicolon, so one is taken for the Greek q.
func LatinCommand(name string) string {
	return strings.Map(func(r rune) rune { return rune(Key(r).Latin()) }, strings.ReplaceAll(name, ";", "q"))
}
