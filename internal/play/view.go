package play

import (
	"time"

	"pacmaze/internal/board"
	"pacmaze/internal/game"
	"pacmaze/internal/ui"
)

// switchView goes on to the next view that can be had, and keeps the choice. If there is none it says why.
func switchView(app *ui.App, display *board.Display) (problem string) {
	app.Draw() // A key may come before the first frame.
	next, problem := display.Next()
	if problem == "" {
		app.ChooseView(next)
	}
	return problem
}

// glideTime is shorter than the gap between a quick player's keys.
const glideTime = 90 * time.Millisecond

// glide shows a puzzle's latest move as motion. Only the pixel view has the positions for it.
type glide struct {
	motion
	start time.Time
	age   time.Duration
}

func newGlide(now time.Time, s *game.State, events []game.Event) *glide {
	g := &glide{start: now}
	g.noteFor(glideTime, s, true, events, 0)
	for i := range g.ghosts {
		g.ghosts[i].length, g.ghosts[i].eyes = glideTime, nil // All are at rest before the next move.
	}
	return g
}

func (p *puzzle) gliding() bool {
	return p.glide != nil && p.glide.age < glideTime && p.display.View() == ui.PixelView
}

func (p *puzzle) Wake() time.Time {
	switch {
	case p.gliding():
		return p.glide.start.Add(p.glide.age + p.display.FrameTime())
	case p.stroll != nil:
		return p.stroll.next()
	case p.headline != "":
		return p.headlineEnd
	}
	return time.Time{}
}

// glideOn comes before every event.
func (p *puzzle) glideOn() {
	if p.glide != nil {
		p.glide.age = p.app.Now().Sub(p.glide.start)
	}
}
