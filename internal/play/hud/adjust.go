package hud

import (
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
)

// Adjust does the actions that every screen with a board has, and reports whether this is one.
func Adjust(app *ui.App, display *render.Display, action ui.Action) bool {
	switch action {
	case keys.View:
		if problem := switchView(app, display); problem != "" {
			app.Notify(problem)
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

// switchView goes on to the next view that can be had, and keeps the choice. If there is none it says why.
func switchView(app *ui.App, display *render.Display) (problem string) {
	app.Draw() // A key may come before the first frame.
	next, problem := display.Next()
	if problem == "" {
		app.ChooseView(next)
	}
	return problem
}
