package arcade

import (
	"cmp"
	"fmt"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/play/blitzview"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// progress returns how much of an animation that ends the phase has played, from 0 to 1.
func (s *stage) progress(length time.Duration) float64 {
	if s.phase == over {
		return 1
	}
	return max(1-float64(s.due-s.frame)/float64(length), 0)
}

func (s *stage) scene() render.Scene {
	state, calm := s.shown(), s.app.Options.ReducedFlashing
	scene := render.OfState(state)
	scene.Fruit = render.FruitOf(s.levelsBefore + state.FruitNumber())
	s.motion.Apply(&scene, state, s.frame)
	scene.Popups = s.news.popups(s.frame)
	if state.Timed() {
		blitzview.Dress(&scene, state, s.progress(s.tick()), calm)
	}
	if count := cmp.Or(s.count(), blitzview.Count(state)); count > 0 {
		scene.Popups = append(scene.Popups, render.Popup{At: wallNear(state), Points: count})
	}
	if s.marked > 0 && s.marked <= len(state.Ghosts) {
		for i, ghost := range scene.Ghosts { // It lacks those that are eaten.
			scene.Ghosts[i].Marked = ghost.Kind == state.Ghosts[s.marked-1].Kind()
		}
	}
	if facing := s.steering.Facing(); facing != levels.None && s.death == nil {
		scene.Player.Facing = facing
	}
	// Blinking keeps to the ticks, so that it needs no frames of its own.
	beat := func(period time.Duration) bool { return state.Ticks/max(int(period/s.tick()), 1)%2 == 1 }
	scene.DimPower = !calm && beat(600*time.Millisecond)
	for i, ghost := range scene.Ghosts {
		if ghost.Mood == render.Recovering && !calm && beat(200*time.Millisecond) {
			scene.Ghosts[i].Mood = render.Edible
		}
	}
	if progress := s.progress(clearedTime); state.Result == game.Won && progress > 0 {
		scene.Ghosts, scene.Marks = nil, nil
		scene.FlashWalls = progress < 1 && (calm || int(progress*7)%2 == 0)
	}
	if progress := s.progress(dyingTime); state.Result != game.Won && state.Result != game.Playing && progress > 0 {
		scene.Ghosts, scene.Marks, scene.Player.Dying = nil, nil, progress
	}
	return scene
}

// wallNear returns a cell beside Pac-Man where a figure hides nothing that matters.
func wallNear(s *game.State) levels.Cell {
	for _, offset := range []levels.Cell{{Y: -1}, {Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		if cell := (levels.Cell{X: s.Player.X + offset.X, Y: s.Player.Y + offset.Y}); s.Level().Size().Contains(cell) && s.Tile(cell) == levels.Wall {
			return cell
		}
	}
	return s.Player
}

// draw shows the board, and returns the room beside it for a panel.
func (s *stage) draw(c *ui.Canvas) ui.Rect {
	state := s.shown()
	caption, kept := arcadeCaption(c, state.Level())
	panel := hud.LayOut(c, &s.display, state.Level(), s.app.View(), kept)
	scene, waiting, readyY := s.scene(), s.phase == ready && !s.clock.paused, state.Player.Y-2
	if readyY < 0 {
		readyY = state.Player.Y + 2
	}
	if waiting {
		scene.Tile = func(cell levels.Cell) levels.Tile {
			if tile := state.Tile(cell); tile != levels.Fruit || cell != (levels.Cell{X: state.Level().Size().Width / 2, Y: readyY}) {
				return tile
			}
			return levels.Floor // It would stick out from under READY!
		}
	}
	s.display.Draw(c, scene)
	if caption.H > 0 && s.phase != over && (kept > 0 || s.phase == ready || s.clock.paused) {
		c.Fill(caption, ' ', ui.Style{})
		c.CenteredParagraph(caption, state.Level().Caption, ui.Style{})
	}
	if waiting {
		row := s.display.Row(levels.Cell{Y: readyY})
		c.Centered(ui.Rect{X: s.display.Area.X - 4, W: s.display.Area.W + 7}, row, " READY! ", ui.Strong(ui.Yellow))
	}
	if s.phase == cleared && s.progress(clearedTime) > 0 {
		title := fmt.Sprintf("LEVEL %d CLEAR", s.levelsBefore+state.Number())
		if state.Timed() {
			title = "TIME UP"
		}
		hud.Banner(c, s.display.Area, ui.Green, title, s.split()...)
	}
	return panel
}
