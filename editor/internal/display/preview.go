package display

import (
	"fmt"

	"pacmaze/internal/ui"
)

// Preview is what the panel and the status line say of an auto-fill on offer.
type Preview struct {
	Command              string // That makes it again.
	Roll, Rolls          int
	Styles, Difficulties []Control
	About                string // The chosen style.
}

func (p *panel) preview(offer *Preview) {
	const aboutLines = 3 // Always, so that what is below stays under the mouse.
	p.heading("AUTO-FILL", ui.Hint{})
	p.line(fmt.Sprintf("roll %d of %d", offer.Roll, offer.Rolls), ui.Style{})
	p.choices("STYLE", ui.Hint{Key: "↑↓", Does: "pick"}, offer.Styles)
	p.canvas.Paragraph(ui.Rect{X: p.area.X + 1, Y: p.y, W: p.area.W - 1, H: aboutLines}, offer.About, ui.Ink(ui.Grey))
	p.y += aboutLines
	p.choices("DIFFICULTY", ui.Hint{Key: "d", Does: "next"}, offer.Difficulties)
}

func (p *panel) choices(title string, hint ui.Hint, choices []Control) {
	p.heading(title, hint)
	for _, choice := range choices {
		p.control(ui.Rect{X: p.area.X, Y: p.y, W: p.area.W, H: 1}, choice)
		p.y++
	}
}
