// Package depot makes depots: fields of boxes on a chequered pattern, with a few walls among them. On two opposite
// sides of the field lies a porch, a strip of clear floor. The player starts in one, and must both cross the field and
// take boxes from it to the vaults. Some of the boxes are spare.
package depot

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Style builds the boards.
var Style = sketch.Style{Frame: levels.Size{Width: 20, Height: 17}, Ideas: len(ideas), Passes: passes}

// recipe is what a difficulty asks for.
type recipe struct {
	sketch.Target
	boxes, holes int
	fields       []levels.Size // The field's size is picked from these, and may be turned on its side.
}

var recipes = map[spec.Difficulty]recipe{
	spec.Easy: {
		sketch.Target{LeastSetAsides: 1, MostSetAsides: 2, LeastMoves: 25, MostMoves: 80, MostPushes: 800},
		6, 2, []levels.Size{{Width: 4, Height: 4}, {Width: 5, Height: 3}, {Width: 5, Height: 4}},
	},
	spec.Normal: {
		sketch.Target{LeastSetAsides: 2, MostSetAsides: 4, LeastMoves: 40, MostMoves: 130, MostPushes: 1000},
		8, 2, []levels.Size{{Width: 5, Height: 4}, {Width: 6, Height: 4}, {Width: 7, Height: 3}},
	},
	spec.Hard: {
		sketch.Target{LeastSetAsides: 3, MostSetAsides: 99, LeastMoves: 52, MostMoves: 180, MostPushes: 1500},
		12, 3, []levels.Size{{Width: 6, Height: 5}, {Width: 7, Height: 4}, {Width: 8, Height: 4}, {Width: 9, Height: 3}},
	},
}

// side is where something lies, seen from the start.
type side uint8

const (
	near  side = iota // By the porch where he starts.
	far               // By the porch across the field.
	flank             // Anywhere along the field.
)

// idea says which way the boxes travel, and which way the player.
type idea struct {
	vaults []side // They share the holes.
	exit   side
}

var ideas = []idea{
	{[]side{far}, far},        // Take the boxes along.
	{[]side{near}, far},       // Bring them out, and leave a way through.
	{[]side{far}, near},       // Cross, and come back.
	{[]side{near, far}, near}, // Some boxes go each way.
	{[]side{flank}, far},      // Turn them aside on the way.
}

type builder struct {
	*sketch.Sketch
	recipe
	idea
	sides    [flank + 1][]pushing.Cell // The cells of each porch, and those of the field.
	boxCells []pushing.Cell            // Every other cell of the field, as on a chessboard. Boxes start on these.
}

func passes(s *sketch.Sketch, difficulty spec.Difficulty, idea int) []sketch.Pass {
	b := &builder{Sketch: s, recipe: recipes[difficulty], idea: ideas[idea]}
	return []sketch.Pass{
		{Name: "field and porches", Run: b.digField},
		{Name: "protected crystals", Run: b.digVaults},
		{Name: "boxes and stray walls", Run: b.placePieces},
		{Name: "tuning and proof", Run: b.tune},
	}
}

func (b *builder) digField() bool {
	size := dice.Pick(b.Dice, b.fields)
	if b.OneIn(3) && size.Width < 7 {
		size.Width, size.Height = size.Height, size.Width
	}
	field, colour := b.Place(size), b.IntN(2)
	b.sides[flank] = b.Dig(field)
	b.boxCells = lists.Filter(b.sides[flank], func(c pushing.Cell) bool { return (b.XY(c).X+b.XY(c).Y)%2 == colour })
	d := b.AnyDir()
	b.sides[near] = b.Dig(b.porch(field, d))
	b.sides[far] = b.Dig(b.porch(field, d.Reverse()))
	return len(b.boxCells) >= b.boxes && len(b.sides[near]) > 1 && len(b.sides[far]) > 1
}

// porch returns a strip along part of one side of the field.
func (b *builder) porch(field plane.Area, d levels.Dir) plane.Area {
	size := field.Size()
	if d == levels.Left || d == levels.Right {
		size = levels.Size{Width: b.Between(1, 2), Height: b.Between(2, min(size.Height, 4))}
	} else {
		size = levels.Size{Width: b.Between(3, min(size.Width, 4)), Height: b.Between(1, 2)}
	}
	at := levels.Cell{X: b.Between(field.Min.X, field.Max.X-size.Width+1), Y: b.Between(field.Min.Y, field.Max.Y-size.Height+1)}
	switch d {
	case levels.Up:
		at.Y = field.Min.Y - size.Height
	case levels.Left:
		at.X = field.Min.X - size.Width
	case levels.Down:
		at.Y = field.Max.Y + 1
	default:
		at.X = field.Max.X + 1
	}
	return plane.At(at, size)
}

func (b *builder) digVaults() bool {
	holes := b.holes
	for i, side := range b.vaults {
		share := holes / (len(b.vaults) - i)
		holes -= share
		if !b.DigVault(b.sides[side], share, levels.Crystal) {
			return false
		}
	}
	return b.DigVault(b.sides[b.exit], 0, levels.Exit)
}

func (b *builder) placePieces() bool {
	field := b.sides[flank]
	return b.Scatter(levels.Player, 1, b.sides[near]) && b.Scatter(levels.Box, b.boxes, b.boxCells) &&
		b.Scatter(levels.Wall, len(field)/4, field)
}

func (b *builder) tune() bool {
	const patience = 40
	change := func() {
		if b.OneIn(4) {
			b.MovePiece(b.boxCells)
		} else {
			b.ToggleWall(b.Room)
		}
	}
	rate := func() int {
		if !b.isWellFormed() {
			return sketch.Invalid
		}
		return b.Rate(b.Target, b.flaws)
	}
	if !b.Tune(patience, change, rate) {
		return false
	}
	b.WallOffPockets()
	return true
}

// isWellFormed reports whether the field has some walls but not too many, and whether they cut off no piece.
func (b *builder) isWellFormed() bool {
	walls := len(b.CellsWith(levels.Wall, b.sides[flank]))
	return walls > 0 && 3*walls <= len(b.sides[flank]) && b.IsConnected()
}

// flaws counts one if the far porch can be reached without a push, plus the number by which the
// solution pushes too few boxes.
func (b *builder) flaws() (flaws int) {
	board, uses := b.Board(), b.CellUses()
	board.Fill(pushing.Walk, board.Player)
	if slices.ContainsFunc(b.sides[far], board.Reached.Has) {
		flaws++
	}
	pushed := lists.Count(board.Boxes, func(box pushing.Cell) bool { return uses[box].PushedFrom })
	return flaws + max(b.holes+b.boxes/6-pushed, 0)
}
