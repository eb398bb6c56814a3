package ui

import (
	"slices"
	"strings"
	"time"
	"unicode"
)

// Hint names a key and what it does.
type Hint struct{ Key, Does string }

// drawnHint is a hint's key text, and the area that the key and its label cover. The
// text is parsed only when it is clicked.
type drawnHint struct {
	key   string
	place Rect
}

// button is a part of a hint where a click types some keys.
type button struct {
	place Rect
	keys  []Key
}

// isKeyGroup reports whether a word names several keys, as ←↑↓→, WASD and 1-9 do.
func isKeyGroup(word string) bool {
	letters := []rune(word)
	return strings.IndexAny(word, "←↑↓→") == 0 ||
		len(letters) == 4 && word == strings.ToUpper(word) ||
		len(letters) == 3 && unicode.IsDigit(letters[0]) && letters[1] == '-'
}

// buttonsOf parses a hint's key text into buttons, placed from column 0. A command such as :q
// is one button that types all of it. Words that name no key, as in "any key", get no button.
func buttonsOf(spelling string) (buttons []button) {
	x := 0
	for word := range strings.SplitSeq(spelling, " ") {
		place := Rect{X: x, W: Width(word), H: 1}
		x += place.W + 1
		if len(word) > 1 {
			word = strings.TrimSuffix(word, ",")
		}
		switch key, named := keyNamed(word); {
		case named && word != "":
			buttons = append(buttons, button{place, []Key{key}})
		case strings.HasPrefix(word, ":"):
			buttons = append(buttons, button{place, append([]Key(word), Enter)})
		case isKeyGroup(word):
			for i, r := range []rune(strings.ToLower(strings.TrimSuffix(word, "/yours"))) {
				if key, named := keyNamed(string(r)); named && r != '/' && r != '-' {
					buttons = append(buttons, button{Rect{X: place.X + i, W: 1, H: 1}, []Key{key}})
				}
			}
		}
	}
	return buttons
}

// Hint draws a key with its label after it, and returns the column after that.
func (c *Canvas) Hint(x, y int, hint Hint, style Style) int {
	end := c.Text(c.Text(x, y, hint.Key, Strong(Yellow))+1, y, hint.Does, style)
	c.hints = append(c.hints, drawnHint{hint.Key, Rect{x, y, end - x, 1}})
	return end
}

// KeysAt returns the keys that a click at a column and row types, if any. A click on a key's name types that key. A
// click on a hint's label types Down or Right if the hint has one of them, and otherwise its first key.
func (c *Canvas) KeysAt(x, y int) []Key {
	for _, hint := range c.hints {
		if !hint.place.Contains(x, y) {
			continue
		}
		buttons := buttonsOf(hint.key)
		if len(buttons) == 0 {
			return nil
		}
		clicked := slices.IndexFunc(buttons, func(b button) bool { return b.place.Contains(x-hint.place.X, 0) })
		if clicked < 0 {
			clicked = slices.IndexFunc(buttons, func(b button) bool { return b.keys[0] == Down || b.keys[0] == Right })
		}
		return buttons[max(clicked, 0)].keys
	}
	return nil
}

// DropButtons makes the hints drawn so far unclickable. A dialog calls it, since it takes over the input.
func (c *Canvas) DropButtons() { c.hints = c.hints[:0] }

// KeyBar draws a screen's keys on the bottom row, as many as fit.
func (c *Canvas) KeyBar(hints ...Hint) { c.HintRow(c.clearBar().Y, hints...) }

// HintRow draws keys in the middle of a row, as many as fit.
func (c *Canvas) HintRow(y int, hints ...Hint) {
	const gap = 2
	width := -gap
	for i, hint := range hints {
		wider := width + gap + Width(hint.Key) + 1 + Width(hint.Does)
		if wider > c.W {
			hints = hints[:i]
			break
		}
		width = wider
	}
	x := (c.W - width) / 2
	for _, hint := range hints {
		x = c.Hint(x, y, hint, Ink(Grey)) + gap
	}
}

func (c *Canvas) clearBar() Rect {
	bar := Rect{Y: c.H - 1, W: c.W, H: 1}
	c.Fill(bar, ' ', Style{})
	c.hints = slices.DeleteFunc(c.hints, func(h drawnHint) bool { return h.place.Y == bar.Y })
	return bar
}

// click types the keys that the mouse is pressed on, and reports whether the event is part of such a click.
func (a *App) click(mouse Mouse) bool {
	if mouse.Action != Press {
		return a.clicking && (mouse.Action == Drag || mouse.Action == Release)
	}
	keys := a.Draw().KeysAt(mouse.X, mouse.Y) // Draw again, since the last frame may predate the last key.
	a.clicking = keys != nil
	if a.clicking {
		a.ignoreEnterUntil = time.Time{}
	}
	for _, key := range keys {
		a.Handle(key)
	}
	return a.clicking
}

// noticeTime is how long a notice covers the key bar.
const noticeTime = 3 * time.Second

// Notify shows a line over the key bar for a moment, whatever the screen.
func (a *App) Notify(notice string) { a.notice, a.noticeEnd = notice, a.Now().Add(noticeTime) }

func (a *App) drawNotice(c *Canvas) {
	if a.Now().Before(a.noticeEnd) {
		c.Centered(c.clearBar(), c.H-1, " "+a.notice+" ", Block(Orange))
	}
}
