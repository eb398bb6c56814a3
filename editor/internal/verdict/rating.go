package verdict

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"pacmaze/internal/autopilot"
	"pacmaze/internal/game"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

const (
	ratingGames = 50
	// mostMarks keeps the map readable: only the deadliest cells are marked.
	mostMarks = 8
	// patience is how many ticks, beyond one for each cell, the autopilot may go without a goal.
	patience = 100
)

// Rating is how the autopilot fares on an arcade maze, from three lives. The zero value is none.
type Rating struct {
	Games, Cleared int
	Stuck          int // Games in which it stopped getting on: it pushes no boxes.

	asked  bool
	deaths []levels.Finding
}

// rate plays a game for each seed. When ctx ends, those that were finished count.
func rate(ctx context.Context, level *levels.Level) Rating {
	r, deaths := Rating{asked: true}, map[levels.Cell]int{}
	for seed := range uint64(ratingGames) {
		result, died := fly(ctx, level, seed)
		if ctx.Err() != nil {
			break
		}
		r.Games++
		switch result {
		case game.Won:
			r.Cleared++
		case game.Playing:
			r.Stuck++
		}
		for _, cell := range died {
			deaths[cell]++
		}
	}
	cells := slices.SortedFunc(maps.Keys(deaths), func(a, b levels.Cell) int {
		return cmp.Or(deaths[b]-deaths[a], a.Y-b.Y, a.X-b.X)
	})
	for _, cell := range cells[:min(len(cells), mostMarks)] {
		message := fmt.Sprintf("the autopilot died here %s in %s", text.Count(deaths[cell], "time"), text.Count(r.Games, "game"))
		r.deaths = append(r.deaths, levels.Finding{Message: message, Cells: []levels.Cell{cell}})
	}
	return r
}

// fly plays one game, and returns how it stood at the end and where lives were lost.
func fly(ctx context.Context, level *levels.Level, seed uint64) (result game.Result, died []levels.Cell) {
	state, pilot := game.New(level, game.Setup{Seed: seed}), autopilot.New(seed)
	for idle := 0; state.Result == game.Playing && idle < level.Size().Area()+patience && ctx.Err() == nil; idle++ {
		for _, event := range state.Step(pilot.Next(state)).Events {
			if event.Kind == game.PlayerCaught || event.Kind == game.PlayerFell {
				died = append(died, event.At)
			} else if event.Kind == game.Collected && event.Tile.IsGoal() {
				idle = 0
			}
		}
	}
	return state.Result, died
}

// Deaths returns the cells on which the autopilot died most, the worst first.
func (r Rating) Deaths() []levels.Finding { return r.deaths }

// String is short enough for the status line, and empty for no rating.
func (r Rating) String() string {
	switch {
	case !r.asked:
		return ""
	case r.Games == 0:
		return "autopilot out of time"
	case r.Stuck > 0 && r.Cleared == 0:
		return "autopilot gets stuck"
	}
	return fmt.Sprintf("autopilot clears %d%%", 100*r.Cleared/r.Games)
}

// Tip explains the mark on a cell, or else the rating.
func (r Rating) Tip(cell levels.Cell) string {
	if i := slices.IndexFunc(r.deaths, func(f levels.Finding) bool { return f.Cells[0] == cell }); i >= 0 {
		return r.deaths[i].Message
	}
	cleared := fmt.Sprintf("it cleared %d of %s", r.Cleared, text.Count(r.Games, "game"))
	switch {
	case r.Games == 0:
		return ""
	case r.Stuck > 0:
		return fmt.Sprintf("%s, and got stuck in %d", cleared, r.Stuck)
	case len(r.deaths) > 0:
		return cleared + "; x is where it dies, n goes there"
	}
	return cleared + ", and never died"
}
