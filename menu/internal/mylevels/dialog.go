package mylevels

import "pacmaze/internal/ui"

// dialog asks for a line of text or, without a prompt, for yes or no.
type dialog struct {
	title, text string
	prompt      *ui.Prompt
	accept      func(answer string) error
	problem     string
}

func (b *browser) ask(title, text, suggestion string, accept func(answer string) error) {
	const mostTyped = 1024
	b.dialog = &dialog{title: title, text: text, prompt: &ui.Prompt{Most: mostTyped}, accept: accept}
	b.dialog.prompt.SetText(suggestion)
}

func (b *browser) confirm(title, text string, accept func() error) {
	b.dialog = &dialog{title: title, text: text, accept: func(string) error { return accept() }}
}

// handle reports whether the dialog is over. After an error it stays, with what was typed.
func (d *dialog) handle(event ui.Event) (over bool) {
	key, _ := event.(ui.Key)
	var err error
	switch {
	case key == ui.Esc, d.prompt == nil && key.Lower() == 'n':
		return true
	case d.prompt == nil && key.Lower() == 'y':
		err = d.accept("")
	case d.prompt == nil:
		return false
	case key == ui.Enter:
		err = d.accept(d.prompt.Text())
	default:
		d.prompt.Handle(event)
		return false
	}
	if err != nil {
		d.problem = err.Error()
	}
	return err == nil
}

func (d *dialog) draw(c *ui.Canvas) {
	const width, mostRows = 62, 6
	rows := func(s string) int { return min(len(ui.Wrap(s, width)), mostRows) }
	textRows, promptRows, problemRows := rows(d.text), 0, 0
	if d.prompt != nil {
		promptRows = 2
	}
	if d.problem != "" {
		problemRows = 1 + rows(d.problem)
	}
	box := c.Box(c.Page().Center(width+4, textRows+promptRows+problemRows+4), d.title, ui.Yellow).Inset(0, 1)
	c.Paragraph(ui.Rect{X: box.X, Y: box.Y, W: box.W, H: textRows}, d.text, ui.Style{})
	below := box.Y + textRows + 1
	if d.problem != "" {
		c.Paragraph(ui.Rect{X: box.X, Y: below + promptRows, W: box.W, H: problemRows - 1}, d.problem, ui.Ink(ui.Orange))
	}
	if d.prompt == nil {
		c.KeyBar(hint("y", "yes"), hint("n", "no"))
		return
	}
	d.prompt.Draw(c, ui.Rect{X: box.X, Y: below, W: box.W, H: 1}, ui.Strong(ui.White))
	c.KeyBar(hint("Enter", "done"), hint("Ctrl-U", "clear"), hint("Esc", "cancel"))
}
