package generator_test

// The measures by which the quality tests judge a board, each with a test of its own.

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/setaside"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

func puzzle(t *testing.T, rows ...string) *levels.Level {
	t.Helper()
	return leveltest.Parse(t, strings.Join(rows, "/"), "mode: puzzle")
}

// features counts what a board holds.
type features struct {
	protected   int // Crystals to which every way crosses a hole.
	neededHoles int // Holes on every way to some crystal or to the exit.
	depots      int
	doors       int
}

func featuresOf(level *levels.Level) features {
	crystals, holes := level.Find(levels.Crystal), level.Find(levels.Hole)
	f := features{protected: cutOff(level, holes, crystals), depots: countDepots(level.Find(levels.Box))}
	goals := slices.Concat(crystals, level.Find(levels.Exit))
	for _, hole := range holes {
		if cutOff(level, []levels.Cell{hole}, goals) > 0 {
			f.neededHoles++
		}
	}
	for _, d := range levels.Dirs() {
		f.doors += len(level.Find(levels.Door(d)))
	}
	return f
}

// cutOff counts the goals that would be out of reach if some cells were walls.
func cutOff(level *levels.Level, walls, goals []levels.Cell) int {
	walled := level.Clone()
	for _, cell := range walls {
		walled.SetLetter(cell, levels.Wall.Letter())
	}
	start, _ := walled.Start()
	reached, lost := walled.Reachable(start), 0
	for _, goal := range goals {
		if !reached[level.Size().Index(goal)] {
			lost++
		}
	}
	return lost
}

// countDepots counts the clusters of three or more boxes that touch, if only at a corner.
func countDepots(boxes []levels.Cell) int {
	const fewestBoxes = 3
	depots := 0
	for len(boxes) > 0 {
		cluster := []levels.Cell{boxes[0]}
		boxes = boxes[1:]
		for i := 0; i < len(cluster); i++ {
			boxes = slices.DeleteFunc(boxes, func(box levels.Cell) bool {
				dx, dy := box.X-cluster[i].X, box.Y-cluster[i].Y
				touches := dx*dx <= 1 && dy*dy <= 1
				if touches {
					cluster = append(cluster, box)
				}
				return touches
			})
		}
		if len(cluster) >= fewestBoxes {
			depots++
		}
	}
	return depots
}

func TestFeatures(t *testing.T) {
	level := puzzle(t,
		"##########",
		"#p m  hh*#", // Two needed holes.
		"# m m ####",
		"#     h *#", // A protected crystal with two ways in: neither hole is needed.
		"#m    h  #",
		"#  *  ####",
		"#     >o##",
		"##########",
	)
	if got, want := featuresOf(level), (features{protected: 2, neededHoles: 2, depots: 1, doors: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// roomsSample is what was found on one board of the style rooms.
type roomsSample struct {
	kept, used       int // The percentage of the floor that is kept, and of that within three steps of the solution.
	stroll, moves    int // A stroll is the longest run of moves with no push and no crystal.
	setAsides, boxes int
	hastyWins        bool
}

func measureRoomsBoard(before *levels.Level, board spec.Board) (f roomsSample, err error) {
	level := board.Level
	if !solver.Wins(level, board.Solution) || featuresOf(level).protected == 0 {
		return f, errors.New("there is no protected crystal, or the solution does not win")
	}
	state, t := solver.Start(level), pushing.NewGrid(level).TerrainOf(level)
	path, stroll := []pushing.Cell{t.Cell(state.Player)}, 0
	reached := level.Reachable(state.Player)
	for _, move := range board.Solution {
		done := state.Pushes + state.Crystals
		if state.Step(move); state.Pushes+state.Crystals > done {
			stroll = -1
		}
		stroll++
		path = append(path, t.Cell(state.Player))
		f.stroll = max(f.stroll, stroll)
	}
	t.Fill(pushing.ToWalls, path...)
	floor, kept, used := 0, 0, 0
	for cell, tile := range before.Cells() {
		if tile == levels.Wall {
			continue
		}
		if floor++; reached[t.Cell(cell)] {
			if kept++; t.Steps[t.Cell(cell)] <= 3 {
				used++
			}
		}
	}
	f.kept, f.used = 100*kept/floor, 100*used/kept
	f.moves, f.boxes = state.Moves, len(level.Find(levels.Box))
	f.hastyWins = hastyPlayerWins(level)
	f.setAsides, err = setAsidesNeeded(level)
	return f, err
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
}

// boxGroup is a set of boxes that could meet each other, with the cells that they could be pushed to.
type boxGroup struct {
	boxes []pushing.Cell
	zone  map[pushing.Cell]bool
}

const mostPushes = 300_000 // For one search. One that is cut short has still proved a lower bound.

// setAsidesNeeded returns a proved lower bound for the set-asides of a board that may be too large for one search.
func setAsidesNeeded(level *levels.Level) (needs int, err error) {
	board := pushing.FromLevel(level)
	needs, err = neededByGroups(board)
	// The groups miss a box that must be set aside for a box of another group, so the whole board gets a short search
	// too.
	return max(needs, setaside.Fewest(board, mostPushes/10).SetAsides), err
}

// neededByGroups sorts the boxes into groups that can't meet, and adds up the set-asides that each needs. For each
// group it searches the whole map without the other boxes, the other holes, and the crystals that can then be walked
// to. Removing those only helps the player, so the sum is a lower bound.
func neededByGroups(board *pushing.Board) (needs int, err error) {
	for _, g := range boxGroups(board) {
		t := board.Copy()
		for c, tile := range t.Tiles {
			if at := pushing.Cell(c); tile == levels.Box && !slices.Contains(g.boxes, at) || tile == levels.Hole && !g.zone[at] {
				t.Tiles[c] = levels.Floor
			}
		}
		crystals := board.GoalsLeft.Crystals
		for _, c := range t.Fill(pushing.Walk, board.Player) {
			if t.Tiles[c] == levels.Crystal && !g.zone[c] {
				t.Tiles[c], crystals = levels.Floor, crystals-1
			}
		}
		answer := setaside.Fewest(pushing.New(t, board.Player, crystals), mostPushes)
		if needs += answer.SetAsides; answer.Solution == nil && answer.Tried < mostPushes {
			return 0, fmt.Errorf("the boxes round %v can't be won alone", board.XY(g.boxes[0]))
		}
	}
	return needs, nil
}

func boxGroups(board *pushing.Board) (groups []boxGroup) {
	for _, box := range board.Boxes {
		joined := boxGroup{[]pushing.Cell{box}, cellsReachableBy(board, box)}
		groups = slices.DeleteFunc(groups, func(g boxGroup) bool {
			meets := false
			for c := range g.zone {
				meets = meets || joined.zone[c]
			}
			if meets {
				joined.boxes = append(joined.boxes, g.boxes...)
				for c := range g.zone {
					joined.zone[c] = true
				}
			}
			return meets
		})
		groups = append(groups, joined)
	}
	return groups
}

// cellsReachableBy returns where a box could be pushed if it were alone, and the player could always get behind it.
// It leaves out corners, where the box would be stuck, and any hole that must be filled before he can get to the box.
func cellsReachableBy(board *pushing.Board, box pushing.Cell) map[pushing.Cell]bool {
	zone, pending := map[pushing.Cell]bool{box: true}, []pushing.Cell{box}
	pushes := func(from pushing.Cell) (to []pushing.Cell) {
		for _, d := range levels.Dirs() {
			if pushing.EverStandsOn(board.Ground[board.Behind(from, d)]) && pushing.EverTakesBox(board.Ground[board.Ahead(from, d)]) {
				to = append(to, board.Ahead(from, d))
			}
		}
		return to
	}
	for i := 0; i < len(pending); i++ {
		for _, to := range pushes(pending[i]) {
			if !zone[to] && (len(pushes(to)) > 0 || board.Ground[to] == levels.Hole && !guards(board, to, box)) {
				zone[to], pending = true, append(pending, to)
			}
		}
	}
	return zone
}

// guards reports whether every way from the start to a box crosses a given hole.
func guards(board *pushing.Board, hole, box pushing.Cell) bool {
	t := board.Copy()
	for c, tile := range t.Tiles {
		if tile == levels.Box || tile == levels.Hole && pushing.Cell(c) != hole {
			t.Tiles[c] = levels.Floor
		}
	}
	return !t.Reaches(board.Player, box)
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
