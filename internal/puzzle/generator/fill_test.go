package generator

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/ghosts"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// drawn reads a grid, and the lines of settings that follow it.
func drawn(t *testing.T, grid string, settings ...string) *levels.Level {
	t.Helper()
	rows := strings.Split(strings.Trim(grid, "\n"), "\n")
	file := fmt.Sprintf("Jo\nDraft\n%d\n%d\n%s\n", len(rows), len(rows[0]), strings.Join(append(rows, settings...), "\n"))
	level, err := levels.Parse(t.Name(), []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func fill(t *testing.T, level *levels.Level, area *plane.Area, o spec.Options) spec.Board {
	t.Helper()
	original := level.Clone()
	board, err := Fill(t.Context(), level, area, o)
	if !level.Equal(original) {
		t.Fatal("Fill changed its argument")
	}
	checkBoard(t, board, err)
	checkKept(t, level, board.Level, area)
	return board
}

// checkKept checks that the author's work is still there, and that something was added.
func checkKept(t tester, before, after *levels.Level, area *plane.Area) {
	t.Helper()
	drawing := after.Encode(levels.Pac)
	for cell, tile := range before.Cells() {
		usable := (tile == levels.Floor || tile == levels.Pellet) && (area == nil || area.Contains(cell))
		rejoined := false
		for _, d := range levels.Dirs() {
			rejoined = rejoined || tile == levels.Wall && after.Tile(cell.Add(d)) == levels.Wall && before.Tile(cell.Add(d)) != levels.Wall
		}
		if !usable && (after.Tile(cell) != tile || !rejoined && after.Letter(cell) != before.Letter(cell)) {
			t.Fatalf("the %v at %v was changed\n%s", tile, cell, drawing)
		}
	}
	for i, ghost := range before.Ghosts {
		if after.Ghosts[i].Start != ghost.Start || ghosts.KindOf(after, i).Name != ghosts.KindOf(before, i).Name {
			t.Fatalf("the ghost at %v was changed\n%s", ghost.Start, drawing)
		}
		for _, cell := range append(ghosts.Route(before, i), ghost.Start) {
			if before.Tile(cell) != after.Tile(cell) {
				t.Fatalf("the way of the ghost at %v is built on at %v\n%s", ghost.Start, cell, drawing)
			}
		}
	}
	settings := after.Settings
	settings.Solution = before.Solution
	settings.RequiredCrystals.Value = before.RequiredCrystals.Value
	if settings != before.Settings || len(after.Find(levels.Hole)) <= len(before.Find(levels.Hole)) {
		t.Fatalf("the settings were changed, or no hole was added\n%s", drawing)
	}
}

func TestFillBlankMap(t *testing.T) {
	for _, mode := range []levels.Mode{levels.Arcade, levels.Puzzle} {
		board := fill(t, levels.New(levels.Size{Width: 24, Height: 15}, mode), nil, spec.Options{Ghosts: 2})
		if board.Note != "" || len(board.Level.Find(levels.Exit)) != 1 || len(board.Level.Ghosts) != 2 {
			t.Errorf("%s: %s\n%s", mode, board.Note, board.Level.Encode(levels.Pac))
		}
	}
}

func TestFillBuiltInMazes(t *testing.T) {
	for _, name := range []string{"default", "level1", "level2", "level3", "level4"} {
		t.Run(name, func(t *testing.T) {
			maze, _ := levels.BuiltIn(name)
			level := fill(t, maze, nil, spec.Options{Seed: 3}).Level
			// Boxes and holes stop a ghost as walls do.
			before, after := pushing.FromLevel(maze), pushing.FromLevel(level)
			wasOpen, isOpen := before.FillReturnable(before.Player), after.FillReturnable(after.Player)
			for _, s := range wasOpen {
				cell := before.XY(s)
				home := slices.ContainsFunc(maze.Ghosts, func(g levels.Ghost) bool { return g.Start.Distance(cell) <= 1 })
				if tunnel := !plane.Whole(maze.Size()).Grown(-1).Contains(cell); (home || tunnel) && !slices.Contains(isOpen, s) {
					t.Errorf("%v is cut off\n%s", cell, level.Encode(levels.Pac))
				}
			}
		})
	}
}

func TestFillLeavesAPenItsWayOut(t *testing.T) {
	const hall = "#                  #\n"
	pen := drawn(t, "####################\n#p       # g#      #\n#        #=##      #\n"+strings.Repeat(hall, 6)+"####################")
	door := pen.Find(levels.GhostDoor)[0]
	for seed := range uint64(10) {
		level := fill(t, pen, nil, spec.Options{Seed: seed}).Level
		if board := pushing.FromLevel(level); !slices.Contains(board.FillReturnable(board.Player), board.Cell(door.Add(levels.Down))) {
			t.Errorf("the doorstep is cut off\n%s", level.Encode(levels.Pac))
		}
	}
}

func TestFillSaysWhenItPlacesLess(t *testing.T) {
	maze, _ := levels.BuiltIn("level1")
	if note := fill(t, maze, nil, spec.Options{}).Note; !strings.Contains(note, "0 of 1 depot") {
		t.Errorf("the note is %q", note)
	}
}

func TestFillKeepsARouteThatComesFromTheMaze(t *testing.T) {
	maze, _ := levels.BuiltIn("level2")
	i := slices.IndexFunc(maze.Ghosts, func(g levels.Ghost) bool { return g.AI == levels.Patrol })
	maze.Ghosts[i].Route = nil
	level := fill(t, maze, nil, spec.Options{Difficulty: spec.Easy}).Level
	if before, after := ghosts.Route(maze, i), ghosts.Route(level, i); !slices.Equal(before, after) {
		t.Errorf("the route went from %v to %v", before, after)
	}
}

func TestFillKeepsToTheSelection(t *testing.T) {
	maze, _ := levels.BuiltIn("default")
	fill(t, maze, &plane.Area{Min: levels.Cell{X: 5, Y: 1}, Max: levels.Cell{X: 19, Y: 6}}, spec.Options{Difficulty: spec.Hard})
	fill(t, levels.New(spec.DefaultSize(), levels.Puzzle), &plane.Area{Min: levels.Cell{X: 8, Y: 4}, Max: levels.Cell{X: 40, Y: 40}}, spec.Options{})
}

func TestFillWorksRoundTheAuthorsPuzzle(t *testing.T) {
	const hall = `
#                  #
#                  #
#                  #
#                  #
#                  #
#                  #
####################`
	const lid = "####################\n"
	for name, c := range map[string]struct {
		top      string
		settings []string
	}{
		"a box for a hole":       {"#p m  h*o###########\n#     ##############", nil},
		"holes with no boxes":    {"#p    hh*o##########\n#     ##############", nil},
		"room behind a hole":     {"#pm h ##############\n##### ##############\n#o* s ##############", nil},
		"room behind a door":     {"#p>   ##############\n###   ##############", nil},
		"no player":              {"#  m  h*o###########\n#     ##############", nil},
		"a quota":                {"#p * * * o##########\n#     ##############", []string{"required_crystals: 2"}},
		"a patrol and a chaser":  {"#p  *  o############\n#     ##############", []string{"ghost: patrol 3,5 9,5", "ghost: chaser 18,8"}},
		"pellets behind a box":   {"#ps m  hsss#########\n#sssss##############", nil},
		"a box that is no use":   {"#m  p *#############\n#     ##############", nil},
		"an exit that is closed": {"#p o################\n#     ##############", nil},
	} {
		t.Run(name, func(t *testing.T) {
			level := drawn(t, lid+c.top+hall, append(c.settings, "mode: puzzle")...)
			filled := fill(t, level, nil, spec.Options{Seed: 1}).Level
			spare := func(l *levels.Level) int { return len(l.Find(levels.Crystal)) - l.Quota() }
			if spare(filled) != spare(level) {
				t.Errorf("%d crystals are optional, want the author's %d", spare(filled), spare(level))
			}
		})
	}
}

func TestFillRefusals(t *testing.T) {
	const room = "\n#        #\n#        #\n#        #\n##########"
	for _, c := range []struct {
		grid string
		area *plane.Area
		want string
	}{
		{"#####\n#pss#\n#####", nil, "no room"},
		{"###\n###", nil, "no room"},
		{"#p      s#" + room, &plane.Area{Min: levels.Cell{X: 1, Y: 1}, Max: levels.Cell{X: 1, Y: 1}}, "no room"},
		{"#p      s#" + room, &plane.Area{Min: levels.Cell{X: 20}, Max: levels.Cell{X: 30}}, "outside the map"},
		{"#s########\n##########\n#p       #" + room, nil, "the pellet at 1,0 is walled off"},
		{"#smm p   #\n#### #####" + room, nil, "can't be won as it stands"},
	} {
		if _, err := Fill(t.Context(), drawn(t, c.grid), c.area, spec.Options{}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q for\n%s", err, c.want, c.grid)
		}
	}
}

func TestFillOfAnyScribbleKeepsItOrRefuses(t *testing.T) {
	letters := []levels.Letter("########ssssSfp*$mho<>^v=")
	seeded.Check(t, 1, func(t *rapid.T) {
		size := levels.Size{Width: rapid.IntRange(1, 16).Draw(t, "width"), Height: rapid.IntRange(1, 12).Draw(t, "height")}
		level := levels.New(size, rapid.SampledFrom([]levels.Mode{levels.Arcade, levels.Puzzle}).Draw(t, "mode"))
		cells := rapid.Map(rapid.IntRange(0, size.Area()-1), size.Cell)
		for _, cell := range rapid.SliceOfN(cells, 0, 25).Draw(t, "cells") {
			level.SetTile(cell, rapid.SampledFrom(letters).Draw(t, "letter").Tile())
		}
		if level.Mode == levels.Arcade {
			for _, cell := range rapid.SliceOfN(cells, 0, 2).Draw(t, "ghosts") {
				level.Ghosts = append(level.Ghosts, levels.Ghost{Start: cell})
			}
		}
		board, err := Fill(t.Context(), level, nil, spec.Options{Seed: rapid.Uint64().Draw(t, "seed")})
		if errors.Is(err, site.ErrNoRoom) || errors.Is(err, site.ErrUnwinnable) || errors.Is(err, site.ErrFlawed) || errors.Is(err, site.ErrUnproved) {
			return
		}
		checkBoard(t, board, err)
		checkKept(t, level, board.Level, nil)
	})
}

func TestFillReplacesTheMapsOldSolution(t *testing.T) {
	level := levels.New(spec.DefaultSize(), levels.Puzzle)
	level.Solution = "uuu"
	for _, style := range []spec.Style{spec.Tight, spec.Halls, spec.Vaults} {
		board, err := Fill(t.Context(), level, nil, spec.Options{Style: style, Difficulty: spec.Easy})
		checkBoard(t, board, err)
		if slices.ContainsFunc(board.Passes, func(pass spec.Pass) bool { return pass.Level.Solution == level.Solution }) {
			t.Errorf("%s keeps the old solution", style)
		}
	}
}
