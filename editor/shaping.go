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

// shaping is the mode in which a line or a rectangle is stretched to the cursor.
type shaping struct {
	con     *console
	work    *workspace.Workspace
	shape   workspace.Tool
	anchor  levels.Cell
	pressed levels.Cell // Where the mouse button went down.
}

func startShape(con *console, work *workspace.Workspace, shape workspace.Tool) {
	work.Deselect()
	con.enter(&shaping{con, work, shape, work.Cursor, work.Cursor})
}

func (s *shaping) keys() ui.KeyTable {
	size := display.Size(plane.Span(s.anchor, s.work.Cursor).Size())
	return ui.KeyTable{
		{Shown: "←↑↓→", Label: "stretch"},
		{Key: ui.Enter, Label: fmt.Sprintf("draw the %s, %s", s.shape, size), Do: s.finish},
		{Key: ui.Tab, Label: "brush", Do: func() { s.work.Brush = s.work.Brush.Next(1) }},
		{Key: ui.Esc, Label: "cancel", Do: s.con.rest},
	}
}

func (s *shaping) edit() draft.Edit {
	cells := draft.Line
	if s.shape == workspace.Rectangle {
		cells = draft.Rectangle
	}
	return draft.Paint(s.work.Brush, s.work.Mirror, cells(s.anchor, s.work.Cursor)...)
}

func (s *shaping) show(f *display.Frame) {
	f.Level = f.Level.Clone()
	s.edit()(f.Level)
	for i, tool := range f.Tools {
		if tool.Does == string(s.shape) || tool.Does == string(s.work.Tool) {
			f.Tools[i].On = tool.Does == string(s.shape)
		}
	}
}

func (s *shaping) finish() {
	s.work.Draft.Apply(s.anchor, s.edit())
	s.con.rest()
}

func (s *shaping) handle(event ui.Event) {
	switch event := event.(type) {
	case ui.Mouse:
		s.drag(event)
	case ui.Key:
		if brush, isTile := brushOf(event); isTile {
			s.work.Brush = brush.Usual()
		} else if !s.work.Steer(event) {
			s.con.keys("previous brush", ":help").Handle(event)
		}
	}
}

// drag lets a click set the far end, and a drag both ends.
func (s *shaping) drag(mouse ui.Mouse) {
	cell, onMap := s.work.CellAt(mouse)
	switch {
	case s.work.View.ScrollBy(mouse):
	case mouse.Action == ui.Press && onMap:
		s.work.Cursor, s.pressed = cell, cell
	case mouse.Action == ui.Press:
		s.con.passOn(mouse)
	case s.work.Drag(mouse):
		s.anchor = s.pressed
	case s.work.Cursor != s.anchor:
		s.finish()
	}
}
