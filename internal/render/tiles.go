package render

import (
	"cmp"
	"image/color"

	"pacmaze/internal/render/art"
	"pacmaze/internal/render/sprite"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// tileLooks is a tile's appearance in every view.
type tileLooks struct {
	// The text view. In a maze, a tile's symbol is in its cell's first column, in line with the walls.
	maze, puzzle look
	sprite       sprite.Sheet // Facing right, if the tile has an arrow.
	inks         sprite.Inks
	shape        func(ink color.RGBA) art.Shape // In pixels, in the main ink.
	cells        float64                        // The shape's size, or 0 for the usual. At most 1 in a puzzle.

	// legend is the tile's name in a puzzle's legend, or empty if it needs none. Lower ranks are listed first.
	legend string
	rank   int
}

// tiles is indexed by tile. Sprites and pixels draw floor and walls as a part of the board.
var tiles = [...]tileLooks{
	levels.Floor: {maze: look{glyphs: "  "}, puzzle: look{glyphs: "  ", style: onGround(ui.Plain)}},
	levels.Wall:  {maze: look{glyphs: "┼─", style: ui.Ink(ui.Blue)}, puzzle: look{glyphs: "  ", mono: "▒▒", style: ui.Block(ui.Gold)}},
	levels.Player: {
		maze: look{glyphs: "˙◀", ascii: "@ ", style: ui.Block(ui.Yellow)}, puzzle: look{glyphs: "@ ", style: ui.Block(ui.Green)},
		sprite: sprite.Sheet{smallPacMan}, inks: sprite.Inks{Main: ui.Yellow},
		shape: func(ink color.RGBA) art.Shape { return art.PacMan{Ink: ink, Gape: widestMouth} },
	},
	levels.Pellet:      dot("· ", sprite.Sheet{{"#"}}, inked[art.Dot], 0.22),
	levels.PowerPellet: dot("● ", sprite.Power, inked[art.Orb], 1.1),
	levels.Fruit:       fruits[0],
	levels.Bonus: {
		maze: look{glyphs: "$ ", style: ui.Strong(ui.Green)}, puzzle: look{glyphs: "$ ", style: ui.Style{FG: ui.White, BG: ui.Forest, Bold: true}},
		sprite: sprite.Bonus, inks: sprite.Inks{Main: ui.Green, Second: ui.Forest},
		shape: inked[art.Coin], legend: "bonus", rank: 6,
	},
	levels.Crystal: {
		maze: look{glyphs: "◆ ", style: ui.Strong(ui.Pink)}, puzzle: look{glyphs: "◀▶", ascii: "<>", style: onGround(ui.Pink)},
		sprite: sprite.Crystal, inks: sprite.Inks{Main: ui.Pink, Second: crystalShade, Hole: crystalLight},
		shape: inked[art.Crystal], legend: "crystal", rank: 1,
	},
	levels.Box: {
		maze:   look{glyphs: "# ", style: ui.Block(ui.Silver)},
		puzzle: look{glyphs: "# ", ascii: "[#", mono: "[#", gapped: true, style: ui.Style{FG: ui.White, BG: ui.Black, Bold: true}},
		sprite: sprite.Box, inks: sprite.Inks{Main: ui.Silver, Second: ui.Slate, Hole: ui.Black},
		shape:  func(color.RGBA) art.Shape { return art.Crate{} },
		legend: "box", rank: 3,
	},
	levels.Hole: {
		maze: look{glyphs: "()", style: ui.Strong(ui.Orange)}, puzzle: look{glyphs: "()", style: ui.Style{FG: ui.Cyan, BG: ui.Navy, Bold: true}},
		sprite: sprite.Hole, inks: sprite.Inks{Main: ui.Blue, Second: ui.Navy, Hole: ui.Black},
		shape: inked[art.Pit], legend: "hole", rank: 4,
	},
	levels.DoorLeft:  door(levels.Left, "←", "<<"),
	levels.DoorRight: door(levels.Right, "→", ">>"),
	levels.DoorUp:    door(levels.Up, "↑", "^^"),
	levels.DoorDown:  door(levels.Down, "↓", "vv"),
	levels.Exit:      exit("><", sprite.ClosedExit, sprite.Inks{Main: ui.Grey, Hole: ui.Black}, false),
	levels.OpenExit:  exit("E ", sprite.OpenExit, sprite.Inks{Main: ui.Green, Second: ui.Forest}, true),
	levels.GhostDoor: gate(levels.Right, "══", "=="),
}

// The looks that a tile has only at some times or places.
var (
	uprightGate = gate(levels.Down, "║ ", "= ")
	mazeHole    = tileLooks{
		maze: tiles[levels.Hole].maze, shape: inked[art.Pit],
		sprite: sprite.RoundHole, inks: sprite.Inks{Main: ui.Orange, Second: ui.Brown, Hole: ui.Black},
	}
	dimPower = tileLooks{
		maze: look{glyphs: "● ", style: ui.Ink(ui.Brown)}, puzzle: tiles[levels.PowerPellet].puzzle,
		sprite: sprite.Power, inks: sprite.Inks{Main: peachShade}, shape: inked[art.Orb], cells: 0.7,
	}
)

// looks returns how a tile looks on a cell of this scene.
func (s *Scene) looks(cell levels.Cell, tile levels.Tile) *tileLooks {
	switch {
	case tile == levels.Fruit:
		return &fruits[s.Fruit]
	case tile == levels.PowerPellet && s.DimPower:
		return &dimPower
	case tile == levels.Hole && !s.puzzle(): // Blue would be lost on black.
		return &mazeHole
	case tile == levels.GhostDoor && s.gateAlong(cell) == levels.Down:
		return &uprightGate
	}
	return &tiles[tile]
}

// onGround returns the style of a symbol on a puzzle's floor, which is light enough for a black box to stand out.
func onGround(color ui.Color) ui.Style { return ui.Style{FG: color, BG: ui.Ground, Bold: true} }

// inked constructs a shape whose only field is its colour.
func inked[S interface {
	~struct{ Ink color.RGBA }
	art.Shape
}](ink color.RGBA) art.Shape {
	return S{ink}
}

func dot(glyphs string, sheet sprite.Sheet, shape func(color.RGBA) art.Shape, cells float64) tileLooks {
	return tileLooks{
		maze: look{glyphs: glyphs, style: ui.Ink(ui.Peach)}, puzzle: look{glyphs: glyphs, style: onGround(ui.Peach)},
		sprite: sheet, inks: sprite.Inks{Main: ui.Peach}, shape: shape, cells: cells,
	}
}

func door(along levels.Dir, arrow, ascii string) tileLooks {
	return tileLooks{
		maze:   look{glyphs: arrow + " ", ascii: ascii, style: ui.Strong(ui.White)},
		puzzle: look{glyphs: arrow + arrow, style: ui.Style{FG: ui.White, BG: ui.Purple, Bold: true}},
		sprite: sprite.Door, inks: sprite.Inks{Main: ui.Purple, Second: doorShade, Hole: ui.White},
		shape:  func(ink color.RGBA) art.Shape { return art.Door{Ink: ink, Along: along} },
		legend: "door", rank: 5,
	}
}

func exit(glyphs string, sheet sprite.Sheet, colors sprite.Inks, open bool) tileLooks {
	text := look{glyphs: glyphs, style: ui.Block(colors.Main)}
	return tileLooks{
		maze: text, puzzle: text, sprite: sheet, inks: colors,
		shape: func(ink color.RGBA) art.Shape { return art.Exit{Ink: ink, Open: open} }, legend: "exit", rank: 2,
	}
}

// gate returns the looks of a ghost door. It has no sprite, since its bar is drawn from wall to wall.
func gate(along levels.Dir, glyphs, ascii string) tileLooks {
	return tileLooks{
		maze:   look{glyphs: glyphs, ascii: ascii, style: ui.Ink(ui.Peach)},
		puzzle: look{glyphs: glyphs, ascii: ascii, style: onGround(ui.Peach)},
		inks:   sprite.Inks{Main: ui.Peach},
		shape:  func(ink color.RGBA) art.Shape { return art.Gate{Ink: ink, Along: along} },
		cells:  1.62, legend: "gate", rank: 7,
	}
}

// look is a cell of the text view.
type look struct {
	glyphs string // Two columns.
	ascii  string // If set, it replaces glyphs in ASCII, where the canvas's own replacements would be unclear.
	mono   string // If set, it replaces glyphs in monochrome.
	style  ui.Style
	gapped bool // Only half of the second column is filled, which leaves a gap to the next cell.
}

func (l look) draw(c *ui.Canvas, x, y int) {
	c.Text(x, y, l.spelled(c), l.style)
	if l.gapped && !c.ASCII && !c.Mono {
		c.Set(x+1, y, '▌', ui.Style{FG: l.style.BG, BG: ui.Ground})
	}
}

func (l look) spelled(c *ui.Canvas) string {
	glyphs := l.glyphs
	if c.Mono {
		glyphs = cmp.Or(l.mono, glyphs)
	}
	if c.ASCII {
		glyphs = cmp.Or(l.ascii, glyphs)
	}
	return glyphs
}

// textLook returns the look of a cell's tile.
func (s *Scene) textLook(c *ui.Canvas, cell levels.Cell) look {
	tile := s.Tile(cell)
	return s.looks(cell, tile).text(c, s.Level.Mode, tile)
}

func (t *tileLooks) text(c *ui.Canvas, mode levels.Mode, tile levels.Tile) look {
	if mode == levels.Arcade {
		return t.maze
	}
	l := t.puzzle
	if c.FewColors && tile == levels.Bonus { // With only one green, its block would look like the player's.
		l.style = onGround(ui.Green)
	}
	// In monochrome, reverse video is kept for the player, the ghosts and the open exit.
	if c.Mono && tile != levels.Player && tile != levels.OpenExit {
		l.style.BG, l.style.Bold = ui.Plain, tile != levels.Wall
	}
	if tile == levels.Wall && c.Mono {
		l.ascii = "XX"
	}
	return l
}

// Fruit is a kind of fruit. It affects only the drawing: the rules know a single fruit tile.
type Fruit uint8

// FruitOf returns the fruit of the level of a number, counted from 1. After the last they start again.
func FruitOf(number int) Fruit { return Fruit(max(number-1, 0) % len(fruits)) }

// fruits is in the order of the levels.
var fruits = [...]tileLooks{
	fruit(art.Strawberry{}, "♥", sprite.Inks{Main: ui.Red, Second: ui.Green, Hole: ui.Peach}, sprite.Sizes(`
 +++ |  + +  |
#####| #+++# |
##.##|#######|
 ### |##.##.#|
  #  | ##### |
     | ##.## |
     |  ###  |`)),
	fruit(art.Cherries{}, "%", sprite.Inks{Main: ui.Red, Second: ui.Forest, Hole: ui.Peach}, sprite.Sizes(`
   ++|     ++|
  + +|   ++ +|
##+ +|  +  + |
## ##|.## +  |
   ##|### .##|
     |### ###|
     |    ###|`)),
	fruit(art.Orange{}, "ó", sprite.Inks{Main: ui.Orange, Second: ui.Green, Hole: ui.Peach}, sprite.Sizes(`
  ++ |   +++ |
 ### | ##+## |
#.###|#.#####|
#####|#.#####|
 ### |#######|
     |#######|
     | ##### |`)),
	fruit(art.Grapes{}, "♣", sprite.Inks{Main: ui.Purple, Second: ui.Green, Hole: ui.Pink}, sprite.Sizes(`
  ++ |   +++ |
.#.#.|.# + .#|
#####|##.#.##|
 .#. | ##### |
  #  | .#.## |
     |  ###  |
     |   #   |`)),
	fruit(art.Banana{}, ")", sprite.Inks{Main: ui.Yellow, Second: ui.Brown, Hole: ui.Gold}, sprite.Sizes(`
   + |     + |
   ##|     ##|
   ##|     ##|
+###.|    ##.|
 ... |  ####.|
     |+####. |
     | ....  |`)),
	fruit(art.Apple{}, "ð", sprite.Inks{Main: ui.Red, Second: ui.Green, Hole: ui.White}, sprite.Sizes(`
  ++ |    ++ |
##+##| ##+## |
#.###|#.#####|
#####|#.#####|
 # # |#######|
     |#######|
     | ## ## |`)),
	fruit(art.Pineapple{}, "¥", sprite.Inks{Main: ui.Gold, Second: ui.Green, Hole: ui.Brown}, sprite.Sizes(`
+ + +| + + + |
 +++ |  +++  |
 #.# | ##.## |
 .#. | #.#.# |
 #.# | .#.#. |
     | #.#.# |
     |  #.#  |`)),
	fruit(art.Pear{}, "♠", sprite.Inks{Main: 148, Second: ui.Brown, Hole: ui.Peach}, sprite.Sizes(`
   + |    +  |
  #  |   #   |
 ### |  ###  |
#.###|  ###  |
 ### | #.### |
     |#.#####|
     | ##### |`)),
}

func fruit(shape art.Shape, glyph string, colors sprite.Inks, sheet sprite.Sheet) tileLooks {
	return tileLooks{
		maze:   look{glyphs: glyph + " ", ascii: "% ", style: ui.Strong(colors.Main)},
		puzzle: look{glyphs: glyph + " ", ascii: "% ", style: onGround(colors.Main)},
		sprite: sheet, inks: colors, shape: func(color.RGBA) art.Shape { return shape },
	}
}
