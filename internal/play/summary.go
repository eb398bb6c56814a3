package play

import (
	"cmp"
	"fmt"
	"strconv"

	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// summary is the screen after the last map of a series.
type summary struct {
	series
	lines  []summaryLine
	total  scores.Result
	solved int

	top, shown int // Lines.
}

type summaryLine struct {
	text  string
	style ui.Style
}

func newSummary(of series) *summary {
	s := &summary{series: of}
	for i, m := range of.maps {
		standing, best, won := m.standing(of.player)
		line := summaryLine{fmt.Sprintf("%*d  %s", s.digits(), i+1, standing), ui.Ink(ui.Grey)}
		if won {
			line.style = ui.Style{}
			s.solved, s.total = s.solved+1, scores.Result{Moves: s.total.Moves + best.Moves, Score: s.total.Score + best.Score}
		}
		s.lines = append(s.lines, line)
	}
	return s
}

func (s *summary) digits() int   { return len(strconv.Itoa(len(s.maps))) }
func (s *summary) scrolls() bool { return s.shown < len(s.lines) }

func (s *summary) Handle(event ui.Event) {
	key, _ := event.(ui.Key)
	mouse, _ := event.(ui.Mouse)
	steps := map[ui.Key]int{ui.Up: -1, ui.Down: 1, ui.PageUp: -s.shown, ui.PageDown: s.shown}[key] +
		map[ui.MouseAction]int{ui.WheelUp: -1, ui.WheelDown: 1}[mouse.Action]
	switch {
	case key.Lower() == 'q':
		s.player.App.Quit()
	case key == '?':
		s.player.App.Help(puzzleHelp(s.player.App)...)
	case steps != 0 && s.scrolls():
		s.top += steps
	case ui.AnyKey(event):
		s.player.App.Pop()
	}
}

func (s *summary) Draw(c *ui.Canvas) {
	const frame = 8 // The rows around the lines.
	s.shown = min(len(s.lines), c.Page().H-frame)
	s.top = max(min(s.top, len(s.lines)-s.shown), 0)
	box := c.Box(c.Page().Center(71+s.digits(), s.shown+frame), cmp.Or(s.title, "SUMMARY"), ui.Green)
	for i, line := range s.lines[s.top:][:s.shown] {
		c.Text(box.X, box.Y+3+i, line.text, line.style)
	}
	verdict := fmt.Sprintf("You have solved %d of the %d maps.", s.solved, len(s.maps))
	if s.solved == len(s.maps) {
		verdict = "Congratulations: you have solved every map!"
	}
	c.Centered(box, box.Y+1, verdict, ui.Strong(ui.Green))
	total := fmt.Sprintf("%*s  %-30s%12d moves %5d points", s.digits(), "", "Total", s.total.Moves, s.total.Score)
	c.Text(box.X, box.Y+4+s.shown, total, ui.Strong(ui.White))
	keys := []ui.Hint{hint("m", "menu"), hint("q", "quit")}
	if s.scrolls() {
		keys = append(keys, hint("↑↓", "scroll"))
	}
	c.KeyBar(keys...)
}
