package editor

import (
	"slices"
	"strings"

	"pacmaze/internal/ui"
)

// button is a place in the window that the mouse can press.
type button struct {
	place ui.Rect
	press func()
}

// pressAt presses the button under the mouse, and reports whether there is one.
func pressAt(buttons []button, mouse ui.Mouse) bool {
	i := slices.IndexFunc(buttons, func(b button) bool { return b.place.Contains(mouse.X, mouse.Y) })
	if i >= 0 {
		buttons[i].press()
	}
	return i >= 0
}

func (s *screen) clickKeyBar(event ui.Event) bool {
	mouse, isMouse := event.(ui.Mouse)
	return isMouse && mouse.Action == ui.Press && pressAt(s.keyBar, mouse)
}

// drawKeyBar makes a button of each key that it shows, so that the mouse alone gets far.
func (s *screen) drawKeyBar(c *ui.Canvas) {
	hints := s.mode.hints()
	s.keyBar = s.keyBar[:0]
	for i, place := range c.KeyBar(hints...) {
		s.keyBar = append(s.keyBar, button{place, func() {
			for _, key := range keysOf(hints[i].Key) {
				s.mode.handle(key)
			}
		}})
	}
}

var namedKeys = map[string]ui.Key{"Enter": ui.Enter, "Esc": ui.Esc, "Tab": ui.Tab, "Space": ui.Space, "Backspace": ui.Backspace}

// keysOf returns the keys that a hint tells the author to press, or none if it offers a choice.
func keysOf(name string) []ui.Key {
	if key, named := namedKeys[name]; named {
		return []ui.Key{key}
	}
	if letter, found := strings.CutPrefix(name, "Ctrl-"); found {
		return []ui.Key{ui.Ctrl(rune(letter[0]))}
	}
	keys := []ui.Key(name)
	switch {
	case keys[0] == ':':
		return append(keys, ui.Enter)
	case len(keys) == 1:
		return keys
	}
	return nil
}
