package editor

import (
	"fmt"

	"pacmaze/editor/internal/display"
	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/workspace"
	"pacmaze/ghosts"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// pickAI asks what the i-th ghost is to be. A patrol goes on to its route.
func pickAI(con *console, work *workspace.Workspace, i int) {
	level := work.Level()
	d := &ui.Dialog{Title: "GHOST", Text: fmt.Sprintf("Which AI steers the ghost at %v?", level.Ghosts[i].Start)}
	for number, kind := range ghosts.Kinds() {
		choose := func() { work.Apply(draft.SetAI(i, kind.Name)) }
		if kind.Name == levels.Patrol {
			choose = func() { startRoute(con, work, i) }
		}
		if kind.Name == ghosts.KindOf(level, i).Name {
			d.List.Selected = number
		}
		d.Answers = append(d.Answers, ui.Command{Key: ui.Key('1' + number), Label: fmt.Sprintf("%-9s %s", kind.Name, kind.Summary), Do: choose})
	}
	d.Answers = append(d.Answers, ui.Command{Key: '0', Label: "by its number, in reading order", Do: func() { work.Apply(draft.SetAI(i, "")) }})
	con.ask(d)
}

// routeMode is the mode in which a patrol's route is drawn, corner by corner.
type routeMode struct {
	con    *console
	work   *workspace.Workspace
	ghost  int
	route  draft.Route
	before *levels.Level
}

// startRoute leaves the step open, so that the AI and the route are undone together.
func startRoute(con *console, work *workspace.Workspace, ghost int) {
	con.enter(&routeMode{con, work, ghost, draft.Route{work.Cursor}, work.Level()})
	work.Draft.EndStep()
	work.Draft.Extend(work.Cursor, draft.SetAI(ghost, levels.Patrol))
	con.notify("Move to each corner of the route and press Enter; Enter again ends it.")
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
		{Key: 'a', Label: "automatic route", Do: func() { r.end(draft.SetRoute(r.ghost, nil), "The patrol takes its route from the maze.") }},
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
	return r.work.Cursor == r.route.Last() || r.work.Cursor == r.route[0]
}

func (r *routeMode) addCorner() {
	if !r.atAnEnd() {
		var err error
		r.route, err = r.route.To(r.work.Level(), r.work.Cursor)
		r.con.showError(err)
		return
	}
	r.closeRoute()
}

// finish keeps the corners that have been set. If there are none, the patrol keeps the route that it had.
func (r *routeMode) finish(call) bool {
	if len(r.route) > 1 {
		r.closeRoute()
	}
	r.work.Draft.EndStep()
	return true
}

func (r *routeMode) closeRoute() {
	corners := r.route.Closed(r.work.Level())
	summary := "The patrol stands still, as a sentry."
	if len(corners) > 1 {
		summary = "The patrol's route has " + text.Count(len(corners), "corner") + "."
	}
	r.end(draft.SetRoute(r.ghost, corners), summary)
}

func (r *routeMode) takeBack() {
	r.route = r.route[:max(len(r.route)-1, 1)]
	r.work.MoveTo(r.route.Last())
}

func (r *routeMode) end(edit draft.Edit, summary string) {
	r.work.Draft.Extend(r.route[0], edit)
	r.work.Draft.EndStep()
	r.work.MoveTo(r.route[0])
	r.con.notify(summary)
	r.con.endMode()
}

// show gives the route as far as the cursor or, if a wall is in the way, its last corner.
func (r *routeMode) show(f *display.Frame) {
	ahead, _ := r.route.To(r.work.Level(), r.work.Cursor)
	f.Routes, f.Corners = [][]levels.Cell{ahead.Cells()}, r.route[1:]
}
