package editor

import (
	"errors"
	"fmt"

	"pacmaze/editor/internal/draft"
	"pacmaze/internal/plane"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// selection runs from its anchor to the cursor.
type selection struct {
	anchor levels.Cell
	sticky bool // Plain arrows stretch it, as after k, rather than end it.
}

func (s *screen) toggleSelection() {
	if s.selection == nil {
		s.selection = &selection{s.cursor, true}
	} else {
		s.selection = nil
	}
}

// steerSelection starts or ends a selection, before an arrow key moves the cursor.
func (s *screen) steerSelection(key ui.Key) {
	shifted := key <= ui.ShiftUp && key >= ui.ShiftRight
	switch {
	case shifted && s.selection == nil:
		s.selection = &selection{anchor: s.cursor}
	case !shifted && key.Arrow() != levels.None && s.selection != nil && !s.selection.sticky:
		s.selection = nil
	}
}

// selected returns the selection, or else the cell under the cursor.
func (s *screen) selected() plane.Area {
	if s.selection == nil {
		return plane.Span(s.cursor, s.cursor)
	}
	return plane.Span(s.selection.anchor, s.cursor)
}

// takeSelection is selected, and ends the selection.
func (s *screen) takeSelection() plane.Area {
	area := s.selected()
	s.selection = nil
	return area
}

// takeScope returns what a command works on: the selection, which it ends, or else the whole map.
func (s *screen) takeScope() plane.Area {
	if s.selection == nil {
		return plane.Whole(s.level().Size())
	}
	return s.takeSelection()
}

func (s *screen) copySelection(cut bool) {
	area, verb := s.takeSelection(), "Copied"
	s.clip = draft.Copy(s.level(), area)
	if cut {
		s.apply(draft.Paint(draft.Eraser, draft.Mirror{}, area.Cells()...))
		verb = "Cut"
	}
	s.say(fmt.Sprintf("%s %s. Ctrl-V pastes, with the top left at the cursor.", verb, describeSize(area.Size())))
}

func (s *screen) paste(clip *draft.Clip) {
	if clip == nil {
		s.complain(errors.New("there is nothing to paste: select with Shift+arrows or k, and copy with y"))
		return
	}
	s.cursor = s.takeSelection().Min
	s.apply(clip.Paste(s.cursor))
	size := clip.Size()
	if !s.level().Size().Contains(plane.At(s.cursor, size).Max) {
		s.say(fmt.Sprintf("Pasted only what fits of %s.", describeSize(size)))
	}
}
