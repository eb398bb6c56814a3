package editor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pacmaze/editor/internal/display"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
)

// mode decides what input does: drawing, stretching a line, answering a dialog and so on. One is active at a time.
type mode interface {
	// keys returns the mode's key bar, whose keys are handled before handle is called. If it returns nil, the
	// base mode's key bar is shown.
	keys() ui.KeyTable
	handle(event ui.Event)
	// show adds the mode's own parts to the frame.
	show(f *display.Frame)
}

// finisher is a mode with work in progress, which must be dealt with before a typed command runs.
type finisher interface {
	// finish completes or cancels the work. It returns false if the command must wait for a background job; the
	// mode then calls takeQueued when the job ends.
	finish(next call) bool
}

// console passes input to the command line or the active mode, runs commands, and holds the last notice.
type console struct {
	app      *ui.App
	commands commandTable
	line     *commandLine
	mode     mode
	baseMode mode // Becomes active when another mode ends: drawMode, or previewMode while a preview is open.
	notice   display.Notice
	queued   []ui.Event // Input that waits for the active mode's background job.

	changed     func() // Tells the screen that a background job may have changed the draft or the preview.
	stopWaiting func() // Drops the result of the last waitFor.
}

func newConsole(app *ui.App, changed func()) *console {
	const longest = 4200 // There is room for the longest path that a system takes.
	c := &console{app: app, changed: changed, stopWaiting: func() {}}
	complete := func(typed string) []string { return c.commands.completions(typed) }
	c.line = &commandLine{con: c, prompt: ui.Prompt{MaxLength: longest, Complete: complete}}
	return c
}

func (c *console) notify(text string) { c.notice = display.Notice{Text: text} }

// showError makes the error the notice, unless it is nil.
func (c *console) showError(err error) {
	if err != nil {
		c.notice = display.Notice{Text: err.Error(), IsBad: true}
	}
}

// enter makes a mode active. It cancels a running auto-fill, and drops input that was queued for the previous mode.
func (c *console) enter(m mode) {
	if filling, ok := c.mode.(*fillMode); ok {
		filling.cancel()
	}
	c.mode = m
	c.queued = nil
}

func (c *console) endMode() { c.mode = c.baseMode }

// endModeAndHandle ends the active mode, and gives the event that ended it to the base mode.
func (c *console) endModeAndHandle(event ui.Event) {
	c.endMode()
	c.handle(event)
}

// handle gives an event to whatever takes input. A colon opens the command line over any mode.
func (c *console) handle(event ui.Event) {
	key, _ := event.(ui.Key)
	switch {
	case c.line.isOpen:
		c.line.handle(event)
	case len(c.queued) > 0 && key == ui.Esc && c.mode.keys().Handle(key): // Esc has cancelled the job.
		c.queued = nil
	case len(c.queued) > 0:
		c.queue(event)
	case key.Lower() == ':':
		c.line.open("")
	case !c.mode.keys().Handle(event):
		c.mode.handle(event)
	}
}

// queue postpones an event, and so all input after it, until the active mode's job ends.
func (c *console) queue(event ui.Event) { c.queued = append(c.queued, event) }

// takeQueued empties the queue, and returns a function that handles the input that was in it.
func (c *console) takeQueued() (replay func()) {
	queued := c.queued
	c.queued = nil
	return func() {
		for _, event := range queued {
			c.app.Handle(event) // Through the app, since an earlier event may have opened another screen.
		}
	}
}

// keys returns the key table of the commands with the given names.
func (c *console) keys(names ...string) ui.KeyTable { return c.keysOf(c.commands.pick(names...)) }

func (c *console) keysOf(commands commandTable) ui.KeyTable {
	keys := make(ui.KeyTable, len(commands))
	for i, command := range commands {
		hint := command.hint()
		keys[i] = ui.Command{Key: command.key, Shown: hint.Key, Label: hint.Does, Do: func() { c.run(command, call{}) }}
	}
	return keys
}

// execute runs a typed line. A valid command ends the active mode.
func (c *console) execute(line string) {
	typed := parseCall(line)
	command, found := c.commands.find(typed)
	switch {
	case typed == call{}:
	case !found:
		names := text.Choices(c.commands.typedNames())
		c.showError(fmt.Errorf("there is no command %s: use %s", text.Excerpt(typed.name), names))
	case command.arguments == "" && typed.args != "":
		c.showError(fmt.Errorf("%s takes nothing after it", command.name))
	case !c.finishModes(typed): // The line is queued as keys, to run when the background job ends.
		for _, r := range ":" + line + "\r" {
			c.queue(ui.Key(r))
		}
	default:
		c.run(command, typed)
	}
}

// finishModes asks the active mode, and then the mode under it (baseMode), to finish their work before the command next
// runs, and ends them. It returns false if the command must wait for a background job.
func (c *console) finishModes(next call) bool {
	for _, m := range []mode{c.mode, c.baseMode} {
		if busy, ok := m.(finisher); ok && !busy.finish(next) {
			return false
		}
		c.endMode()
	}
	return true
}

func (c *console) run(command command, typed call) {
	if p, previewing := c.baseMode.(*previewMode); previewing && !command.readOnly {
		p.keep() // The command is meant for the map that is on the screen.
	}
	err := command.run(typed)
	if errors.Is(err, errUsage) {
		err = fmt.Errorf("that is written %s", command.usage())
	}
	c.showError(err)
}

func (c *console) show(f *display.Frame) {
	if f.Keys = c.mode.keys(); f.Keys == nil {
		f.Keys = c.baseMode.keys()
	}
	f.Notice = c.notice
	c.mode.show(f)
	if p, previewing := c.baseMode.(*previewMode); previewing && c.mode != p {
		p.show(f) // After the active mode, since the preview sets its notice only if there is no other.
	}
	if c.line.isOpen {
		c.line.show(f)
	}
}

type dialogMode struct {
	con *console
	*ui.Dialog
}

func (c *console) ask(dialog *ui.Dialog) { c.enter(dialogMode{c, dialog}) }

func (dialogMode) keys() ui.KeyTable       { return nil }
func (d dialogMode) show(f *display.Frame) { f.Overlay = d.Draw }

func (d dialogMode) handle(event ui.Event) {
	d.Handle(event)
	if !d.IsOpen() && d.con.mode == d { // The answer may have started another mode.
		d.con.endMode()
	}
}

// waitMode is active during a short background job, such as reading or saving a map. It queues all input.
type waitMode struct {
	con    *console
	status string
}

// waitFor runs work in the background. Then it calls the function that work returned, and handles the input that
// came in the meantime. Neither happens if the editor has closed.
func (c *console) waitFor(status string, work func() (then func())) {
	c.enter(waitMode{c, status})
	c.stopWaiting = c.app.Go(func(context.Context) func() {
		then := work()
		return func() {
			replay := c.takeQueued()
			c.endMode()
			then()
			replay()
			c.changed()
		}
	})
}

func (waitMode) keys() ui.KeyTable       { return nil }
func (waitMode) finish(call) bool        { return false }
func (w waitMode) handle(event ui.Event) { w.con.queue(event) }
func (w waitMode) show(f *display.Frame) { f.Notice = display.Notice{Text: w.status} }

// commandLine is where a command is typed after a colon. While it is open it takes all input, but the mode
// under it stays active, so cancelling it loses nothing.
type commandLine struct {
	con    *console
	prompt ui.Prompt
	isOpen bool

	history  []string
	lines    []string // The history and the new line, with what has been typed into them since the line opened.
	recalled int      // The index of the line that is shown.
}

func (c *commandLine) open(start string) {
	c.lines = slices.Concat(c.history, []string{start})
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
	if i >= 0 && i < len(c.lines) {
		c.lines[c.recalled] = c.prompt.Text()
		c.recalled = i
		c.prompt.SetText(c.lines[i])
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
