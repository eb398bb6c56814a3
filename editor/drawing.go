package editor

import (
	"fmt"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/workspace"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// drawMode is the usual mode, in which keys place tiles and the mouse uses the chosen tool.
type drawMode struct{ *editor }

func (d drawMode) keys() ui.KeyTable {
	if d.work.Selecting() {
		return d.con.keys("copy", "cut", "clear", "paint", ":fill", "cancel", ":flip", ":rotate")
	}
	return d.con.keys(":help", ":fill", ":play", "undo", "redo", ":w", ":q",
		"mode", "brush", "paint", ":set", ":pellets", ":solve", "view")
}

func (d drawMode) show(f *display.Frame) { f.Drawing = true }

func (d drawMode) handle(event ui.Event) {
	switch event := event.(type) {
	case ui.Key:
		d.press(event)
	case ui.Mouse:
		d.point(event)
	case ui.Paste:
		d.con.showError(d.pasteText(string(event)))
	}
}

func (d drawMode) press(key ui.Key) {
	if brush, isTile := brushOf(key); isTile {
		d.withGhostNotice(func() { d.work.Type(brush) })
	} else if !d.con.keysOf(d.con.commands).Handle(key) && !d.work.MoveOrSelect(key) && key > ui.Space {
		d.con.showError(fmt.Errorf("%q is neither a tile nor a key here: ? lists them", rune(key)))
	}
}

func brushOf(key ui.Key) (draft.Brush, bool) { return draft.ParseBrush(rune(key.Latin())) }

func (d drawMode) point(mouse ui.Mouse) {
	work := d.work
	cell, onMap := work.CellAt(mouse)
	if work.View.ScrollBy(mouse) || mouse.Action != ui.Press {
		return
	}
	if !onMap {
		d.panel.Press(mouse)
		return
	}
	if work.Selecting() && work.Selected().Contains(cell) && !mouse.Secondary {
		d.con.enter(&moveMode{editor: d.editor, from: work.TakeSelection(), grabbed: cell})
		work.Cursor = cell
		return
	}
	work.Cursor = cell
	work.Deselect()
	ghost, onGhost := draft.GhostAt(work.Level(), cell)
	switch {
	case mouse.Secondary:
		d.startStroke(draft.Eraser)
	case work.Tool == workspace.Selector:
		work.Select(plane.Span(cell, cell))
		d.con.enter(&dragMode{editor: d.editor})
	case work.Tool == workspace.Bucket:
		d.withGhostNotice(work.BucketFill)
	case work.Tool != workspace.Pen:
		d.startShape(work.Tool)
	case onGhost && work.Brush == draft.Ghost:
		d.pickAI(ghost)
	default:
		d.startStroke(work.Brush)
	}
}

// dragMode is active while the mouse is dragged to paint or to select. The cursor follows the mouse, which is all
// that it takes to stretch a selection. A whole stroke of paint is one step of undo.
type dragMode struct {
	*editor
	paint func(from levels.Cell) // Paints from a cell to the cursor. It is nil while selecting.
}

func (e *editor) startStroke(brush draft.Brush) {
	paint := func(from levels.Cell) {
		e.work.Draft.Extend(from, draft.Paint(brush, e.work.Mirror, draft.Line(from, e.work.Cursor)...))
	}
	e.work.Draft.EndStep()
	paint(e.work.Cursor)
	e.con.enter(&dragMode{e, paint})
}

func (*dragMode) keys() ui.KeyTable   { return nil }
func (*dragMode) show(*display.Frame) {}

func (d *dragMode) handle(event ui.Event) {
	from := d.work.Cursor
	goesOn := d.work.Drag(event)
	if d.paint != nil && d.work.Cursor != from {
		d.paint(from)
	}
	if !goesOn {
		d.work.Draft.EndStep()
		d.con.endModeAndHandle(event)
	}
}

// moveMode is active while a selection is dragged with the mouse. The draft changes when the button is released.
type moveMode struct {
	*editor
	from    plane.Area
	grabbed levels.Cell // Where the button went down.
}

// target returns where the selection would land. It stops at the map's edges.
func (m *moveMode) target() plane.Area {
	room, size, cursor := m.work.Level().Size(), m.from.Size(), m.work.Cursor
	corners := plane.Span(levels.Cell{}, levels.Cell{X: room.Width - size.Width, Y: room.Height - size.Height})
	wanted := levels.Cell{X: m.from.Min.X + cursor.X - m.grabbed.X, Y: m.from.Min.Y + cursor.Y - m.grabbed.Y}
	return plane.At(corners.Nearest(wanted), size)
}

func (m *moveMode) keys() ui.KeyTable {
	cancel := func() {
		m.work.Select(m.from)
		m.con.endMode()
	}
	return ui.KeyTable{{Key: ui.Esc, Label: "cancel the move", Do: cancel}}
}

func (m *moveMode) show(f *display.Frame) {
	to := m.target()
	f.Selection = &to
	f.Level = f.Level.Clone()
	draft.Move(m.from, to)(f.Level)
}

// handle drops the selection at any event other than a mouse movement. A click that moved nothing just deselects.
func (m *moveMode) handle(event ui.Event) {
	if m.work.Drag(event) {
		return
	}
	if to := m.target(); to != m.from {
		m.work.Apply(draft.Move(m.from, to))
		m.work.Select(to)
	}
	m.con.endModeAndHandle(event)
}

// shapeMode is active while a line or a rectangle is stretched from its anchor to the cursor.
type shapeMode struct {
	*editor
	shape   workspace.Tool
	anchor  levels.Cell
	pressed levels.Cell // Where the mouse button went down.
}

func (e *editor) startShape(shape workspace.Tool) {
	e.work.Deselect()
	e.con.enter(&shapeMode{e, shape, e.work.Cursor, e.work.Cursor})
}

func (s *shapeMode) keys() ui.KeyTable {
	size := display.Size(plane.Span(s.anchor, s.work.Cursor).Size())
	return ui.KeyTable{
		{Shown: "←↑↓→", Label: "stretch"},
		{Key: ui.Enter, Label: fmt.Sprintf("draw the %s, %s", s.shape, size), Do: s.draw},
		{Key: ui.Tab, Label: "brush", Do: func() { s.nextBrush(1) }},
		{Key: ui.Esc, Label: "cancel", Do: s.con.endMode},
	}
}

func (s *shapeMode) edit() draft.Edit {
	cells := draft.Line
	if s.shape == workspace.Rectangle {
		cells = draft.Rectangle
	}
	return draft.Paint(s.work.Brush, s.work.Mirror, cells(s.anchor, s.work.Cursor)...)
}

func (s *shapeMode) show(f *display.Frame) {
	f.Level = f.Level.Clone()
	s.edit()(f.Level)
}

func (s *shapeMode) draw() {
	s.work.Draft.Apply(s.anchor, s.edit())
	s.con.endMode()
}

func (s *shapeMode) handle(event ui.Event) {
	switch event := event.(type) {
	case ui.Mouse:
		s.drag(event)
	case ui.Key:
		if brush, isTile := brushOf(event); isTile {
			s.work.Brush = brush.Canonical()
		} else if !s.work.MoveByKey(event) {
			s.con.keys("previous brush", ":help").Handle(event)
		}
	}
}

// drag handles the mouse. A click sets the shape's far end, and a drag sets both ends.
func (s *shapeMode) drag(mouse ui.Mouse) {
	cell, onMap := s.work.CellAt(mouse)
	switch {
	case s.work.View.ScrollBy(mouse):
	case mouse.Action == ui.Press && onMap:
		s.work.Cursor, s.pressed = cell, cell
	case mouse.Action == ui.Press:
		s.con.endModeAndHandle(mouse)
	case s.work.Drag(mouse):
		s.anchor = s.pressed
	case s.work.Cursor != s.anchor:
		s.draw()
	}
}
