package ui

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
