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

// runs returns the rows of the table that is shown, and the friends' runs beside it.
func (s *screen) runs() (table, friends []scores.Run) {
	switch book := s.player.Scores; {
	case s.at.inClub:
		table, _ = s.player.ClubRows(s.at.Table)
		return table, nil
	case s.byPlayer:
		return book.Players(s.at.Table), book.Friends(s.at.Table)
	default:
		return book.Top(s.at.Table), book.Friends(s.at.Table)
	}
}

// rows returns every run that can be selected, and the index of the one that is.
// Until the player selects one, that is the first, or in a club their own.
func (s *screen) rows() (rows []scores.Run, selected int) {
	rows = slices.Concat(s.runs())
	selected = slices.IndexFunc(rows, func(run scores.Run) bool { return run.ID == s.selectedID })
	if selected < 0 && s.at.inClub {
		_, selected = s.player.ClubRows(s.at.Table)
	}
	return rows, max(selected, 0)
}

// selected returns the run that the keys act on, if the table has any.
func (s *screen) selected() (run scores.Run, found bool) {
	if rows, selected := s.rows(); len(rows) > 0 {
		return rows[selected], true
	}
	return run, false
}

// selectRow wraps round, so -1 is the last row.
func (s *screen) selectRow(row int) {
	if rows, _ := s.rows(); len(rows) > 0 {
		s.selectedID = rows[(row+len(rows))%len(rows)].ID
	}
}

// rowKeys returns the keys that select a run or act on one.
func (s *screen) rowKeys() ui.KeyTable {
	rows, row := s.rows()
	if len(rows) == 0 {
		return nil
	}
	run := rows[row]
	table, _ := s.runs()
	keys, watchKeys := WatchKeys(s.app, s.player, table), "v"
	if len(keys) > 0 { // The digits share their hint with v.
		watchKeys += " " + keys[0].Name()
		keys[0].Label = ""
	}
	keys = append(keys, ui.KeyTable{
		{Key: ui.Down, Shown: "↑↓", Label: "row", Do: func() { s.selectRow(row + 1) }},
		{Key: ui.Up, Do: func() { s.selectRow(row - 1) }},
		{Key: 'v', Shown: watchKeys, Label: "watch", Do: func() { watch(s.app, s.player, run) }},
		{Key: 'r', Label: "race", Do: func() { s.race(run) }},
		{Key: 'c', Label: "copy", Do: func() { s.player.CopyCode(run) }},
	}...)
	if !s.at.inClub {
		keys = append(keys, ui.Command{
			Key: ui.Delete, Also: []ui.Key{ui.Backspace}, // A Mac's Delete key sends Backspace.
			Label: "remove", Do: func() { s.askToRemove(run) },
		})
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

func (s *screen) race(run scores.Run) {
	start := func(rival replay.Playthrough) ui.Screen { return arcade.Race(s.app, s.player, rival, run.Name) }
	open(s.app, s.player, run, start)
}

// open loads a run's game in the background, and then opens the screen that show returns for it.
func open(app *ui.App, player *profile.Profile, run scores.Run, show func(replay.Playthrough) ui.Screen) {
	resume := app.AwaitLong("Loading the replay…", func() {})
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
	question := fmt.Sprintf("Remove %s's %s from every table? Your totals and streaks stay.",
		run.Name, text.Count(run.Score, "point"))
	if s.player.Club != nil && run.Owner == scores.Own && variant.OfCategory(run.Category).BuiltIn() {
		question += " So does what you have sent to your club."
	}
	s.dialog = ui.Confirm("REMOVE IT?", question, "remove it", func() {
		_, row := s.rows()
		s.player.Remove(run)
		rows, _ := s.rows()
		s.selectRow(min(row, len(rows)-1))
		s.listTabs()
	})
}
