// Package leveltest makes levels for tests and benchmarks.
package leveltest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/levels"
)

// Parse reads a grid of .pac letters whose rows are parted by slashes, and "key: value" lines.
func Parse(tb testing.TB, grid string, keys ...string) *levels.Level {
	tb.Helper()
	rows := strings.Split(grid, "/")
	source := fmt.Sprintf("\nTest\n%d\n%d\n%s\n", len(rows), len(rows[0]), strings.Join(append(rows, keys...), "\n"))
	level, err := levels.Parse("test", []byte(source))
	if err != nil {
		tb.Fatal(err)
	}
	return level
}

// Maze returns a playable arcade maze full of pellets, with a few loops and with ghosts of one AI,
// or of each in turn if that is empty.
func Maze(size levels.Size, ghosts int, ai levels.AI, seed uint64) *levels.Level {
	random, level := rand.New(rand.NewPCG(seed, 0)), levels.New(size, levels.Arcade)
	for cell := range level.Cells() {
		level.SetLetter(cell, levels.Wall.Letter())
	}
	inner := func(c levels.Cell) bool { return c.X > 0 && c.Y > 0 && c.X < size.Width-1 && c.Y < size.Height-1 }
	start := levels.Cell{X: 1, Y: 1}
	level.SetTile(start, levels.Player)
	for trail := []levels.Cell{start}; len(trail) > 0; {
		here, dug := trail[len(trail)-1], false
		for _, i := range random.Perm(4) {
			between := here.Add(levels.Dirs()[i])
			next := between.Add(levels.Dirs()[i])
			if dug = inner(next) && level.Tile(next) == levels.Wall; dug {
				level.SetTile(between, levels.Pellet)
				level.SetTile(next, levels.Pellet)
				trail = append(trail, next)
				break
			} else if inner(next) && random.IntN(40) == 0 {
				level.SetTile(between, levels.Pellet)
			}
		}
		if !dug {
			trail = trail[:len(trail)-1]
		}
	}
	pellets := level.Find(levels.Pellet)
	for range ghosts {
		level.Ghosts = append(level.Ghosts, levels.Ghost{AI: ai, Start: pellets[len(pellets)/2+random.IntN(len(pellets)/2)]})
	}
	return level
}

// Sizes returns the usual size of a level, ten times its area, and the limit.
func Sizes() []levels.Size {
	return []levels.Size{{Width: 27, Height: 21}, {Width: 85, Height: 67}, {Width: levels.MaxSide, Height: levels.MaxSide}}
}

// EachSize runs a benchmark on a maze of each of the Sizes, and reports its time per cell.
func EachSize(b *testing.B, prepare func(*levels.Level) (run func())) {
	b.Helper()
	for _, size := range Sizes() {
		b.Run(fmt.Sprintf("%dx%d", size.Width, size.Height), func(b *testing.B) {
			run := prepare(Maze(size, 4, "", 1))
			for b.Loop() {
				run()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size.Area()), "ns/cell")
		})
	}
}

// Playable generates small random levels that pass their checks, with the given AIs and with any tiles and numeric
// keys.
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
