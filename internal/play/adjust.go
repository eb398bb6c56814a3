package play

import (
	"pacmaze/internal/board"
	"pacmaze/internal/keys"
	"pacmaze/internal/ui"
)

// adjust does the actions that every screen with a board has, and reports whether this is one.
func adjust(app *ui.App, display *board.Display, action ui.Action) bool {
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
		return hint(keys.Of(app).Name(keys.Sound), "turn sound off")
	}
	return hint(keys.Of(app).Name(keys.Sound), "turn sound on")
}
