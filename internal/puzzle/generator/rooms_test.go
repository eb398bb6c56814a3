package generator

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/generator/rooms"
	"pacmaze/internal/puzzle/generator/rooms/floorplan"
	"pacmaze/internal/puzzle/generator/setaside"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

var easyRooms = spec.Options{Style: spec.Rooms, Difficulty: spec.Easy, Seed: 1}

// checkOnlyAdded checks that rooms has built on nothing but floor and pellets in an area.
func checkOnlyAdded(t tester, level, filled *levels.Level, area plane.Area) {
	t.Helper()
	_, hadPlayer := level.Start()
	for cell, tile := range level.Cells() {
		bare := area.Contains(cell) && (tile == levels.Floor || tile.IsPellet())
		if now := filled.Tile(cell); now != tile && !bare && (hadPlayer || now != levels.Player) {
			t.Fatalf("the %v at %v is now a %v\n%s", tile, cell, now, filled.Encode(levels.Pac))
		}
	}
}

func TestRoomsContinuesWhatTheAuthorBegan(t *testing.T) {
	for name, grid := range map[string]string{
		"a puzzle before the door": "################/#     #        #/# p m h        #/# *   #   $    #/#     #        #/#     #       o#/################",
		"a hole with no box":       "##############/#      #     #/# p    #     #/#      h     #/#      #     #/#      #    o#/##############",
		"a one-way door":           "##############/#      #     #/#      #  p  #/#      <     #/#      #     #/#      #     #/##############",
	} {
		level := leveltest.Parse(t, grid)
		board, err := Fill(t.Context(), level, nil, easyRooms)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		checkBoard(t, board, nil)
		checkOnlyAdded(t, level, board.Level, plane.Whole(level.Size()))
		if exits := board.Level.Find(levels.Exit); board.Level.Mode != levels.Puzzle || len(exits) != 1 {
			t.Errorf("%s: a %s with the exits %v", name, board.Level.Mode, exits)
		}
		if needs := setaside.Fewest(pushing.FromLevel(board.Level), pushing.Far).SetAsides; needs == 0 {
			t.Errorf("%s needs no set-aside\n%s", name, board.Level.Encode(levels.Pac))
		}
	}
}

func TestRoomsBuildsInThePartThatTheAuthorMeant(t *testing.T) {
	const yard = "                  /"
	for name, c := range map[string]struct {
		grid string
		part plane.Area
	}{
		"a house on a blank map": {
			yard + " ########         /" + strings.Repeat(" #      #         /", 5) + " ########         ",
			plane.Span(levels.Cell{X: 2, Y: 2}, levels.Cell{X: 7, Y: 6}),
		},
		"the smaller room has the exit": {
			"##################/#o     #         #/" + strings.Repeat("#      #         #/", 4) + "##################",
			plane.Span(levels.Cell{X: 1, Y: 1}, levels.Cell{X: 6, Y: 5}),
		},
		"a hollow pillar": {
			"####        /#  #        /####        /" + strings.Repeat("            /", 2) + "            ",
			plane.Span(levels.Cell{}, levels.Cell{X: 11, Y: 5}),
		},
	} {
		level := leveltest.Parse(t, c.grid)
		board, err := Fill(t.Context(), level, nil, easyRooms)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		checkBoard(t, board, nil)
		checkOnlyAdded(t, level, board.Level, c.part)
	}
}

func TestRoomsBuildsAmongBoxesThatHaveNoHole(t *testing.T) {
	level := leveltest.Parse(t, "#################/#p      #       #/#       #       #/#               #/#       #       #/#       #      m#/#################")
	board, err := Fill(t.Context(), level, nil, easyRooms)
	checkBoard(t, board, err)
	if added := slices.DeleteFunc(board.Level.Find(levels.Box), func(at levels.Cell) bool { return at.X < 8 }); len(added) < 2 {
		t.Errorf("the second room has no puzzle\n%s", board.Level.Encode(levels.Pac))
	}
}

func TestRoomsHasNoChuteOfHoles(t *testing.T) {
	for seed := range uint64(seeded.Cases(3)) {
		level := generate(t, levels.Size{Width: 15, Height: 10}, spec.Options{Style: spec.Rooms, Difficulty: spec.Easy, Seed: seed}).Level
		for _, hole := range level.Find(levels.Hole) {
			if level.Tile(hole.Add(levels.Right)) == levels.Hole || level.Tile(hole.Add(levels.Down)) == levels.Hole {
				t.Errorf("seed %d: a chute at %v", seed, hole)
			}
		}
		if level.Quota() != len(level.Find(levels.Crystal)) {
			t.Errorf("seed %d: only %d crystals are required", seed, level.Quota())
		}
	}
}

func TestRoomsOnASelectionLeavesTheGameOutsideIt(t *testing.T) {
	house, _ := levels.BuiltIn("default")
	area := plane.Span(levels.Cell{X: 12}, levels.Cell{X: 24, Y: 10}) // Through the pen, and over a tunnel.
	board, err := Fill(t.Context(), house, &area, easyRooms)
	checkBoard(t, board, err)
	checkOnlyAdded(t, house, board.Level, area)
	if change := Compare(house, board.Level); board.Level.Mode != levels.Arcade || change.Ghosts != 1 || len(board.Level.Find(levels.Box)) == 0 {
		t.Errorf("%+v\n%s", change, board.Level.Encode(levels.Pac))
	}
}

func TestAFillRaisesTheAuthorsQuotaByWhatItAdds(t *testing.T) {
	level, area := levels.New(levels.Size{Width: 16, Height: 10}, levels.Puzzle), plane.Span(levels.Cell{X: 4}, levels.Cell{X: 15, Y: 9})
	level.SetTile(levels.Cell{}, levels.Crystal)
	level.SetTile(levels.Cell{Y: 9}, levels.Crystal)
	level.RequiredCrystals = levels.Number{Value: 1, Given: true}
	for _, style := range []spec.Style{spec.Rooms, spec.Tight} {
		board, err := Fill(t.Context(), level, &area, spec.Options{Style: style, Difficulty: spec.Easy})
		checkBoard(t, board, err)
		if crystals := len(board.Level.Find(levels.Crystal)); board.Level.Quota() != crystals-1 {
			t.Errorf("%s requires %d of %d", style, board.Level.Quota(), crystals)
		}
	}
}

func TestRoomsSaysWhatIsInTheWay(t *testing.T) {
	maze, _ := levels.BuiltIn("level1")
	house, _ := levels.BuiltIn("default")
	tunnel := leveltest.Parse(t, "#############/#p#         #/ s#          /"+strings.Repeat("#s#         #/", 3)+"#############")
	const room = "#     #/#     #/#     #/#     #/#######"
	for _, c := range []struct {
		level *levels.Level
		area  *plane.Area
		kind  error
		says  string
	}{
		{maze, nil, floorplan.ErrCorridors, "open a room"},
		{house, &plane.Area{Max: levels.Cell{X: 3, Y: 3}}, floorplan.ErrNoRoom, "select 7x6"},
		{leveltest.Parse(t, "#######/#p  ###/#######/"+room), nil, floorplan.ErrNoRoom, "the player at 1,1"},
		{tunnel, &plane.Area{Min: levels.Cell{X: 3}, Max: levels.Cell{X: 12, Y: 6}}, floorplan.ErrNoRoom, "open a way to the selection"},
		{leveltest.Parse(t, "########/#pm  h*#/#    ###/########"), nil, floorplan.ErrNoRoom, "its box at 2,1"},
		{leveltest.Parse(t, "#######/#*mm  #/##### #/#p    #/"+room), nil, rooms.ErrBlocked, "the box at 3,1"},
	} {
		if _, err := Fill(t.Context(), c.level, c.area, easyRooms); !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("got %q, want %q with %q", err, c.kind, c.says)
		}
	}
}

func TestRoomsOnAnyScribbleKeepsItOrRefuses(t *testing.T) {
	letters := []levels.Letter("##############ssSfp*$mho<>^v=")
	scribbles := rapid.Custom(func(t *rapid.T) *levels.Level {
		size := levels.Size{Width: rapid.IntRange(1, 16).Draw(t, "width"), Height: rapid.IntRange(1, 10).Draw(t, "height")}
		level := levels.New(size, levels.Arcade)
		cells := rapid.Map(rapid.IntRange(0, size.Area()-1), size.Cell)
		for _, cell := range rapid.SliceOfN(cells, 0, 25).Draw(t, "cells") {
			level.SetTile(cell, rapid.SampledFrom(letters).Draw(t, "letter").Tile())
		}
		for _, cell := range rapid.SliceOfN(cells, 0, 1).Draw(t, "ghosts") {
			level.Ghosts = append(level.Ghosts, levels.Ghost{Start: cell})
		}
		return level
	})
	for seed := range seeded.Cases(40) {
		level := scribbles.Example(seed)
		area := plane.Whole(level.Size())
		area.Min.X = min(seed%2*3, area.Max.X)
		board, err := Fill(t.Context(), level, &area, easyRooms)
		refusals := []error{floorplan.ErrCorridors, floorplan.ErrNoRoom, rooms.ErrCramped, rooms.ErrBlocked, site.ErrFlawed, sketch.ErrUnproved}
		if !slices.ContainsFunc(refusals, func(refusal error) bool { return errors.Is(err, refusal) }) {
			checkBoard(t, board, err)
			checkOnlyAdded(t, level, board.Level, area)
		}
	}
}

func TestRoomsStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o, reports := easyRooms, 0
	o.Progress = func(int, int) { reports++; cancel() }
	if _, err := Generate(ctx, levels.Size{Width: 40, Height: 30}, o); !errors.Is(err, context.Canceled) || reports != 1 {
		t.Errorf("%v, after %d reports", err, reports)
	}
}
