package editor

import (
	"slices"
	"strings"

	"pacmaze/editor/internal/display"
	"pacmaze/internal/ui"
)

// commandLine is where a command is typed after a colon. While it is open it takes all input, but the mode
// under it stays active, so cancelling it loses nothing.
type commandLine struct {
	con    *console
	prompt ui.Prompt
	isOpen bool

	history  []string
	recalled int    // The index of the line that is shown, or len(history) for a new line.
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
	c.isOpen = true
}

func (c *commandLine) close() { c.isOpen = false }

func (c *commandLine) keys() ui.KeyTable {
	return ui.KeyTable{
		{Key: ui.Enter, Label: "run", Do: c.submit},
		{Key: ui.Tab, Label: "complete"},
		{Key: ui.Up, Shown: "↑↓", Label: "history", Do: func() { c.recall(c.recalled - 1) }},
		{Key: ui.Down, Do: func() { c.recall(c.recalled + 1) }},
		{Key: ui.Esc, Label: "cancel", Do: c.close},
	}
}

func (c *commandLine) handle(event ui.Event) {
	if event == ui.Backspace && c.prompt.Text() == "" {
		c.close()
	} else if !c.keys().Handle(event) {
		c.prompt.Handle(event)
	}
}

func (c *commandLine) submit() {
	line := strings.TrimSpace(c.prompt.Text())
	if line != "" {
		c.history = append(slices.DeleteFunc(c.history, func(old string) bool { return old == line }), line)
	}
	c.close()
	c.con.execute(line)
}

func (c *commandLine) recall(i int) {
	if i < 0 || i > len(c.history) {
		return
	}
	if c.recalled == len(c.history) {
		c.unsent = c.prompt.Text()
	}
	c.recalled = i
	if i == len(c.history) {
		c.prompt.SetText(c.unsent)
	} else {
		c.prompt.SetText(c.history[i])
	}
}

func (c *commandLine) show(f *display.Frame) {
	f.Keys = c.keys()
	f.Overlay = c.draw
}

// draw puts the line in the notice's row. Above it go Tab's completions, or else the usage of the command, or else
// the names that start with what has been typed.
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
	if known, found := c.con.commands.find(typed); found {
		guide = known.usage() + "  " + known.help
	}
	lines := len(ui.Wrap(guide, canvas.W))
	above := ui.Rect{Y: y - lines, W: canvas.W, H: lines}
	canvas.Fill(above, ' ', ui.Style{})
	canvas.Paragraph(above, guide, ui.Ink(ui.Grey))
}
