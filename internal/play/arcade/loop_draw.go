package arcade

import (
	"cmp"
	"fmt"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
)

// progress returns how much of an animation that ends the phase has played, from 0 to 1.
func (s *loop) progress(length time.Duration) float64 {
	if s.phase == over {
		return 1
	}
	return max(1-float64(s.due-s.frameTime)/float64(length), 0)
}

func (s *loop) scene() render.Scene {
	state, calm := s.shown(), s.app.Options.ReducedFlashing
	scene := render.OfState(state)
	scene.Fruit = render.FruitOf(s.levelsBefore + state.FruitNumber())
	s.motion.Apply(&scene, state, s.frameTime)
	scene.Popups = s.news.popups(s.frameTime)
	if state.Timed() {
		addBlitzEffects(&scene, state, s.progress(s.tick()), calm)
	}
	if count := cmp.Or(s.countLeft(), comebackCount(state)); count > 0 {
		scene.Popups = append(scene.Popups, render.Popup{At: wallNear(state), Points: count})
	}
	if s.versusGhost > 0 && s.versusGhost <= len(state.Ghosts) {
		for i, ghost := range scene.Ghosts { // It lacks those that are eaten.
			scene.Ghosts[i].Marked = ghost.Kind == state.Ghosts[s.versusGhost-1].Kind()
		}
	}
	if facing := s.steering.facing(); facing != levels.None && s.death == nil {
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
func (s *loop) draw(c *ui.Canvas) ui.Rect {
	state := s.shown()
	caption, kept := captionArea(c, state.Level())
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

// captionArea returns the rows above the key bar that a maze's caption needs,
// and how many are kept for it: none if the maze needs them, when it shows only while nothing moves.
func captionArea(c *ui.Canvas, level *levels.Level) (area ui.Rect, kept int) {
	area = ui.Rect{X: c.Page().X + 1, W: c.Page().W - 2}
	if level.Caption != "" {
		area.H = min(len(ui.Wrap(level.Caption, area.W)), 2)
	}
	area.Y = c.H - 1 - area.H
	if level.Size().Height > area.Y {
		return area, 0
	}
	return area, area.H
}

// colorTime is how long the panel keeps its colours.
const colorTime = 3 * time.Second

// drawFigures shows the figures of a staged game, and returns the writer for more.
func (s *loop) drawFigures(c *ui.Canvas, room ui.Rect, high int) *hud.Panel {
	state, hue := s.shown(), int(s.frameTime/colorTime)
	if s.app.Options.ReducedFlashing {
		hue = state.Number()
	}
	w := hud.NewPanel(c, room, state.Level().Title, hue)
	w.Number("SCORE", state.Score)
	if state.Level().Mode == levels.Puzzle {
		w.Number("MOVES", state.Moves)
		return w
	}
	w.Number("HIGH", high)
	s.drawStanding(w)
	if !state.Timed() {
		w.Lives(state.Lives)
		w.Number("LEVEL", s.levelsBefore+state.Number())
		w.Fruit(s.campaign.Tally.Fruit, s.levelsBefore)
	}
	return w
}

// drawGoals shows what is left to do.
func (s *loop) drawGoals(w *hud.Panel) {
	if state := s.shown(); state.Timed() {
		drawBlitzPanel(w, state)
		w.Power(state, keys.Of(s.app))
	} else {
		w.Skip()
		w.Goals(state, keys.Of(s.app))
	}
	w.Skip()
	if s.frameTime < s.news.until && !s.clock.paused && s.phase != over {
		w.Line(s.news.headline, ui.Strong(ui.White))
	} else {
		w.Skip()
	}
	w.Skip()
}
