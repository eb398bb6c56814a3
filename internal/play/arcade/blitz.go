package arcade

import (
	"fmt"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/play/hud"
	"pacmaze/internal/record/race"
	"pacmaze/internal/render"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// This file shows what is particular to BLITZ: on the board, in the panel and on the last screen.
// All of it follows from the game's state, so it is right after a seek in a replay too.

// gearColors has the colours of the walls and the panel at each multiplier, from cold to hot.
var gearColors = [game.TopGear + 1]struct {
	walls levels.WallColor
	ink   ui.Color
}{1: {"blue", ui.Blue}, {"purple", ui.Purple}, {"pink", ui.Pink}, {"orange", ui.Orange}, {"red", ui.Red}}

const (
	// The walls change colour once a chain has this many ghosts.
	longChain = 2
	// A wave of arrows runs down a new trail. Its length is in cells, and its speed in cells a step.
	waveLength, waveSpeed = 8, 2
)

// addBlitzEffects adds the heat's colour, the trails' arrows and a catch to a scene.
// The argument into is how much of the latest step has been shown, from 0 to 1.
func addBlitzEffects(scene *render.Scene, s *game.State, into float64, calm bool) {
	scene.Walls = blitzWalls(&s.Blitz, calm)
	for line, age := range s.Trails() {
		scene.Marks = append(scene.Marks, missedPelletMarks(s, line)...)
		for i := 1 + age*waveSpeed; i < min(1+age*waveSpeed+waveLength, len(line)-1); i++ {
			if s.Tile(line[i]) == levels.Pellet {
				arrow := render.Mark{Kind: render.HintWay, At: line[i], Dir: line[i].Toward(line[i+1])}
				scene.Marks = append(scene.Marks, arrow)
			}
		}
	}
	for _, fruit := range fruitCells(s) {
		scene.Marks = append(scene.Marks, render.Mark{Kind: render.Prize, At: fruit})
	}
	// After a catch, Pac-Man is shown with the ghost for one step. He then folds up until the ghosts are sent home.
	if gone := game.OutTicks - s.Blitz.Out; gone > 0 && gone < game.OutTicks/2 && s.Status == game.Playing {
		scene.Ghosts, scene.Player.Dying = nil, (float64(gone-1)+into)/(game.OutTicks/2-1)
	}
}

// missedPelletMarks marks the last few pellets of a trail, if Pac-Man has left them behind.
func missedPelletMarks(s *game.State, line []levels.Cell) (marks []render.Mark) {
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

// respawnCountdown returns the number to show until Pac-Man is back after being caught: 3, 2 or 1, or else 0.
func respawnCountdown(s *game.State) int {
	if s.Blitz.Out > game.OutTicks/2 || s.Status != game.Playing {
		return 0
	}
	return (s.Blitz.Out + 1) / 2
}

// blitzWalls returns the walls' colour. In the last seconds they blink white, or with reduced flashing stay white.
func blitzWalls(b *game.Blitz, calm bool) levels.WallColor {
	switch {
	case b.TimeLeft <= game.Countdown && (calm || b.TimeLeft%time.Second >= time.Second/2):
		return "white"
	case b.Chain >= longChain:
		return "cyan"
	}
	return gearColors[b.Gear()].walls
}

func fruitCells(s *game.State) (cells []levels.Cell) {
	for i, tile := range s.Tiles() {
		if tile == levels.Fruit {
			cells = append(cells, s.Level().Size().Cell(i))
		}
	}
	return cells
}

// warningTime is the time left from which the clock is a warning.
const warningTime = 30 * time.Second

// drawBlitzPanel writes the clock, the heat, where the fruit is, and the chain of ghosts eaten.
func drawBlitzPanel(w *hud.Panel, s *game.State) {
	b, color := &s.Blitz, ui.White
	clock := "TIME  " + text.Clock(int((b.TimeLeft+time.Second-1)/time.Second))
	if b.TimeLeft <= warningTime {
		clock, color = fmt.Sprintf("TIME  %.1f", b.TimeLeft.Seconds()), ui.Red
	}
	w.Gauge(clock, int(b.TimeLeft/time.Millisecond), int(game.BlitzTime/time.Millisecond), color)
	w.Gauge(fmt.Sprintf("HEAT  ×%d", b.Gear()), b.Heat, game.MostHeat, gearColors[b.Gear()].ink)
	for _, fruit := range fruitCells(s) {
		x, way := w.Room.X+6, "◀"
		if fruit.X > s.Level().Size().Width/2 {
			x, way = x+5, "▶"
		}
		w.Canvas.Text(w.Room.X, w.Room.Y, "FRUIT", ui.Strong(ui.Peach))
		w.Canvas.Text(x, w.Room.Y, way, ui.Strong(ui.Peach))
		render.DrawFruit(w.Canvas, x+2, w.Room.Y, render.FruitOf(s.FruitNumber()))
	}
	w.Skip()
	if s.Blitz.Chain > 0 {
		w.Line(fmt.Sprintf("CHAIN %d  next %d", s.Blitz.Chain, s.GhostPoints()), ui.Strong(ui.Cyan))
	} else {
		w.Skip()
	}
}

// blitzPointsRows is the height of drawBlitzPoints.
const blitzPointsRows = 3

// drawBlitzPoints shows where the points came from, and beside that the top heat, the catches and the best chain.
func drawBlitzPoints(c *ui.Canvas, area ui.Rect, t game.Tally) {
	const asideWidth = len("times caught 99")
	total, aside := t.PelletPoints+t.FruitPoints+t.GhostPoints, area.X+area.W-asideWidth
	for i, row := range [blitzPointsRows]struct {
		name          string
		count, points int
		color         ui.Color
		aside, figure string
	}{
		{"pellets", t.Pellets, t.PelletPoints, ui.Peach, "top heat", fmt.Sprint("×", game.GearOf(t.MostHeat))},
		{"fruit", len(t.Fruit), t.FruitPoints, ui.Orange, "times caught", fmt.Sprint(t.Catches)},
		{"ghosts", t.Ghosts, t.GhostPoints, ui.Cyan, "best chain", fmt.Sprint(t.LongestChain)},
	} {
		y := area.Y + i
		x := c.Text(area.X, y, fmt.Sprintf("%4d %-7s %6d ", row.count, row.name, row.points), ui.Strong(row.color))
		c.Meter(ui.Rect{X: x, Y: y, W: aside - 2 - x, H: 1}, row.points, total, row.color)
		c.Text(aside, y, row.aside, ui.Ink(ui.Grey))
		c.Text(area.X+area.W-ui.Width(row.figure), y, row.figure, ui.Strong(ui.White))
	}
}

// drawChart plots the player's score over time as columns, and the rival's, if there is one, as dots.
func drawChart(w *hud.Panel, player, rival *race.Rival) {
	const rows, minutes = 11, int(game.BlitzTime / time.Minute)
	c := w.Canvas
	top := max(player.Final(), 1)
	eighths := []rune(" ▁▂▃▄▅▆▇█")
	if c.ASCII || c.FewGlyphs {
		eighths = []rune("    #####")
	}
	x := c.Text(w.Room.X, w.Room.Y, string(eighths[8])+" you  ", ui.Ink(ui.Gold))
	if rival != nil {
		top = max(top, rival.Final())
		c.Text(x, w.Room.Y, ui.Clip("• "+rival.Name, w.Room.X+w.Room.W-x), ui.Strong(ui.Cyan))
	}
	width, floor := w.Room.W/minutes*minutes, w.Room.Y+rows
	for column := range width {
		x, moment := w.Room.X+column, game.BlitzTime*time.Duration(column+1)/time.Duration(width)
		height := 8 * rows * player.At(moment) / top
		for y := 0; 8*y < height; y++ {
			if glyph := eighths[min(height-8*y, 8)]; glyph == '█' {
				c.Set(x, floor-y, ' ', ui.Block(ui.Gold)) // Fonts draw █ with gaps between the rows.
			} else {
				c.Set(x, floor-y, glyph, ui.Ink(ui.Gold))
			}
		}
		if rival != nil {
			y, style := min(rows*rival.At(moment)/top, rows-1), ui.Strong(ui.Cyan)
			if height >= 8*y+4 { // The dot lies on the column.
				style = ui.Block(ui.Gold)
			}
			c.Set(x, floor-y, '•', style)
		}
	}
	w.Room.Y = floor + 1
	for minute := 1; minute <= minutes; minute++ {
		c.Text(w.Room.X+width*minute/minutes-2, w.Room.Y, fmt.Sprint(minute, "'"), ui.Ink(ui.Grey))
	}
	w.Skip()
}
