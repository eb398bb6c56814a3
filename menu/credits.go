package menu

import "pacmaze/internal/ui"

// credits is the screen that names the game's origin and its libraries.
type credits struct{ app *ui.App }

var creditLines = []struct {
	text    string
	heading bool
}{
	{"Inspired by", true},
	{"Pac-Man (Namco, 1980)", false},
	{"Pacmaze has no affiliation with Namco.", false},
	{},
	{"Built with", true},
	{"Go, and its x/sys, x/text and x/image", false},
	{"termbox-go and go-runewidth, for the screen", false},
	{"bbolt, for the scores", false},
	{"cobra, for the commands", false},
	{"pulse and oto, for the sound", false},
	{"xdg, for your files", false},
	{"clipboard, for the run codes", false},
	{},
	{"Thank you for playing", true},
}

func (cr credits) Handle(event ui.Event) {
	if ui.AnyKey(event) {
		cr.app.Pop()
	}
}

func (credits) Draw(c *ui.Canvas) {
	box := c.Box(c.Page().Center(56, len(creditLines)+4), "CREDITS", ui.Blue)
	for i, line := range creditLines {
		style := ui.Style{}
		if line.heading {
			style = ui.Strong(ui.Yellow)
		}
		c.Centered(box, box.Y+1+i, line.text, style)
	}
	c.KeyBar(ui.AnyKeyTo("back"))
}
