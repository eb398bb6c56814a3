package editor

import (
	"fmt"
	"slices"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/draft"
	"pacmaze/ghosts"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// pickAI asks which AI the i-th ghost should have. Choosing a patrol starts the drawing of its route.
func (e *editor) pickAI(i int) {
	level := e.work.Level()
	d := &ui.Dialog{Title: "GHOST", Text: fmt.Sprintf("Which AI steers the ghost at %v?", level.Ghosts[i].Start)}
	for number, kind := range ghosts.Kinds() {
		choose := func() { e.work.Apply(draft.SetAI(i, kind.Name)) }
		if kind.Name == levels.Patrol {
			choose = func() { e.startRoute(i) }
		}
		if kind.Name == ghosts.KindOf(level, i).Name {
			d.List.Selected = number
		}
		label := fmt.Sprintf("%-9s %s", kind.Name, kind.Summary)
		d.Answers = append(d.Answers, ui.Command{Key: ui.Key('1' + number), Label: label, Do: choose})
	}
	unname := func() { e.work.Apply(draft.SetAI(i, "")) }
	d.Answers = append(d.Answers, ui.Command{Key: '0', Label: "by its number, in reading order", Do: unname})
	e.con.ask(d)
}

// routeMode is active while a patrol's route is drawn, corner by corner.
type routeMode struct {
	*editor
	ghost  int
	before *levels.Level
	// routes holds the route as it was after each corner that the author set. The first is only the start.
	routes []draft.Route
}

// startRoute leaves the undo step open, so that choosing the AI and drawing the route are undone together.
func (e *editor) startRoute(ghost int) {
	e.con.enter(&routeMode{editor: e, ghost: ghost, before: e.work.Level(), routes: []draft.Route{{e.work.Cursor}}})
	e.work.Draft.EndStep()
	e.work.Draft.Extend(e.work.Cursor, draft.SetAI(ghost, levels.Patrol))
	e.con.notify("Move to each corner of the route and press Enter; Enter again ends it.")
}

func (r *routeMode) route() draft.Route { return r.routes[len(r.routes)-1] }

// stops returns the corners that the author has set, without the start and the bends between them.
func (r *routeMode) stops() (stops []levels.Cell) {
	for _, route := range r.routes[1:] {
		stops = append(stops, route.Last())
	}
	return stops
}

func (r *routeMode) keys() ui.KeyTable {
	enter := "corner"
	if r.atAnEnd() {
		enter = "finish"
	}
	return ui.KeyTable{
		{Shown: "←↑↓→", Label: "move"},
		{Key: ui.Enter, Label: enter, Do: r.addCorner},
		{Key: ui.Backspace, Label: "take back", Do: r.takeBack},
		{Key: 'a', Label: "automatic route", Do: func() { r.setRoute(nil) }},
		{Key: ui.Esc, Label: "cancel", Do: func() { r.end(draft.SetLevel(r.before), "The ghost stays as it was.") }},
	}
}

func (r *routeMode) handle(event ui.Event) {
	switch event := event.(type) {
	case ui.Mouse:
		if cell, onMap := r.work.CellAt(event); !r.work.View.ScrollBy(event) && onMap && event.Action == ui.Press {
			r.work.Cursor = cell
			r.addCorner()
		}
	case ui.Key:
		if event == ui.Space {
			r.addCorner()
		} else if !r.work.MoveByKey(event) {
			r.con.keys(":help").Handle(event)
		}
	}
}

// atAnEnd reports whether the cursor is on the last corner or back on the start.
func (r *routeMode) atAnEnd() bool {
	return r.work.Cursor == r.route().Last() || r.work.Cursor == r.route()[0]
}

func (r *routeMode) addCorner() {
	if r.atAnEnd() {
		r.setRoute(r.route().Closed(r.work.Level()))
		r.offerToLeavePen()
		return
	}
	longer, err := r.route().To(r.work.Level(), r.work.Cursor)
	if err == nil {
		r.routes = append(r.routes, longer)
	}
	r.con.showError(err)
}

// offerToLeavePen handles a route that starts in a pen, which the player can't enter, and leads out of it. A
// stored route always returns to the ghost's start, so the patrol can't both start inside and stay outside. The
// author is asked to choose.
func (r *routeMode) offerToLeavePen() {
	level, start := r.work.Level(), r.route()[0]
	player, found := level.Start()
	if !found {
		return
	}
	reachable := level.Reachable(player)
	inPen := func(c levels.Cell) bool { return !reachable[level.Size().Index(c)] }
	stops := slices.DeleteFunc(r.stops(), inPen)
	if !inPen(start) || len(stops) == 0 {
		return
	}
	outside := draft.Route{stops[0]}
	for _, stop := range stops[1:] {
		outside, _ = outside.To(level, stop) // A corner that it can't reach is left out.
	}
	redraw := func(corners []levels.Cell) func() {
		return func() {
			if !level.Equal(r.before) {
				r.work.Draft.Undo() // The answer replaces the route as drawn, in the same step of undo.
			}
			r.setRoute(corners)
		}
	}
	r.con.ask(&ui.Dialog{
		Title: "A ROUTE FROM THE PEN", Text: "A drawn route always leads back to the cell where the ghost starts.",
		Answers: ui.KeyTable{
			{Key: 'o', Label: fmt.Sprintf("Start outside, at %v, and stay out", stops[0]), Do: redraw(outside.Closed(level))},
			{Key: 'p', Label: "Start in the pen, and go back on every lap"},
			{Key: 'a', Label: "Leave the pen once, for an automatic route", Do: redraw(nil)},
		},
	})
}

// finish keeps the corners that have been set. If there are none, the patrol keeps the route that it had.
func (r *routeMode) finish(call) bool {
	if len(r.routes) > 1 {
		r.setRoute(r.route().Closed(r.work.Level()))
	}
	r.work.Draft.EndStep()
	return true
}

func (r *routeMode) takeBack() {
	r.routes = r.routes[:max(len(r.routes)-1, 1)]
	r.work.MoveTo(r.route().Last())
}

func (r *routeMode) setRoute(corners []levels.Cell) {
	summary := "The patrol's route has " + text.Count(len(corners), "corner") + "."
	switch len(corners) {
	case 0:
		summary = "The patrol takes its route from the maze."
	case 1:
		summary = "The patrol stands still, as a sentry."
	}
	r.end(draft.SetRoute(r.ghost, corners), summary)
}

func (r *routeMode) end(edit draft.Edit, summary string) {
	r.work.Draft.Extend(r.route()[0], edit)
	r.work.Draft.EndStep()
	r.work.MoveTo(r.work.Level().Ghosts[r.ghost].Start)
	r.con.notify(summary)
	r.con.endMode()
}

// show draws the route as far as the cursor or, if the patrol can't walk there, to its last corner.
func (r *routeMode) show(f *display.Frame) {
	ahead, _ := r.route().To(r.work.Level(), r.work.Cursor)
	f.Routes = [][]levels.Cell{ahead.Cells()}
	f.Corners = r.stops()
}
