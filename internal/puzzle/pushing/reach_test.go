package pushing

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

// The boards of forAll fit one word. These have rows shorter than a word, just as long, and longer.
func TestSpreadAgreesWithFill(t *testing.T) {
	tiles := append(slices.Repeat([]levels.Tile{levels.Floor, levels.Floor, levels.Floor, levels.Wall}, 12), levels.Tiles()...)
	seeded.Check(t, 3, func(t *rapid.T) {
		width := rapid.SampledFrom([]int{1, 2, 7, 22, 63, 64, 65, 128, 150}).Draw(t, "width")
		size := levels.Size{Width: width, Height: rapid.IntRange(1, 3+150/width).Draw(t, "height")}
		level := levels.New(size, rapid.SampledFrom([]levels.Mode{levels.Arcade, levels.Puzzle}).Draw(t, "mode"))
		terrain := NewGrid(level).AllWalls()
		copy(terrain.Tiles, rapid.SliceOfN(rapid.SampledFrom(tiles), size.Area(), size.Area()).Draw(t, "tiles"))
		anyCell := rapid.Int32Range(0, int32(size.Area()-1))
		from := Cell(anyCell.Draw(t, "from"))
		terrain.Tiles[from] = levels.Floor
		rule := rapid.SampledFrom([]*Rule{Walk, WalkBack, InRoom, ToWalls}).Draw(t, "rule")
		links, reached, blocked := terrain.Links(rule), NewSet(terrain.Len()), NewSet(terrain.Len())
		for _, c := range rapid.SliceOfN(anyCell, 0, 8).Draw(t, "blocked") {
			if Cell(c) != from {
				blocked.Add(Cell(c))
				terrain.Tiles[c] = levels.Wall
			}
		}
		links.Spread(reached, blocked, from)
		if want := terrain.Fill(rule, from); !slices.Equal(reached, terrain.Reached) || reached.Count() != len(want) || reached.First() != slices.Min(want) {
			t.Fatalf("reached %x, want %x", reached, terrain.Reached)
		}
	})
}

// BenchmarkReach finds where the player can walk, which a search does after every push.
func BenchmarkReach(b *testing.B) {
	level, _ := levels.BuiltIn("default")
	board := FromLevel(level)
	b.Run("Spread", func(b *testing.B) {
		for b.Loop() {
			board.reach(board.WalkLinks())
		}
	})
	b.Run("Fill", func(b *testing.B) {
		for b.Loop() {
			board.Fill(Walk, board.Player)
		}
	})
}
