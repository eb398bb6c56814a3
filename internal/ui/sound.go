package ui

import (
	"context"
	"fmt"
	"io"

	"pacmaze/internal/sound"
)

// Speaker plays samples until they end, or says why it can't.
type Speaker func(ctx context.Context, samples io.Reader) error

// play turns a panic into an error, so that a fault in a sound library can't end a game.
func (s Speaker) play(ctx context.Context, samples io.Reader) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the output failed: %v", fault)
		}
	}()
	return s(ctx, samples)
}

// audio is an App's sound. The speaker is open only while there is something to hear.
type audio struct {
	// Speaker is nil where there is no sound.
	Speaker Speaker
	// SoundAsked turns the sound on for this run, whatever the option says.
	SoundAsked bool

	mixer           sound.Mixer
	playing, failed bool
}

// SoundOn reports whether the player wants sound.
func (a *App) SoundOn() bool { return a.Options.Sound || a.SoundAsked }

// SwitchSound turns the sound on or off, and keeps the choice. It gives a speaker that failed another try.
func (a *App) SwitchSound() {
	on := !a.SoundOn()
	a.SoundAsked, a.failed = false, false
	a.ChangeOptions(func(o *Options) { o.Sound = on })
	a.StopSounds()
	a.Play(sound.Chime()...)
}

// Play starts sounds, if the player wants them. It never waits.
func (a *App) Play(cues ...sound.Cue) {
	if a.SoundOn() && a.Speaker != nil && !a.failed {
		a.mixer.Play(a.Options.Volume, cues...)
		a.openSpeaker()
	}
}

// StopSounds ends the sounds that are playing.
func (a *App) StopSounds() { a.mixer.StopAll() }

func (a *App) openSpeaker() {
	if a.playing || a.mixer.Idle() || a.ctx.Err() != nil {
		return
	}
	a.playing = true
	a.Go(func(ctx context.Context) func() {
		err := a.Speaker.play(ctx, &a.mixer)
		return func() {
			a.playing, a.failed = false, err != nil
			if a.failed {
				a.Notify("No sound: " + err.Error())
			} else {
				a.openSpeaker() // A sound may have been queued while the speaker was closing.
			}
		}
	})
}
