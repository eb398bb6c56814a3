package ui

import (
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"
)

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

// Action names something that a key does in a game. Package keys has the table of them.
type Action string

// Bindings holds the keys of the actions that the player has changed. It is replaced, never written to.
type Bindings map[Action][]Key
