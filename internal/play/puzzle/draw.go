package puzzle

import (
	"fmt"
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/play/motion"
	"pacmaze/internal/render"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
)

const captionRows = 3

func (p *puzzle) Draw(c *ui.Canvas) {
	room := hud.LayOut(c, &p.display, p.level, p.app.View(), captionRows)
	scene := render.OfState(p.game.State)
	scene.Marks = append(scene.Marks, p.hints.marks(p.game.Player)...)
	if p.picked != nil {
		scene.Marks = append(scene.Marks, render.Mark{Kind: render.HintSubject, At: *p.picked})
	}
	switch {
	case p.clickAnim != nil:
		scene = render.OfState(p.clickAnim.State)
	case p.gliding():
		p.glide.Apply(&scene, p.game.State, p.glide.age)
	case p.game.Status == game.Fell || p.game.Status == game.Caught:
		scene.Player.Dying = 1
	}
	p.display.Draw(c, scene)
	p.drawPanel(c, room)

	caption := ui.Rect{X: c.Page().X + 1, Y: c.H - captionRows, W: c.Page().W - 2, H: captionRows - 1}
	verdict, color := p.verdict()
	if verdict != "" {
		c.Centered(caption, caption.Y-1, "  "+verdict+"  ", ui.Block(color))
	}
	switch {
	case p.advice != "":
		c.CenteredParagraph(caption, p.advice, ui.Strong(ui.Yellow))
	case p.loss.warns() && verdict == "":
		warning := "This map can no longer be won. Press {rescue} to go back to where it could."
		c.CenteredParagraph(caption, keys.Of(p.app).Spell(warning), ui.Ink(ui.Peach))
	case p.hints.task != nil:
		c.CenteredParagraph(caption, p.hints.sentence(keys.Of(p.app)), ui.Strong(ui.Yellow))
	case p.game.Status == game.Won:
		c.CenteredParagraph(caption, p.winMessage(), ui.Strong(ui.White))
	case verdict != "":
		ways := "Press {undo} to take the move back, {rescue} for the last position that could be won, " +
			"or {retry} to start again."
		c.CenteredParagraph(caption, keys.Of(p.app).Spell(ways), ui.Style{})
	case p.waitingAttempt() != "":
		c.CenteredParagraph(caption, p.waitingAttempt(), ui.Ink(ui.Cyan))
	case p.caption != nil:
		c.CenteredParagraph(caption, p.caption(p.game.State), ui.Style{})
	case p.level.Caption != "":
		c.CenteredParagraph(caption, p.level.Caption, ui.Style{})
	}
	c.KeyBar(p.keys()...)
}

func (p *puzzle) verdict() (string, ui.Color) {
	switch p.game.Status {
	case game.Won:
		return "YOU WIN", ui.Green
	case game.Fell:
		return "YOU LOSE: you fell into a hole", ui.Orange
	case game.Caught:
		return "YOU LOSE: a ghost caught you", ui.Orange
	}
	return "", ui.Plain
}

func (p *puzzle) winMessage() string {
	message := fmt.Sprintf("Solved in %s, for %d points.", text.Count(p.game.Moves, "move"), p.game.Score)
	if p.beaten > 0 && p.game.Moves == len(p.solution) { // The search may have found a shorter one since.
		message += fmt.Sprintf(" That beats the best known, %d!", p.beaten)
	}
	if p.fewest && p.game.Moves == len(p.solution) {
		message += " It can't be done in fewer."
	}
	if p.newBest {
		message += " A new best!"
	}
	return message
}

func (p *puzzle) keys() []ui.Hint {
	k := keys.Of(p.app)
	leave := k.Hints(keys.Menu, keys.Quit, keys.Help)
	if p.results.Draft {
		leave = []ui.Hint{{Key: k.Name(keys.Menu), Does: "back to the editor"}, k.Hint(keys.Help)}
	}
	if p.offersCode() {
		leave = slices.Insert(leave, 0, ui.Hint{Key: codeKey.Name(), Does: "copy code"})
	}
	if p.game.Status == game.Won {
		return append(k.Hints(keys.Continue, keys.Retry, keys.Undo), leave...)
	}
	aids := k.Hints(keys.Undo, keys.Redo, keys.Retry, keys.Hint)
	if p.loss.warns() {
		aids = k.Hints(keys.Rescue, keys.Undo, keys.Retry)
	}
	return slices.Concat([]ui.Hint{k.SteerHint("move")}, aids, leave)
}

func (p *puzzle) drawPanel(c *ui.Canvas, room ui.Rect) {
	w := hud.NewPanel(c, room, p.title(), 1)
	if p.label != "" {
		w.Line(p.label, ui.Ink(ui.Grey))
	}
	w.Number("MOVES", p.game.Moves)
	w.Line(p.par(), ui.Style{})
	w.Number("SCORE", p.game.Score)
	if best, won := p.results.Scores().Best(p.table); won {
		w.Line(fmt.Sprint("YOUR BEST ", best.Moves), ui.Ink(ui.Grey))
	}
	w.Goals(p.game.State, keys.Of(p.app))
	w.Line(p.headline, ui.Strong(ui.White))
	if p.scrolls() {
		c.Hint(room.X, w.Room.Y, ui.Hint{Key: "Shift+←↑↓→", Does: "look round"}, ui.Ink(ui.Grey))
		w.Skip()
	}
	w.Skip()
	legend := ui.Rect{X: room.X, Y: w.Room.Y, W: room.W, H: c.H - captionRows - 1 - w.Room.Y}
	p.display.DrawLegend(c, legend, p.game.State)
}

// glide animates the latest move as a slide from one cell to the next. Only the pixel view is fine enough to show
// it.
type glide struct {
	motion.Motion
	start time.Time
	age   time.Duration
}

func (p *puzzle) gliding() bool {
	return p.glide != nil && p.glide.age < motion.GlideTime && p.display.View() == ui.PixelView
}

func (p *puzzle) Wake() time.Time {
	switch {
	case p.gliding():
		return p.glide.start.Add(p.glide.age + p.display.FrameTime())
	case p.clickAnim != nil:
		return p.clickAnim.next()
	case p.headline != "":
		return p.headlineEnd
	}
	return time.Time{}
}

func puzzleHelp(app *ui.App) []ui.Section {
	return []ui.Section{
		keys.Of(app).Section(keys.Puzzle, "Move. The ghosts move only when you do.",
			ui.Hint{Key: "Click", Does: "Walk to a cell. Click a box and then a cell to push it there."},
			ui.Hint{Key: "Shift+←↑↓→", Does: "Look round a large map. So do PgUp, PgDn and the wheel."}),
		{Title: "Rules", Hints: []ui.Hint{
			{Key: "Crystal", Does: "Collect enough of them to open the exit, then step on it."},
			{Key: "Box", Does: "Push one at a time. Crystals, doors and ghosts stop it."},
			{Key: "Hole", Does: "Fatal to you. A box fills it."},
			{Key: "Door", Does: "Is entered only along its arrow, and left any way."},
			{Key: "Bonus", Does: "500 points, if you dare."},
			{Key: "Patrol", Does: "Walks its route, and shows its next cell. It moves first."},
			{Key: "Chaser", Does: "Takes the shortest way to you. Boxes and holes stop it."},
		}},
	}
}
