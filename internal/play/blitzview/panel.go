package blitzview

import (
	"fmt"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/render"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
)

// lastStretch is the time left from which the clock is a warning.
const lastStretch = 30 * time.Second

// Panel writes the clock, the heat, where the fruit is, and what the chain has come to.
func Panel(w *hud.Panel, s *game.State) {
	b, color := &s.Blitz, ui.White
	clock := "TIME  " + text.Clock(int((b.TimeLeft+time.Second-1)/time.Second))
	if b.TimeLeft <= lastStretch {
		clock, color = fmt.Sprintf("TIME  %.1f", b.TimeLeft.Seconds()), ui.Red
	}
	w.Gauge(clock, int(b.TimeLeft/time.Millisecond), int(game.BlitzTime/time.Millisecond), color)
	w.Gauge(fmt.Sprintf("HEAT  ×%d", b.Gear()), b.Heat, game.MostHeat, gears[b.Gear()].ink)
	for _, fruit := range fruitCells(s) {
		x, way := w.Room.X+6, "◀"
		if fruit.X > s.Level().Size().Width/2 {
			x, way = x+5, "▶"
		}
		w.Canvas.Text(w.Room.X, w.Room.Y, "FRUIT", ui.Strong(ui.Peach))
		w.Canvas.Text(x, w.Room.Y, way, ui.Strong(ui.Peach))
		render.DrawFruit(w.Canvas, x+2, w.Room.Y, render.FruitOf(s.FruitNumber()))
	}
	w.Skip()
	if s.Blitz.Chain > 0 {
		w.Line(fmt.Sprintf("CHAIN %d  next %d", s.Blitz.Chain, s.GhostPoints()), ui.Strong(ui.Cyan))
	} else {
		w.Skip()
	}
}
