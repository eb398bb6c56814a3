package editor

import (
	"slices"
	"strings"

	"pacmaze/editor/internal/display"
	"pacmaze/internal/ui"
)

// commandLine is the mode in which a command is typed.
type commandLine struct {
	con    *console
	prompt ui.Prompt

	history  []string
	recalled int    // The line of the history that is shown, or its length.
	unsent   string // What was typed before going back in the history.
}

func newCommandLine(con *console) *commandLine {
	const longest = 4200 // There is room for the longest path that a system takes.
	complete := func(typed string) []string { return con.commands.completions(typed) }
	return &commandLine{con: con, prompt: ui.Prompt{Most: longest, Complete: complete}}
}

func (c *commandLine) open(start string) {
	c.recalled = len(c.history)
	c.prompt.SetText(start)
	c.con.enter(c)
}

func (c *commandLine) keys() ui.KeyTable {
	return ui.KeyTable{
		{Key: ui.Enter, Label: "run", Do: c.submit},
		{Key: ui.Tab, Label: "complete"},
		{Key: ui.Up, Shown: "↑↓", Label: "history", Do: func() { c.recall(c.recalled - 1) }},
		{Key: ui.Down, Do: func() { c.recall(c.recalled + 1) }},
		{Key: ui.Esc, Label: "cancel", Do: c.con.rest},
	}
}

func (c *commandLine) handle(event ui.Event) {
	if event == ui.Backspace && c.prompt.Text() == "" {
		c.con.rest()
	}
	c.prompt.Handle(event)
}

func (c *commandLine) submit() {
	line := strings.TrimSpace(c.prompt.Text())
	if line != "" {
		c.history = append(slices.DeleteFunc(c.history, func(old string) bool { return old == line }), line)
	}
	c.con.rest()
	c.con.execute(line)
}

func (c *commandLine) recall(i int) {
	if i < 0 || i > len(c.history) {
		return
	}
	if c.recalled == len(c.history) {
		c.unsent = c.prompt.Text()
	}
	if c.recalled = i; i == len(c.history) {
		c.prompt.SetText(c.unsent)
	} else {
		c.prompt.SetText(c.history[i])
	}
}

func (c *commandLine) show(f *display.Frame) { f.Overlay = c.draw }

// draw puts the line where notices go, and above it the offers or the command's usage.
func (c *commandLine) draw(canvas *ui.Canvas) {
	y := canvas.H - 2
	canvas.Fill(ui.Rect{Y: y - 1, W: canvas.W, H: 2}, ' ', ui.Style{})
	canvas.Set(0, y, ':', ui.Strong(ui.Yellow))
	c.prompt.Draw(canvas, ui.Rect{X: 1, Y: y, W: canvas.W - 1, H: 1}, ui.Strong(ui.White))
	if c.prompt.DrawOffers(canvas, ui.Rect{Y: y - 1, W: canvas.W, H: 1}) {
		return
	}
	typed := parseCall(c.prompt.Text())
	guide := strings.Join(startingWith(c.con.commands.typedNames(), typed.name), " ")
	guide = strings.TrimSuffix(guide, " help") // It has a key, and the rest just fit a line.
	if known, found := c.con.commands.called(typed); found {
		guide = known.usage() + "  " + known.does
	}
	lines := len(ui.Wrap(guide, canvas.W))
	above := ui.Rect{Y: y - lines, W: canvas.W, H: lines}
	canvas.Fill(above, ' ', ui.Style{})
	canvas.Paragraph(above, guide, ui.Ink(ui.Grey))
}
