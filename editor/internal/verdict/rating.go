package verdict

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

const (
	ratingGames = 20
	// maxDeathMarks keeps the map readable: only the deadliest cells are marked.
	maxDeathMarks = 8
	// A game is given up when the autopilot has collected no goal for idleTicks, plus one tick for each cell.
	idleTicks = 100
)

// Rating is how well the autopilot does on an arcade maze, from three lives. The zero value means no rating.
type Rating struct {
	Games, Cleared int
	Stuck          int // Games that it gave up, for example because it could not move a box out of the way.

	deaths         []Death // The worst first.
	complete       bool
	boxes          bool // The level has boxes.
	provedWinnable bool // The level's solution wins among its ghosts, so defeats count even if there are boxes.
}

// Death is a cell on which the autopilot lost lives.
type Death struct {
	At    levels.Cell
	Count int
}

// withNextGame returns the rating after one more game, whose seed is its number. If ctx ends first, that game is
// not counted and the rating is complete.
func (r Rating) withNextGame(ctx context.Context, level *levels.Level) Rating {
	state, pilot := game.New(level, game.Setup{Seed: uint64(r.Games)}), autopilot.New(uint64(r.Games))
	deaths, gaveUp := slices.Clone(r.deaths), false
	for idle := 0; state.Status == game.Playing && idle < level.Size().Area()+idleTicks; idle++ {
		if ctx.Err() != nil {
			r.complete = true
			return r
		}
		for _, event := range state.Step(pilot.Next(state)).Events {
			switch {
			case event.Kind == game.PlayerCaught || event.Kind == game.PlayerFell:
				deaths = withDeath(deaths, event.At)
			case event.Kind == game.PlayerGaveUp:
				gaveUp = true
			case event.Kind == game.Collected && event.Tile.IsGoal():
				idle = 0
			}
		}
	}
	if state.Status == game.Won {
		r.Cleared++
	} else if state.Status == game.Playing || gaveUp {
		r.Stuck++
	}
	r.Games++
	r.deaths = deaths
	r.boxes = len(level.Find(levels.Box)) > 0
	r.complete = r.Games == ratingGames
	return r
}

func withDeath(deaths []Death, at levels.Cell) []Death {
	i := slices.IndexFunc(deaths, func(d Death) bool { return d.At == at })
	if i < 0 {
		return append(deaths, Death{at, 1})
	}
	deaths[i].Count++
	slices.SortStableFunc(deaths, func(a, b Death) int { return cmp.Compare(b.Count, a.Count) })
	return deaths
}

// Deaths returns the cells on which the autopilot died most, the worst first.
func (r Rating) Deaths() []Death {
	if r.stoppedByBoxes() {
		return nil
	}
	return r.deaths[:min(len(r.deaths), maxDeathMarks)]
}

// stoppedByBoxes reports whether boxes may explain why the autopilot never won. It pushes them only straight on,
// so such defeats say little about the maze.
func (r Rating) stoppedByBoxes() bool { return r.boxes && r.Cleared == 0 && !r.provedWinnable }

// Findings describes each of Deaths.
func (r Rating) Findings() (findings []levels.Finding) {
	for _, d := range r.Deaths() {
		message := fmt.Sprintf("the autopilot died here %s in %s", text.Count(d.Count, "time"), text.Count(r.Games, "game"))
		findings = append(findings, levels.Finding{Message: message, Cells: []levels.Cell{d.At}})
	}
	return findings
}

// String is short enough for the status line, and empty for no rating.
func (r Rating) String() string {
	switch {
	case r.Games == 0 && r.complete:
		return "autopilot out of time"
	case r.Games == 0, r.stoppedByBoxes():
		return ""
	case r.Stuck > 0 && r.Cleared == 0:
		return "autopilot gets stuck"
	case !r.complete:
		return fmt.Sprintf("autopilot %d of %d…", r.Cleared, r.Games)
	}
	return fmt.Sprintf("autopilot clears %d%%", 100*r.Cleared/r.Games)
}

// Tip explains the mark on a cell, or else the rating.
func (r Rating) Tip(cell levels.Cell) string {
	if i := slices.IndexFunc(r.Deaths(), func(d Death) bool { return d.At == cell }); i >= 0 {
		return r.Findings()[i].Message
	}
	cleared := fmt.Sprintf("cleared %d of %s", r.Cleared, text.Count(r.Games, "game"))
	switch {
	case r.Games == 0 || !r.complete:
		return ""
	case r.stoppedByBoxes():
		return "no rating: the autopilot can't steer boxes round corners"
	case r.Stuck > 0:
		return fmt.Sprintf("the autopilot %s, and got stuck in %d", cleared, r.Stuck)
	case len(r.deaths) > 0:
		died := 0
		for _, d := range r.deaths {
			died += d.Count
		}
		return fmt.Sprintf("%s, died %s", cleared, text.Count(died, "time"))
	}
	return "the autopilot " + cleared + ", and never died"
}
