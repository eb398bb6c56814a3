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
	keys() table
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

// rest goes back to the mode in which keys draw.
func (c *console) rest() { c.mode = c.resting }

// passOn ends a mode, and lets the event that ended it count.
func (c *console) passOn(event ui.Event) {
	c.rest()
	c.handle(event)
}

func (c *console) handle(event ui.Event) {
	if !c.press(c.mode.keys(), event) {
		c.mode.handle(event)
	}
}

// press runs the command whose key an event is, and reports whether there is one.
func (c *console) press(commands table, event ui.Event) bool {
	pressed, bound := commands.boundTo(event)
	if bound {
		c.run(pressed, call{})
	}
	return bound
}

// borrow lets a mode's event run one of some commands that it doesn't show.
func (c *console) borrow(event ui.Event, names ...string) { c.press(c.commands.pick(names...), event) }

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
	err := command.run(typed)
	if errors.Is(err, errUsage) {
		err = fmt.Errorf("that is written %s", command.usage())
	}
	c.complain(err)
}

// control makes a button of a command, so that the mouse alone gets far.
func (c *console) control(command command) display.Control {
	control := display.Control{Hint: command.hint()}
	if command.run != nil {
		control.Press = func() { c.run(command, call{}) }
	}
	return control
}

func (c *console) show(f *display.Frame) {
	keys := c.mode.keys()
	if keys == nil {
		keys = c.resting.keys()
	}
	for _, command := range keys {
		f.KeyBar = append(f.KeyBar, c.control(command))
	}
	f.Notice = c.notice
	c.mode.show(f)
}
