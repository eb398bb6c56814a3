package editor

import (
	"fmt"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/workspace"
	"pacmaze/internal/ui"
	"pacmaze/levels/plane"
)

// drawMode is the mode that the editor rests in.
type drawMode struct {
	con   *console
	work  *workspace.Workspace
	panel *display.Buttons
}

func (d *drawMode) keys() ui.KeyTable {
	if d.work.Selecting() {
		return d.con.keys("copy", "cut", "clear", "paint", ":fill", "cancel", ":flip", ":rotate")
	}
	return d.con.keys(":help", ":fill", ":play", "undo", "redo", ":w", ":q", "mode", "brush", "paint", ":set", ":pellets", ":solve")
}

func (d *drawMode) show(f *display.Frame) { f.Drawing = true }

func (d *drawMode) handle(event ui.Event) {
	switch event := event.(type) {
	case ui.Key:
		d.press(event)
	case ui.Mouse:
		d.point(event)
	case ui.Paste:
		d.con.showError(edits{d.con, d.work}.pasteText(string(event)))
	}
}

func (d *drawMode) press(key ui.Key) {
	if brush, isTile := brushOf(key); isTile {
		edits{d.con, d.work}.withGhostNotice(func() { d.work.Type(brush) })
	} else if !d.con.keysOf(d.con.commands).Handle(key) && !d.work.MoveOrSelect(key) && key > ui.Space {
		d.con.showError(fmt.Errorf("%q is neither a tile nor a key here: ? lists them", rune(key)))
	}
}

func brushOf(key ui.Key) (draft.Brush, bool) { return draft.ParseBrush(rune(key.Latin())) }

func (d *drawMode) point(mouse ui.Mouse) {
	work := d.work
	cell, onMap := work.CellAt(mouse)
	if work.View.ScrollBy(mouse) || mouse.Action != ui.Press {
		return
	}
	if !onMap {
		d.panel.Press(mouse)
		return
	}
	work.Cursor = cell
	work.Deselect()
	ghost, onGhost := draft.GhostAt(work.Level(), cell)
	switch {
	case mouse.Secondary:
		startStroke(d.con, work, draft.Eraser)
	case work.Tool == workspace.Selector:
		work.Select(plane.Span(cell, cell))
		d.con.enter(selectMode{d.con, work})
	case work.Tool == workspace.Bucket:
		edits{d.con, work}.withGhostNotice(work.BucketFill)
	case work.Tool != workspace.Pen:
		startShape(d.con, work, work.Tool)
	case onGhost && work.Brush == draft.Ghost:
		pickAI(d.con, work, ghost)
	default:
		startStroke(d.con, work, work.Brush)
	}
}

// penMode is the mode of a drag with the pen, which is one step.
type penMode struct {
	con   *console
	work  *workspace.Workspace
	brush draft.Brush
}

func startStroke(con *console, work *workspace.Workspace, brush draft.Brush) {
	work.Draft.EndStep()
	work.Draft.Extend(work.Cursor, draft.Paint(brush, work.Mirror, work.Cursor))
	con.enter(penMode{con, work, brush})
}

func (penMode) keys() ui.KeyTable   { return nil }
func (penMode) show(*display.Frame) {}

func (s penMode) handle(event ui.Event) {
	from := s.work.Cursor
	goesOn := s.work.Drag(event)
	if to := s.work.Cursor; to != from {
		s.work.Draft.Extend(from, draft.Paint(s.brush, s.work.Mirror, draft.Line(from, to)...))
	}
	if !goesOn {
		s.work.Draft.EndStep()
		s.con.endModeAndHandle(event)
	}
}

// selectMode is the mode of a drag that selects.
type selectMode struct {
	con  *console
	work *workspace.Workspace
}

func (selectMode) keys() ui.KeyTable   { return nil }
func (selectMode) show(*display.Frame) {}

func (s selectMode) handle(event ui.Event) {
	if !s.work.Drag(event) {
		s.con.endModeAndHandle(event)
	}
}
