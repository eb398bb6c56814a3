package editor

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/workspace"
	"pacmaze/internal/ui"
)

// newTable returns every command. The help, the key bar, the panel's tools and
// the command line's completions are all drawn from it.
func (s *screen) newTable() commandTable {
	con, work, doc := s.con, s.work, s.doc
	fill := &autoFill{editor: s.editor, file: &doc.file}
	tour := &findingsTour{editor: s.editor}
	return commandTable{
		{name: "move", shown: "Arrows", help: "Move; so do Home, End, PageUp and PageDown"},
		{name: "type", shown: "A tile's letter", help: "Places it and moves right, or fills the selection"},
		{name: "clear", key: ui.Space, help: "Clears and moves right", run: do(func() { work.Type(draft.Eraser) })},
		{name: "delete", key: ui.Delete, run: do(func() { work.Paint(draft.Eraser) }),
			help: "Clear this cell, or the one before"},
		{name: "backspace", key: ui.Backspace, run: do(work.Backspace)},
		{name: "brush", key: ui.Tab, run: do(func() { s.nextBrush(1) }),
			help: "Pick the brush; i takes the tile under the cursor"},
		{name: "previous brush", key: ui.ShiftTab, run: do(func() { s.nextBrush(-1) })},
		{name: "take brush", key: 'i', run: do(func() { work.Brush = draft.BrushAt(work.Level(), work.Cursor) })},
		{name: "paint", key: ui.Enter, run: do(s.paint),
			help: "Paints; on a ghost, picks its AI and draws its route"},
		{name: "line", key: 'l', run: do(func() { s.startShape(workspace.Line) }),
			help: "Line and rectangle from here: move, then Enter"},
		{name: "rectangle", key: 'r', run: do(func() { s.startShape(workspace.Rectangle) })},
		{name: "bucket", key: 'b', help: "Bucket fill", run: do(s.bucketFill)},
		{name: "mirror across", key: '|', label: "mirror", run: toggle(&work.Mirror.LeftRight),
			help: "Mirror drawing, left to right and top to bottom"},
		{name: "mirror down", key: '-', label: "mirror", run: toggle(&work.Mirror.TopBottom)},
		{name: "select", key: 'k', help: "Selects, as Shift+arrows do", run: do(work.ToggleSelection)},
		{name: "cancel", key: ui.Esc, run: do(func() { work.Deselect(); work.Tool = workspace.Pen }),
			help: "Ends the selection, and takes up the pen"},
		{name: "copy", key: 'y', help: "Copy, cut and paste, between maps too", run: do(s.copy)},
		{name: "cut", key: ui.Ctrl('x'), run: do(s.cut)},
		{name: "paste", key: ui.Ctrl('v'), run: try(func() error { return s.paste(work.Clip) })},
		{name: "undo", key: 'u', help: "Undo and redo, without limit", run: try(s.undo)},
		{name: "redo", key: ui.Ctrl('r'), run: try(work.Redo)},
		{name: "next finding", key: 'n', run: do(tour.next),
			help: "Goes to the next problem (!), warning (?) or place where the autopilot dies (×)"},
		{name: "mode", key: 't', run: do(s.switchMode),
			help: "Switches between arcade, in real time, and puzzle, turn by turn"},
		{name: "panel", key: ']', readOnly: true, run: do(work.View.Fold),
			help: "Folds the panel away, or brings it back"},
		{name: "view", key: '+', readOnly: true, run: try(s.switchView),
			help: "Shows the map in the next view: text, sprites or pixels"},
		{name: "command", key: ':', readOnly: true, run: do(func() { con.line.open("") }),
			help: "A command; Tab completes, and ↑↓ recall"},

		{name: ":w", key: ui.Ctrl('s'), shown: ":w", label: "save", arguments: "[NAME]",
			run: doc.write, complete: doc.mapNames,
			help: "Saves. A bare name goes to MY LEVELS, as .pac unless it ends in .json"},
		{name: ":wq", arguments: "[NAME]", help: "Saves and leaves", run: doc.writeAndLeave, complete: doc.mapNames},
		{name: ":q", label: "leave", readOnly: true, help: "Leaves; :q! drops unsaved changes", run: doc.quit},
		{name: ":r", arguments: "NAME", run: doc.read, complete: doc.mapNames,
			help: "Opens a map; :r! drops unsaved changes"},
		{name: ":n", arguments: "NAME WIDTHxHEIGHT", run: doc.create,
			help: "Starts a new map; :n! drops unsaved changes"},
		{name: ":recover", run: doc.listRecoveryFiles,
			help: "Lists unsaved work that was left on any map, and brings it back"},
		{name: ":original", arguments: "[NAME]", run: doc.original, complete: builtInNames,
			help: "Brings back a built-in map as it came"},
		{name: ":resize", arguments: "WIDTHxHEIGHT", run: s.resize,
			help: "Changes the size, at the right and the bottom"},
		{name: ":grow", arguments: "SIDE [N]", run: s.growCommand(1), complete: sides.names,
			help: "Adds floor at the left, right, top, bottom or all"},
		{name: ":cut", arguments: "SIDE [N]", run: s.growCommand(-1), complete: sides.names,
			help: "Takes rows or columns off there"},
		{name: ":flip", arguments: "[across|down]", run: s.transformCommand(flips), complete: flips.names,
			help: "Flips the map or the selection"},
		{name: ":rotate", arguments: "[right|left|half]", run: s.transformCommand(rotations), complete: rotations.names,
			help: "Rotates the map or the selection"},
		{name: ":set", label: "settings", arguments: "[KEY [VALUE]]", run: s.set, complete: s.settingWords,
			help: "Lists the settings, or changes one"},
		{name: ":replace", arguments: "FROM TO", run: s.replace,
			help: "Changes one tile to another in the map or the selection, by their letters; _ is floor"},
		{name: ":pellets", label: "cover the floor", run: try(s.pellets),
			help: "Covers all floor that the player can reach, or the selection's"},
		{name: ":fill", key: ui.Ctrl('f'), readOnly: true, label: "auto-fill", arguments: "[STYLE] [DIFFICULTY] [SEED]",
			run: fill.start, complete: fillWords,
			help: "Builds a puzzle into the map or the selection; with no arguments, as a preview"},
		{name: ":maze", arguments: "[WIDTHxHEIGHT] [SEED]", run: s.maze,
			help: "Makes the map a generated arcade maze; again gives another"},
		{name: ":play", key: ui.Ctrl('p'), readOnly: true, help: "Plays the draft, unranked", run: try(s.tester.play)},
		{name: ":solve", label: "watch", readOnly: true, run: try(s.tester.solve),
			help: "Shows the solution being played"},
		{name: ":help", key: '?', readOnly: true, help: "Lists the keys and the commands", run: do(s.help)},
	}
}

func toggle(on *bool) action { return do(func() { *on = !*on }) }

// tools returns the panel's TOOLS buttons: first the mouse's tools, and then the mirror and clipboard commands.
func (s *screen) tools() []display.Control {
	var controls []display.Control
	tools := []workspace.Tool{workspace.Pen, workspace.Line, workspace.Rectangle, workspace.Bucket, workspace.Selector}
	active := s.work.Tool
	if stretching, ok := s.con.mode.(*shapeMode); ok {
		active = stretching.shape
	}
	for _, tool := range tools {
		hint := ui.Hint{Key: " ", Does: string(tool)}
		if tool != workspace.Pen { // The others have a key that does the same at the cursor.
			hint = s.con.commands.named(string(tool)).hint()
		}
		choose := func() { s.work.Tool = tool }
		controls = append(controls, display.Control{Hint: hint, On: tool == active, Press: choose})
	}
	on := map[string]bool{"mirror across": s.work.Mirror.LeftRight, "mirror down": s.work.Mirror.TopBottom}
	for _, c := range s.con.commands.pick("mirror across", "mirror down", "copy", "cut", "paste") {
		control := display.Control{Hint: c.hint(), On: on[c.name], Press: func() { s.con.run(c, call{}) }}
		control.Key = strings.Replace(control.Key, "Ctrl-", "^", 1)
		controls = append(controls, control)
	}
	return controls
}

func (s *screen) help() {
	keys, typed := s.con.commands.help()
	s.doc.flushBackup()
	s.app.Help(
		ui.Section{Title: "Drawing", Hints: keys},
		ui.Section{Title: "Commands", Hints: typed},
		ui.Section{Title: "Auto-fill", Hints: []ui.Hint{
			{Does: "Ctrl-F shows a preview, with its keys under it, and changes nothing until Enter. " +
				"It adds to a map that has pellets or ghosts (vaults), and builds puzzles into any other (rooms). " +
				"On a selection it builds only there."},
		}},
		ui.Section{Title: "Mouse", Hints: []ui.Hint{
			{Does: "Click a tile or a tool in the panel, then click or drag on the map. The right button erases. " +
				"Dragging a selection moves it. " +
				"The wheel scrolls, and so does a click on an arrow beside the map."},
		}},
		ui.Section{Title: "Walls", Hints: []ui.Hint{
			{Does: "# joins its neighbours by itself. A classic letter changes its own cell alone:"},
			{Does: "q ┌   e ┐   z └   c ┘   w x ─   a d │   W ┬   A ├   D ┤   X ┴"},
		}},
	)
}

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

func do(f func()) action { return func(call) error { f(); return nil } }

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
