package render

import (
	"cmp"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// wallShade is a maze's colour. Where a ghost has that colour too it is a deep shade, so that the ghost stands out.
type wallShade struct {
	line  ui.Color
	solid ui.Color // Darker still, for the sprite view's thick walls.
	safe  ui.Color // In the colour-blind theme.
	basic ui.Color // Among 16 colours or fewer, where the ghosts wear letters.
}

var wallShades = map[levels.WallColor]wallShade{
	"blue": {ui.Blue, 26, 25, ui.Blue}, "cyan": {30, 23, 24, ui.Cyan}, "green": {ui.Forest, 22, 238, ui.Forest},
	"orange": {ui.Brown, 94, 88, ui.Orange}, "pink": {162, 89, 90, ui.Pink}, "purple": {92, 54, 55, ui.Purple},
	"red": {124, 88, 89, ui.Red}, "white": {ui.Silver, ui.Slate, 60, ui.Silver},
}

func (s *Scene) wallColor(c *ui.Canvas, view ui.View) ui.Color {
	switch shade := cmp.Or(wallShades[cmp.Or(s.Walls, s.Level.WallColor)], wallShades["blue"]); {
	case s.FlashWalls:
		return ui.White
	case view == ui.PixelView && s.puzzle():
		return ui.Gold
	case view == ui.PixelView && c.Mono:
		return ui.Grey
	case view == ui.TextView && c.FewColors:
		return shade.basic
	case c.ColorBlind:
		return shade.safe
	case view == ui.SpriteView:
		return shade.solid
	default:
		return shade.line
	}
}

// wallFill is the inside of a bare maze's walls. It is grey, so that no ghost is lost against it.
const wallFill ui.Color = 235

// fillsWalls is false where there is no dark grey.
func (s *Scene) fillsWalls(c *ui.Canvas) bool { return s.Bare && !c.FewColors }

// byColor is the ghosts that their colours tell apart, in every theme. Eyes that
// lack red or green have room for no more, so any others wear their letters.
var byColor = ghosts.Kinds()[:6]

// lettered reports whether it takes a ghost's letter to tell its kind.
func (g Ghost) lettered(c *ui.Canvas) bool {
	return c.ASCII || c.FewColors || !slices.ContainsFunc(byColor, func(kind ghosts.Kind) bool { return kind.Name == g.Kind.Name })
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
