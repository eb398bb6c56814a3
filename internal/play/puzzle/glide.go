package puzzle

import (
	"time"

	"pacmaze/internal/play/motion"
	"pacmaze/internal/ui"
)

// glide shows a puzzle's latest move as motion. Only the pixel view has the positions for it.
type glide struct {
	motion.Motion
	start time.Time
	age   time.Duration
}

func (p *puzzle) gliding() bool {
	return p.glide != nil && p.glide.age < motion.GlideTime && p.display.View() == ui.PixelView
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
