package hiscore

import (
	"fmt"
	"slices"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// top returns the table that is shown, and the friends' runs beside it.
func (s *screen) top() (top, friends []scores.Run) {
	if s.at.inClub {
		return s.board().Rows, nil
	}
	return s.player.Scores.Top(s.at.Table), s.player.Scores.Friends(s.at.Table)
}

// rows returns all that can be selected, and which is: at first the top one, or in a club the player's own.
func (s *screen) rows() (rows []scores.Run, selected int) {
	rows = slices.Concat(s.top())
	selected = slices.IndexFunc(rows, func(run scores.Run) bool { return run.ID == s.current })
	if selected < 0 && s.at.inClub && s.player.Club != nil {
		selected = s.player.Club.Place(rows)
	}
	return rows, max(selected, 0)
}

// selected returns the row that the keys act on, if the table has any.
func (s *screen) selected() (run scores.Run, found bool) {
	if rows, selected := s.rows(); len(rows) > 0 {
		return rows[selected], true
	}
	return run, false
}

// pick selects a row, counting round the ends.
func (s *screen) pick(row int) {
	if rows, _ := s.rows(); len(rows) > 0 {
		s.current = rows[(row+len(rows))%len(rows)].ID
	}
}

func (s *screen) rowKeys() ui.KeyTable {
	rows, row := s.rows()
	if len(rows) == 0 {
		return nil
	}
	top, _ := s.top()
	run, keys, shown := rows[row], WatchKeys(s.app, s.player, top), "v"
	if len(keys) > 0 {
		shown, keys[0].Label = "v "+keys[0].Name(), ""
	}
	keys = append(keys,
		ui.Command{Key: ui.Down, Shown: "↑↓", Label: "row", Do: func() { s.pick(row + 1) }}, ui.Command{Key: ui.Up, Do: func() { s.pick(row - 1) }},
		ui.Command{Key: 'v', Shown: shown, Label: "watch", Do: func() { watch(s.app, s.player, run) }},
		ui.Command{Key: 'r', Label: "race", Do: func() { race(s.app, s.player, run) }},
	)
	if variant.OfCategory(run.Category).BuiltIn() {
		keys = append(keys, ui.Command{Key: 'c', Label: "copy", Do: func() { s.player.CopyCode(run) }})
	}
	if !s.at.inClub { // A Mac calls Backspace Delete.
		keys = append(keys, ui.Command{Key: ui.Delete, Also: []ui.Key{ui.Backspace}, Label: "remove", Do: func() { s.askToRemove(run) }})
	}
	return keys
}

// WatchKeys returns the digits that play the replays of a table's rows.
func WatchKeys(app *ui.App, player *profile.Profile, top []scores.Run) (keys ui.KeyTable) {
	const digits = 9
	for i, run := range top[:min(len(top), digits)] {
		keys = append(keys, ui.Command{Key: ui.Key('1' + i), Do: func() { watch(app, player, run) }})
	}
	if len(keys) > 0 {
		keys[0].Label, keys[0].Help = "watch", "Watch the game in that place."
	}
	if len(keys) > 1 {
		keys[0].Shown = fmt.Sprint("1-", len(keys))
	}
	return keys
}

func watch(app *ui.App, player *profile.Profile, run scores.Run) {
	open(app, player, run, func(played replay.Playthrough) ui.Screen { return arcade.Replay(app, played.Recording) })
}

func race(app *ui.App, player *profile.Profile, run scores.Run) {
	open(app, player, run, func(against replay.Playthrough) ui.Screen { return arcade.Race(app, player, against, run.Name) })
}

// open loads a run's replay, and shows a screen that is made of it.
func open(app *ui.App, player *profile.Profile, run scores.Run, show func(replay.Playthrough) ui.Screen) {
	resume := app.Await()
	player.Replay(run, func(played replay.Playthrough, err error) {
		resume(func() {
			if err != nil {
				player.Notice = "That replay can't be played: " + err.Error()
			} else {
				app.Push(show(played))
			}
		})
	})
}

func (s *screen) askToRemove(run scores.Run) {
	question := fmt.Sprintf("Remove %s's %s from every table? Your totals and streaks stay.", run.Name, text.Count(run.Score, "point"))
	if s.player.Club != nil && run.Owner == scores.Own && variant.OfCategory(run.Category).BuiltIn() {
		question += " So does what you have sent to your club."
	}
	s.dialog = ui.Confirm("REMOVE IT?", question, "remove it", func() {
		_, row := s.rows()
		s.player.Remove(run)
		rows, _ := s.rows()
		s.pick(min(row, len(rows)-1))
		s.list()
	})
}
