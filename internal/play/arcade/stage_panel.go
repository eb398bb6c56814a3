package arcade

import (
	"time"

	"pacmaze/internal/play/blitzview"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
)

// colorTime is how long the panel keeps its colours.
const colorTime = 3 * time.Second

// drawFigures shows the figures of a staged game, and returns the writer for more.
func (s *stage) drawFigures(c *ui.Canvas, room ui.Rect, high int) *hud.Panel {
	state, hue := s.shown(), int(s.frame/colorTime)
	if s.app.Options.ReducedFlashing {
		hue = state.Number()
	}
	w := hud.NewPanel(c, room, state.Level().Title, hue)
	w.Number("SCORE", state.Score)
	if state.Level().Mode == levels.Puzzle {
		w.Number("MOVES", state.Moves)
		return w
	}
	w.Number("HIGH", high)
	s.drawStanding(w)
	if !state.Timed() {
		w.Lives(state.Lives)
		w.Number("LEVEL", s.levelsBefore+state.Number())
		w.Fruit(s.campaign.Tally.Fruit, s.levelsBefore)
	}
	return w
}

// drawGoals shows what is left to do.
func (s *stage) drawGoals(w *hud.Panel) {
	if state := s.shown(); state.Timed() {
		blitzview.Panel(w, state)
		w.Power(state, keys.Of(s.app))
	} else {
		w.Skip()
		w.Goals(state, keys.Of(s.app))
	}
	w.Skip()
	if s.frame < s.news.until && !s.clock.paused && s.phase != over {
		w.Line(s.news.headline, ui.Strong(ui.White))
	} else {
		w.Skip()
	}
	w.Skip()
}
