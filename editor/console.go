package editor

import (
	"errors"
	"fmt"

	"pacmaze/editor/internal/display"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
)

// mode is what the keys do just now.
type mode interface {
	// keys returns the commands of its key bar, which come before handle.
	// With none, the bar stays as it is at rest.
	keys() ui.KeyTable
	handle(event ui.Event)
	// show adds to a frame what the mode has of its own.
	show(f *display.Frame)
}

// canceller is a mode with work to stop if another takes its place.
type canceller interface{ cancel() }

// console is the exchange with the author: the commands, the mode that takes
// the input, and the last answer.
type console struct {
	commands      table
	mode, resting mode
	notice        display.Notice
}

func (c *console) say(text string) { c.notice = display.Notice{Text: text} }

// complain shows the error, if there is one.
func (c *console) complain(err error) {
	if err != nil {
		c.notice = display.Notice{Text: err.Error(), IsBad: true}
	}
}

func (c *console) enter(m mode) {
	if old, ok := c.mode.(canceller); ok {
		old.cancel()
	}
	c.mode = m
}

// rest goes back to the mode in which keys draw, or to an open preview.
func (c *console) rest() { c.mode = c.resting }

// passOn ends a mode, and lets the event that ended it count.
func (c *console) passOn(event ui.Event) {
	c.rest()
	c.handle(event)
}

func (c *console) handle(event ui.Event) {
	if !c.mode.keys().Handle(event) {
		c.mode.handle(event)
	}
}

// keys returns the key table of some commands, by name.
func (c *console) keys(names ...string) ui.KeyTable { return c.keysOf(c.commands.pick(names...)) }

func (c *console) keysOf(commands table) ui.KeyTable {
	keys := make(ui.KeyTable, len(commands))
	for i, command := range commands {
		hint := command.hint()
		keys[i] = ui.Command{Key: command.key, Shown: hint.Key, Label: hint.Does, Do: func() { c.run(command, call{}) }}
	}
	return keys
}

// execute runs a typed line.
func (c *console) execute(line string) {
	typed := parseCall(line)
	switch command, found := c.commands.called(typed); {
	case typed == call{}:
	case !found:
		c.complain(fmt.Errorf("there is no command %s: use %s", text.Excerpt(typed.name), text.Choices(c.commands.typedNames())))
	case command.arguments == "" && typed.rest != "":
		c.complain(fmt.Errorf("%s takes nothing after it", command.name))
	default:
		c.run(command, typed)
	}
}

func (c *console) run(command command, typed call) {
	if p, previewing := c.resting.(*preview); previewing && !command.looksOnly {
		p.keep() // The command is meant for the map in view.
	}
	err := command.run(typed)
	if errors.Is(err, errUsage) {
		err = fmt.Errorf("that is written %s", command.usage())
	}
	c.complain(err)
}

func (c *console) show(f *display.Frame) {
	if f.Keys = c.mode.keys(); f.Keys == nil {
		f.Keys = c.resting.keys()
	}
	f.Notice = c.notice
	c.mode.show(f)
	if p, previewing := c.resting.(*preview); previewing && c.mode != p {
		p.show(f) // Last, since its notice gives way to any other.
	}
}

// asking is the mode of a dialog.
type asking struct {
	con *console
	*ui.Dialog
}

func (c *console) ask(dialog *ui.Dialog) { c.enter(asking{c, dialog}) }

func (asking) keys() ui.KeyTable       { return nil }
func (a asking) show(f *display.Frame) { f.Overlay = a.Draw }

func (a asking) handle(event ui.Event) {
	if a.Handle(event); !a.IsOpen() && a.con.mode == a { // The answer may have led to another mode.
		a.con.rest()
	}
}
