package render

import (
	"cmp"
	"strings"
	"unicode"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// figure is an actor in a maze. It has up to three columns, centred on the first column of its
// cell. Most figures have one style, since each change of style costs some 30 bytes at every step.
type figure struct {
	glyphs   string // An underscore leaves a column as it is.
	inverted string // Those of the glyphs that are drawn black on the actor's colour.
}

// allInverted returns a figure whose glyphs are all black on its colour. A coloured background, unlike a block
// character, leaves no trail in xterm.
func allInverted(glyphs string) figure { return figure{glyphs, glyphs} }

// pacMan is the player in one set of characters. In every direction he is the same
// yellow block of two columns, with an eye and a mouth cut out of it.
type pacMan struct {
	open, shut [levels.Right + 1]string // By the way that he faces.
	dying      []figure
}

var (
	unicodePacMan = pacMan{
		open: [...]string{levels.Up: ".▘", levels.Left: "▶˙", levels.Down: "˙▖", levels.Right: "˙◀"},
		shut: [...]string{levels.Up: ".╹", levels.Left: "━˙", levels.Down: "˙╻", levels.Right: "˙━"},
		dying: []figure{
			allInverted("_▝▘"), allInverted("_▀▀"), {glyphs: "_▂▂"}, {glyphs: "_•_"}, {glyphs: "-*-"}, {glyphs: "· ·"},
		},
	}
	// basicPacMan keeps to characters that a console's font has, and that have ASCII stand-ins.
	basicPacMan = pacMan{
		open:  [...]string{levels.Up: `\/`, levels.Left: "▶'", levels.Down: `/\`, levels.Right: "'◀"},
		shut:  [...]string{levels.Up: `\/`, levels.Left: "─'", levels.Down: `/\`, levels.Right: "'─"},
		dying: []figure{allInverted(`_\/`), {glyphs: `\./`}, {glyphs: "..."}, {glyphs: "_*_"}, {glyphs: "-*-"}, {glyphs: "· ·"}},
	}
)

func (p textPainter) player(player Player) {
	if p.scene.puzzle() {
		l := tiles[levels.Player].puzzle
		if player.Dying > 0 {
			l = look{glyphs: "@×", style: ui.Block(ui.Orange)}
		}
		p.put(player.At, l)
		return
	}
	set, facing := &unicodePacMan, cmp.Or(player.Facing, levels.Right)
	if p.canvas.ASCII || p.canvas.FewGlyphs {
		set = &basicPacMan
	}
	shape := allInverted("_" + set.open[facing])
	switch frame := int(player.Dying * float64(len(set.dying))); {
	case frame >= len(set.dying):
		return
	case player.Dying > 0:
		shape = set.dying[frame]
	case player.Mouth > 0.8:
		shape = allInverted("_" + set.shut[facing])
	}
	p.figure(player.Place, shape, ui.Yellow)
}

// rivalOutlines is the rival by the way that it faces: one thin character, where everyone else is a block.
var rivalOutlines = [...]string{levels.None: "⊂", levels.Up: "∪", levels.Left: "⊃", levels.Down: "∩", levels.Right: "⊂"}

// rivalLine is a pale yellow, just bright enough to find a thin character among the pellets.
const rivalLine ui.Color = 185

func (p textPainter) rival(rival Player) {
	glyph := rivalOutlines[rival.Facing]
	if p.canvas.ASCII || p.canvas.FewGlyphs {
		glyph = "@"
	}
	p.figure(rival.Place, figure{glyphs: "_" + glyph}, rivalLine)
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

// ghostFigure is two eyes on the ghost's colour, with its letter between them where colour can't tell its kind.
func ghostFigure(c *ui.Canvas, ghost Ghost) figure {
	left, face, right := "•", string(ghost.Kind.Letter), "•"
	switch {
	case ghost.Mood == Eaten && (c.ASCII || c.FewGlyphs):
		return figure{glyphs: "_oo"}
	case ghost.Mood == Eaten:
		return figure{glyphs: "_◉◉"}
	case ghost.Mood != Hunting:
		face = strings.ToLower(face)
	}
	switch {
	case ghost.Marked:
		left, right = "[", "]"
	case c.FewColors && ghost.Mood != Hunting:
		sign := [...]string{Edible: "~", Recovering: "!"}[ghost.Mood]
		left, right = sign, sign
		if c.Mono { // Not inverted: without colour, reverse video marks the dangerous ghosts.
			return figure{glyphs: left + face + right}
		}
	case c.ASCII:
		return figure{"/" + face + `\`, face}
	case ghost.Mood != Hunting:
		return allInverted("_°°")
	case !ghost.lettered(c):
		return allInverted("_••")
	}
	return allInverted(left + face + right)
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
	for i, r := range []rune(f.glyphs) {
		style := ui.Ink(color)
		if strings.ContainsRune(f.inverted, r) {
			style = ui.Block(color)
			style.Bold = unicode.IsLetter(r)           // Bold does little for a shape, and costs four bytes at every step.
			if color == ui.Red || color == ui.Purple { // Too dark for black eyes.
				style.FG = ui.White
			}
		}
		if r != '_' {
			c.Set(x+i-1, y, r, style)
		}
	}
}
