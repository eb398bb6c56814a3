package ui

import (
	"unicode"

	"pacmaze/levels"
)

// Event is something that a screen may react to: a Key, Mouse, Paste or Signal.
type Event interface{ event() }

func (Key) event()    {}
func (Mouse) event()  {}
func (Paste) event()  {}
func (Signal) event() {}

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

// Lower returns the key as a command: the same with Caps Lock on, and in another layout.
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

// Signal is news from the app itself.
type Signal uint8

// The signals.
const (
	Timer    Signal = iota // The time that the screen's Wake named has come.
	Hidden                 // The player can't see the screen: suspended, out of focus, stalled, or too small a window.
	Returned               // The screen above this one has closed.
)
