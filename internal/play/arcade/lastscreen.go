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
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
	"pacmaze/scores"
)

// lastScreen shows a finished arcade game: its figures, its medal, the race, the table and the player's name.
// The game is stored at once under the name last used, and renamed if the player types another.
type lastScreen struct {
	*gameScreen
	game     replay.Playthrough
	curve    *race.Rival // The player's own score over time.
	compared race.Comparison

	saving     bool
	typedAhead []ui.Event // What was typed while saving, which may be the start of the name.
	report     profile.Report
	name       *ui.Prompt // Nil unless the name is being typed.
	renaming   bool       // The player opened the prompt with n, so Esc cancels it.
}

// newLastScreen stores a game that is over. It asks for a name only if the game enters a top five.
func newLastScreen(g *gameScreen) *lastScreen {
	s := &lastScreen{gameScreen: g, game: g.recorder.Playthrough(), saving: true}
	s.curve = s.game.AsRival("")
	s.report.Table = g.table
	g.finish(s.game, func(report profile.Report) {
		s.saving = false
		s.report = report
		if report.Entered {
			s.askName()
			for _, event := range s.typedAhead {
				s.handle(event)
			}
		}
		s.typedAhead = nil
	})
	return s
}

// showLastScreen is called when the game's last animation has ended.
func (g *gameScreen) showLastScreen() {
	g.dismissPlayers()
	if g.last.sequel().BuiltIn() {
		g.app.Push(marquee.Finale(g.app))
	}
}

// comparison returns the finished race, or nil if there was none.
func (s *lastScreen) comparison() *race.Comparison {
	if s.rankedRival() == nil {
		return nil
	}
	if s.compared.Rival != s.rival { // The search for a default rival may end after the game has.
		s.compared = race.Compare(s.curve, s.rival)
	}
	return &s.compared
}

// sequel returns the game to offer after a win, such as ENDLESS after the normal game, or else an empty variant.
func (s *lastScreen) sequel() *variant.Variant {
	if s.game.Summary.Result != game.Won || s.takenOverAt != nil {
		return &variant.Variant{}
	}
	return s.from.Variant().Sequel.Variant()
}

// choices are the last screen's keys. None of them steers by default.
func (s *lastScreen) choices() (all ui.KeyTable) {
	add := func(key ui.Key, label string, do func()) {
		all = append(all, ui.Command{Key: key, Label: label, Do: do})
	}
	if next := s.sequel(); next.BuiltIn() {
		add(ui.Key(next.Key), "try "+strings.ToUpper(next.Title), func() { s.playVariant(next) })
	}
	switch {
	case !s.hasOtherSeeds() || s.chosenRival() != nil && !s.from.Generated():
		add('r', "play again", s.playSame)
	case s.from.Generated():
		add('r', "play again", s.playAnother)
		add('t', "same seed", s.playSame)
	default:
		add('r', "play again", s.playAnother)
	}
	add('v', "watch replay", s.watch)
	if !s.unranked && s.results.Ranks() {
		add('c', "copy code", func() { s.results.CopyCode(s.game) })
	}
	if s.hasRun() {
		add('n', "name", s.rename)
	}
	return append(all,
		ui.Command{Key: ui.Enter, Also: []ui.Key{ui.Esc, 'm'}, Label: "go back", Do: s.app.Pop},
		ui.Command{Key: 'q', Do: s.leave},
	)
}

// hasRun reports whether the game was stored as a run, in the top five or not, and so has a name.
func (s *lastScreen) hasRun() bool { return s.report.Place > 0 }

// watch shows the replay with the rival, even a default one, which the replay's file doesn't keep.
func (s *lastScreen) watch() {
	recording := s.game.Recording
	recording.Rival = s.rankedRival()
	viewer := newViewer(s.app, recording, "REPLAY")
	viewer.unranked = s.unranked
	s.app.Push(viewer)
}

func (s *lastScreen) handle(event ui.Event) {
	key, _ := event.(ui.Key)
	steers := keys.Of(s.app).Steer(keys.Arcade, key) != levels.None
	shown := func(c ui.Command) bool { return c.Label != "" && c.Key == key.Lower() }
	switch {
	case s.saving:
		s.typedAhead = append(s.typedAhead, event)
	case s.name != nil:
		if !s.nameKeys().Handle(event) {
			s.name.Handle(event)
		}
	case !steers || slices.ContainsFunc(s.choices(), shown): // Other steering keys are late input for the game.
		s.choices().Handle(event)
	}
}

func (s *lastScreen) askName() {
	s.name = &ui.Prompt{MaxLength: runcode.LongestName}
	if s.report.Name != scores.Unnamed {
		s.name.Suggest(s.report.Name)
	}
}

func (s *lastScreen) rename() {
	s.renaming = true
	s.askName()
}

func (s *lastScreen) nameKeys() ui.KeyTable {
	escape := ui.Command{Key: ui.Esc, Do: s.saveName}
	if s.renaming {
		escape = ui.Command{Key: ui.Esc, Label: "cancel", Do: func() { s.name = nil }}
	}
	return ui.KeyTable{{Shown: "Type", Label: "your name"}, {Key: ui.Enter, Label: "confirm", Do: s.saveName}, escape}
}

// saveName closes the prompt, if it is open, and stores the name as far as it has been typed.
func (s *lastScreen) saveName() {
	if s.name == nil {
		return
	}
	s.report.Name = cmp.Or(text.CleanName(s.name.Text()), scores.Unnamed)
	s.name = nil
	s.saving = true
	s.results.Rename(s.game.ID, scores.LastUsed{Name: s.report.Name, Table: s.report.Table}, func(err error) {
		s.saving = false
		s.report.Err = err
	})
}
