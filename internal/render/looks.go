package render

import (
	"cmp"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// look is a cell of the text view.
type look struct {
	glyphs string // Two columns.
	ascii  string // Where the canvas's own stand-ins would not do.
	mono   string // Where only colour would tell.
	style  ui.Style
	gapped bool // Only the left half of its second column is filled, which parts it from its neighbour.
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

// looks is indexed by tile.
type looks []look

// In a maze, things sit in the first column of their cell, as the wall lines do.
var mazeLooks = looks{
	levels.Floor:       {glyphs: "  "},
	levels.Wall:        {glyphs: "┼─", style: ui.Ink(ui.Blue)},
	levels.Player:      {glyphs: "◀ ", ascii: "@ ", style: ui.Block(ui.Yellow)},
	levels.Pellet:      {glyphs: "· ", style: ui.Ink(ui.Peach)},
	levels.PowerPellet: {glyphs: "● ", style: ui.Ink(ui.Peach)},
	levels.Fruit:       {glyphs: "♥ ", ascii: "% ", style: ui.Ink(ui.Red)},
	levels.Bonus:       {glyphs: "$ ", style: ui.Strong(ui.Green)},
	levels.Crystal:     {glyphs: "◆ ", style: ui.Strong(ui.Pink)},
	levels.Box:         {glyphs: "# ", style: ui.Style{FG: ui.White, BG: ui.Slate, Bold: true}},
	levels.Hole:        {glyphs: "()", style: ui.Strong(ui.Orange)},
	levels.DoorLeft:    {glyphs: "← ", ascii: "<<", style: ui.Strong(ui.White)},
	levels.DoorRight:   {glyphs: "→ ", ascii: ">>", style: ui.Strong(ui.White)},
	levels.DoorUp:      {glyphs: "↑ ", ascii: "^^", style: ui.Strong(ui.White)},
	levels.DoorDown:    {glyphs: "↓ ", ascii: "vv", style: ui.Strong(ui.White)},
	levels.Exit:        {glyphs: "><", style: ui.Block(ui.Grey)},
	levels.OpenExit:    {glyphs: "E ", style: ui.Block(ui.Green)},
	levels.GhostDoor:   {glyphs: "══", ascii: "==", style: ui.Ink(ui.Peach)},
}

func onGround(color ui.Color) ui.Style { return ui.Style{FG: color, BG: ui.Ground, Bold: true} }

var doorStyle = ui.Style{FG: ui.White, BG: ui.Purple, Bold: true}

// A puzzle is made of blocks, on a floor light enough for a black box to stand out.
var puzzleLooks = looks{
	levels.Floor:       {glyphs: "  ", style: onGround(ui.Plain)},
	levels.Wall:        {glyphs: "  ", mono: "▒▒", style: ui.Block(ui.Gold)},
	levels.Player:      {glyphs: "@ ", style: ui.Block(ui.Green)},
	levels.Pellet:      {glyphs: "· ", style: onGround(ui.Peach)},
	levels.PowerPellet: {glyphs: "● ", style: onGround(ui.Peach)},
	levels.Fruit:       {glyphs: "♥ ", ascii: "% ", style: onGround(ui.Red)},
	levels.Bonus:       {glyphs: "$ ", style: ui.Style{FG: ui.White, BG: ui.Forest, Bold: true}},
	levels.Crystal:     {glyphs: "◀▶", ascii: "<>", style: onGround(ui.Pink)},
	levels.Box:         {glyphs: "# ", ascii: "[#", mono: "[#", gapped: true, style: ui.Style{FG: ui.White, BG: ui.Black, Bold: true}},
	levels.Hole:        {glyphs: "()", style: ui.Style{FG: ui.Cyan, BG: ui.Navy, Bold: true}},
	levels.DoorLeft:    {glyphs: "←←", style: doorStyle},
	levels.DoorRight:   {glyphs: "→→", style: doorStyle},
	levels.DoorUp:      {glyphs: "↑↑", style: doorStyle},
	levels.DoorDown:    {glyphs: "↓↓", style: doorStyle},
	levels.Exit:        {glyphs: "><", style: ui.Block(ui.Grey)},
	levels.OpenExit:    {glyphs: "E ", style: ui.Block(ui.Green)},
	levels.GhostDoor:   {glyphs: "══", ascii: "==", style: onGround(ui.Peach)},
}

// of returns a tile's look. One that has none of its own is shown as a file spells it.
func (all looks) of(tile levels.Tile, ground ui.Color) look {
	if int(tile) < len(all) && all[tile].glyphs != "" {
		return all[tile]
	}
	return look{glyphs: string(rune(tile.Letter())) + " ", style: ui.Style{FG: ui.White, BG: ground, Bold: true}}
}

// tileLook returns the look of a cell's tile.
func (s *Scene) tileLook(c *ui.Canvas, cell levels.Cell) look {
	tile := s.Tile(cell)
	l := tileLook(c, s.Level.Mode, tile)
	switch {
	case tile == levels.Fruit:
		return s.Fruit.look(l.style.BG)
	case tile == levels.GhostDoor && s.gateAlong(cell) == levels.Down:
		l.glyphs, l.ascii = "║ ", "= "
	}
	return l
}

func tileLook(c *ui.Canvas, mode levels.Mode, tile levels.Tile) look {
	if mode == levels.Arcade {
		return mazeLooks.of(tile, ui.Plain)
	}
	l := puzzleLooks.of(tile, ui.Ground)
	if c.FewColors && tile == levels.Bonus { // With one green, its block would be the player's.
		l.style = onGround(ui.Green)
	}
	// Reverse video is then kept for what moves, and for the exit.
	if c.Mono && tile != levels.Player && tile != levels.OpenExit {
		l.style.BG, l.style.Bold = ui.Plain, tile != levels.Wall
	}
	if tile == levels.Wall && c.Mono {
		l.ascii = "XX"
	}
	return l
}

// wallShade is a maze's colour. The text view's thin lines need it bright; in
// the sprite view it is darker, so that the ghosts stand out against it.
type wallShade struct{ line, pixel ui.Color }

var wallShades = map[levels.WallColor]wallShade{
	"blue": {ui.Blue, 26}, "cyan": {38, 30}, "green": {34, 29}, "orange": {ui.Orange, 166}, "pink": {205, 162},
	"purple": {99, 93}, "red": {203, 124}, "white": {ui.Silver, 243},
}

func (s *Scene) wallShade() wallShade {
	if s.FlashWalls {
		return wallShade{ui.White, ui.White}
	}
	return cmp.Or(wallShades[s.Level.WallColor], wallShades["blue"])
}

func (g Ghost) color(puzzle bool) ui.Color {
	switch {
	case g.Mood == Edible:
		return ui.Green
	case g.Mood == Recovering || g.Mood == Eaten:
		return ui.White
	case puzzle:
		return ui.Red
	}
	return ui.Color(g.Kind.Color)
}

// capped reports whether a ghost wears its own colour as a cap, since in a puzzle they are all red.
func (g Ghost) capped(puzzle bool) bool { return g.color(puzzle) != g.color(false) }
