package board

import (
	"unicode"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// figure is somebody in a maze: three columns, so that with half blocks at its
// sides it is square and sits in the middle of a corridor.
type figure struct {
	glyphs   [3]rune // Zero leaves a column as it is.
	inverted bool    // The middle is black on the colour.
}

var (
	pacMan = [...]figure{
		levels.None:  {[3]rune{'▐', '◀', 0}, true},
		levels.Right: {[3]rune{'▐', '◀', 0}, true},
		levels.Left:  {[3]rune{0, '▶', '▌'}, true},
		levels.Up:    {[3]rune{'▐', '▄', '▌'}, false},
		levels.Down:  {[3]rune{'▐', '▀', '▌'}, false},
	}
	asciiPacMan = [...]figure{
		levels.None:  {glyphs: [3]rune{'(', '<', 0}},
		levels.Right: {glyphs: [3]rune{'(', '<', 0}},
		levels.Left:  {glyphs: [3]rune{0, '>', ')'}},
		levels.Up:    {glyphs: [3]rune{'(', 'V', ')'}},
		levels.Down:  {glyphs: [3]rune{'(', '^', ')'}},
	}
	folding      = [][3]rune{{'▐', '▄', '▌'}, {'▄', '▄', '▄'}, {0, '▄', 0}, {0, '•', 0}, {'-', '*', '-'}, {'·', ' ', '·'}}
	asciiFolding = [][3]rune{{'\\', '_', '/'}, {'_', '_', '_'}, {0, '_', 0}, {0, '.', 0}, {'-', '*', '-'}, {'.', ' ', '.'}}
)

func (p textPainter) player(player Player) {
	if p.scene.puzzle() {
		l := puzzleLooks[levels.Player]
		if player.Dying > 0 {
			l = look{glyphs: "@×", style: ui.Block(ui.Orange)}
		}
		p.put(player.At, l)
		return
	}
	shapes, frames := pacMan, folding
	if p.canvas.ASCII {
		shapes, frames = asciiPacMan, asciiFolding
	}
	shape := shapes[player.Facing]
	if frame := int(player.Dying * float64(len(frames))); frame >= len(frames) {
		return
	} else if player.Dying > 0 {
		shape = figure{glyphs: frames[frame]}
	}
	p.figure(player.Place, shape, ui.Yellow)
}

func (p textPainter) ghost(ghost Ghost) {
	if p.scene.puzzle() {
		glyphs := puzzleGhost(ghost)
		if p.scene.Tile(ghost.At) == levels.Crystal { // A goal must never be out of sight.
			glyphs = glyphs[:1] + "◆"
		}
		p.put(ghost.At, look{glyphs: glyphs, style: ui.Block(ghost.color(true))})
		return
	}
	p.figure(ghost.Place, ghostFigure(p.canvas, ghost), ghost.color(false))
}

func puzzleGhost(ghost Ghost) string {
	if ghost.Marked && ghost.Mood == Hunting {
		return "G*"
	}
	return [...]string{Hunting: "G" + string(unicode.ToLower(ghost.Kind.Letter)), Edible: "g~", Recovering: "g!", Eaten: `""`}[ghost.Mood]
}

func ghostFigure(c *ui.Canvas, ghost Ghost) figure {
	letter := ghost.Kind.Letter
	if ghost.Mood != Hunting {
		letter = unicode.ToLower(letter)
	}
	switch {
	case ghost.Mood == Eaten && c.ASCII:
		return figure{glyphs: [3]rune{0, '"', 0}}
	case ghost.Mood == Eaten:
		return figure{glyphs: [3]rune{0, '∞', 0}}
	case ghost.Marked:
		return figure{[3]rune{'[', letter, ']'}, true}
	case c.Mono && ghost.Mood == Edible:
		return figure{glyphs: [3]rune{'~', letter, '~'}}
	case c.Mono && ghost.Mood == Recovering:
		return figure{glyphs: [3]rune{'!', letter, '!'}}
	case c.ASCII:
		return figure{[3]rune{'/', letter, '\\'}, true}
	}
	return figure{[3]rune{'▐', letter, '▌'}, true}
}

func (p textPainter) figure(place Place, shape figure, color ui.Color) {
	rect, visible := p.view.Rect(place.At)
	if !visible {
		return
	}
	// A column is half a cell. A row can't be halved, so up and down go by whole cells.
	if from := place.At.Add(place.Along.Reverse()); place.Behind > 0.5 && p.scene.Level.Size().Contains(from) {
		rect.X += from.X - place.At.X
	}
	shape.draw(p.canvas, rect.X, rect.Y, color)
}

func (f figure) draw(c *ui.Canvas, x, y int, color ui.Color) {
	for i, r := range f.glyphs {
		style := ui.Ink(color)
		if i == 1 && f.inverted {
			style = ui.Block(color)
		}
		if r != 0 {
			c.Set(x+i-1, y, r, style)
		}
	}
}
