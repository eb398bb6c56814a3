package leveltest

import (
	"slices"

	"pgregory.net/rapid"

	"pacmaze/levels"
)

// Playable draws a small level that passes its checks, out of some AIs and all the tiles and numeric keys.
func Playable(ais []levels.AI) *rapid.Generator[*levels.Level] {
	letters := []levels.Letter("      sssSwm") // More of these, so that there is room and something happens.
	for _, tile := range levels.Tiles() {
		if tile != levels.Player && tile != levels.OpenExit {
			letters = append(letters, tile.Letter())
		}
	}
	return rapid.Custom(func(t *rapid.T) *levels.Level {
		size := levels.Size{Width: rapid.IntRange(2, 9).Draw(t, "width"), Height: rapid.IntRange(2, 7).Draw(t, "height")}
		level := levels.New(size, rapid.SampledFrom([]levels.Mode{levels.Arcade, levels.Puzzle}).Draw(t, "mode"))
		for cell := range level.Cells() {
			level.SetLetter(cell, rapid.SampledFrom(letters).Draw(t, "letter"))
		}
		cells := rapid.SliceOfNDistinct(rapid.IntRange(0, size.Area()-1), 1, min(6, size.Area()), rapid.ID).Draw(t, "cast")
		level.SetTile(size.Cell(cells[0]), levels.Player)
		for _, i := range cells[1:] {
			level.SetTile(size.Cell(i), levels.Floor)
			level.Ghosts = append(level.Ghosts, levels.Ghost{Start: size.Cell(i), AI: rapid.SampledFrom(append(slices.Clip(ais), "")).Draw(t, "ai")})
		}
		level.ReleaseTicks = levels.Number{Value: 1, Given: true}
		for _, key := range levels.Keys() {
			// A key that refuses the value stays as it was.
			_ = level.Set(key, rapid.SampledFrom([]string{"", "", "0", "1", "2", "5", "20", "256"}).Draw(t, string(key)))
		}
		return level
	}).Filter(func(level *levels.Level) bool { return level.Check(ais).Playable() })
}
