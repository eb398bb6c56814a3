package arcade

import (
	"cmp"
	"fmt"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/play/marquee"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/scores"
)

// draw shows the last screen in a box, in place of the board.
func (s *lastScreen) draw(c *ui.Canvas, board ui.Rect) {
	const width, tableRows = hud.BannerWidth, scores.Places + 2 // The 2 rows are the heading and the player's name.
	title, color, figureRows := "GAME OVER", ui.Red, 2
	if s.recorder.Timed() {
		title, color, figureRows = "TIME UP", ui.Green, blitzPointsRows
	} else if s.game.Summary.Result == game.Won {
		title, color = "YOU WIN", ui.Green
	}
	remark, remarkColor := s.remark()
	remarkRows := min(len(ui.Wrap(remark, width-4)), 3)
	scoreRows := marquee.ScoreHeight
	if c.ASCII {
		scoreRows = 0
	}
	summary := s.summary()
	height := 4 + scoreRows + len(summary) + figureRows + remarkRows // With the border, and a gap round the figures.
	if s.results.Ranks() {
		height += tableRows
	}
	gap := 1
	if height > c.H-2 { // The two rows below the box are for the result line and the keys.
		gap = 0
		height -= 2
	}
	frame := ui.Rect{X: max(board.X+(board.W-width)/2, 0), Y: max(c.H-2-height, 0) / 2, W: width, H: height}
	c.Fill(ui.Rect{X: min(board.X, frame.X), W: max(board.W, width), H: c.H - 1}, ' ', ui.Style{})
	box := c.Box(frame, title, color)
	if !c.ASCII {
		marquee.DrawScore(c, box, s.game.Summary.Score)
	}
	row := ui.Rect{X: box.X, Y: box.Y + scoreRows, W: box.W}
	for _, line := range summary {
		line.draw(c, row)
		row.Y++
	}
	row.Y += gap
	if s.recorder.Timed() {
		drawBlitzPoints(c, row, s.recorder.Tally)
	} else {
		marquee.DrawFigures(c, row, s.figures()...)
	}
	row.Y += figureRows + gap
	if s.results.Ranks() {
		marquee.Table{Table: s.report.Table, Medals: s.medals, Runs: s.top(), Selected: s.game.ID}.Draw(c, row)
		row.Y += tableRows
		s.drawName(c, row, row.Y-1)
	}
	row.H = remarkRows
	c.CenteredParagraph(row, remark, ui.Ink(remarkColor))
	if s.report.Line != "" {
		c.Fill(ui.Rect{Y: c.H - 2, W: c.W, H: 1}, ' ', ui.Style{})
		c.Centered(c.Bounds(), c.H-2, s.report.Line, ui.Ink(ui.Cyan))
	}
	if s.name != nil {
		s.nameKeys().Draw(c)
	} else if !s.saving {
		s.choices().Draw(c)
	}
}

// summaryLine is a centred line under the large score. It may start with a medal.
type summaryLine struct {
	medal variant.Medal
	words string
	style ui.Style
}

func (l summaryLine) draw(c *ui.Canvas, row ui.Rect) {
	row = row.Inset(-1, 0)
	if l.medal == variant.NoMedal {
		c.Centered(row, row.Y, l.words, l.style)
		return
	}
	words := ui.Clip(" "+l.words, row.W-marquee.MedalWidth)
	x := row.X + (row.W-marquee.MedalWidth-ui.Width(words))/2
	marquee.DrawMedal(c, x, row.Y, l.medal)
	c.Text(x+marquee.MedalWidth, row.Y, words, l.style)
}

// summary returns the lines on the score and its medal, on how the game ended, and on the race.
func (s *lastScreen) summary() []summaryLine {
	score := s.game.Summary.Score
	title := cmp.Or(s.from.Title, "Untitled")
	if v := s.from.Variant(); v.Period != nil { // An earlier release may have saved the title in other words.
		title = v.TitleWithSeed(s.from.Seed)
	}
	total := summaryLine{words: fmt.Sprintf("%d points in %s", score, title), style: ui.Ink(ui.Grey)}
	if medal := s.medalScores().For(score); medal != variant.NoMedal {
		total.medal, total.style = medal, ui.Strong(marquee.MedalColor(medal))
		total.words = text.Capital(medal.String()) + ": " + total.words
	}
	lines := []summaryLine{total}
	if cause := s.causeOfLoss(); cause != "" {
		lines = append(lines, summaryLine{words: cause})
	}
	if result := s.comparison(); result != nil {
		verdict := result.Verdict(s.results.Scores().LastUsed().Name)
		lines = append(lines, summaryLine{words: verdict, style: gapStyle(result.Margin())})
	}
	return lines
}

// worstGhost says which ghost caught the player most often, or returns "" if none did.
func (s *lastScreen) worstGhost() string {
	catches := map[levels.AI]int{}
	var worst levels.AI
	for _, step := range s.game.Timeline {
		if step.CaughtBy == "" {
			continue
		}
		catches[step.CaughtBy]++
		if catches[step.CaughtBy] >= catches[worst] {
			worst = step.CaughtBy
		}
	}
	switch catches[worst] {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("The %s caught you once.", worst)
	}
	return fmt.Sprintf("The %s caught you %d times.", worst, catches[worst])
}

// causeOfLoss says what took the last life, or returns "" after a win. BLITZ has no lives, so there it is worstGhost.
func (s *lastScreen) causeOfLoss() string {
	if s.recorder.Timed() {
		return s.worstGhost()
	}
	last := s.game.Timeline[len(s.game.Timeline)-1]
	where := fmt.Sprintf(" in maze %d.", s.levelsBefore+last.Maze)
	switch {
	case last.Cleared:
		return ""
	case last.CaughtBy != "":
		return "The " + string(last.CaughtBy) + " caught you" + where
	case s.game.Inputs[len(s.game.Inputs)-1] == game.GiveUp:
		return "You gave up your last life" + where
	}
	return "You fell in a hole" + where
}

// drawName shows the prompt for the name or, if the table doesn't show it, the name that the run is stored under.
func (s *lastScreen) drawName(c *ui.Canvas, box ui.Rect, y int) {
	if s.name != nil {
		x := c.Text(box.X+(box.W-len("NAME ")-runcode.LongestName)/2, y, "NAME ", ui.Strong(ui.Yellow))
		c.Fill(ui.Rect{X: x, Y: y, W: runcode.LongestName, H: 1}, '_', ui.Ink(ui.Grey))
		s.name.Draw(c, ui.Rect{X: x, Y: y, W: box.X + box.W - x, H: 1}, ui.Strong(ui.White))
	} else if s.hasRun() && !s.report.Entered {
		name := ui.Clip(s.report.Name, runcode.LongestName)
		c.Centered(box, y, "Played by "+name+". Not you? Press n.", ui.Style{})
	}
}

// remark says what became of the score.
func (s *lastScreen) remark() (string, ui.Color) {
	report, top, ofSeed := s.report, s.top(), ""
	if report.Table.OfSeed {
		ofSeed = " for " + s.from.Variant().ShowSeed(report.Table.Seed)
	}
	switch {
	case !s.results.Ranks():
		return s.results.Unranked, ui.Grey
	case s.unranked:
		return "Not ranked. " + s.game.Unranked(), ui.Orange
	case s.saving:
		return "Saving…", ui.Grey
	case report.Err != nil:
		return "Could not save the score: " + report.Err.Error(), ui.Orange
	case report.Repeat:
		return "Not ranked: this game has been ranked before.", ui.Orange
	case report.Notice != "":
		return report.Notice, ui.Orange
	case s.game.Summary.Score == 0:
		return "It takes points to enter the table.", ui.Grey
	case !report.Entered && len(top) > 0:
		short := top[len(top)-1].Score + 1 - s.game.Summary.Score
		return fmt.Sprintf("%s short of the top five%s.", text.Count(short, "point"), ofSeed), ui.Grey
	case report.Record:
		return "A new high score!", ui.Green
	case report.Place == 1 && report.Of > 1:
		return "Your best yet" + ofSeed + "!", ui.Green
	}
	return "You are in the top five" + ofSeed + "!", ui.Green
}

// top returns the table, with the name as far as it has been typed.
func (s *lastScreen) top() []scores.Run {
	top := s.results.Scores().Top(s.report.Table)
	for i, run := range top {
		if run.ID == s.game.ID && s.name != nil {
			top[i].Name = s.name.Text()
		}
	}
	return top
}

func (s *lastScreen) figures() []marquee.Figure {
	tally := s.recorder.Tally
	mazes := fmt.Sprintf("%d of %d", tally.Cleared, s.from.Count())
	if s.from.Count() == variant.Unending {
		mazes = fmt.Sprint(tally.Cleared)
	}
	return []marquee.Figure{
		{Name: "MAZES", Value: mazes},
		marquee.Count("GHOSTS", tally.Ghosts),
		marquee.Count("FRUIT", len(tally.Fruit)),
		{Name: "TIME", Value: text.Clock(int(tally.Time.Seconds()))},
		{Name: "RANK", Value: s.rank()},
	}
}

func (s *lastScreen) rank() string {
	if !s.hasRun() {
		return "-"
	}
	return fmt.Sprintf("%d of %d", s.report.Place, s.report.Of)
}

// drawPanel fills the rest of the panel with how the game went: a chart in BLITZ, and else the race's splits.
func (s *lastScreen) drawPanel(w *hud.Panel) {
	switch result := s.comparison(); {
	case s.recorder.Timed():
		if s.hasRun() {
			w.Line("rank "+s.rank(), ui.Style{})
		}
		w.Skip()
		drawChart(w, s.curve, s.rankedRival())
	case result != nil:
		w.Skip()
		drawSplits(w, result)
	default:
		s.drawGoals(w)
	}
}
