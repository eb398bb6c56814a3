package arcade

import (
	"fmt"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
)

// commands are the keys that follow a colon.
func (a *gameScreen) commands() ui.KeyTable {
	all := ui.KeyTable{{Key: 'q', Label: "leave", Help: "Leave. A game that can rank waits under CONTINUE.", Do: a.leave}}
	if !a.matchRound {
		all = append(all, ui.Command{
			Key: 'a', Label: "start again", Help: "Start again, on the same seed. The game so far ranks if it can.",
			Do: func() { a.askToResign(a.playSame) },
		})
	}
	if !a.matchRound && a.hasOtherSeeds() {
		all = append(all, ui.Command{Key: 'n', Label: "new seed", Help: "The same, on a new seed.", Do: func() { a.askToResign(a.playAnother) }})
	}
	if !a.recorder.Timed() {
		all = append(all, ui.Command{Key: 'r', Label: "give up a life", Help: "Give up a life, if boxes have shut you in.", Do: func() {
			a.givingUp = a.phase <= running
			a.clock.pause(false)
		}})
	}
	for i := range all {
		all[i].Shown = ":" + all[i].Key.Name()
	}
	return all
}

// command takes the key after a colon.
func (a *gameScreen) command(key ui.Key) {
	a.colon = key.Latin() == ':'
	if !a.commands().Handle(key) && (key == ui.Backspace || keys.Of(a.app).Action(keys.Arcade, key) == keys.Pause) {
		a.countIn()
	}
}

func (a *gameScreen) leave() {
	a.app.IgnoreEnter()
	a.app.Pop()
}

// askToResign asks before it resigns a game that was continued or has lasted over a minute,
// because that can't be undone and a slip of the hand can type the command.
func (a *gameScreen) askToResign(next func()) {
	if a.last != nil || !a.continued && a.clock.now() <= time.Minute {
		a.resign(next)
		return
	}
	question := fmt.Sprintf("End this game at %s, and start again? It can't be continued afterwards.", text.Count(a.recorder.Score, "point"))
	a.dialog = ui.Confirm("END THIS GAME?", question, "end it", func() { a.resign(next) })
}

// resign ends the game like any other but without asking for a name, unless it is over or has no points yet, and goes on.
func (a *gameScreen) resign(next func()) {
	if a.last == nil && a.recorder.Score > 0 {
		a.recorder.Advance() // Or a maze that has just been cleared would pass for the game's win.
		played := a.recorder.Playthrough()
		played.Resigned = true
		a.finish(played, func(profile.Report) {})
	}
	next()
}

// hasOtherSeeds reports whether a new game of this kind has a random seed.
func (a *gameScreen) hasOtherSeeds() bool {
	return a.from.Variant().Period == nil && !a.results.Draft
}

// playSame starts again on the same seed, and against the same rival if that was the player's choice.
func (a *gameScreen) playSame() {
	if a.from.Variant().CheckSeed(a.from.Seed) != nil { // Only a forged saved game has such a one.
		a.playAnother()
		return
	}
	next := a.replace(a.from.Anew(a.recorder.Seed()))
	if a.rival != nil && a.rival.Chosen {
		next.setRival(a.rival)
	}
}

func (a *gameScreen) playAnother() {
	if a.from.Generated() {
		a.playNew(a.from.Variant())
	} else {
		a.replace(a.from.Anew(a.from.Luck()))
	}
}

func (a *gameScreen) playNew(g *variant.Variant) {
	from := g.New(a.app.Now())
	a.replace(from, from.Luck())
}

func (a *gameScreen) replace(from variant.Source, seed uint64) *gameScreen {
	a.dismissPlayers()
	a.app.Hush()
	next := newGameScreen(a.app, a.results, a.recorder.Recording().Players.Start(from, seed))
	next.prepare, a.replaced = a.prepare, true
	if a.prepare != nil {
		a.prepare(next)
	}
	a.app.Replace(next)
	return next
}
