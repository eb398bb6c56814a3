// Package hud draws what surrounds the board in arcade games and puzzles alike. [LayOut] places the board,
// a [Panel] writes the figures beside it, and [Banner] shows a message over it.
package hud

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/marquee"
	"pacmaze/internal/render"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
)

const (
	panelWidth, panelHeight = 21, 19
	panelGap                = 2
	// BannerWidth is kept free even around a tiny board, so that no banner covers the panel.
	BannerWidth = 54
)

// LayOut places a board and its panel side by side, with rowsKept free below them. It returns the panel's area.
func LayOut(c *ui.Canvas, display *render.Display, level *levels.Level, view ui.View, rowsKept int) ui.Rect {
	room := ui.Rect{X: 1, W: c.W - 2 - panelGap - panelWidth, H: c.H - 1 - rowsKept}
	display.Layout(c, room, level, view)
	slot := max(display.Area.W, BannerWidth)
	left := (c.W - slot - panelGap - panelWidth) / 2
	display.Area.X = left + (slot-display.Area.W)/2
	return ui.Rect{X: left + slot + panelGap, Y: (c.H - 1 - panelHeight) / 2, W: panelWidth, H: panelHeight}
}

// Banner shows a few lines in a box in the middle of an area.
func Banner(c *ui.Canvas, area ui.Rect, color ui.Color, title string, lines ...string) {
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

// HandleViewOrSound switches the view or the sound, and reports whether the action was one of those two.
func HandleViewOrSound(app *ui.App, display *render.Display, action ui.Action) bool {
	switch action {
	case keys.View:
		app.Draw() // The display learns the window from a frame, and this key may come before the first.
		if next, problem := display.Next(); problem != "" {
			app.Notify(problem)
		} else {
			app.ChooseView(next)
		}
	case keys.Sound:
		app.SwitchSound()
	default:
		return false
	}
	return true
}

// SoundHint offers the key that turns the sound on, or off.
func SoundHint(app *ui.App) ui.Hint {
	if app.SoundOn() {
		return ui.Hint{Key: keys.Of(app).Name(keys.Sound), Does: "turn sound off"}
	}
	return ui.Hint{Key: keys.Of(app).Name(keys.Sound), Does: "turn sound on"}
}

// HeadlineTime is how long the panel shows a headline.
const HeadlineTime = 2 * time.Second

var headlines = map[game.EventKind]string{
	game.HoleFilled:    "Hole filled",
	game.ExitsOpened:   "The exit is open",
	game.ExtraLife:     "Extra life!",
	game.TurnMissed:    "MISSED TURN",
	game.PlayerFell:    "You fell in a hole",
	game.PlayerCaught:  "Caught!",
	game.PlayerGaveUp:  "You gave up a life",
	game.FruitAppeared: "Fruit!",
	game.GearShifted:   "Hotter!",
	game.TimeUp:        "Time!",
	game.LevelWon:      "Cleared!",
}

// Headline returns what the panel says of an event, or "".
func Headline(event game.Event) string {
	switch {
	case event.Kind == game.GhostEaten:
		return fmt.Sprintf("Ghost +%d", event.Points)
	case event.Kind == game.Collected && event.Tile != levels.Pellet:
		return fmt.Sprintf("%s +%d", text.Capital(event.Tile.String()), event.Points)
	}
	return headlines[event.Kind]
}

// Panel writes the column of text beside a board, row by row from the top.
type Panel struct {
	Canvas *ui.Canvas
	Room   ui.Rect // Its Y is the next free row.

	hue int // Counts the figures written, to give each the next colour of the rainbow.
}

// NewPanel writes the title. The hue picks the first figure's colour.
func NewPanel(c *ui.Canvas, room ui.Rect, title string, hue int) *Panel {
	w := &Panel{Canvas: c, Room: room, hue: hue}
	w.Line(strings.ToUpper(cmp.Or(title, "Pacmaze")), ui.Strong(ui.White))
	w.Line(strings.Repeat("─", room.W), ui.Ink(ui.Slate))
	return w
}

// RowsLeft returns how many rows are free above the key bar.
func (w *Panel) RowsLeft() int { return w.Canvas.H - 1 - w.Room.Y }

// Line writes a row, cut to fit. It writes nothing once the panel is full.
func (w *Panel) Line(s string, style ui.Style) {
	if w.RowsLeft() > 0 {
		w.Canvas.Text(w.Room.X, w.Room.Y, ui.Clip(s, w.Room.W), style)
	}
	w.Room.Y++
}

// Pair writes a row with a value at its right, and a label in the room that is left.
func (w *Panel) Pair(label, value string, style ui.Style) {
	room := w.Room.W - ui.Width(value)
	w.Canvas.Text(w.Room.X+room, w.Room.Y, value, style)
	w.Line(ui.Clip(label, room-1), ui.Style{})
}

// Medal writes a row with a medal and some words on it.
func (w *Panel) Medal(medal variant.Medal, words string) {
	w.Line(strings.Repeat(" ", marquee.MedalWidth+1)+words, ui.Style{})
	marquee.DrawMedal(w.Canvas, w.Room.X, w.Room.Y-1, medal)
}

// Bar fills a row with a style, and writes a title in its middle.
func (w *Panel) Bar(title string, style ui.Style) {
	bar := ui.Rect{X: w.Room.X, Y: w.Room.Y, W: w.Room.W, H: 1}
	w.Canvas.Fill(bar, ' ', style)
	w.Canvas.Centered(bar, bar.Y, title, style)
	w.Skip()
}

// Skip leaves a row free.
func (w *Panel) Skip() { w.Room.Y++ }

// Number writes a figure in the next colour.
func (w *Panel) Number(label string, n int) {
	w.hue++
	w.Line(fmt.Sprintf("%-5s %d", label, n), ui.Strong(marquee.Rainbow[w.hue%len(marquee.Rainbow)]))
}

// Lives shows the number of lives, and as many icons as fit beside it.
func (w *Panel) Lives(n int) {
	const from = len("LIVES 99 ")
	y := w.Room.Y
	w.Number("LIVES", n)
	for i := 0; i < n && from+(i+1)*render.IconWidth <= w.Room.W; i++ {
		render.DrawLife(w.Canvas, w.Room.X+from+i*render.IconWidth, y)
	}
}

// Fruit shows as many of the latest fruit collected as fit in a row.
func (w *Panel) Fruit(numbers []int, levelsBefore int) {
	for i, number := range numbers[max(len(numbers)-w.Room.W/render.IconWidth, 0):] {
		render.DrawFruit(w.Canvas, w.Room.X+i*render.IconWidth, w.Room.Y, render.FruitOf(levelsBefore+number))
	}
	w.Skip()
}

// Goals shows what is left to do.
func (w *Panel) Goals(s *game.State, k keys.Map) {
	if s.Level().Mode == levels.Arcade || s.Pellets > 0 {
		w.Line(fmt.Sprintf("PELLETS %d", s.Pellets), ui.Ink(ui.Peach))
	}
	if needed := s.Quota() - s.Crystals; needed > 0 {
		w.Line(fmt.Sprintf("CRYSTALS %d needed", needed), ui.Ink(ui.Pink))
	} else if s.GoalsMet() && s.Status == game.Playing {
		w.Line("EXIT open", ui.Strong(ui.Green))
	} else if s.Quota() > 0 {
		w.Line("CRYSTALS 0 needed", ui.Ink(ui.Pink))
	}
	w.Power(s, k)
}

// Power shows how long the ghosts stay edible.
func (w *Panel) Power(s *game.State, k keys.Map) {
	switch {
	case s.Cheating:
		w.Line("CHEAT  "+strings.ToUpper(k.Name(keys.EndCheat))+" turns it off", ui.Strong(ui.Green))
	case s.Power > 0:
		left := fmt.Sprintf("POWER %.1fs", (time.Duration(s.Power) * s.Tick()).Seconds())
		if s.Level().Mode == levels.Puzzle {
			left = fmt.Sprintf("POWER %d", s.Power)
		}
		w.Gauge(left, s.Power, s.PowerTicks(), ui.Green)
	default:
		w.Skip()
	}
}

// Gauge writes a short label, and a meter beside it.
func (w *Panel) Gauge(label string, part, whole int, color ui.Color) {
	const from = len("POWER 10.0s ")
	w.Canvas.Meter(ui.Rect{X: w.Room.X + from, Y: w.Room.Y, W: w.Room.W - from, H: 1}, part, whole, color)
	w.Line(label, ui.Strong(color))
}

// GhostList lists the kinds of ghost in the level, except those of BLITZ that are not awake yet.
func (w *Panel) GhostList(s *game.State) {
	listed := map[levels.AI]bool{}
	for i := range s.Ghosts {
		if kind := s.Ghosts[i].Kind(); !listed[kind.Name] && s.Awake(i) {
			listed[kind.Name] = true
			render.DrawGhost(w.Canvas, w.Room.X, w.Room.Y, s.Level().Mode, render.Ghost{Kind: kind})
			w.Canvas.Text(w.Room.X+4, w.Room.Y, string(kind.Name), ui.Ink(ui.Grey))
			w.Skip()
		}
	}
}

// Notice writes a title and some keys. It is in the panel so that it hides none of the board.
func (w *Panel) Notice(title string, hints ...ui.Hint) {
	w.Bar(title, ui.Block(ui.Yellow))
	for _, h := range hints {
		const column = 5
		h.Key = ui.Pad(h.Key, column)
		h.Does = ui.Clip(h.Does, w.Room.W-ui.Width(h.Key)-1)
		w.Canvas.Hint(w.Room.X, w.Room.Y, h, ui.Style{})
		w.Skip()
	}
}
