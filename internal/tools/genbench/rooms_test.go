package main

import (
	"slices"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/setaside"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

func TestFirstFillingsMeetTheTable(t *testing.T) {
	sites, err := loadSites("")
	if err != nil {
		t.Fatal(err)
	}
	for title, difficulty := range map[string]spec.Difficulty{"A flat": spec.Easy, "A mine": spec.Normal, "One cell": spec.Hard} {
		site := sites[slices.IndexFunc(sites, func(l *levels.Level) bool { return l != nil && l.Title == title })]
		if f, err := fillSite(t.Context(), site, spec.Options{Style: spec.Rooms, Difficulty: difficulty}); err != nil || !f.meets(difficulty) {
			t.Errorf("%s, %s: %+v, %v", title, difficulty, f, err)
		}
	}
}

func TestAMapOfLongCorridorsGetsMoreTriesToAvoidAStroll(t *testing.T) {
	site := puzzle(t,
		"###########################",
		"#      ###########        #",
		"# p    ###########        #",
		"#                         #",
		"#      ###### ####        #",
		"#      ###### ####        #",
		"#### ######## ####        #",
		"#### ######## ######## ####",
		"#### ######     ###### ####",
		"#### ######     ###### ####",
		"#### ######     ###### ####",
		"#### ######     ###### ####",
		"#### ######     ###### ####",
		"#### ################# ####",
		"##       ##########      ##",
		"##       ##########      ##",
		"##       ##########      ##",
		"##                     o ##",
		"##       ##########      ##",
		"##       ##################",
		"###########################",
	)
	if f, err := fillSite(t.Context(), site, spec.Options{Style: spec.Rooms, Difficulty: spec.Hard, Seed: 6}); err != nil || !f.meets(spec.Hard) {
		t.Errorf("%+v, %v", f, err)
	}
}

func TestAFillingIsMeasured(t *testing.T) {
	before := puzzle(t, "p         ", "          ", "          ")
	after := puzzle(t, "pmh*o#    ", " ######## ", "          ")
	moves := slices.Repeat(game.Moves{game.Move(levels.Right)}, 4)
	// Of 30 cells 21 are kept, and 8 of those lie on the path or within three steps of it.
	got, err := measureRoomsBoard(before, spec.Board{Level: after, Solution: moves})
	if want := (roomsSample{kept: 70, used: 38, stroll: 1, moves: 4, boxes: 1, hastyWins: true}); got != want || err != nil {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
	if misses := (roomsSamples{got}).misses(spec.Easy); len(misses) != 1 {
		t.Errorf("the misses are %q", misses)
	}
}

func TestSetAsidesAddUpOnlyWhereBoxesCannotTrade(t *testing.T) {
	for seed := range uint64(seeded.Cases(2)) {
		made, err := generator.Generate(t.Context(), levels.Size{Width: 16, Height: 9}, spec.Options{Style: spec.Rooms, Difficulty: spec.Easy, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		board := pushing.FromLevel(made.Level)
		sum, err := neededByGroups(board)
		if whole := setaside.Fewest(board, pushing.Far).SetAsides; err != nil || len(boxGroups(board)) < 2 || sum == 0 || sum > whole {
			t.Errorf("seed %d: %d groups need %d, and the whole %d: %v", seed, len(boxGroups(board)), sum, whole, err)
		}
	}
	if groups := boxGroups(pushing.FromLevel(puzzle(t, "p m   m h o"))); len(groups) != 1 {
		t.Errorf("two boxes in one lane are %d groups", len(groups))
	}
}
