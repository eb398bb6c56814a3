package play

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"pacmaze/internal/board"
	"pacmaze/internal/game"
	"pacmaze/internal/keys"
	"pacmaze/internal/marquee"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

const (
	panelWidth, panelHeight = 21, 19
	panelGap                = 2
	// bannerWidth is kept free even around a tiny board, so that no banner covers the panel.
	bannerWidth = 54
	// colorTime is how long the panel keeps its colours.
	colorTime = 3 * time.Second
)

// layOut places a board and its panel side by side above some rows kept free, and returns the panel.
func layOut(c *ui.Canvas, display *board.Display, level *levels.Level, view ui.View, rowsKept int) ui.Rect {
	room := ui.Rect{X: 1, W: c.W - 2 - panelGap - panelWidth, H: c.H - 1 - rowsKept}
	display.Layout(c, room, level, view)
	slot := max(display.Area.W, bannerWidth)
	left := (c.W - slot - panelGap - panelWidth) / 2
	display.Area.X = left + (slot-display.Area.W)/2
	panel := ui.Rect{X: left + slot + panelGap, Y: (c.H - 1 - panelHeight) / 2, W: panelWidth, H: panelHeight}
	return panel
}

// banner shows a few lines in a box in the middle of an area.
func banner(c *ui.Canvas, area ui.Rect, color ui.Color, title string, lines ...string) {
	width := ui.Width(title)
	for _, line := range lines {
		width = max(width, ui.Width(line))
	}
	width, height := min(width+6, c.W), len(lines)+3
	x := min(max(area.X+(area.W-width)/2, 0), c.W-width)
	inside := c.Box(ui.Rect{X: x, Y: max(area.Y+(area.H-height)/2, 0), W: width, H: height}, "", color)
	c.Centered(inside, inside.Y, title, ui.Strong(color))
	for i, line := range lines {
		c.Centered(inside, inside.Y+1+i, line, ui.Style{})
	}
}

// panelWriter fills a panel from the top.
type panelWriter struct {
	canvas *ui.Canvas
	room   ui.Rect
	hue    int
	keys   keys.Map
}

func newPanel(c *ui.Canvas, room ui.Rect, title string, hue int) *panelWriter {
	w := &panelWriter{canvas: c, room: room, hue: hue}
	w.line(strings.ToUpper(cmp.Or(title, "Pacmaze")), ui.Strong(ui.White))
	w.line(strings.Repeat("─", room.W), ui.Ink(ui.Slate))
	return w
}

func (w *panelWriter) line(s string, style ui.Style) {
	w.canvas.Text(w.room.X, w.room.Y, ui.Clip(s, w.room.W), style)
	w.room.Y++
}

func (w *panelWriter) skip() { w.room.Y++ }

func (w *panelWriter) figure(label, value string) {
	w.hue++
	w.line(label+" "+value, ui.Strong(marquee.Rainbow[w.hue%len(marquee.Rainbow)]))
}

func (w *panelWriter) number(label string, n int) {
	w.figure(fmt.Sprintf("%-5s", label), fmt.Sprint(n))
}

// lives shows their number, and as many icons as fit beside it.
func (w *panelWriter) lives(n int) {
	const from = len("LIVES 99 ")
	y := w.room.Y
	w.number("LIVES", n)
	for i := 0; i < n && from+(i+1)*board.IconWidth <= w.room.W; i++ {
		board.DrawLife(w.canvas, w.room.X+from+i*board.IconWidth, y)
	}
}

// fruit shows the latest of those collected, in the row that is next, and leaves that row to its caller.
func (w *panelWriter) fruit(numbers []int, levelsBefore int) {
	for i, number := range numbers[max(len(numbers)-w.room.W/board.IconWidth, 0):] {
		board.DrawFruit(w.canvas, w.room.X+i*board.IconWidth, w.room.Y, board.FruitOf(levelsBefore+number))
	}
}

// goals shows what is left to do.
func (w *panelWriter) goals(s *game.State) {
	if s.Level().Mode == levels.Arcade || s.Pellets > 0 {
		w.line(fmt.Sprintf("PELLETS %d", s.Pellets), ui.Ink(ui.Peach))
	}
	if needed := s.Quota() - s.Crystals; needed > 0 {
		w.line(fmt.Sprintf("CRYSTALS %d needed", needed), ui.Ink(ui.Pink))
	} else if s.GoalsMet() && s.Result == game.Playing {
		w.line("EXIT open", ui.Strong(ui.Green))
	} else if s.Quota() > 0 {
		w.line("CRYSTALS 0 needed", ui.Ink(ui.Pink))
	}
	switch {
	case s.Cheating:
		w.line("CHEAT  "+strings.ToUpper(w.keys.Name(keys.EndCheat))+" turns it off", ui.Strong(ui.Green))
	case s.Power > 0:
		left := fmt.Sprintf("POWER %.1fs", (time.Duration(s.Power) * s.Level().Tick()).Seconds())
		if s.Level().Mode == levels.Puzzle {
			left = fmt.Sprintf("POWER %d", s.Power)
		}
		w.canvas.Meter(ui.Rect{X: w.room.X + 12, Y: w.room.Y, W: w.room.W - 12, H: 1}, s.Power, s.PowerTicks(), ui.Green)
		w.line(left, ui.Strong(ui.Green))
	default:
		w.skip()
	}
}

// cast lists the kinds of ghost in the level.
func (w *panelWriter) cast(s *game.State) {
	listed := map[levels.AI]bool{}
	for i := range s.Ghosts {
		if kind := s.Ghosts[i].Kind(); !listed[kind.Name] {
			listed[kind.Name] = true
			board.DrawGhost(w.canvas, w.room.X, w.room.Y, s.Level().Mode, board.Ghost{Kind: kind})
			w.canvas.Text(w.room.X+4, w.room.Y, string(kind.Name), ui.Ink(ui.Grey))
			w.skip()
		}
	}
}

// drawPanel shows the figures of a staged game, and returns the writer for more.
func (s *stage) drawPanel(c *ui.Canvas, room ui.Rect, high int) *panelWriter {
	state, hue := s.shown(), int(s.frame/colorTime)
	if s.app.Options.ReducedFlashing {
		hue = state.Number()
	}
	w := newPanel(c, room, state.Level().Title, hue)
	w.keys = keys.Of(s.app)
	w.number("SCORE", state.Score)
	if state.Level().Mode == levels.Puzzle {
		w.number("MOVES", state.Moves)
	} else {
		w.number("HIGH", high)
		w.lives(state.Lives)
		w.number("LEVEL", s.levelsBefore+state.Number())
		w.fruit(s.campaign.Tally.Fruit, s.levelsBefore)
	}
	w.skip()
	w.goals(state)
	w.skip()
	if s.frame < s.news.until && !s.clock.paused && s.phase != over {
		w.line(s.news.headline, ui.Strong(ui.White))
	} else {
		w.skip()
	}
	w.skip()
	return w
}
