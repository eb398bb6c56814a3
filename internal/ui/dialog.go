package ui

import "strings"

// Dialog is a box over a screen that waits for an answer. The screen offers it each
// event first, and draws it last. One that is nil or has closed does nothing.
type Dialog struct {
	Title, Text string
	Answers     KeyTable // The choices listed under the text, if there is no prompt.
	List        List
	NoCancel    bool // Esc doesn't close the dialog: it must be answered.
	Prompt      Prompt

	verb    string
	accept  func(typed string) error
	problem string
	closed  bool
}

// Confirm asks a question with the answers "No", which is selected, and "Yes, " followed by action.
func Confirm(title, text, action string, yes func()) *Dialog {
	answers := KeyTable{{Key: 'n', Label: "No"}, {Key: 'y', Label: "Yes, " + action, Do: yes}}
	return &Dialog{Title: title, Text: text, Answers: answers}
}

// Ask asks for a line of text; verb says what Enter does with it. If accept
// returns an error the dialog shows that, and stays with what was typed.
func Ask(title, text, verb string, accept func(typed string) error) *Dialog {
	const maxPasted = 1 << 16
	return &Dialog{Title: title, Text: text, Prompt: Prompt{MaxLength: maxPasted}, verb: verb, accept: accept}
}

// IsOpen reports whether the dialog still waits.
func (d *Dialog) IsOpen() bool { return d != nil && !d.closed }

func (d *Dialog) keys() KeyTable {
	keys := KeyTable{{Shown: "↑↓", Label: "move"}, {Key: Enter, Label: "choose"}}
	if d.accept != nil {
		keys = KeyTable{{Key: Enter, Label: d.verb, Do: d.submit}, {Key: Ctrl('u'), Label: "clear"}}
	}
	if d.Prompt.Complete != nil {
		keys = append(keys, Command{Key: Tab, Label: "complete"})
	}
	if !d.NoCancel {
		keys = append(keys, Command{Key: Esc, Label: "cancel", Do: func() { d.closed = true }})
	}
	return keys
}

// Handle reports whether it has taken the event. Signals are left to the screen.
func (d *Dialog) Handle(event Event) bool {
	switch _, isSignal := event.(Signal); {
	case isSignal || !d.IsOpen():
		return false
	case d.keys().Handle(event):
	case d.accept != nil:
		d.Prompt.Handle(event)
	case d.List.Choose(event, d.Answers):
		d.closed = true
	}
	return true
}

func (d *Dialog) submit() {
	d.Answered(d.accept(strings.TrimSpace(d.Prompt.Text())))
}

// Answered closes a prompt, or with an error keeps it open and shows that. It is for
// answers that are checked in the background.
func (d *Dialog) Answered(err error) {
	d.closed = err == nil
	if err != nil {
		d.problem = err.Error()
	}
}

// Draw draws the box, and its keys in the place of the screen's.
func (d *Dialog) Draw(c *Canvas) {
	const width, maxRows = 62, 12
	if !d.IsOpen() {
		return
	}
	rows := func(s string) int { return min(len(Wrap(s, width)), maxRows) }
	below := len(d.Answers)
	if d.accept != nil {
		below = 2 + rows(d.problem) // The prompt's line, and the row for completions.
	}
	frame := c.Page().Center(width+4, rows(d.Text)+below+3)
	// Clear the rows around the box, so that a border of the screen beneath isn't taken for the dialog's.
	c.Fill(Rect{0, frame.Y - 1, c.W, frame.H + 2}, ' ', Style{})
	inside := c.Box(frame, d.Title, Yellow)
	y := c.Paragraph(Rect{inside.X, inside.Y, width, rows(d.Text)}, d.Text, Style{}) + 1
	first, last := d.List.Window(len(d.Answers), inside.Y+inside.H-y)
	for i, answer := range d.Answers[first:last] {
		d.List.Row(c, first+i, Rect{inside.X, y + i, width, 1}, answer.Name(), answer.Label)
	}
	if d.accept != nil {
		d.Prompt.Draw(c, Rect{inside.X, y, width, 1}, Strong(White))
		d.Prompt.DrawOffers(c, Rect{inside.X, y + 1, width, 1})
		c.Paragraph(Rect{inside.X, y + 2, width, rows(d.problem)}, d.problem, Ink(Orange))
	}
	c.DropButtons()
	d.keys().Draw(c)
}
