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
	"pacmaze/internal/render"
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

// Race starts a new game on the mazes and the seed of a played one, which is the rival and is shown under name.
func Race(app *ui.App, player *profile.Profile, against replay.Playthrough, name string) ui.Screen {
	g := newGameScreen(app, player.Ranked(), replay.NewRecorder(against.Source.PlayAgain(against.Seed)))
	rival := against.AsRival(name)
	rival.Chosen = true
	g.setRival(rival)
	return g
}

// PlayLine starts the game that a friend's result line names. The line's score, if it has one, is the rival.
func PlayLine(app *ui.App, player *profile.Profile, line variant.ShareLine) ui.Screen {
	g := newGameScreen(app, player.Ranked(), replay.NewRecorder(line.Variant.Source(line.Seed), line.Seed))
	if line.Score > 0 {
		g.setRival(race.ScoreOnly("FRIEND", line.Score))
	}
	return g
}

// rivalDelay makes the search for a rival start after the game's first frame has been drawn.
const rivalDelay = 100 * time.Millisecond

// rivalSearch is the background work of finding a game's default rival.
type rivalSearch struct {
	due    time.Time // When it is to begin, or zero.
	cancel func()
}

// planRival sets the time for the search, if the game gets a default rival. seekRival starts it at that time.
func (g *gameScreen) planRival() {
	if g.app.Options.Rival && g.results.Ranks() && !g.unranked {
		g.search.due = g.app.Now().Add(rivalDelay)
	}
}

func (g *gameScreen) seekRival() {
	if !g.search.due.IsZero() && !g.app.Now().Before(g.search.due) {
		g.search = rivalSearch{cancel: g.results.Rival(g.from, g.recorder.Seed(), g.foundRival)}
	}
}

// foundRival may be called twice: with what is known at once, and again when the club has been read.
func (g *gameScreen) foundRival(rival *race.Rival) {
	if g.rival == nil || g.last == nil {
		g.rival = rival
	}
}

func (g *gameScreen) stopSearch() {
	if g.search.cancel != nil {
		g.search.cancel()
	}
	g.search = rivalSearch{}
}

// setRival gives the game a rival, in place of the default one.
func (g *gameScreen) setRival(rival *race.Rival) {
	g.stopSearch()
	g.rival = rival
}

// chosenRival returns the rival if the player chose it, and else nil. Only that one is stored with the game.
func (g *gameScreen) chosenRival() *race.Rival {
	if g.rival != nil && g.rival.Chosen {
		return g.rival
	}
	return nil
}

// rankedRival returns the rival, or nil once the game is unranked, which ends the race.
func (l *loop) rankedRival() *race.Rival {
	if l.unranked {
		return nil
	}
	return l.rival
}

// rivalOnBoard returns the rival's Pac-Man at the game time that is shown.
// It returns nil if he has no path, has finished, or is in another maze.
func (l *loop) rivalOnBoard() *render.Player {
	if l.rival == nil || l.phase > running {
		return nil
	}
	now, path := l.campaign.Tally.Time, l.rival.Path
	i := path.TickAt(now)
	if left := l.motion.TickLeft(l.frameTime); left > 0 { // The player is still sliding through the latest tick.
		now -= time.Duration(left * float64(l.lastTick))
		i = path.TickAt(now + time.Millisecond)
	}
	if l.campaign.Tally.Time == 0 || i == len(path) {
		return nil
	}
	at, level := path[i], l.shown().Level()
	if int(at.Maze) != l.shown().Number() || !level.Size().Contains(at.Cell()) {
		return nil
	}
	rival := &render.Player{Place: render.Place{At: at.Cell()}, Facing: at.Facing}
	if i > 0 && at.Time() > now && path[i-1].Maze == at.Maze && path[i-1].Cell().Add(at.Facing) == at.Cell() {
		rival.Along = at.Facing
		rival.Behind = min(float64(at.Time()-now)/float64(at.Time()-path[i-1].Time()), 1)
	}
	return rival
}

// gap is the player's lead at this moment of game time.
func (l *loop) gap() int { return l.shown().Score - l.rival.At(l.campaign.Tally.Time) }

// gapStyle colours a lead. Its sign says the same without colour.
func gapStyle(gap int) ui.Style {
	if gap < 0 {
		return ui.Strong(ui.Orange)
	}
	return ui.Strong(ui.Green)
}

// drawGap writes a row with a label at the left and a lead at the right.
func drawGap(w *hud.Panel, label string, gap int) {
	w.Pair(label, fmt.Sprintf("%+d", gap), gapStyle(gap))
}

// drawRace writes the panel's two rows on the race. It leaves them
// free if a rival may yet be found, so that the rows below don't move then.
func (l *loop) drawRace(w *hud.Panel) {
	below := w.Room.Y + 2
	switch {
	case l.unranked:
		w.Line("NOT RANKED", ui.Strong(ui.Orange))
	case l.rival == nil && l.assisted:
		return
	case l.rival == nil:
	case l.campaign.Tally.Time < l.rival.Length() || l.rival.Length() == 0: // A rival who is only a score has no end.
		drawGap(w, "vs "+l.rival.Name, l.gap())
	default:
		w.Pair("vs "+l.rival.Name, "finished", ui.Ink(ui.Grey))
		if gap := l.gap(); gap < 0 {
			w.Pair("left to beat", fmt.Sprint(-gap), gapStyle(gap))
		} else {
			drawGap(w, "your lead", gap)
		}
	}
	w.Room.Y = below
}

// splitLines is what the banner of a cleared maze says of the race.
func (l *loop) splitLines() []string {
	if l.rankedRival() == nil {
		return nil
	}
	clock := text.Clock(int(l.campaign.Tally.Time.Seconds()))
	return []string{fmt.Sprintf("%s  %+d vs %s", clock, l.gap(), l.rival.Name)}
}

// drawSplits lists a race maze by maze in the rest of the panel, and marks where the lead last changed.
func drawSplits(w *hud.Panel, result *race.Comparison) {
	rows := w.RowsLeft() - 3 // The heading, the last row, and the row that the result line takes.
	first := min(max(len(result.Splits)-rows, 0), result.Deciding)
	line := func(index int, label string, gap int) {
		if index == result.Deciding && result.Margin() != 0 && len(result.Splits) > 1 && result.Rival.Length() > 0 {
			w.Canvas.Set(w.Room.X-1, w.Room.Y, '▶', ui.Strong(ui.Yellow))
		}
		drawGap(w, label, gap)
	}
	w.Line(ui.Clip("SPLITS vs "+result.Rival.Name, w.Room.W), ui.Ink(ui.Grey))
	for i, split := range result.Splits[first:min(first+rows, len(result.Splits))] {
		line(first+i, fmt.Sprintf("maze %-2d %5s", split.Maze, text.Clock(int(split.Time.Seconds()))), split.Gap)
	}
	line(len(result.Splits), "in the end", result.Margin())
}
