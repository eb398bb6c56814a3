package ui

import "pacmaze/internal/ui/graphics"

// View is how a board is drawn.
type View string

// The views.
const (
	AutoView   View = "auto" // Sprites in a large window, else text.
	TextView   View = "text"
	SpriteView View = "sprites"
	PixelView  View = "pixels"
)

// Options is what the player chooses under OPTIONS. It is stored as this JSON.
type Options struct {
	View            View     `json:"view"`
	Theme           Theme    `json:"theme"`
	MissedTurn      bool     `json:"missed_turn"`
	ReducedFlashing bool     `json:"reduced_flashing"`
	Bell            bool     `json:"bell"`
	Sound           bool     `json:"sound"`
	Volume          int      `json:"volume"` // From 1 to sound.LoudestVolume.
	Rival           bool     `json:"rival"`
	Mouse           bool     `json:"mouse"`
	LostWarning     bool     `json:"lost_warning"` // A puzzle says when it can no longer be won.
	Keys            Bindings `json:"keys,omitempty"`
}

// DefaultOptions returns the options of a new player.
func DefaultOptions() Options {
	return Options{View: AutoView, Theme: Classic, MissedTurn: true, Rival: true, Mouse: true, LostWarning: true, Volume: 7}
}

// Limits describes what the terminal can show. It overrules the options.
type Limits struct {
	ASCII   bool
	NoColor bool
	Colors  Depth
	// FixedPalette says that the game can't darken the walls' tints. See Tints.
	FixedPalette bool
	Images       graphics.Support // None until the terminal has answered.
}

// Views lists the choices.
func Views() []View { return []View{AutoView, TextView, SpriteView, PixelView} }

// ChooseView changes the view at once, and keeps the choice.
func (a *App) ChooseView(view View) {
	a.ViewOverride = view
	a.ChangeOptions(func(o *Options) { o.View = view })
}
