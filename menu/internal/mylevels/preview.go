package mylevels

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/library"
	"pacmaze/internal/play/puzzle"
	"pacmaze/internal/profile"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/render"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/scores"
)

// preview is the selected row, read in the background when it is selected.
type preview struct {
	facts // Of the last row that was read. They stay in view until the next row has been read.

	app     *ui.App
	player  *profile.Profile
	wanted  library.Location
	cancel  func() // Ends the reading, or the search for par that follows it.
	reading bool
	awaited func() // If set, it is called when the wanted row has been read.

	pars map[variant.Category]string
}

// facts is a row's content, with the values derived from it that are too slow to compute while drawing.
type facts struct {
	content    library.Content
	unreadable error
	draft      error                              // Why it can't be played.
	category   variant.Category                   // Of the level, or of a pack as one game.
	puzzles    map[*levels.Level]variant.Category // Of each level that is a puzzle.
}

func (r row) facts(ctx context.Context) (f facts) {
	f.content, f.unreadable = r.read()
	if f.unreadable != nil || ctx.Err() != nil {
		return f
	}
	f.category = f.content.Source().Category()
	f.draft = f.content.Playable(r.location.Name)
	f.puzzles = puzzleCategories(f.content.Levels(), nil)
	return f
}

// puzzleCategories returns the category that each puzzle's results are stored under.
// That is slow to compute for a large puzzle, so it reuses those in known.
func puzzleCategories(maps []*levels.Level, known map[*levels.Level]variant.Category) map[*levels.Level]variant.Category {
	categories := map[*levels.Level]variant.Category{}
	for _, level := range maps {
		if category, isKnown := known[level]; isKnown {
			categories[level] = category
		} else if level.Mode == levels.Puzzle {
			categories[level] = variant.Single(level).Category()
		}
	}
	return categories
}

func newPreview(app *ui.App, player *profile.Profile) preview {
	return preview{app: app, player: player, pars: map[variant.Category]string{}, cancel: func() {}}
}

func (p *preview) forget() {
	p.cancel()
	p.wanted = library.Location{}
}

func (p *preview) show(r row) {
	if r.location == p.wanted {
		return
	}
	p.cancel()
	p.wanted, p.reading = r.location, true
	p.cancel = p.app.Go(func(ctx context.Context) func() {
		found := r.facts(ctx)
		return func() { p.arrive(found) }
	})
}

func (p *preview) arrive(found facts) {
	p.facts, p.reading = found, false
	if p.draft == nil && p.content.Pack == nil && len(p.puzzles) > 0 && p.pars[p.category] == "" {
		p.findPar(p.content.Level, p.category)
	}
	if then := p.awaited; then != nil {
		p.awaited = nil
		then()
	}
}

func (p *preview) findPar(level *levels.Level, category variant.Category) {
	p.cancel = puzzle.FindPar(p.app, solver.Start(level), func(answer solver.Answer) {
		par := "No par found"
		switch {
		case answer.Fewest:
			par = fmt.Sprint("Par ", len(answer.Moves))
		case answer.Result == solver.Solved:
			par = fmt.Sprint("Best known ", len(answer.Moves))
		case answer.Result == solver.Unsolvable:
			par = "It can't be won"
		}
		p.pars[category] = par
	})
}

// playable returns why the selection can't be played, or nil.
func (p *preview) playable() error { return cmp.Or(p.unreadable, p.draft) }

func (p *preview) remark() (string, ui.Style) {
	switch {
	case p.reading:
		return "Reading…", ui.Ink(ui.Grey)
	case p.unreadable != nil:
		return "", ui.Style{}
	case p.draft != nil:
		return p.draft.Error(), ui.Ink(ui.Orange)
	case len(p.content.Warnings) > 0:
		return p.record() + ". Warning: " + strings.Join(p.content.Warnings, "; "), ui.Ink(ui.Grey)
	}
	return p.record(), ui.Ink(ui.Grey)
}

func (p *preview) record() string {
	record := "No result yet"
	if top := p.player.Scores.Top(scores.AllTime(p.category)); len(top) > 0 {
		record = fmt.Sprintf("High score: %d, by %s", top[0].Score, top[0].Name)
	} else if best, won := p.player.Scores.Best(p.category); won {
		record = fmt.Sprintf("Your best: %s, %d points", text.Count(best.Moves, "move"), best.Score)
	}
	switch {
	case len(p.puzzles) == 0:
		return record
	case p.content.Pack == nil:
		return cmp.Or(p.pars[p.category], "Finding par…") + " · " + record
	}
	solved := 0
	for _, category := range p.puzzles {
		if _, won := p.player.Scores.Best(category); won {
			solved++
		}
	}
	return fmt.Sprintf("You have solved %d of %d", solved, len(p.puzzles))
}

// shortened keeps a title of megabytes from slowing every frame.
func shortened(title string) string { return fmt.Sprintf("%.200s", title) }

func (p *preview) draw(c *ui.Canvas, room ui.Rect) {
	if p.unreadable != nil {
		c.Paragraph(room.Inset(1, 2), p.unreadable.Error(), ui.Ink(ui.Orange))
		return
	} else if p.content.Level == nil && p.content.Pack == nil { // Nothing has been read yet.
		return
	}
	level := p.content.Levels()[0]
	kind := fmt.Sprintf("%v, %dx%d", level.Mode, level.Size().Width, level.Size().Height)
	title := shortened(p.content.Title())
	if whole := p.content.Pack; whole != nil {
		kind = "pack of " + whole.Summary()
		if whole.Author != "" {
			title += ", by " + shortened(whole.Author)
		}
	}
	heading := strings.TrimSpace(ui.Clip(title, room.W-ui.Width(kind)-2) + "  " + kind)
	c.Centered(room, room.Y, heading, ui.Strong(ui.White))
	var view render.Viewport
	view.Fit(ui.Rect{X: room.X, Y: room.Y + 1, W: room.W, H: room.H - 1}, level.Size())
	view.Draw(c, render.OfLevel(level))
}
