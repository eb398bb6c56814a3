// Package motion animates the steps of a game. The rules move everyone from cell to cell at once.
// A [Motion] is told of each step, and then shifts the actors of a scene back to where they are between two cells.
package motion

import (
	"math"
	"time"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/render"
	"pacmaze/levels"
)

// Motion slides everyone into the cell that the rules have put them in. Pac-Man
// arrives just as the next tick comes, so he is seen to turn exactly at a corner.
type Motion struct {
	tick    slide // The latest tick itself.
	player  slide
	eating  levels.Tile
	pushing bool
	ghosts  []ghostMotion
}

// slide is a move of some cells in one direction, over a span of time.
type slide struct {
	along         levels.Dir
	cells         int
	start, length time.Duration
}

type ghostMotion struct {
	slide
	eyes *flight
}

// Note starts the animation of the step that has led to s. It begins at the time at, and lasts for tick.
func (m *Motion) Note(s *game.State, playerMoved bool, events []game.Event, at, tick time.Duration) {
	m.tick = slide{levels.None, 1, at, tick}
	m.eating = levels.Floor
	m.pushing = false
	if playerMoved {
		m.player = slide{s.Facing, 1, at, tick}
	}
	if m.ghosts == nil {
		m.ghosts = make([]ghostMotion, len(s.Ghosts))
	}
	for i, ghost := range s.Ghosts {
		shown := &m.ghosts[i]
		switch {
		case ghost.Eaten:
			shown.slide = slide{}
		case ghost.Stepped == levels.None:
		case ghost.Slowed || ghost.Edible && (s.Power > 1 || s.Cheating):
			shown.slide = slide{ghost.Stepped, 1, at, 2 * tick}
		case ghost.Dashed:
			shown.slide = slide{ghost.Stepped, 2, at, tick}
		default:
			shown.slide = slide{ghost.Stepped, 1, at, tick}
		}
	}
	for _, event := range events {
		switch event.Kind {
		case game.Collected:
			m.eating = event.Tile
		case game.Pushed:
			m.pushing = true
		case game.GhostEaten:
			m.ghosts[event.Ghost].eyes = newFlight(s, event.At, s.Ghosts[event.Ghost].At)
		}
	}
}

// TickLeft returns how much of the latest tick has yet to be shown, from 1 to 0.
func (m *Motion) TickLeft(now time.Duration) float64 { return m.tick.behind(now) }

// behind returns how many cells are still to go.
func (s slide) behind(now time.Duration) float64 {
	if now >= s.start+s.length {
		return 0
	}
	return float64(s.cells) * min(1-float64(now-s.start)/float64(s.length), 1)
}

func (s slide) move(place *render.Place, now time.Duration) {
	behind := s.behind(now)
	if behind > 1 {
		place.At = place.At.Add(s.along.Reverse())
		behind--
	}
	if behind > 0 {
		place.Along, place.Behind = s.along, behind
	}
}

// Apply moves a scene's actors to where they are at a time.
func (m *Motion) Apply(scene *render.Scene, s *game.State, now time.Duration) {
	player := scene.Player
	m.player.move(&player.Place, now)
	if player.Behind > 0 {
		// The mouth closes once in each cell or, at high speed, once in every two.
		cells := float64(s.Moves) - player.Behind
		if m.player.length < 150*time.Millisecond && s.Level().Mode == levels.Arcade {
			cells /= 2
		}
		player.Mouth, player.Eating = math.Abs(math.Sin(cells*math.Pi)), m.eating
		if m.pushing {
			scene.PushedBox = render.Place{At: player.At.Add(player.Along), Along: player.Along, Behind: player.Behind}
		}
	}
	shown := 0
	for i, ghost := range m.ghosts {
		if !s.Ghosts[i].Eaten {
			ghost.move(&scene.Ghosts[shown].Place, now)
			shown++
		} else if ghost.eyes != nil {
			place := ghost.eyes.place(float64(s.Ticks+1) - m.tick.behind(now))
			eyes := render.Ghost{Place: place, Kind: s.Ghosts[i].Kind(), Mood: render.Eaten}
			scene.Ghosts = append(scene.Ghosts, eyes)
		}
	}
}

// GlideTime is how long a puzzle's move is animated. It is less than the gap between a quick player's keys.
const GlideTime = 90 * time.Millisecond

// Glide returns the motion of a puzzle's latest move, which starts at time 0.
func Glide(s *game.State, events []game.Event) Motion {
	var m Motion
	m.Note(s, true, events, 0, GlideTime)
	for i := range m.ghosts {
		m.ghosts[i].length, m.ghosts[i].eyes = GlideTime, nil // All are at rest before the next move.
	}
	return m
}

// flight is an eaten ghost's eyes on their way home through the maze. However
// far that is, they arrive as the ghost comes back.
type flight struct {
	way   []render.Place // Each cell, with the step into it.
	start int            // The tick in which the ghost was eaten.
}

func newFlight(s *game.State, from, home levels.Cell) *flight {
	level := s.Level()
	f := &flight{way: []render.Place{{At: from}}, start: s.Ticks}
	view := ghosts.View{Maze: ghosts.NewMaze(level.Size(), s.Tiles(), level.Mode == levels.Arcade, nil), At: from}
	const longest = 200 // In cells. Each takes a search, and a longer flight is too fast to follow.
	for view.At != home && len(f.way) < longest {
		view.Options = view.Exits(view.At)
		d := view.Toward(home)
		if d == levels.None { // There is no way home, so the eyes stop here.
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
