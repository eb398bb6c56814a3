package editor

import (
	"errors"
	"fmt"
	"slices"

	"pacmaze/editor/internal/draft"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// drawing is the mode that the editor rests in.
type drawing struct{ *screen }

func (d drawing) handle(event ui.Event) {
	switch event := event.(type) {
	case ui.Key:
		d.press(event)
	case ui.Mouse:
		d.point(event)
	case ui.Paste:
		clip, err := draft.ParseClip(string(event))
		if d.complain(err); err == nil {
			d.paste(clip)
		}
	}
}

func (d drawing) press(key ui.Key) {
	if brush, isTile := draft.ParseBrush(rune(key)); isTile {
		d.typeTile(brush)
	} else if action, bound := d.actions()[key.Lower()]; bound {
		action()
	} else if d.steerSelection(key); !d.steer(key) && !d.cycleBrush(key) && key > ui.Space {
		d.complain(fmt.Errorf("%q is neither a tile nor a key here: ? lists them", rune(key)))
	}
}

func (s *screen) actions() map[ui.Key]func() {
	return map[ui.Key]func(){
		ui.Enter:     s.enter,
		ui.Esc:       func() { s.selection, s.mouseTool = nil, pen },
		ui.Delete:    func() { s.paintHere(draft.Eraser) },
		ui.Backspace: s.rubOut,
		'u':          func() { s.travel(s.draft.Undo, "undo") },
		ui.Ctrl('r'): func() { s.travel(s.draft.Redo, "redo") },
		'l':          func() { s.startShape(line) },
		'r':          func() { s.startShape(rectangle) },
		'b':          s.pour,
		'i':          func() { s.brush = draft.BrushAt(s.level(), s.cursor) },
		'k':          s.toggleSelection,
		'y':          func() { s.copySelection(false) },
		ui.Ctrl('x'): func() { s.copySelection(true) },
		ui.Ctrl('v'): func() { s.paste(s.clip) },
		'|':          func() { s.mirror.LeftRight = !s.mirror.LeftRight },
		'-':          func() { s.mirror.TopBottom = !s.mirror.TopBottom },
		'n':          s.nextFinding,
		':':          func() { s.openCommandLine("") },
		'?':          s.help,
		ui.Ctrl('f'): func() { s.execute("fill") },
		ui.Ctrl('p'): func() { s.execute("play") },
		ui.Ctrl('s'): func() { s.execute("w") },
	}
}

var cancelHint = ui.Hint{Key: "Esc", Does: "cancel"}

func (d drawing) hints() []ui.Hint {
	fill := ui.Hint{Key: "Ctrl-F", Does: "auto-fill"}
	if d.selection != nil {
		return []ui.Hint{
			{Key: "y", Does: "copy"}, {Key: "Ctrl-X", Does: "cut"}, {Key: "Space", Does: "clear"}, {Key: "Enter", Does: "paint"},
			fill, cancelHint,
		}
	}
	return []ui.Hint{
		{Key: "?", Does: "help"}, fill, {Key: "Ctrl-P", Does: "play"}, {Key: "u", Does: "undo"}, {Key: "Ctrl-R", Does: "redo"},
		{Key: ":w", Does: "save"}, {Key: ":q", Does: "leave"}, {Key: "Tab", Does: "brush"}, {Key: "Enter", Does: "paint"},
		{Key: ":set", Does: "settings"}, {Key: ":pellets", Does: "cover the floor"}, {Key: ":solve", Does: "watch"},
	}
}

// steer moves the cursor, and reports whether the key is one that does.
func (s *screen) steer(key ui.Key) bool {
	to, page := s.cursor.Add(key.Arrow()), s.view.Visible().Height
	switch key {
	case ui.Home:
		to.X = 0
	case ui.End:
		to.X = levels.MaxSide
	case ui.PageUp:
		to.Y -= page
	case ui.PageDown:
		to.Y += page
	default:
		if key.Arrow() == levels.None {
			return false
		}
	}
	s.moveTo(to)
	return true
}

// cycleBrush goes through the palette, and reports whether the key is one that does.
func (s *screen) cycleBrush(key ui.Key) bool {
	step := 1
	if key == ui.ShiftTab {
		step = len(palette) - 1
	} else if key != ui.Tab {
		return false
	}
	i := slices.IndexFunc(palette, func(w swatch) bool { return w.brush == s.brush })
	s.brush = palette[(i+step)%len(palette)].brush
	return true
}

func (s *screen) typeTile(brush draft.Brush) {
	selected := s.selection != nil
	s.brush = brush.Usual()
	if s.paintHere(brush); !selected {
		s.moveTo(s.cursor.Add(levels.Right))
	}
}

// paintHere paints the selection, or else the cell under the cursor.
func (s *screen) paintHere(brush draft.Brush) {
	s.apply(draft.Paint(brush, s.mirror, s.takeSelection().Cells()...))
}

func (s *screen) rubOut() {
	if s.selection == nil {
		s.moveTo(s.cursor.Add(levels.Left))
	}
	s.paintHere(draft.Eraser)
}

func (s *screen) enter() {
	if i, found := draft.GhostAt(s.level(), s.cursor); found && s.selection == nil {
		s.pickAI(i)
	} else {
		s.paintHere(s.brush)
	}
}

func (s *screen) pour() {
	s.selection = nil
	s.apply(draft.Bucket(s.brush, s.mirror, s.cursor))
}

// apply makes an edit as one step, in sight.
func (s *screen) apply(edit draft.Edit) {
	before := len(s.level().Ghosts)
	s.draft.Apply(s.cursor, edit)
	s.following = true
	if after := len(s.level().Ghosts); after == levels.MaxGhosts && (after > before || s.brush == draft.Ghost) {
		s.say(fmt.Sprintf("The map has %d ghosts, which is the most.", after))
	} else if after > before {
		s.say("Enter on a ghost picks its AI and draws its route.")
	}
}

func (s *screen) travel(move func() (levels.Cell, bool), what string) {
	s.selection = nil
	if at, moved := move(); moved {
		s.moveTo(at)
	} else {
		s.complain(errors.New("there is nothing to " + what))
	}
}

// nextFinding goes round the problems and warnings, with the cursor where they have a place.
func (s *screen) nextFinding() {
	verdict := s.judge.Verdict
	findings := slices.Concat(verdict.Problems, verdict.Warnings)
	if len(findings) == 0 {
		s.say("No problem has been found.")
		return
	}
	i := s.findingsShown % len(findings)
	s.findingsShown++
	if cells := findings[i].Cells; len(cells) > 0 {
		s.selection = nil
		s.moveTo(cells[0])
	}
	s.say(fmt.Sprintf("%d of %d: %s", i+1, len(findings), findings[i].Message))
}
