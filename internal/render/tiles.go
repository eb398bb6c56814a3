package render

import (
	"image/color"

	"pacmaze/internal/render/art"
	"pacmaze/internal/render/sprite"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// tileLooks is a tile in every view.
type tileLooks struct {
	// In text. In a maze, things sit in the first column of their cell, as the wall lines do.
	maze, puzzle look
	sprite       sprite.Sheet // Facing right, if the tile has an arrow.
	inks         sprite.Inks
	shape        func(ink color.RGBA) art.Shape // In pixels, in the main ink.
	cells        float64                        // The shape's size, if not the usual. A puzzle's is at most 1.

	// The tiles that don't explain themselves have a name in a puzzle's legend, the lowest rank first.
	legend string
	rank   int
}

// tiles is indexed by tile. Sprites and pixels draw floor and walls as a part of the board.
var tiles = [...]tileLooks{
	levels.Floor: {maze: look{glyphs: "  "}, puzzle: look{glyphs: "  ", style: onGround(ui.Plain)}},
	levels.Wall:  {maze: look{glyphs: "┼─", style: ui.Ink(ui.Blue)}, puzzle: look{glyphs: "  ", mono: "▒▒", style: ui.Block(ui.Gold)}},
	levels.Player: {
		maze: look{glyphs: "◀ ", ascii: "@ ", style: ui.Block(ui.Yellow)}, puzzle: look{glyphs: "@ ", style: ui.Block(ui.Green)},
		sprite: sprite.Sheet{smallPacMan}, inks: sprite.Inks{Main: ui.Yellow}, shape: func(ink color.RGBA) art.Shape { return art.PacMan{Ink: ink, Gape: widestMouth} },
	},
	levels.Pellet:      dot("· ", sprite.Sheet{{"#"}}, inked[art.Dot], 0.22),
	levels.PowerPellet: dot("● ", sprite.Power, inked[art.Orb], 1.1),
	levels.Fruit:       fruits[0],
	levels.Bonus: {
		maze: look{glyphs: "$ ", style: ui.Strong(ui.Green)}, puzzle: look{glyphs: "$ ", style: ui.Style{FG: ui.White, BG: ui.Forest, Bold: true}},
		sprite: sprite.Bonus, inks: sprite.Inks{Main: ui.Green, Second: ui.Forest}, shape: inked[art.Coin], legend: "bonus", rank: 6,
	},
	levels.Crystal: {
		maze: look{glyphs: "◆ ", style: ui.Strong(ui.Pink)}, puzzle: look{glyphs: "◀▶", ascii: "<>", style: onGround(ui.Pink)},
		sprite: sprite.Crystal, inks: sprite.Inks{Main: ui.Pink, Second: crystalShade, Hole: crystalLight}, shape: inked[art.Crystal], legend: "crystal", rank: 1,
	},
	levels.Box: {
		maze:   look{glyphs: "# ", style: ui.Block(ui.Silver)},
		puzzle: look{glyphs: "# ", ascii: "[#", mono: "[#", gapped: true, style: ui.Style{FG: ui.White, BG: ui.Black, Bold: true}},
		sprite: sprite.Box, inks: sprite.Inks{Main: ui.Silver, Second: ui.Slate, Hole: ui.Black}, shape: func(color.RGBA) art.Shape { return art.Crate{} }, legend: "box", rank: 3,
	},
	levels.Hole: {
		maze: look{glyphs: "()", style: ui.Strong(ui.Orange)}, puzzle: look{glyphs: "()", style: ui.Style{FG: ui.Cyan, BG: ui.Navy, Bold: true}},
		sprite: sprite.Hole, inks: sprite.Inks{Main: ui.Blue, Second: ui.Navy, Hole: ui.Black}, shape: inked[art.Pit], legend: "hole", rank: 4,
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
	mazeHole    = tileLooks{maze: tiles[levels.Hole].maze, sprite: sprite.RoundHole, inks: sprite.Inks{Main: ui.Orange, Second: ui.Brown, Hole: ui.Black}, shape: inked[art.Pit]}
	dimPower    = tileLooks{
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

// A puzzle is made of blocks, on a floor light enough for a black box to stand out.
func onGround(color ui.Color) ui.Style { return ui.Style{FG: color, BG: ui.Ground, Bold: true} }

// inked makes a shape that is told nothing but its ink.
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
		sprite: sprite.Door, inks: sprite.Inks{Main: ui.Purple, Second: doorShade, Hole: ui.White}, shape: func(ink color.RGBA) art.Shape { return art.Door{Ink: ink, Along: along} }, legend: "door", rank: 5,
	}
}

func exit(glyphs string, sheet sprite.Sheet, colors sprite.Inks, open bool) tileLooks {
	text := look{glyphs: glyphs, style: ui.Block(colors.Main)}
	return tileLooks{
		maze: text, puzzle: text, sprite: sheet, inks: colors,
		shape: func(ink color.RGBA) art.Shape { return art.Exit{Ink: ink, Open: open} }, legend: "exit", rank: 2,
	}
}

// gate has no sprite, since it reaches from wall to wall.
func gate(along levels.Dir, glyphs, ascii string) tileLooks {
	return tileLooks{
		maze: look{glyphs: glyphs, ascii: ascii, style: ui.Ink(ui.Peach)}, puzzle: look{glyphs: glyphs, ascii: ascii, style: onGround(ui.Peach)},
		inks: sprite.Inks{Main: ui.Peach}, shape: func(ink color.RGBA) art.Shape { return art.Gate{Ink: ink, Along: along} }, cells: 1.62, legend: "gate", rank: 7,
	}
}
