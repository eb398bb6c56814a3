package arcade

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/marquee"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/race"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
	"pacmaze/scores"
)

// ending is the last screen of an arcade game: the run in figures, the race, the name and the table.
type ending struct {
	*arcade
	game replay.Recording

	saving  bool
	early   []ui.Event // Typed while saving, for the name that may be asked for.
	ranking profile.Ranking
	name    *ui.Prompt   // While it is asked for.
	result  *race.Result // Once it is worked out, if there is a rival.
	curve   *race.Rival  // The player's own score over time in BLITZ, once it is worked out.
}

// newEnding stores a game that is over.
func newEnding(a *arcade) *ending {
	e := &ending{arcade: a, game: a.recorder.Recording(), saving: true, ranking: profile.Ranking{Table: a.table}}
	e.compare()
	if a.recorder.Timed() {
		a.app.Go(func(context.Context) func() {
			curve := race.Of("", e.game)
			return func() { e.curve = curve }
		})
	}
	a.finish(e.game, func(ranking profile.Ranking) {
		e.saving, e.ranking = false, ranking
		if ranking.Rename != nil {
			e.askName()
		}
	})
	return e
}

func (e *ending) askName() {
	e.name = &ui.Prompt{Most: runcode.LongestName}
	if e.ranking.Name != scores.Unnamed {
		e.name.Suggest(e.ranking.Name)
	}
	for _, event := range e.early {
		e.handle(event)
	}
}

// compare works out the splits.
func (e *ending) compare() {
	if rival := e.rival; rival != nil && !e.unranked {
		e.app.Go(func(context.Context) func() {
			result := race.Finish(e.game, rival)
			return func() { e.result = &result }
		})
	}
}

// showEnding is called when the game's last animation has ended.
func (a *arcade) showEnding() {
	a.dismiss()
	if a.ending.sequel().BuiltIn() {
		a.app.Push(marquee.Finale(a.app))
	}
}

// sequel returns the game that this one's win leads on to, if any.
func (e *ending) sequel() *variant.Variant {
	if e.game.Summary.Result != game.Won {
		return &variant.Variant{}
	}
	return e.from.Variant().Sequel.Variant()
}

// choices are the ways on from the last screen. None has a key that steers by default.
func (e *ending) choices() (all ui.KeyTable) {
	if next := e.sequel(); next.BuiltIn() {
		all = append(all, ui.Command{Key: ui.Key(next.Key), Label: "try " + strings.ToUpper(next.Title), Do: func() { e.playNew(next) }})
	}
	switch raced := e.rival != nil && e.rival.Chosen; {
	case !e.hasOtherSeeds() || raced && !e.from.Generated():
		all = append(all, ui.Command{Key: 'r', Label: "play again", Do: e.playSame})
	case e.from.Generated():
		all = append(all, ui.Command{Key: 'r', Label: "play again", Do: e.playAnother}, ui.Command{Key: 't', Label: "same seed", Do: e.playSame})
	default:
		all = append(all, ui.Command{Key: 'r', Label: "play again", Do: e.playAnother})
	}
	all = append(all, ui.Command{Key: 'v', Label: "watch the replay", Do: func() { e.app.Push(Replay(e.app, e.game)) }})
	if e.from.Variant().BuiltIn() && !e.unranked && e.keeper.RankingPolicy().Unranked == "" {
		all = append(all, ui.Command{Key: 'c', Label: "copy code", Do: func() { e.keeper.CopyCode(e.game) }})
	}
	return append(all,
		ui.Command{Key: ui.Enter, Also: []ui.Key{ui.Esc, 'm'}, Label: "go back", Do: e.app.Pop},
		ui.Command{Key: 'q', Do: e.leave},
	)
}

func (e *ending) nameKeys() ui.KeyTable {
	return ui.KeyTable{{Shown: "Type", Label: "your name"}, {Key: ui.Enter, Also: []ui.Key{ui.Esc}, Label: "confirm", Do: e.close}}
}

func (e *ending) handle(event ui.Event) {
	key, _ := event.(ui.Key)
	shown := func(c ui.Command) bool { return c.Label != "" && c.Key == key.Lower() }
	switch {
	case e.saving:
		e.early = append(e.early, event)
	case e.name != nil:
		if !e.nameKeys().Handle(event) {
			e.name.Handle(event)
		}
	case keys.Of(e.app).Steer(keys.Arcade, key) == levels.None || slices.ContainsFunc(e.choices(), shown): // Else it was meant for the game.
		e.choices().Handle(event)
	}
}

// close stores the name as far as it has been typed.
func (e *ending) close() {
	if e.name == nil {
		return
	}
	name := cmp.Or(strings.TrimSpace(e.name.Text()), scores.Unnamed)
	e.name, e.saving = nil, true
	e.ranking.Rename(name, func(err error) { e.saving, e.ranking.Err = false, err })
}
