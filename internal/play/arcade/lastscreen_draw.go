package arcade

import (
	"cmp"
	"fmt"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/play/marquee"
	"pacmaze/internal/record/race"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

func (e *lastScreen) remark() (string, ui.Color) {
	r, top, of := e.report, e.top(), ""
	if r.Table.OfSeed {
		of = " for " + e.from.Variant().ShowSeed(r.Table.Seed)
	}
	switch {
	case !e.results.Ranks():
		return e.results.Unranked, ui.Grey
	case e.unranked:
		return "Not ranked. " + e.game.Unranked(), ui.Orange
	case e.saving:
		return "Saving…", ui.Grey
	case r.Err != nil:
		return "Could not save the score: " + r.Err.Error(), ui.Orange
	case r.Repeat:
		return "Not ranked: this game has been ranked before.", ui.Orange
	case r.Notice != "":
		return r.Notice, ui.Orange
	case e.game.Summary.Score == 0:
		return "It takes points to enter the table.", ui.Grey
	case !r.Entered && len(top) > 0:
		return fmt.Sprintf("%s short of the top five%s.", text.Count(top[len(top)-1].Score+1-e.game.Summary.Score, "point"), of), ui.Grey
	case r.Record:
		return "A new high score!", ui.Green
	case r.Place == 1 && r.Of > 1:
		return "Your best yet" + of + "!", ui.Green
	}
	return "You are in the top five" + of + "!", ui.Green
}

// top returns the table, with the name as far as it has been typed.
func (e *lastScreen) top() []scores.Run {
	top := e.results.Scores().Top(e.report.Table)
	for i, run := range top {
		if run.ID == e.game.ID && e.name != nil {
			top[i].Name = e.name.Text()
		}
	}
	return top
}

func (e *lastScreen) figures() []marquee.Figure {
	from, rank := e.game.Source, "-"
	mazes := fmt.Sprintf("%d of %d", e.recorder.Tally.Cleared, from.Count())
	if from.Count() == variant.Unending {
		mazes = fmt.Sprint(e.recorder.Tally.Cleared)
	}
	if e.report.Place > 0 {
		rank = fmt.Sprintf("%d of %d", e.report.Place, e.report.Of)
	}
	return []marquee.Figure{
		{Name: "MAZES", Value: mazes}, marquee.Count("GHOSTS", e.recorder.Tally.Ghosts), marquee.Count("FRUIT", len(e.recorder.Tally.Fruit)),
		{Name: "TIME", Value: text.Clock(int(e.recorder.Tally.Time.Seconds()))}, {Name: "RANK", Value: rank},
	}
}

// drawPanel fills the panel with how the game went.
func (e *lastScreen) drawPanel(w *hud.Panel) {
	switch {
	case e.curve != nil:
		var rival *race.Rival
		if e.result != nil {
			rival = e.result.Rival
		}
		w.Skip()
		drawChart(w, e.curve, rival)
	case e.result != nil && !e.recorder.Timed():
		w.Skip()
		drawSplits(w, e.result)
	default:
		e.drawGoals(w)
	}
}

func (e *lastScreen) draw(c *ui.Canvas, over ui.Rect) {
	const width, tableRows = hud.BannerWidth, 8
	verdict, color, figureRows := "GAME OVER", ui.Red, 2
	if e.recorder.Timed() {
		verdict, color, figureRows = "TIME UP", ui.Green, blitzPointsRows+1
	} else if e.game.Summary.Result == game.Won {
		verdict, color = "YOU WIN", ui.Green
	}
	remark, remarkColor := e.remark()
	remarkRows, scoreRows := min(len(ui.Wrap(remark, width-4)), 3), marquee.ScoreHeight
	if c.ASCII {
		scoreRows = 1
	}
	height, ranked := 5+scoreRows+figureRows+remarkRows, e.results.Ranks()
	if ranked {
		height += tableRows
	}
	frame := ui.Rect{X: max(over.X+(over.W-width)/2, 0), Y: (c.H - 1 - height) / 2, W: width, H: height}
	c.Fill(ui.Rect{X: min(over.X, frame.X), W: max(over.W, width), H: c.H - 1}, ' ', ui.Style{})
	box := c.Box(frame, verdict, color)
	if !c.ASCII {
		marquee.DrawScore(c, box, e.game.Summary.Score)
	}
	y := box.Y + scoreRows
	total := fmt.Sprintf("%d points in %s", e.game.Summary.Score, cmp.Or(e.game.Source.Title, "Untitled"))
	if e.recorder.Timed() && e.report.Place > 0 {
		total += fmt.Sprintf(", rank %d of %d", e.report.Place, e.report.Of)
	}
	c.Centered(box, y, total, ui.Ink(ui.Grey))
	if e.result != nil {
		c.Centered(box.Inset(-1, 0), y+1, e.result.Verdict(e.results.Scores().LastUsed().Name), gapStyle(e.result.Margin()))
	}
	if e.recorder.Timed() {
		drawBlitzPoints(c, ui.Rect{X: box.X, Y: y + 3, W: box.W}, e.recorder.Tally)
	} else {
		marquee.DrawFigures(c, ui.Rect{X: box.X, Y: y + 2, W: box.W}, e.figures()...)
	}
	y += 3 + figureRows
	if ranked {
		marquee.DrawTable(c, ui.Rect{X: box.X, Y: y, W: box.W}, e.report.Table, e.top(), e.game.ID)
		y += tableRows - 2
	}
	c.CenteredParagraph(ui.Rect{X: box.X, Y: box.Y + box.H - remarkRows, W: box.W, H: remarkRows}, remark, ui.Ink(remarkColor))
	if e.report.Line != "" {
		c.Fill(ui.Rect{Y: c.H - 2, W: c.W, H: 1}, ' ', ui.Style{})
		c.Centered(c.Bounds(), c.H-2, e.report.Line, ui.Ink(ui.Cyan))
	}
	switch {
	case e.name != nil:
		x := c.Text(box.X+(box.W-5-runcode.LongestName)/2, y+1, "NAME ", ui.Strong(ui.Yellow))
		c.Fill(ui.Rect{X: x, Y: y + 1, W: runcode.LongestName, H: 1}, '_', ui.Ink(ui.Grey))
		e.name.Draw(c, ui.Rect{X: x, Y: y + 1, W: box.X + box.W - x, H: 1}, ui.Strong(ui.White))
		e.nameKeys().Draw(c)
	case !e.saving:
		e.choices().Draw(c)
	}
}
