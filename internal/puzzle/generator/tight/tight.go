// Package tight makes small boards with no unused floor, where holes, crystals and doors get in each other's way. It
// digs a room and vaults, places the boxes by playing backwards from the win, tunes the sketch, and last walls up the
// floor that the solution never touches.
package tight

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/setaside"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Style builds the boards.
var Style = sketch.Style{Frame: levels.Size{Width: 17, Height: 13}, Ideas: len(ideas), Passes: passes}

// recipe is what a difficulty asks for.
type recipe struct {
	sketch.Target
	boxes []int // The number of boxes is one of these.
	floor int   // The room's rough size, in cells.
}

var recipes = map[spec.Difficulty]recipe{
	spec.Easy:   {sketch.Target{LeastSetAsides: 1, MostSetAsides: 2, LeastMoves: 22, MostMoves: 50, MostPushes: 600}, []int{2}, 22},
	spec.Normal: {sketch.Target{LeastSetAsides: 3, MostSetAsides: 3, LeastMoves: 40, MostMoves: 80, MostPushes: 1000}, []int{3}, 26},
	spec.Hard:   {sketch.Target{LeastSetAsides: 4, MostSetAsides: 8, LeastMoves: 65, MostMoves: 130, MostPushes: 2500}, []int{3, 4, 4}, 28},
}

// idea is what a board is about.
type idea struct {
	vaults int // The most vaults among which the holes are shared.
	// How many of each lie in the room itself. The solution must make use of them.
	doors, crystals, holes int
	spare                  int // Boxes that fill no hole.
}

var ideas = []idea{
	{vaults: 1, crystals: 1},           // One long row of holes, and a crystal in the boxes' way.
	{vaults: 3},                        // The boxes go different ways.
	{vaults: 2, doors: 1},              // A door lets the player round a box, but only one way.
	{vaults: 1, doors: 2},              // To turn a box he must walk a loop through the doors.
	{vaults: 2, holes: 1},              // A hole in the room, to fill and then to stand on.
	{vaults: 2, spare: 1, crystals: 1}, // A box that is only in the way.
}

type builder struct {
	*sketch.Sketch
	recipe
	idea
	count int // Of boxes.
}

func passes(s *sketch.Sketch, difficulty spec.Difficulty, idea int) []sketch.Pass {
	b := &builder{Sketch: s, recipe: recipes[difficulty], idea: ideas[idea]}
	b.count = dice.Pick(s.Dice, b.boxes)
	return []sketch.Pass{
		{Name: "room", Run: b.digRoom},
		{Name: "protected crystals", Run: b.digVaults},
		{Name: "boxes and doors", Run: b.placePieces},
		{Name: "tuning and proof", Run: b.tune},
		{Name: "idle floor", Run: b.wallUpUnused},
	}
}

// digRoom digs a rectangle, or two that overlap at a corner.
func (b *builder) digRoom() bool {
	height := b.Between(4, 6)
	size := levels.Size{Width: (b.floor + height/2) / height, Height: height}
	if b.OneIn(2) {
		b.Dig(b.Place(size))
		return len(b.Room) > b.floor/2
	}
	whole := b.Place(levels.Size{Width: size.Width + 2, Height: size.Height})
	wing := levels.Size{Width: size.Width/2 + 2, Height: max(height-b.Between(1, 2), 3)}
	left := plane.At(whole.Min, wing)
	right := plane.At(levels.Cell{X: whole.Max.X - wing.Width + 1, Y: whole.Max.Y - wing.Height + 1}, wing)
	if b.OneIn(2) {
		left.Min.Y, left.Max.Y, right.Min.Y, right.Max.Y = right.Min.Y, right.Max.Y, left.Min.Y, left.Max.Y
	}
	b.Dig(left)
	b.Dig(right)
	return len(b.Room) > b.floor/2
}

func (b *builder) digVaults() bool {
	holes := b.count - b.spare - b.holes
	return b.DigVaults(b.Room, holes, min(b.vaults, holes))
}

// placePieces scatters everything but the boxes at random, and places those by playing backwards.
func (b *builder) placePieces() bool {
	placed := b.Scatter(levels.Wall, len(b.Room)-b.floor*7/8, b.Room) && b.Scatter(levels.Door(b.AnyDir()), b.doors, b.Room) &&
		b.Scatter(levels.Hole, b.holes, b.Room) && b.Scatter(levels.Box, b.spare, b.Room) && b.Scatter(levels.Player, 1, b.Room)
	if !placed || !b.IsConnected() {
		return false
	}
	start := setaside.Scramble(b.Board(), b.MostSetAsides, 10*b.MostPushes)
	b.Spent += start.Tried
	inVault := func(c pushing.Cell) bool { return !slices.Contains(b.Room, c) }
	if start.Boxes == nil || start.SetAsides < b.LeastSetAsides || inVault(start.Player) {
		return false
	}
	b.SetTiles(levels.Floor, b.CellsWith(levels.Box, b.Room)...)
	b.Tiles[b.Player()] = levels.Floor
	b.SetTiles(levels.Box, start.Boxes...)
	b.Tiles[start.Player] = levels.Player
	return b.Scatter(levels.Crystal, b.crystals, b.Room)
}

func (b *builder) tune() bool {
	const patience = 60
	change := func() { b.ChangeWallOrPiece(b.Room, b.Room) }
	return b.Tune(patience, change, func() int { return b.Rate(b.Target, b.idlePieces) })
}

// idlePieces counts the boxes, crystals, holes and doors in the room that play no part in the solution.
func (b *builder) idlePieces() int {
	uses := b.CellUses()
	return lists.Count(b.Room, func(c pushing.Cell) bool {
		tile, use := b.Tiles[c], uses[c]
		return tile == levels.Box && !use.PushedFrom || tile == levels.Crystal && !use.Boxed ||
			(tile == levels.Hole || pushing.OneWay(tile)) && !b.IsWalkedThrough(c, uses)
	})
}

// wallUpUnused walls up what the solution never touches. Walls only take solutions away, so the board still needs as
// many set-asides.
func (b *builder) wallUpUnused() bool {
	uses := b.CellUses()
	b.SetTiles(levels.Wall, lists.Filter(b.Room, func(c pushing.Cell) bool { return uses[c] == sketch.CellUse{} })...)
	return true
}
