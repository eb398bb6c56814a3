package hiscore

import (
	"fmt"

	"pacmaze/internal/play/arcade"
	"pacmaze/internal/profile"
	"pacmaze/internal/replay"
	"pacmaze/internal/standings"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
)

// selected returns the row that the keys act on, if the table has any.
func (s *screen) selected() (run standings.Run, found bool) {
	top := s.top()
	if len(top) == 0 {
		return run, false
	}
	s.row = min(s.row, len(top)-1)
	return top[s.row], true
}

func (s *screen) rowKeys() ui.KeyTable {
	run, found := s.selected()
	if !found {
		return nil
	}
	top := s.top()
	move := func(by int) func() { return func() { s.row = (s.row + by + len(top)) % len(top) } }
	digits := WatchKeys(s.player, top)
	shown := digits[0].Name()
	digits[0].Label = ""
	return append(digits,
		ui.Command{Key: ui.Down, Shown: "↑↓", Label: "row", Do: move(1)}, ui.Command{Key: ui.Up, Do: move(-1)},
		ui.Command{Key: 'v', Shown: "v " + shown, Label: "watch", Do: func() { watch(s.player, run) }},
		ui.Command{Key: 'r', Label: "race", Do: func() {
			open(s.player, run, func(against replay.Recording) ui.Screen { return arcade.Race(s.player, against, run.Name) })
		}},
		ui.Command{Key: ui.Delete, Also: []ui.Key{ui.Backspace}, Label: "remove", Do: func() { s.askToRemove(run) }}, // A Mac calls Backspace Delete.
	)
}

// WatchKeys returns the digits that play the replays of a table's rows.
func WatchKeys(player *profile.Profile, top []standings.Run) (keys ui.KeyTable) {
	for i, run := range top {
		keys = append(keys, ui.Command{Key: ui.Key('1' + i), Do: func() { watch(player, run) }})
	}
	if len(keys) > 0 {
		keys[0].Label, keys[0].Help = "watch", "Watch the game in that place."
	}
	if len(keys) > 1 {
		keys[0].Shown = fmt.Sprint("1-", len(keys))
	}
	return keys
}

func watch(player *profile.Profile, run standings.Run) {
	open(player, run, func(played replay.Recording) ui.Screen { return arcade.Replay(player.App, played) })
}

// open loads a run's replay, and shows a screen that is made of it.
func open(player *profile.Profile, run standings.Run, show func(replay.Recording) ui.Screen) {
	resume := player.App.Await()
	player.Replay(run, func(played replay.Recording, err error) {
		resume(func() {
			if err != nil {
				player.Notice = "That replay can't be played: " + err.Error()
			} else {
				player.App.Push(show(played))
			}
		})
	})
}

func (s *screen) askToRemove(run standings.Run) {
	question := fmt.Sprintf("Remove %s's %s from every table? Your totals and streaks stay.", run.Name, text.Count(run.Score, "point"))
	s.dialog = ui.Confirm("REMOVE IT?", question, "remove it", func() {
		s.player.Remove(run)
		s.list()
	})
}
