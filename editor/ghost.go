package editor

import (
	"fmt"

	"pacmaze/editor/internal/draft"
	"pacmaze/ghosts"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// pickAI asks what the i-th ghost is to be. A patrol goes on to its route.
func (s *screen) pickAI(i int) {
	level := s.level()
	d := &dialog{title: "GHOST", text: fmt.Sprintf("Which AI steers the ghost at %v?", level.Ghosts[i].Start)}
	for number, kind := range ghosts.Kinds() {
		choose := func() { s.apply(draft.SetAI(i, kind.Name)) }
		if kind.Name == levels.Patrol {
			choose = func() { s.startRoute(i) }
		}
		if kind.Name == ghosts.KindOf(level, i).Name {
			d.list.Selected = number
		}
		d.options = append(d.options, option{ui.Key('1' + number), fmt.Sprintf("%-9s %s", kind.Name, kind.Summary), choose})
	}
	d.options = append(d.options, option{'0', "by its number, in reading order", func() { s.apply(draft.SetAI(i, "")) }})
	s.ask(d)
}

// routing is the mode in which a patrol's route is drawn, corner by corner.
type routing struct {
	*screen
	ghost  int
	route  draft.Route
	before *levels.Level
}

// startRoute leaves the step open, so that the AI and the route are undone together.
func (s *screen) startRoute(ghost int) {
	s.mode = &routing{s, ghost, draft.Route{s.cursor}, s.level()}
	s.draft.Extend(s.cursor, draft.SetAI(ghost, levels.Patrol))
	s.say("Move to each corner of the route and press Enter; Enter again ends it.")
}

func (r *routing) handle(event ui.Event) {
	switch event := event.(type) {
	case ui.Mouse:
		if cell, onMap := r.cellAt(event); !r.scroll(event) && onMap && event.Action == ui.Press {
			r.cursor = cell
			r.addCorner()
		}
	case ui.Key:
		r.press(event)
	}
}

func (r *routing) press(key ui.Key) {
	switch key.Lower() {
	case ui.Enter, ui.Space:
		r.addCorner()
	case ui.Backspace:
		r.route = r.route[:max(len(r.route)-1, 1)]
		r.moveTo(r.route.Last())
	case 'a':
		r.finish(draft.SetRoute(r.ghost, nil), "The patrol takes its route from the maze.")
	case ui.Esc:
		r.finish(draft.Become(r.before), "The ghost stays as it was.")
	case '?':
		r.help()
	default:
		r.steer(key)
	}
}

// addCorner ends the route if the cursor is on its last corner or back on its start.
func (r *routing) addCorner() {
	if r.cursor != r.route.Last() && r.cursor != r.route[0] {
		var err error
		r.route, err = r.route.To(r.level(), r.cursor)
		r.complain(err)
		return
	}
	corners := r.route.Closed(r.level())
	summary := "The patrol stands still, as a sentry."
	if len(corners) > 1 {
		summary = "The patrol's route has " + text.Count(len(corners), "corner") + "."
	}
	r.finish(draft.SetRoute(r.ghost, corners), summary)
}

func (r *routing) finish(edit draft.Edit, summary string) {
	r.draft.Extend(r.route[0], edit)
	r.draft.EndStep()
	r.moveTo(r.route[0])
	r.say(summary)
	r.rest()
}

func (r *routing) hints() []ui.Hint {
	enter := ui.Hint{Key: "Enter", Does: "corner"}
	if r.cursor == r.route.Last() || r.cursor == r.route[0] {
		enter.Does = "finish"
	}
	return []ui.Hint{
		{Key: "←↑↓→", Does: "move"}, enter, {Key: "Backspace", Does: "take back"}, {Key: "a", Does: "automatic route"}, cancelHint,
	}
}

// drawRoute shows the route as far as the cursor, with its corners numbered.
func (r *routing) drawRoute(p mapPainter) {
	ahead, _ := r.route.To(r.level(), r.cursor) // Where a wall is in the way, it ends at the last corner.
	for _, cell := range ahead.Cells() {
		p.trail(cell)
	}
	for i, corner := range r.route[1:] {
		p.badge(corner, '0'+rune((i+1)%10), ui.Cyan)
	}
}
