package arcade

import (
	"cmp"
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

// lastScreen is the last screen of an arcade game: the run in figures, the race, the name and the table.
type lastScreen struct {
	*gameScreen
	game replay.Playthrough

	saving     bool
	typedAhead []ui.Event // Typed while saving, for the name that may be asked for.
	report     profile.Report
	name       *ui.Prompt       // While it is asked for.
	result     *race.Comparison // If there is a rival.
	curve      *race.Rival      // The player's own score over time in BLITZ.
}

// newLastScreen stores a game that is over.
func newLastScreen(a *gameScreen) *lastScreen {
	e := &lastScreen{gameScreen: a, game: a.recorder.Playthrough(), saving: true}
	e.report.Table = a.table
	e.compare()
	if a.recorder.Timed() {
		e.curve = e.game.AsRival("")
	}
	a.finish(e.game, func(ranking profile.Report) {
		e.saving, e.report = false, ranking
		if ranking.Entered {
			e.askName()
		}
	})
	return e
}

func (e *lastScreen) askName() {
	e.name = &ui.Prompt{Most: runcode.LongestName}
	if e.report.Name != scores.Unnamed {
		e.name.Suggest(e.report.Name)
	}
	for _, event := range e.typedAhead {
		e.handle(event)
	}
}

// compare works out the splits.
func (e *lastScreen) compare() {
	if e.rival != nil && !e.unranked {
		result := race.Compare(e.game.AsRival(""), e.rival)
		e.result = &result
	}
}

// showLastScreen is called when the game's last animation has ended.
func (a *gameScreen) showLastScreen() {
	a.dismissPlayers()
	if a.last.sequel().BuiltIn() {
		a.app.Push(marquee.Finale(a.app))
	}
}

// sequel returns the game that this one's win leads on to, if any.
func (e *lastScreen) sequel() *variant.Variant {
	if e.game.Summary.Result != game.Won {
		return &variant.Variant{}
	}
	return e.from.Variant().Sequel.Variant()
}

// choices are the ways on from the last screen. None has a key that steers by default.
func (e *lastScreen) choices() (all ui.KeyTable) {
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
	all = append(all, ui.Command{Key: 'v', Label: "watch the replay", Do: func() { e.app.Push(Replay(e.app, e.game.Recording)) }})
	if e.from.Variant().BuiltIn() && !e.unranked && e.results.Ranks() {
		all = append(all, ui.Command{Key: 'c', Label: "copy code", Do: func() { e.results.CopyCode(e.game) }})
	}
	return append(all,
		ui.Command{Key: ui.Enter, Also: []ui.Key{ui.Esc, 'm'}, Label: "go back", Do: e.app.Pop},
		ui.Command{Key: 'q', Do: e.leave},
	)
}

func (e *lastScreen) nameKeys() ui.KeyTable {
	return ui.KeyTable{{Shown: "Type", Label: "your name"}, {Key: ui.Enter, Also: []ui.Key{ui.Esc}, Label: "confirm", Do: e.close}}
}

func (e *lastScreen) handle(event ui.Event) {
	key, _ := event.(ui.Key)
	shown := func(c ui.Command) bool { return c.Label != "" && c.Key == key.Lower() }
	switch {
	case e.saving:
		e.typedAhead = append(e.typedAhead, event)
	case e.name != nil:
		if !e.nameKeys().Handle(event) {
			e.name.Handle(event)
		}
	case keys.Of(e.app).Steer(keys.Arcade, key) == levels.None || slices.ContainsFunc(e.choices(), shown): // Else it was meant for the game.
		e.choices().Handle(event)
	}
}

// close stores the name as far as it has been typed.
func (e *lastScreen) close() {
	if e.name == nil {
		return
	}
	name := cmp.Or(strings.TrimSpace(e.name.Text()), scores.Unnamed)
	e.name, e.saving = nil, true
	e.results.Rename(e.game.ID, scores.LastUsed{Name: name, Table: e.report.Table}, func(err error) { e.saving, e.report.Err = false, err })
}
