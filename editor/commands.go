package editor

import (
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
	edit, settings := edits{con, work}, settings{con, work, con.line.open}
	fill := &autoFill{app: s.app, con: con, work: work, panel: &s.panel, title: func() string { return doc.file.Stem() }}
	tour := &findingsTour{con: con, work: work, checker: s.checker}
	return commandTable{
		{name: "move", shown: "Arrows", help: "Move; so do Home, End, PageUp and PageDown"},
		{name: "type", shown: "A tile's letter", help: "Places it and moves right, or fills the selection"},
		{name: "clear", key: ui.Space, help: "Clears and moves right", run: do(func() { work.Type(draft.Eraser) })},
		{name: "delete", key: ui.Delete, help: "Clear this cell, or the one before", run: do(func() { work.Paint(draft.Eraser) })},
		{name: "backspace", key: ui.Backspace, run: do(work.Backspace)},
		{name: "brush", key: ui.Tab, help: "Pick the brush; i takes the tile under the cursor", run: do(func() { work.Brush = work.Brush.Next(1) })},
		{name: "previous brush", key: ui.ShiftTab, run: do(func() { work.Brush = work.Brush.Next(-1) })},
		{name: "take brush", key: 'i', run: do(func() { work.Brush = draft.BrushAt(work.Level(), work.Cursor) })},
		{name: "paint", key: ui.Enter, help: "Paints; on a ghost, picks its AI and draws its route", run: do(edit.paint)},
		{name: "line", key: 'l', help: "Line and rectangle from here: move, then Enter", run: do(func() { startShape(con, work, workspace.Line) })},
		{name: "rectangle", key: 'r', run: do(func() { startShape(con, work, workspace.Rectangle) })},
		{name: "bucket", key: 'b', help: "Bucket fill", run: do(edit.bucketFill)},
		{name: "mirror across", key: '|', label: "mirror", help: "Mirror drawing, left to right and top to bottom", run: toggle(&work.Mirror.LeftRight)},
		{name: "mirror down", key: '-', label: "mirror", run: toggle(&work.Mirror.TopBottom)},
		{name: "select", key: 'k', help: "Selects, as Shift+arrows do", run: do(work.ToggleSelection)},
		{name: "cancel", key: ui.Esc, help: "Ends the selection, and takes up the pen", run: do(func() { work.Deselect(); work.Tool = workspace.Pen })},
		{name: "copy", key: 'y', help: "Copy, cut and paste, between maps too", run: do(edit.copy)},
		{name: "cut", key: ui.Ctrl('x'), run: do(edit.cut)},
		{name: "paste", key: ui.Ctrl('v'), run: try(func() error { return edit.paste(work.Clip) })},
		{name: "undo", key: 'u', help: "Undo and redo, without limit", run: try(edit.undo)},
		{name: "redo", key: ui.Ctrl('r'), run: try(work.Redo)},
		{name: "next finding", key: 'n', help: "Goes to the next problem (!), warning (?) or place where the autopilot dies (×)", run: do(tour.next)},
		{name: "mode", key: 't', help: "Switches between arcade, in real time, and puzzle, turn by turn", run: do(edit.switchMode)},
		{name: "panel", key: ']', readOnly: true, help: "Folds the panel away, or brings it back", run: do(work.View.Fold)},
		{name: "command", key: ':', readOnly: true, help: "A command; Tab completes, and ↑↓ recall", run: do(func() { con.line.open("") })},

		{name: ":w", key: ui.Ctrl('s'), shown: ":w", label: "save", arguments: "[NAME]", run: doc.write, complete: doc.mapNames,
			help: "Saves. A bare name goes to MY LEVELS, as .pac unless it ends in .json"},
		{name: ":wq", arguments: "[NAME]", help: "Saves and leaves", run: doc.writeAndLeave, complete: doc.mapNames},
		{name: ":q", label: "leave", readOnly: true, help: "Leaves; :q! drops unsaved changes", run: doc.quit},
		{name: ":r", arguments: "NAME", help: "Opens a map; :r! drops unsaved changes", run: doc.read, complete: doc.mapNames},
		{name: ":n", arguments: "NAME WIDTHxHEIGHT", help: "Starts a new map; :n! drops unsaved changes", run: doc.create},
		{name: ":recover", help: "Lists unsaved work that was left on any map, and brings it back", run: doc.listRecoveryFiles},
		{name: ":original", arguments: "[NAME]", help: "Brings back a built-in map as it came", run: doc.original, complete: builtInNames},
		{name: ":resize", arguments: "WIDTHxHEIGHT", help: "Changes the size, at the right and the bottom", run: edit.resize},
		{name: ":grow", arguments: "SIDE [N]", help: "Adds floor at the left, right, top, bottom or all", run: edit.growCommand(1), complete: sides.names},
		{name: ":cut", arguments: "SIDE [N]", help: "Takes rows or columns off there", run: edit.growCommand(-1), complete: sides.names},
		{name: ":flip", arguments: "[across|down]", help: "Flips the map or the selection", run: edit.transformCommand(flips), complete: flips.names},
		{name: ":rotate", arguments: "[right|left|half]", help: "Rotates the map or the selection", run: edit.transformCommand(rotations), complete: rotations.names},
		{name: ":set", label: "settings", arguments: "[KEY [VALUE]]", help: "Lists the settings, or changes one", run: settings.set, complete: settings.words},
		{name: ":replace", arguments: "FROM TO", run: edit.replace,
			help: "Changes one tile to another in the map or the selection, by their letters; _ is floor"},
		{name: ":pellets", label: "cover the floor", help: "Covers all floor that the player can reach, or the selection's", run: try(edit.pellets)},
		{name: ":fill", key: ui.Ctrl('f'), readOnly: true, label: "auto-fill", arguments: "[STYLE] [DIFFICULTY] [SEED]", run: fill.start, complete: fillWords,
			help: "Builds a puzzle into the map or the selection; with no arguments, as a preview"},
		{name: ":maze", arguments: "[WIDTHxHEIGHT] [SEED]", help: "Makes the map a generated arcade maze; again gives another", run: edit.maze},
		{name: ":play", key: ui.Ctrl('p'), readOnly: true, help: "Plays the draft, unranked", run: try(s.tester.play)},
		{name: ":solve", label: "watch", readOnly: true, help: "Shows the solution being played", run: try(s.tester.solve)},
		{name: ":help", key: '?', readOnly: true, help: "Lists the keys and the commands", run: do(s.help)},
	}
}

func toggle(on *bool) action { return do(func() { *on = !*on }) }

// tools returns the panel's buttons: what the mouse does on the map, and then commands.
func (s *screen) tools() []display.Control {
	var controls []display.Control
	for _, tool := range []workspace.Tool{workspace.Pen, workspace.Line, workspace.Rectangle, workspace.Bucket, workspace.Selector} {
		hint := ui.Hint{Key: " ", Does: string(tool)}
		if tool != workspace.Pen { // The others have a key that does the same at the cursor.
			hint = s.con.commands.named(string(tool)).hint()
		}
		controls = append(controls, display.Control{Hint: hint, On: s.work.Tool == tool, Press: func() { s.work.Tool = tool }})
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
	s.doc.backup.flush()
	s.app.Help(
		ui.Section{Title: "Drawing", Hints: keys},
		ui.Section{Title: "Commands", Hints: typed},
		ui.Section{Title: "Auto-fill", Hints: []ui.Hint{
			{Does: "Ctrl-F shows a preview, with its keys under it, and changes nothing until Enter. It adds to a map that has " +
				"pellets or ghosts (halls), and builds puzzles into the rooms of any other (rooms). On a selection it builds only there."},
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
