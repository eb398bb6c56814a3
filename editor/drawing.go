package editor

import (
	"fmt"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/workspace"
	"pacmaze/internal/ui"
	"pacmaze/levels/plane"
)

// drawing is the mode that the editor rests in.
type drawing struct {
	con   *console
	work  *workspace.Workspace
	panel *display.Buttons
}

func (d *drawing) keys() ui.KeyTable {
	if d.work.Selecting() {
		return d.con.keys("copy", "cut", "clear", "paint", ":fill", "cancel", ":flip", ":rotate")
	}
	return d.con.keys(":help", ":fill", ":play", "undo", "redo", ":w", ":q", "mode", "brush", "paint", ":set", ":pellets", ":solve")
}

func (d *drawing) show(f *display.Frame) { f.Resting = true }

func (d *drawing) handle(event ui.Event) {
	switch event := event.(type) {
	case ui.Key:
		d.press(event)
	case ui.Mouse:
		d.point(event)
	case ui.Paste:
		d.con.complain(edits{d.con, d.work}.pasteText(string(event)))
	}
}

func (d *drawing) press(key ui.Key) {
	if brush, isTile := brushOf(key); isTile {
		edits{d.con, d.work}.noteGhosts(func() { d.work.Type(brush) })
	} else if !d.con.keysOf(d.con.commands).Handle(key) && !d.work.SteerSelection(key) && key > ui.Space {
		d.con.complain(fmt.Errorf("%q is neither a tile nor a key here: ? lists them", rune(key)))
	}
}

func brushOf(key ui.Key) (draft.Brush, bool) { return draft.ParseBrush(rune(key.Latin())) }

func (d *drawing) point(mouse ui.Mouse) {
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
		d.con.enter(sweeping{d.con, work})
	case work.Tool == workspace.Bucket:
		edits{d.con, work}.noteGhosts(work.Pour)
	case work.Tool != workspace.Pen:
		startShape(d.con, work, work.Tool)
	case onGhost && work.Brush == draft.Ghost:
		pickAI(d.con, work, ghost)
	default:
		startStroke(d.con, work, work.Brush)
	}
}

// stroking is the mode of a drag with the pen, which is one step.
type stroking struct {
	con   *console
	work  *workspace.Workspace
	brush draft.Brush
}

func startStroke(con *console, work *workspace.Workspace, brush draft.Brush) {
	work.Draft.EndStep()
	work.Draft.Extend(work.Cursor, draft.Paint(brush, work.Mirror, work.Cursor))
	con.enter(stroking{con, work, brush})
}

func (stroking) keys() ui.KeyTable   { return nil }
func (stroking) show(*display.Frame) {}

func (s stroking) handle(event ui.Event) {
	from := s.work.Cursor
	goesOn := s.work.Drag(event)
	if to := s.work.Cursor; to != from {
		s.work.Draft.Extend(from, draft.Paint(s.brush, s.work.Mirror, draft.Line(from, to)...))
	}
	if !goesOn {
		s.work.Draft.EndStep()
		s.con.passOn(event)
	}
}

// sweeping is the mode of a drag that selects.
type sweeping struct {
	con  *console
	work *workspace.Workspace
}

func (sweeping) keys() ui.KeyTable   { return nil }
func (sweeping) show(*display.Frame) {}

func (s sweeping) handle(event ui.Event) {
	if !s.work.Drag(event) {
		s.con.passOn(event)
	}
}
