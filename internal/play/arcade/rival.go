package arcade

import (
	"errors"
	"fmt"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/race"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// CheckRace says why a recording can't be raced, or returns nil.
func CheckRace(against replay.Recording) error {
	if against.Source.Mode() != levels.Arcade {
		return errors.New("a puzzle has no clock, so it can't be raced")
	} else if skipped := against.Players.Skipped; skipped > 0 {
		return fmt.Errorf("a practice that began at maze %d can't be raced", skipped+1)
	}
	return nil
}

// Race opens a recording's game anew, with its seed and against it. The rival goes by a name.
func Race(app *ui.App, player *profile.Profile, against replay.Playthrough, name string) ui.Screen {
	a := newGameScreen(app, player.Ranked(), replay.NewRecorder(against.Source.Anew(against.Seed)))
	rival := against.AsRival(name)
	rival.Chosen = true
	a.setRival(rival)
	return a
}

// PlayLine opens the game that a line to pass on names. Its score, if it has one, is the rival.
func PlayLine(app *ui.App, player *profile.Profile, line variant.Line) ui.Screen {
	a := newGameScreen(app, player.Ranked(), replay.NewRecorder(line.Variant.Source(line.Seed), line.Seed))
	if line.Score > 0 {
		a.setRival(race.ScoreOnly("FRIEND", line.Score))
	}
	return a
}

// rivalDelay keeps the search for a rival out of the way of a game's first frame.
const rivalDelay = 100 * time.Millisecond

// rivalSearch is the background work of finding a game's rival.
type rivalSearch struct {
	due    time.Time // When it is to begin, or zero.
	cancel func()
}

func (a *gameScreen) planRival() {
	if a.app.Options.Rival && a.results.Ranks() && !a.unranked {
		a.search.due, a.contested = a.app.Now().Add(rivalDelay), true
	}
}

func (a *gameScreen) seekRival() {
	if !a.search.due.IsZero() && !a.app.Now().Before(a.search.due) {
		a.search = rivalSearch{cancel: a.results.Rival(a.from, a.recorder.Seed(), a.setRival)}
	}
}

// resumeRival brings back the one that a saved game had. An earlier release's computer rival was stored with no scores.
func (a *gameScreen) resumeRival(stored *race.Rival) {
	if stored != nil && len(stored.Scores) > 0 && (stored.Chosen || a.app.Options.Rival) {
		a.setRival(stored)
	}
}

func (a *gameScreen) dropRival() {
	if a.search.cancel != nil {
		a.search.cancel()
	}
	a.search = rivalSearch{}
}

// setRival makes a rival the game's, in place of any that is being sought. Nil means none.
func (a *gameScreen) setRival(rival *race.Rival) {
	a.dropRival()
	a.rival = rival
	if a.last != nil {
		a.last.compare()
	}
}

// gapStyle colours a lead. Its sign says the same without colour.
func gapStyle(gap int) ui.Style {
	if gap < 0 {
		return ui.Strong(ui.Orange)
	}
	return ui.Strong(ui.Green)
}

// gapLine writes a lead at the right of a row, and what it is of in the room that is left.
func gapLine(w *hud.Panel, of string, gap int) {
	figure := fmt.Sprintf("%+d", gap)
	room := w.Room.W - len(figure)
	w.Canvas.Text(w.Room.X+room, w.Room.Y, figure, gapStyle(gap))
	w.Line(ui.Clip(of, room-1), ui.Style{})
}

// gap is the player's lead at this moment of game time.
func (s *loop) gap() int { return s.shown().Score - s.rival.At(s.campaign.Tally.Time) }

// drawStanding is the panel's row for how the game stands, if anything is to be said.
func (s *loop) drawStanding(w *hud.Panel) {
	switch {
	case s.unranked:
		w.Line("NOT RANKED", ui.Strong(ui.Orange))
	case s.rival != nil:
		gapLine(w, "vs "+s.rival.Name, s.gap())
	case s.contested: // The rows below must not jump when the rival comes.
		w.Skip()
	}
}

// split is what the banner of a cleared maze says of the race.
func (s *loop) split() []string {
	if s.rival == nil || s.unranked {
		return nil
	}
	return []string{fmt.Sprintf("%s  %+d vs %s", text.Clock(int(s.campaign.Tally.Time.Seconds())), s.gap(), s.rival.Name)}
}

// drawSplits lists a race maze by maze in the rest of the panel, and marks where it was decided.
func drawSplits(w *hud.Panel, result *race.Comparison) {
	rows, turn := w.Canvas.H-w.Room.Y-4, result.Deciding
	first := min(max(len(result.Splits)-rows, 0), turn)
	line := func(index int, of string, gap int) {
		if index == turn && result.Margin() != 0 && len(result.Splits) > 1 {
			w.Canvas.Set(w.Room.X-1, w.Room.Y, '▶', ui.Strong(ui.Yellow))
		}
		gapLine(w, of, gap)
	}
	w.Line("SPLITS", ui.Ink(ui.Grey))
	for i, split := range result.Splits[first:min(first+rows, len(result.Splits))] {
		line(first+i, fmt.Sprintf("maze %-2d %5s", split.Maze, text.Clock(int(split.Time.Seconds()))), split.Gap)
	}
	line(len(result.Splits), "in the end", result.Margin())
}
