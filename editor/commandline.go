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

	offers  []string // The lines that Tab goes round.
	offered int
}

// longestCommand has room for the longest path that a system takes.
const longestCommand = 4200

func (c *commandLine) open(start string) {
	c.prompt.Most, c.recalled, c.offers = longestCommand, len(c.history), nil
	c.prompt.SetText(start)
	c.con.enter(c)
}

func (c *commandLine) keys() table {
	return table{
		{name: "run", key: ui.Enter, run: do(c.submit)},
		{name: "complete", key: ui.Tab, run: do(func() { c.offer(1) })},
		{name: "history", shown: "↑↓"},
		{name: "cancel", key: ui.Esc, run: do(c.con.rest)},
	}
}

func (c *commandLine) handle(event ui.Event) {
	if event != ui.ShiftTab {
		c.offers = nil
	}
	switch {
	case event == ui.Backspace && c.prompt.Text() == "":
		c.con.rest()
	case event == ui.Up:
		c.recall(c.recalled - 1)
	case event == ui.Down:
		c.recall(c.recalled + 1)
	case event == ui.ShiftTab:
		c.offer(-1)
	default:
		c.prompt.Handle(event)
	}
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

func (c *commandLine) offer(step int) {
	if len(c.offers) < 2 { // After the only offer, Tab goes on from there.
		c.offers, c.offered = c.con.commands.completions(c.prompt.Text()), min(step, 0)
	} else {
		c.offered += step
	}
	if count := len(c.offers); count > 0 {
		c.offered = (c.offered + count) % count
		c.prompt.SetText(c.offers[c.offered])
	}
}

func (c *commandLine) show(f *display.Frame) { f.Overlay = c.draw }

// draw puts the line where notices go, and above it the offers or the command's usage.
func (c *commandLine) draw(canvas *ui.Canvas) {
	y := canvas.H - 2
	canvas.Fill(ui.Rect{Y: y - 1, W: canvas.W, H: 2}, ' ', ui.Style{})
	canvas.Set(0, y, ':', ui.Strong(ui.Yellow))
	c.prompt.Draw(canvas, ui.Rect{X: 1, Y: y, W: canvas.W - 1, H: 1}, ui.Strong(ui.White))
	if len(c.offers) > 1 {
		c.drawOffers(canvas, y-1)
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

func (c *commandLine) drawOffers(canvas *ui.Canvas, y int) {
	const before = 2 // Offers shown left of the chosen one.
	x := 0
	for i := max(c.offered-before, 0); i < len(c.offers) && x < canvas.W; i++ {
		style := ui.Ink(ui.Grey)
		if i == c.offered {
			style = ui.Block(ui.Yellow)
		}
		offer := c.offers[i]
		lastWord := offer[strings.LastIndexAny(strings.TrimRight(offer, " /"), " /")+1:]
		x = canvas.Text(x, y, ui.Clip(strings.TrimSpace(lastWord), canvas.W/(before+2)), style) + 2
	}
}
