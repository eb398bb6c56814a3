package arcade

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/keys"
	"pacmaze/internal/marquee"
	"pacmaze/internal/profile"
	"pacmaze/internal/replay"
	"pacmaze/internal/source"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/scores"
)

const (
	longestName = 16
	// repeatGap is more than the time between two auto-repeats of a held key.
	repeatGap = 150 * time.Millisecond
)

// ending is the last screen of an arcade game: the run in figures, the name and the table.
type ending struct {
	app    *ui.App
	keeper profile.Keeper
	table  scores.Table
	game   replay.Recording
	tally  game.Tally
	// start opens the game that follows. It may be replaced, for a game that needs more than its keeper.
	start func(from source.Source, seed uint64) ui.Screen

	saving  bool
	ranking profile.Ranking
	name    *ui.Prompt // While it is asked for.
	places  []ui.Rect  // Of the choices in the key bar.

	heldKey ui.Key
	heldAt  time.Time
}

// newEnding stores a finished game. Only then is it taken out of its slot.
func newEnding(app *ui.App, keeper profile.Keeper, slot profile.Slot, recorder *replay.Recorder) *ending {
	e := &ending{app: app, keeper: keeper, game: recorder.Recording(), tally: recorder.Tally, saving: true}
	e.table = e.game.Source.Table()
	e.start = func(from source.Source, seed uint64) ui.Screen {
		return newArcade(app, keeper, e.game.Cast.Start(from, seed))
	}
	keeper.Finish(e.game, e.tally, func(ranking profile.Ranking) {
		if ranking.Err == nil { // Else the last save is all that is left of it, and can be finished again.
			slot.Clear()
		}
		e.saving, e.ranking = false, ranking
		if ranking.Named != nil {
			e.name = &ui.Prompt{Most: longestName}
		}
	})
	return e
}

// open is called when the game's last animation has ended.
func (e *ending) open() {
	if e.sequel().BuiltIn() {
		e.app.Push(marquee.Finale(e.app))
	}
}

// sequel returns the game that this one's win leads on to, if any.
func (e *ending) sequel() *source.Game {
	if e.game.Summary.Result != game.Won {
		return &source.Game{}
	}
	return e.game.Source.Game().Sequel.Game()
}

// choice is a way on from the last screen. None has a key that steers.
type choice struct {
	key  ui.Key
	hint ui.Hint
	take func()
}

func (e *ending) choices() (all []choice) {
	from, g := e.game.Source, e.game.Source.Game()
	play := func(from source.Source) { e.app.Replace(e.start(from, from.Luck())) }
	same := func() { e.app.Replace(e.start(from, e.game.Seed)) }
	if next := e.sequel(); next.BuiltIn() {
		all = append(all, choice{ui.Key(next.Key), hint(string(next.Key), "try "+strings.ToUpper(next.Title)), func() { play(next.New(e.app.Now())) }})
	}
	switch {
	case g.Period != nil || e.keeper.Terms().Draft:
		all = append(all, choice{'r', hint("r", "play again"), same})
	case g.Generated():
		all = append(all, choice{'r', hint("r", "play again"), func() { play(g.New(e.app.Now())) }}, choice{'t', hint("t", "same seed"), same})
	default:
		all = append(all, choice{'r', hint("r", "play again"), func() { play(from) }})
	}
	return append(all,
		choice{'v', hint("v", "watch the replay"), func() { e.app.Push(Replay(e.app, e.game)) }},
		choice{ui.Enter, hint("Enter", "go back"), e.app.Pop},
	)
}

// offers reports whether a key is a choice's, which counts even if the player has made it steer.
func (e *ending) offers(key ui.Key) bool {
	return slices.ContainsFunc(e.choices(), func(c choice) bool { return c.key == key.Lower() })
}

// noteHeld remembers a key from before this screen, so that a steering key
// that is still held types no name and closes nothing.
func (e *ending) noteHeld(key ui.Key) { e.heldKey, e.heldAt = key, e.app.Now() }

func (e *ending) handle(event ui.Event) {
	key, _ := event.(ui.Key)
	switch {
	case event == e.heldKey && e.app.Now().Sub(e.heldAt) < repeatGap:
		e.noteHeld(key)
	case e.saving:
	case e.name != nil && event == ui.Enter, e.name != nil && event == ui.Esc:
		e.close()
	case e.name != nil:
		e.name.Handle(event)
	case keys.Of(e.app).Steer(keys.Arcade, key) != levels.None && !e.offers(key): // A turn that was meant for the game.
	case key.Lower() == 'q':
		e.app.IgnoreEnter()
		e.app.Pop()
	case key == ui.Esc || key.Lower() == 'm':
		e.app.Pop()
	default:
		mouse, isMouse := event.(ui.Mouse)
		for i, choice := range e.choices() {
			if key.Lower() == choice.key || isMouse && mouse.Action == ui.Press && i < len(e.places) && e.places[i].Contains(mouse.X, mouse.Y) {
				choice.take()
			}
		}
	}
}

// close stores the name as far as it has been typed.
func (e *ending) close() {
	if e.name == nil {
		return
	}
	named := e.ranking.Named(cmp.Or(strings.TrimSpace(e.name.Text()), profile.Unnamed))
	e.name, e.saving = nil, true
	e.keeper.Save("the score", named, func(err error) { e.saving, e.ranking.Err = false, err })
}
