package solver

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/levels"
)

// parse reads rows parted by "/", and the lines that follow the grid in a .pac file.
func parse(tb testing.TB, mode levels.Mode, grid string, settings ...string) *levels.Level {
	tb.Helper()
	rows := strings.Split(grid, "/")
	file := fmt.Sprintf("\n\n%d\n%d\n%s\nmode: %s\n%s\n", len(rows), len(rows[0]), strings.Join(rows, "\n"), mode, strings.Join(settings, "\n"))
	level, err := levels.Parse("test", []byte(file))
	if err != nil {
		tb.Fatal(err)
	}
	if report := level.Check(ghosts.Names()); !report.Playable() {
		tb.Fatal(report.Problems)
	}
	return level
}

// smallLevel draws a playable level that is small enough to search exhaustively.
func smallLevel(mode levels.Mode, mostGhosts int) *rapid.Generator[*levels.Level] {
	return rapid.Custom(func(t *rapid.T) *levels.Level {
		size := levels.Size{Width: rapid.IntRange(2, 6).Draw(t, "width"), Height: rapid.IntRange(2, 4).Draw(t, "height")}
		cells := make([]levels.Cell, size.Area())
		for i := range cells {
			cells[i] = size.Cell(i)
		}
		cells = rapid.Permutation(cells).Draw(t, "cells")
		letters := "p" + rapid.StringMatching(`o{0,2}\*{0,3}m{0,3}h{0,3}[<>^v]{0,3}[sS$]{0,2}#{0,5}`).Draw(t, "tiles")
		level := levels.New(size, mode)
		for _, letter := range []byte(letters[:min(len(letters), len(cells))]) {
			level.SetLetter(cells[0], levels.Letter(letter))
			cells = cells[1:]
		}
		crystals := len(level.Find(levels.Crystal))
		level.RequiredCrystals = levels.Number{Value: crystals - rapid.IntRange(0, crystals).Draw(t, "spare"), Given: true}
		level.PowerTicks = levels.Number{Value: 3, Given: true}
		for _, at := range cells[:rapid.IntRange(0, min(mostGhosts, len(cells))).Draw(t, "ghosts")] {
			ai := rapid.SampledFrom([]levels.AI{"chaser", levels.Patrol}).Draw(t, "ai")
			level.Ghosts = append(level.Ghosts, levels.Ghost{AI: ai, Start: at})
		}
		return level
	}).Filter(playable)
}

// boxLevel draws a room whose exit lies behind a row of holes, with no box to spare or one.
func boxLevel() *rapid.Generator[*levels.Level] {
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
		for i, letter := range []byte("p" + strings.Repeat("m", holes) + rapid.StringMatching(`m?#{1,4}[<>^v]?[*sh]?`).Draw(t, "tiles")) {
			level.SetLetter(cells[i], levels.Letter(letter))
		}
		return level
	}).Filter(playable)
}

func playable(level *levels.Level) bool { return level.Check(ghosts.Names()).Playable() }

// fewestByExhaustion tries everything, on whole states. It returns -1 if nothing wins.
func fewestByExhaustion(from *game.State) int {
	seen := map[string]bool{}
	for moves, front := 0, []*game.State{from}; len(front) > 0; moves++ {
		var next []*game.State
		for _, s := range front {
			if s.Result == game.Won {
				return moves
			}
			if key := string(s.AppendKey(nil)); s.Result == game.Playing && !seen[key] {
				seen[key] = true
				for _, d := range levels.Dirs() {
					next = append(next, after(s, game.Moves{game.Move(d)}))
				}
			}
		}
		front = next
	}
	return -1
}

func someMoves(t *rapid.T, most int) game.Moves {
	return rapid.SliceOfN(rapid.SampledFrom(game.Moves("udlr")), 0, most).Draw(t, "moves")
}
