package editor

import (
	"fmt"

	"pacmaze/editor/internal/draft"
	"pacmaze/internal/plane"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// tool is what the mouse does on the map.
type tool uint8

const (
	pen tool = iota
	line
	rectangle
	bucket
	selector
)

// point handles the mouse while nothing else is going on.
func (s *screen) point(mouse ui.Mouse) {
	cell, onMap := s.cellAt(mouse)
	if s.scroll(mouse) || mouse.Action != ui.Press {
		return
	}
	if !onMap {
		pressAt(s.buttons, mouse)
		return
	}
	s.cursor, s.selection = cell, nil
	ghost, onGhost := draft.GhostAt(s.level(), cell)
	switch {
	case mouse.Secondary:
		s.startStroke(draft.Eraser)
	case s.mouseTool == selector:
		s.selection, s.mode = &selection{anchor: cell}, sweeping{s}
	case s.mouseTool == bucket:
		s.pour()
		s.following = false
	case s.mouseTool != pen:
		s.startShape(s.mouseTool)
	case onGhost && s.brush == draft.Ghost:
		s.pickAI(ghost)
	default:
		s.startStroke(s.brush)
	}
}

// cellAt returns the cell under the mouse, and whether there is one. The view
// is that of the last frame, and the map may have shrunk since.
func (s *screen) cellAt(mouse ui.Mouse) (levels.Cell, bool) {
	cell, visible := s.view.CellAt(mouse.X, mouse.Y)
	return cell, visible && s.level().Size().Contains(cell)
}

// dragTo puts the cursor under the mouse. Past the view's edge, it scrolls by a cell.
func (s *screen) dragTo(mouse ui.Mouse) {
	cell, _ := s.view.CellAt(mouse.X, mouse.Y)
	reach := plane.At(s.view.Origin, s.view.Visible()).Grown(1)
	s.cursor = plane.Whole(s.level().Size()).Nearest(reach.Nearest(cell))
	s.view.Follow(s.cursor, 0)
}

// scroll reports whether the mouse asked for that: by its wheel, or by a click beside the map.
func (s *screen) scroll(mouse ui.Mouse) bool {
	const notch = 3
	area, visible := s.view.Area, s.view.Visible()
	beside := mouse.Action == ui.Press && area.Inset(-1, 0).Contains(mouse.X, mouse.Y) && !area.Contains(mouse.X, mouse.Y)
	switch {
	case mouse.Action == ui.WheelUp, beside && mouse.Y == area.Y:
		s.view.Scroll(0, -notch)
	case mouse.Action == ui.WheelDown, beside && mouse.Y == area.Y+area.H-1:
		s.view.Scroll(0, notch)
	case beside && mouse.X < area.X:
		s.view.Scroll(-visible.Width/2, 0)
	case beside:
		s.view.Scroll(visible.Width/2, 0)
	default:
		return false
	}
	return true
}

// followDrag moves the cursor with a held button, and reports whether the drag
// goes on. Any other event ends it, since a release can get lost.
func (s *screen) followDrag(event ui.Event) bool {
	mouse, isMouse := event.(ui.Mouse)
	if isMouse && mouse.Action == ui.Drag {
		s.dragTo(mouse)
		return true
	}
	if _, onMap := s.cellAt(mouse); isMouse && mouse.Action == ui.Release && onMap {
		s.dragTo(mouse)
	}
	return false
}

// stroking is the mode of a drag with the pen, which is one step.
type stroking struct {
	drawing
	paint draft.Brush
}

func (s *screen) startStroke(brush draft.Brush) {
	s.draft.EndStep()
	s.draft.Extend(s.cursor, draft.Paint(brush, s.mirror, s.cursor))
	s.mode = stroking{drawing{s}, brush}
}

func (s stroking) handle(event ui.Event) {
	from := s.cursor
	goesOn := s.followDrag(event)
	if s.cursor != from {
		s.draft.Extend(from, draft.Paint(s.paint, s.mirror, draft.Line(from, s.cursor)...))
	}
	if !goesOn {
		s.draft.EndStep()
		s.rest()
		s.mode.handle(event)
	}
}

// sweeping is the mode of a drag that selects.
type sweeping struct{ *screen }

func (s sweeping) handle(event ui.Event) {
	if !s.followDrag(event) {
		s.rest()
		s.mode.handle(event)
	}
}

func (s sweeping) hints() []ui.Hint { return drawing(s).hints() }

// shaping is the mode in which a line or a rectangle is stretched to the cursor.
type shaping struct {
	*screen
	shape   tool
	anchor  levels.Cell
	pressed levels.Cell // Where the mouse button went down.
}

func (s *screen) startShape(shape tool) {
	s.selection, s.mode = nil, &shaping{s, shape, s.cursor, s.cursor}
}

func (s *shaping) edit() draft.Edit {
	cells := draft.Line
	if s.shape == rectangle {
		cells = draft.Rectangle
	}
	return draft.Paint(s.brush, s.mirror, cells(s.anchor, s.cursor)...)
}

func (s *shaping) preview() *levels.Level {
	level := s.level().Clone()
	s.edit()(level)
	return level
}

func (s *shaping) finish() {
	s.draft.Apply(s.anchor, s.edit())
	s.rest()
}

func (s *shaping) handle(event ui.Event) {
	switch event := event.(type) {
	case ui.Mouse:
		s.drag(event)
	case ui.Key:
		switch brush, isTile := draft.ParseBrush(rune(event)); {
		case isTile:
			s.brush = brush.Usual()
		case event == ui.Enter:
			s.finish()
		case event == ui.Esc:
			s.rest()
		case event == '?':
			s.help()
		case !s.steer(event):
			s.cycleBrush(event)
		}
	}
}

// drag lets a click set the far end, and a drag both ends.
func (s *shaping) drag(mouse ui.Mouse) {
	cell, onMap := s.cellAt(mouse)
	switch {
	case s.scroll(mouse):
	case mouse.Action == ui.Press && onMap:
		s.cursor, s.pressed = cell, cell
	case mouse.Action == ui.Press:
		s.rest()
		pressAt(s.buttons, mouse)
	case mouse.Action == ui.Drag:
		s.anchor = s.pressed
		s.dragTo(mouse)
	default:
		if s.followDrag(mouse); s.cursor != s.anchor {
			s.finish()
		}
	}
}

func (s *shaping) hints() []ui.Hint {
	size := plane.Span(s.anchor, s.cursor).Size()
	what := fmt.Sprintf("%s, %d×%d", toolButtons[s.shape].name, size.Height, size.Width)
	return []ui.Hint{{Key: "←↑↓→", Does: "stretch"}, {Key: "Enter", Does: "draw the " + what}, {Key: "Tab", Does: "brush"}, cancelHint}
}
