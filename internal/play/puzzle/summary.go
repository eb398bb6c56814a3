package puzzle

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
	total  scores.PuzzleWin
	solved int

	top, shown int // The first line in view, and how many fit.
}

type summaryLine struct {
	text  string
	style ui.Style
}

func newSummary(of series) *summary {
	s := &summary{series: of}
	for i, m := range of.maps {
		standing, best, won := m.standing(of.player)
		line := summaryLine{fmt.Sprintf("%*d  %s", s.digits(), of.before+i+1, standing), ui.Ink(ui.Grey)}
		if won {
			line.style = ui.Style{}
			s.solved++
			s.total = scores.PuzzleWin{Moves: s.total.Moves + best.Moves, Score: s.total.Score + best.Score}
		}
		s.lines = append(s.lines, line)
	}
	return s
}

func (s *summary) digits() int   { return len(strconv.Itoa(s.before + len(s.maps))) }
func (s *summary) scrolls() bool { return s.shown < len(s.lines) }

func (s *summary) keys() (keys ui.KeyTable) {
	app := s.app
	if s.sequel != nil {
		goOn := func() { app.Replace(s.sequel.resume()) }
		keys = ui.KeyTable{{Key: 'c', Also: []ui.Key{ui.Enter}, Label: "on to the next chapter", Do: goOn}}
	}
	keys = append(keys,
		ui.Command{Key: 'm', Label: "menu"},
		ui.Command{Key: 'q', Label: "quit", Do: app.Quit},
		ui.Command{Key: '?', Do: func() { app.Help(puzzleHelp(app)...) }})
	if s.scrolls() {
		keys = append(keys, ui.Command{Shown: "↑↓", Label: "scroll"})
	}
	return keys
}

func (s *summary) Handle(event ui.Event) {
	key, _ := event.(ui.Key)
	mouse, _ := event.(ui.Mouse)
	steps := map[ui.Key]int{ui.Up: -1, ui.Down: 1, ui.PageUp: -s.shown, ui.PageDown: s.shown}[key] +
		map[ui.MouseAction]int{ui.WheelUp: -1, ui.WheelDown: 1}[mouse.Action]
	switch {
	case s.keys().Handle(event):
	case steps != 0 && s.scrolls():
		s.top += steps
	case ui.AnyKey(event):
		s.app.Pop()
	}
}

func (s *summary) Draw(c *ui.Canvas) {
	frame, gap := 8, 1 // The rows around the lines, and the blank ones between the parts.
	if len(s.lines)+frame > c.Page().H {
		frame, gap = 4, 0
	}
	s.shown = min(len(s.lines), c.Page().H-frame)
	s.top = max(min(s.top, len(s.lines)-s.shown), 0)
	box := c.Box(c.Page().Center(71+s.digits(), s.shown+frame), cmp.Or(s.title, "SUMMARY"), ui.Green)
	for i, line := range s.lines[s.top:][:s.shown] {
		c.Text(box.X, box.Y+1+2*gap+i, line.text, line.style)
	}
	verdict := fmt.Sprintf("You have solved %d of the %d maps.", s.solved, len(s.maps))
	if s.solved == len(s.maps) {
		verdict = "Congratulations: you have solved every map!"
	}
	c.Centered(box, box.Y+gap, verdict, ui.Strong(ui.Green))
	total := fmt.Sprintf("%*s  %-30s%12d moves %5d points", s.digits(), "", "Total", s.total.Moves, s.total.Score)
	c.Text(box.X, box.Y+1+3*gap+s.shown, total, ui.Strong(ui.White))
	s.keys().Draw(c)
}
