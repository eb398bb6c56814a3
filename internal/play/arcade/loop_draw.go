package arcade

import (
	"cmp"
	"fmt"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/play/marquee"
	"pacmaze/internal/render"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
)

// progress returns how much of an animation that ends the phase has played, from 0 to 1.
func (l *loop) progress(length time.Duration) float64 {
	if l.phase == over {
		return 1
	}
	return max(1-float64(l.due-l.frameTime)/float64(length), 0)
}

func (l *loop) scene() render.Scene {
	state, calm := l.shown(), l.app.Options.ReducedFlashing
	scene := render.OfState(state)
	scene.Fruit = render.FruitOf(l.levelsBefore + state.FruitNumber())
	l.motion.Apply(&scene, state, l.frameTime)
	scene.Rival = l.rivalOnBoard()
	scene.Popups = l.news.popups(l.frameTime)
	if state.Timed() {
		addBlitzEffects(&scene, state, l.progress(l.tick()), calm)
	}
	if count := cmp.Or(l.countLeft(), respawnCountdown(state)); count > 0 {
		scene.Popups = append(scene.Popups, render.Popup{At: wallNear(state), Points: count})
	}
	if l.versusGhost > 0 && l.versusGhost <= len(state.Ghosts) {
		for i, ghost := range scene.Ghosts { // The scene leaves out eaten ghosts, so its indexes are not the state's.
			scene.Ghosts[i].Marked = ghost.Kind == state.Ghosts[l.versusGhost-1].Kind()
		}
	}
	if facing := l.steering.facing(); facing != levels.None && l.death == nil {
		scene.Player.Facing = facing
	}
	scene.DimPower = l.isBlinkedOff(600 * time.Millisecond)
	for i, ghost := range scene.Ghosts {
		if ghost.Mood == render.Recovering && l.isBlinkedOff(200*time.Millisecond) {
			scene.Ghosts[i].Mood = render.Edible
		}
	}
	if progress := l.progress(clearedTime); state.Status == game.Won && progress > 0 {
		scene.Ghosts, scene.Marks = nil, nil
		scene.FlashWalls = progress < 1 && (calm || int(progress*7)%2 == 0)
	}
	if progress := l.progress(dyingTime); state.Status != game.Won && state.Status != game.Playing && progress > 0 {
		scene.Ghosts, scene.Marks, scene.Player.Dying = nil, nil, progress
	}
	return scene
}

// isBlinkedOff reports whether something that blinks is in its off phase, which it never is with reduced flashing. It
// goes by the ticks, so that blinking needs no frames of its own.
func (l *loop) isBlinkedOff(period time.Duration) bool {
	ticks := max(int(period/l.tick()), 1)
	return !l.app.Options.ReducedFlashing && l.shown().Ticks/ticks%2 == 1
}

// wallNear returns a wall beside Pac-Man, where the countdown can be drawn without hiding a corridor.
func wallNear(s *game.State) levels.Cell {
	for _, offset := range []levels.Cell{{Y: -1}, {Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		cell := levels.Cell{X: s.Player.X + offset.X, Y: s.Player.Y + offset.Y}
		if s.Level().Size().Contains(cell) && s.Tile(cell) == levels.Wall {
			return cell
		}
	}
	return s.Player
}

// drawBoard shows the board, and returns the room beside it for a panel.
func (l *loop) drawBoard(c *ui.Canvas) ui.Rect {
	state := l.shown()
	caption, kept := captionArea(c, state.Level())
	panel := hud.LayOut(c, &l.display, state.Level(), l.app.View(), kept)
	scene := l.scene()
	waiting := l.phase == ready && !l.clock.paused
	readyY := state.Player.Y - 2
	if readyY < 0 {
		readyY = state.Player.Y + 2
	}
	if waiting {
		underReady := levels.Cell{X: state.Level().Size().Width / 2, Y: readyY}
		scene.Tile = func(cell levels.Cell) levels.Tile {
			if tile := state.Tile(cell); tile != levels.Fruit || cell != underReady {
				return tile
			}
			return levels.Floor // A fruit's image would stick out from under READY!
		}
	}
	l.display.Draw(c, scene)
	if caption.H > 0 && l.phase != over && (kept > 0 || l.phase == ready || l.clock.paused) {
		c.Fill(caption, ' ', ui.Style{})
		c.CenteredParagraph(caption, state.Level().Caption, ui.Style{})
	}
	if waiting {
		_, row := l.display.Position(levels.Cell{Y: readyY})
		c.Centered(ui.Rect{X: l.display.Area.X - 4, W: l.display.Area.W + 7}, row, " READY! ", ui.Strong(ui.Yellow))
	}
	if l.phase == cleared && l.progress(clearedTime) > 0 {
		title := fmt.Sprintf("LEVEL %d CLEAR", l.levelsBefore+state.Number())
		if state.Timed() {
			title = "TIME UP"
		}
		hud.Banner(c, l.display.Area, ui.Green, title, l.splitLines()...)
	}
	return panel
}

// captionArea returns the rows above the key bar that a maze's caption needs, and how many are kept free for it.
// None are kept if the maze is too tall. The caption then covers it, and is shown only while nothing moves.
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

// colorShiftTime is how often the rainbow colours of the panel's figures move on by one.
const colorShiftTime = 3 * time.Second

// drawFigures shows the figures of the game, and returns the panel for the rows below them.
func (l *loop) drawFigures(c *ui.Canvas, room ui.Rect, high int) *hud.Panel {
	state, hue := l.shown(), int(l.frameTime/colorShiftTime)
	if l.app.Options.ReducedFlashing {
		hue = state.Number()
	}
	w := hud.NewPanel(c, room, state.Level().Title, hue)
	scoreRow := w.Room.Y
	w.Number("SCORE", state.Score)
	if state.Level().Mode == levels.Puzzle {
		w.Number("MOVES", state.Moves)
		return w
	}
	w.Number("HIGH", high)
	marquee.DrawMedal(c, room.X+room.W-marquee.MedalWidth, scoreRow, l.medalScores().For(state.Score))
	if !state.Timed() {
		w.Lives(state.Lives)
		w.Number("LEVEL", l.levelsBefore+state.Number())
		w.Fruit(l.campaign.Tally.Fruit, l.levelsBefore)
	}
	l.drawMedal(w)
	return w
}

// drawGoals shows the race, what is left to do, and the headline.
func (l *loop) drawGoals(w *hud.Panel) {
	state := l.shown()
	if state.Level().Mode == levels.Arcade {
		l.drawRace(w)
	}
	if state.Timed() {
		drawBlitzPanel(w, state)
		w.Power(state, keys.Of(l.app))
	} else {
		w.Goals(state, keys.Of(l.app))
	}
	if l.frameTime < l.news.headlineUntil && !l.clock.paused && l.phase != over {
		w.Line(l.news.headline, ui.Strong(ui.White))
	} else {
		w.Skip()
	}
	w.Skip()
}
