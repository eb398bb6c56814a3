package motion

import (
	"math"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/render"
	"pacmaze/levels"
)

// flight is an eaten ghost's eyes on their way home through the maze. However
// far that is, they arrive as the ghost comes back.
type flight struct {
	way   []render.Place // Each cell, with the step into it.
	start int            // The tick.
}

func newFlight(s *game.State, from, home levels.Cell) *flight {
	level := s.Level()
	f := &flight{way: []render.Place{{At: from}}, start: s.Ticks}
	view := ghosts.View{Maze: ghosts.NewMaze(level.Size(), s.Tiles(), level.Mode == levels.Arcade, nil), At: from}
	const longest = 200 // Cells. Each takes a search, and more would be a blur.
	for view.At != home && len(f.way) < longest {
		view.Options = view.Exits(view.At)
		d := view.Toward(home)
		if d == levels.None { // They get as near as they can.
			break
		}
		view.At, _ = view.Step(view.At, d)
		f.way = append(f.way, render.Place{At: view.At, Along: d})
	}
	return f
}

func (f *flight) place(tick float64) render.Place {
	gone := min((tick-float64(f.start))/game.RespawnTicks, 1) * float64(len(f.way)-1)
	place := f.way[int(math.Ceil(gone))]
	place.Behind = math.Ceil(gone) - gone
	return place
}
