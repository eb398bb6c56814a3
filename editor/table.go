package editor

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"pacmaze/internal/ui"
)

// command is something that the author can ask for, by a key or on the command line.
type command struct {
	name      string // It starts with a colon if the command can be typed.
	key       ui.Key
	arguments string // As the usage shows them.
	help      string // If it is empty, the key is added to the help's row for the previous command.
	label     string // Replaces the name in the key bar and the panel.
	shown     string // Replaces the key's name in the key bar, the panel and the help.
	readOnly  bool   // The command leaves an auto-fill's preview open. Any other accepts the preview first.
	run       action
	// complete returns the candidates for Tab, given the arguments typed so far.
	complete func(typed string) []string
}

type action func(call) error

// do makes an action from a function that takes no arguments and can't fail.
func do(f func()) action { return func(call) error { f(); return nil } }

// try makes an action from a function that takes no arguments.
func try(f func() error) action { return func(call) error { return f() } }

// call is a command as it was typed.
type call struct {
	name   string
	forced bool // With a ! after the name.
	args   string
}

// errUsage makes the console show the command's usage.
var errUsage = errors.New("wrong arguments")

func parseCall(line string) call {
	name, rest, _ := strings.Cut(strings.TrimLeft(line, ": "), " ")
	name, forced := strings.CutSuffix(strings.ToLower(ui.LatinCommand(name)), "!")
	return call{name, forced, strings.TrimSpace(rest)}
}

func (c command) isTyped() bool { return strings.HasPrefix(c.name, ":") }

func (c command) usage() string { return strings.TrimSpace(c.name + " " + c.arguments) }

func (c command) hint() ui.Hint {
	return ui.Hint{Key: cmp.Or(c.shown, c.key.Name(), c.name), Does: cmp.Or(c.label, strings.TrimPrefix(c.name, ":"))}
}

// commandTable lists the editor's commands.
type commandTable []command

func (t commandTable) find(typed call) (command, bool) {
	if i := slices.IndexFunc(t, func(c command) bool { return c.name == ":"+typed.name }); i >= 0 {
		return t[i], true
	}
	return command{}, false
}

// named returns the command with a name, and panics if there is none.
func (t commandTable) named(name string) command {
	return t[slices.IndexFunc(t, func(c command) bool { return c.name == name })]
}

func (t commandTable) pick(names ...string) (picked commandTable) {
	for _, name := range names {
		picked = append(picked, t.named(name))
	}
	return picked
}

// typedNames lists what the command line takes, without the colons.
func (t commandTable) typedNames() (names []string) {
	for _, c := range t {
		if c.isTyped() {
			names = append(names, c.name[1:])
		}
	}
	return names
}

// completions returns the candidates for Tab on a partly typed line.
func (t commandTable) completions(line string) (lines []string) {
	name, typed, hasArguments := strings.Cut(strings.TrimLeft(line, " "), " ")
	if !hasArguments {
		for _, whole := range startingWith(t.typedNames(), ui.LatinCommand(name)) {
			if t.named(":"+whole).arguments != "" {
				whole += " "
			}
			lines = append(lines, whole)
		}
	} else if c, found := t.find(parseCall(name)); found && c.complete != nil {
		typed = strings.TrimLeft(typed, " ")
		for _, arguments := range startingWith(c.complete(typed), typed) {
			lines = append(lines, name+" "+arguments)
		}
	}
	return lines
}

func startingWith(words []string, start string) []string {
	return slices.DeleteFunc(words, func(word string) bool {
		return !strings.HasPrefix(strings.ToLower(word), strings.ToLower(start))
	})
}

// help returns the help screen's rows for keys, and for typed commands.
func (t commandTable) help() (keys, typed []ui.Hint) {
	for _, c := range t {
		switch key := c.key.Name(); {
		case c.isTyped() && key != "":
			typed = append(typed, ui.Hint{Key: c.usage(), Does: c.help + " (" + key + ")"})
		case c.isTyped():
			typed = append(typed, ui.Hint{Key: c.usage(), Does: c.help})
		case c.help == "":
			keys[len(keys)-1].Key += ", " + key
		default:
			keys = append(keys, ui.Hint{Key: cmp.Or(key, c.shown), Does: c.help})
		}
	}
	return keys, typed
}
