// Package hud draws what surrounds the board in arcade games and puzzles alike. [LayOut] places the board,
// a [Panel] writes the figures beside it, and [Banner] shows a message over it.
package hud

import (
	"fmt"
	"time"

	"pacmaze/internal/game"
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
