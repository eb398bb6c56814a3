package puzzle

import (
	"fmt"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/render"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
)

const captionRows = 3

func (p *puzzle) Draw(c *ui.Canvas) {
	room := hud.LayOut(c, &p.display, p.level, p.app.View(), captionRows)
	scene := render.OfState(p.game.State)
	scene.Marks = append(scene.Marks, p.guide.marks(p.game.Player)...)
	if p.picked != nil {
		scene.Marks = append(scene.Marks, render.Mark{Kind: render.HintSubject, At: *p.picked})
	}
	switch {
	case p.stroll != nil:
		scene = render.OfState(p.stroll.State)
	case p.gliding():
		p.glide.Apply(&scene, p.game.State, p.glide.age)
	case p.game.Result == game.Fell || p.game.Result == game.Caught:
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
	case p.guide.task != nil:
		c.CenteredParagraph(caption, p.guide.sentence(keys.Of(p.app)), ui.Strong(ui.Yellow))
	case p.game.Result == game.Won:
		c.CenteredParagraph(caption, p.praise(), ui.Strong(ui.White))
	case verdict != "":
		k := keys.Of(p.app)
		c.CenteredParagraph(caption, fmt.Sprintf("Press %s to take the move back, %s for the last position that could be won, or %s to start again.",
			k.Name(keys.Undo), k.Name(keys.Rescue), k.Name(keys.Retry)), ui.Style{})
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
	switch p.game.Result {
	case game.Won:
		return "YOU WIN", ui.Green
	case game.Fell:
		return "YOU LOSE: you fell into a hole", ui.Orange
	case game.Caught:
		return "YOU LOSE: a ghost caught you", ui.Orange
	}
	return "", ui.Plain
}

func (p *puzzle) praise() string {
	praise := fmt.Sprintf("Solved in %s, for %d points.", text.Count(p.game.Moves, "move"), p.game.Score)
	if p.fewest && p.game.Moves == len(p.solution) {
		praise += " It can't be done in fewer."
	}
	if p.newBest {
		praise += " A new best!"
	}
	return praise
}

func (p *puzzle) keys() []ui.Hint {
	k := keys.Of(p.app)
	leave := k.Hints(keys.Menu, keys.Quit, keys.Help)
	if p.keeper.RankingPolicy().Draft {
		leave = []ui.Hint{{Key: k.Name(keys.Menu), Does: "back to the editor"}, k.Hint(keys.Help)}
	}
	if p.game.Result == game.Won {
		return append(k.Hints(keys.Continue, keys.Retry, keys.Undo), leave...)
	}
	return slices.Concat([]ui.Hint{k.SteerHint("move")}, k.Hints(keys.Undo, keys.Redo, keys.Retry, keys.Hint), leave)
}

func (p *puzzle) drawPanel(c *ui.Canvas, room ui.Rect) {
	w := hud.NewPanel(c, room, p.title(), 1)
	if p.label != "" {
		w.Line(p.label, ui.Ink(ui.Grey))
	}
	w.Number("MOVES", p.game.Moves)
	w.Line(p.par(), ui.Style{})
	w.Number("SCORE", p.game.Score)
	if best, won := p.keeper.Standings().Best(p.table); won {
		w.Line(fmt.Sprint("YOUR BEST ", best.Moves), ui.Ink(ui.Grey))
	}
	w.Goals(p.game.State, keys.Of(p.app))
	w.Line(p.headline, ui.Strong(ui.White))
	w.Skip()
	p.display.DrawLegend(c, ui.Rect{X: room.X, Y: w.Room.Y, W: room.W, H: c.H - captionRows - 1 - w.Room.Y}, p.game.State)
}
