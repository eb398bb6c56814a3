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

// shapeMode is the mode in which a line or a rectangle is stretched to the cursor.
type shapeMode struct {
	con     *console
	work    *workspace.Workspace
	shape   workspace.Tool
	anchor  levels.Cell
	pressed levels.Cell // Where the mouse button went down.
}

func startShape(con *console, work *workspace.Workspace, shape workspace.Tool) {
	work.Deselect()
	con.enter(&shapeMode{con, work, shape, work.Cursor, work.Cursor})
}

func (s *shapeMode) keys() ui.KeyTable {
	size := display.Size(plane.Span(s.anchor, s.work.Cursor).Size())
	return ui.KeyTable{
		{Shown: "←↑↓→", Label: "stretch"},
		{Key: ui.Enter, Label: fmt.Sprintf("draw the %s, %s", s.shape, size), Do: s.draw},
		{Key: ui.Tab, Label: "brush", Do: func() { s.work.Brush = s.work.Brush.Next(1) }},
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
	for i, tool := range f.Tools {
		if tool.Does == string(s.shape) || tool.Does == string(s.work.Tool) {
			f.Tools[i].On = tool.Does == string(s.shape)
		}
	}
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

// drag lets a click set the far end, and a drag both ends.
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
