// Package blitzview shows what is particular to BLITZ: on the board, in the panel and on the last screen.
// All of it follows from the game's state, so it is right after a seek too.
package blitzview

import (
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// gears has the colours of the walls and the panel, from cold to hot.
var gears = [game.TopGear + 1]struct {
	walls levels.WallColor
	ink   ui.Color
}{1: {"blue", ui.Blue}, {"purple", ui.Purple}, {"pink", ui.Pink}, {"orange", ui.Orange}, {"red", ui.Red}}

const (
	// The walls show a chain from so many ghosts on.
	longChain = 2
	// A wave of arrows runs down a new trail, at so many cells a step.
	waveLength, waveSpeed = 8, 2
)

// Dress adds heat, trails and the time out to a scene. Into is how much of the latest step has been shown, from 0 to 1.
func Dress(scene *render.Scene, s *game.State, into float64, calm bool) {
	scene.Walls = walls(&s.Blitz, calm)
	for line, age := range s.Trails() {
		scene.Marks = append(scene.Marks, stragglers(s, line)...)
		for i := 1 + age*waveSpeed; i < min(1+age*waveSpeed+waveLength, len(line)-1); i++ {
			if s.Tile(line[i]) == levels.Pellet {
				scene.Marks = append(scene.Marks, render.Mark{Kind: render.HintWay, At: line[i], Dir: line[i].Toward(line[i+1])})
			}
		}
	}
	for _, fruit := range fruitCells(s) {
		scene.Marks = append(scene.Marks, render.Mark{Kind: render.Prize, At: fruit})
	}
	// He is seen to be caught for a step, and folds up until the ghosts go home.
	if gone := game.OutTicks - s.Blitz.Out; gone > 0 && gone < game.OutTicks/2 && s.Result == game.Playing {
		scene.Ghosts, scene.Player.Dying = nil, (float64(gone-1)+into)/(game.OutTicks/2-1)
	}
}

// stragglers marks the last few pellets of a trail, if he has left them behind.
func stragglers(s *game.State, line []levels.Cell) (marks []render.Mark) {
	const few, near = 3, 4
	for _, cell := range line {
		if !s.Tile(cell).IsPellet() {
			continue
		}
		if len(marks) == few || cell.Distance(s.Player) <= near {
			return nil
		}
		marks = append(marks, render.Mark{Kind: render.Prize, At: cell})
	}
	return marks
}

// Count returns the beats, from 3, until he is back from being caught, or 0.
func Count(s *game.State) int {
	if s.Blitz.Out > game.OutTicks/2 || s.Result != game.Playing {
		return 0
	}
	return (s.Blitz.Out + 1) / 2
}

// walls beats once a second as the time runs out, or with reduced flashing stays white.
func walls(b *game.Blitz, calm bool) levels.WallColor {
	switch {
	case b.TimeLeft <= game.Countdown && (calm || b.TimeLeft%time.Second >= time.Second/2):
		return "white"
	case b.Chain >= longChain:
		return "cyan"
	}
	return gears[b.Gear()].walls
}

func fruitCells(s *game.State) (cells []levels.Cell) {
	for i, tile := range s.Tiles() {
		if tile == levels.Fruit {
			cells = append(cells, s.Level().Size().Cell(i))
		}
	}
	return cells
}
