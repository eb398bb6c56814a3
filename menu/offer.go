package menu

import (
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
)

// offerKey takes up the menu's offer of the pixel view, or goes back on it.
const offerKey = 'v'

func (m *mainMenu) switchPixels() {
	switch {
	case render.Lacks(m.app.Draw(), ui.PixelView) != "":
	case m.app.View() == ui.PixelView:
		m.app.ChooseView(ui.AutoView)
	default:
		m.app.ChooseView(ui.PixelView)
	}
}

// drawOffer says so on a row, if the terminal can show images.
func (m *mainMenu) drawOffer(c *ui.Canvas, row ui.Rect) {
	if render.Lacks(c, ui.PixelView) != "" {
		return
	}
	offer, style := "This terminal can show images: press v to play in the pixel view.", ui.Strong(ui.Cyan)
	if m.app.View() == ui.PixelView {
		offer, style = "The pixel view is on. Press v for character cells.", ui.Ink(ui.Cyan)
	}
	c.Centered(row, row.Y, offer, style)
}
