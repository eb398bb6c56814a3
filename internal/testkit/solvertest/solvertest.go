// Package solvertest generates random levels that are small enough to search exhaustively, to test the solver
// against.
package solvertest

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

// SmallLevel draws a playable level that is small enough to search exhaustively.
func SmallLevel(mode levels.Mode, mostGhosts int) *rapid.Generator[*levels.Level] {
	return rapid.Custom(func(t *rapid.T) *levels.Level {
		size := levels.Size{Width: rapid.IntRange(2, 6).Draw(t, "width"), Height: rapid.IntRange(2, 4).Draw(t, "height")}
		cells := make([]levels.Cell, size.Area())
		for i := range cells {
			cells[i] = size.Cell(i)
		}
		cells = rapid.Permutation(cells).Draw(t, "cells")
		letters := "p" + rapid.StringMatching(`o{0,2}\*{0,3}m{0,3}h{0,3}[<>^v]{0,3}[sS$]{0,2}={0,2}#{0,5}`).Draw(t, "tiles")
		level := levels.New(size, mode)
		for _, letter := range []byte(letters[:min(len(letters), len(cells))]) {
			level.SetLetter(cells[0], levels.Letter(letter))
			cells = cells[1:]
		}
		crystals := len(level.Find(levels.Crystal))
		level.RequiredCrystals = levels.Number{Value: crystals - rapid.IntRange(0, crystals).Draw(t, "spare"), Given: true}
		level.PowerTicks = levels.Number{Value: 3, Given: true}
		for _, at := range cells[:rapid.IntRange(0, min(mostGhosts, len(cells))).Draw(t, "ghosts")] {
			ai := rapid.SampledFrom([]levels.AI{"chaser", levels.Patrol, "flanker", "shy"}).Draw(t, "ai")
			level.Ghosts = append(level.Ghosts, levels.Ghost{AI: ai, Start: at})
		}
		return level
	}).Filter(playable)
}

// BoxLevel draws a room whose exit lies behind a row of holes, with no box to spare or one.
func BoxLevel() *rapid.Generator[*levels.Level] {
	return rapid.Custom(func(t *rapid.T) *levels.Level {
		room, holes := levels.Size{Width: 5, Height: 4}, rapid.IntRange(1, 3).Draw(t, "holes")
		level := levels.New(levels.Size{Width: room.Width + holes + 1, Height: room.Height}, levels.Puzzle)
		row := rapid.IntRange(0, room.Height-1).Draw(t, "row")
		var cells []levels.Cell
		for cell := range level.Cells() {
			switch {
			case room.Contains(cell):
				cells = append(cells, cell)
			case cell.Y != row:
				level.SetLetter(cell, levels.Wall.Letter())
			case cell.X < room.Width+holes:
				level.SetLetter(cell, levels.Hole.Letter())
			default:
				level.SetLetter(cell, levels.Exit.Letter())
			}
		}
		cells = rapid.Permutation(cells).Draw(t, "cells")
		for i, letter := range []byte("p" + strings.Repeat("m", holes) + rapid.StringMatching(`m?#{1,4}[<>^v]?[*sh=]?`).Draw(t, "tiles")) {
			level.SetLetter(cells[i], levels.Letter(letter))
		}
		return level
	}).Filter(playable)
}

func playable(level *levels.Level) bool { return level.Check(ghosts.Names()).Playable() }

// FewestByExhaustion returns the fewest moves that win, found by trying every sequence of moves in the real game, or
// -1 if none wins.
func FewestByExhaustion(from *game.State) int {
	if from.Status == game.Won {
		return 0
	}
	seen, child, key := map[string]bool{}, from.Clone(), []byte(nil)
	for moves, front := 1, []*game.State{from}; len(front) > 0; moves++ {
		var next []*game.State
		for _, s := range front {
			for _, d := range levels.Dirs() {
				child.CopyFrom(s) // Most children have been seen, and are not worth a clone.
				child.Step(game.Move(d))
				if child.Status == game.Won {
					return moves
				}
				if key = child.AppendKey(key[:0]); child.Status == game.Playing && !seen[string(key)] {
					seen[string(key)], next = true, append(next, child.Clone())
				}
			}
		}
		front = next
	}
	return -1
}

// SomeMoves draws moves in any direction.
func SomeMoves(t *rapid.T, most int) game.Moves {
	return rapid.SliceOfN(rapid.SampledFrom(game.Moves("udlr")), 0, most).Draw(t, "moves")
}

// ForAll runs a property test on hundreds of boards, since a wrong proof shows only on a rare one.
func ForAll(t *testing.T, hundreds int, boards *rapid.Generator[*levels.Level], check func(*rapid.T, *levels.Level)) {
	t.Helper()
	seeded.Check(t, hundreds, func(t *rapid.T) {
		level := boards.Draw(t, "level")
		t.Logf("%s", level.Encode(levels.Pac))
		check(t, level)
	})
}
