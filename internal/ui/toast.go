package ui

import "time"

// toastTime is how long a notice covers the key bar. On a screen that is at rest it stays until the next key after that.
const toastTime = 3 * time.Second

type toast struct {
	notice string
	until  time.Time
}

// Notify shows a line over the key bar for a moment, whatever the screen.
func (a *App) Notify(notice string) { a.toast = toast{notice, a.Now().Add(toastTime)} }

func (a *App) drawToast(c *Canvas) {
	if a.notice != "" && a.Now().Before(a.until) {
		bar := Rect{Y: c.H - 1, W: c.W, H: 1}
		c.Fill(bar, ' ', Style{})
		c.Centered(bar, bar.Y, " "+a.notice+" ", Block(Orange))
	}
}
