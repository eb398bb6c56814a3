package ui

import (
	"context"
	"fmt"
	"time"
)

// clipboardTimeout is how long Copy waits for the system's clipboard.
const clipboardTimeout = time.Second

// Copy puts a text on the clipboard. The name says what it is, such as "run code", and the text must be printable ASCII.
//
// The text goes both to the system's clipboard and to the terminal's (OSC 52). Only the first reports
// whether it worked, so unless that succeeds the text is shown on a screen where it can be selected.
func (a *App) Copy(name, text string) {
	a.copied = text
	show := func() {
		if a.Running() {
			a.Handle(Hidden)
			a.Push(&copyScreen{app: a, name: name, text: text})
		}
	}
	if a.Clipboard == nil {
		show()
		return
	}
	a.Go(func(ctx context.Context) func() {
		outcome := make(chan error, 1)
		go func() { outcome <- a.Clipboard(text) }()
		select {
		case err := <-outcome:
			if err == nil {
				return func() { a.Notify("The " + name + " is copied.") }
			}
		case <-time.After(clipboardTimeout):
		case <-ctx.Done():
		}
		return show
	})
}

// SetSelectable draws printable ASCII across whole rows from row y down, and gives the
// mouse back to the terminal for this frame, so that the player can select the text.
func (c *Canvas) SetSelectable(y int, text string, style Style) {
	c.selectableRow, c.selectable = y, text
	for i, r := range text {
		c.Set(i%c.W, y+i/c.W, r, style)
	}
}

// Selectable returns the arguments of SetSelectable. The text is empty if it was not called in this frame.
func (c *Canvas) Selectable() (y int, text string) { return c.selectableRow, c.selectable }

// copyScreen shows a text for the player to copy by hand. One that doesn't fit the window is shown in parts.
type copyScreen struct {
	app         *App
	name, text  string
	part, parts int
}

func (s *copyScreen) keys() KeyTable {
	back := s.app.Back()
	back.Also = append(back.Also, Enter)
	if s.parts > 1 {
		return KeyTable{{Key: Space, Label: "next part", Do: func() { s.part++ }}, back}
	}
	return KeyTable{back}
}

func (s *copyScreen) Handle(event Event) { s.keys().Handle(event) }

func (s *copyScreen) Draw(c *Canvas) {
	const above, below = 3, 3 // Rows for the heading, and for the key bar and a gap.
	size := c.W * (c.H - above - below)
	s.parts = (len(s.text) + size - 1) / size
	s.part %= s.parts
	shown := s.text[s.part*size : min((s.part+1)*size, len(s.text))]
	top := above + (size-len(shown))/c.W/2
	heading, advice := "Select the "+s.name+" with the mouse, and copy it.", "Your terminal may already have put it on the clipboard."
	if s.parts > 1 {
		advice = fmt.Sprintf("This is part %d of %d. Paste the parts one after the other.", s.part+1, s.parts)
	}
	c.Text(0, top-3, heading, Strong(Yellow))
	c.Text(0, top-2, advice, Ink(Grey))
	c.SetSelectable(top, shown, Ink(White))
	c.SetCursor(0, top)
	s.keys().Draw(c)
}
