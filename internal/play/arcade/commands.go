package arcade

import (
	"fmt"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
)

// commands returns the keys that follow a colon. Those of little use in this game work, but are not in the key bar.
func (g *gameScreen) commands() ui.KeyTable {
	leave := ui.Command{Key: 'q', Label: "leave", Do: g.leave}
	leave.Help = "Leave. A game that can rank waits under CONTINUE."
	again := ui.Command{Key: 'a', Label: "start again", Do: func() { g.askToResign(g.playSame) }}
	again.Help = "Start again. The game so far ranks if it can."
	another := ui.Command{Key: 'n', Do: func() { g.askToResign(g.playAnother) }}
	another.Help = "The same, but the ghosts' random turns differ."
	giveUp := ui.Command{Key: 'r', Do: g.giveUpLife}
	if g.takenOverAt != nil {
		again.Help = "Start again from where you took over."
	} else if g.from.Generated() {
		again.Help = "Start again, on the same mazes. The game so far ranks if it can."
		another.Label, another.Help = "new seed", "The same, on a new seed's mazes."
	}
	if len(g.recorder.Level().Find(levels.Box)) > 0 {
		giveUp.Label, giveUp.Help = "give up a life", "Give up a life, if boxes have shut you in."
	}

	all := ui.KeyTable{leave}
	if !g.matchRound {
		all = append(all, again)
	}
	if !g.matchRound && g.hasOtherSeeds() {
		all = append(all, another)
	}
	if !g.recorder.Timed() {
		all = append(all, giveUp)
	}
	for i := range all {
		all[i].Shown = ":" + all[i].Key.Name()
	}
	return all
}

func (g *gameScreen) command(key ui.Key) {
	g.colon = key.Latin() == ':'
	playsOn := key == ui.Backspace || keys.Of(g.app).Action(keys.Arcade, key) == keys.Pause
	if !g.commands().Handle(key) && playsOn {
		g.countIn(countBeat)
	}
}

func (g *gameScreen) leave() {
	g.app.IgnoreEnter()
	g.app.Pop()
}

func (g *gameScreen) giveUpLife() {
	g.givingUp = g.phase <= running
	g.clock.pause(false)
}

// askToResign asks before it resigns a game that was continued or has lasted over a minute,
// because that can't be undone and a slip of the hand can type the command.
func (g *gameScreen) askToResign(next func()) {
	if g.last != nil || !g.continued && g.clock.now() <= time.Minute {
		g.resign(next)
		return
	}
	points := text.Count(g.recorder.Score, "point")
	question := fmt.Sprintf("End this game at %s, and start again? It can't be continued afterwards.", points)
	g.question = ui.Confirm("END THIS GAME?", question, "end it", func() { g.resign(next) })
	g.askedAt = g.app.Now()
	g.app.IgnoreEnter() // A click on the command types Enter after it, and so do vi users.
}

// resign stores the game as given up, with no last screen, and then calls next.
// It stores nothing if the game is over already or has no points yet.
func (g *gameScreen) resign(next func()) {
	if g.last == nil && g.recorder.Score > 0 {
		g.recorder.Advance() // Otherwise a maze that has just been cleared would be recorded as the game's win.
		played := g.recorder.Playthrough()
		played.Resigned = true
		g.finish(played, func(profile.Report) {})
	}
	next()
}

// hasOtherSeeds reports whether starting this game anew draws a random seed.
func (g *gameScreen) hasOtherSeeds() bool {
	return g.from.Variant().Period == nil && !g.results.Draft && g.takenOverAt == nil
}

// playSame starts again on the same seed, and against the same rival if that was the player's choice.
func (g *gameScreen) playSame() {
	switch {
	case g.takenOverAt != nil:
		g.app.StopSounds()
		g.replaced = true
		g.app.Replace(takeOver(g.app, g.takenOverAt))
	case g.from.Variant().CheckSeed(g.from.Seed) != nil: // Only a forged saved game has an invalid seed.
		g.playAnother()
	default:
		next := g.replace(g.from.PlayAgain(g.recorder.Seed()))
		if g.chosenRival() != nil {
			next.setRival(g.rival)
		}
	}
}

// playAnother starts again on a new seed.
func (g *gameScreen) playAnother() {
	if g.from.Generated() {
		g.playVariant(g.from.Variant())
	} else {
		g.replace(g.from.PlayAgain(g.from.DefaultSeed()))
	}
}

func (g *gameScreen) playVariant(v *variant.Variant) {
	from := v.New(g.app.Now())
	g.replace(from, from.DefaultSeed())
}

// replace closes this game, and opens a new one for the same players.
func (g *gameScreen) replace(from variant.Source, seed uint64) *gameScreen {
	g.dismissPlayers()
	g.app.StopSounds()
	next := newGameScreen(g.app, g.results, g.recorder.Recording().Players.Start(from, seed))
	next.onRestart = g.onRestart
	if g.onRestart != nil {
		g.onRestart(next)
	}
	g.replaced = true
	g.app.Replace(next)
	return next
}
