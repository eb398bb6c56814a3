package vaults

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/endless"
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// inTheOpen sets a design on bare floor, where a box has most chances to leave it.
func inTheOpen(d *design) (level *levels.Level, inside []levels.Cell) {
	const centre = 11
	place := func(c levels.Cell) levels.Cell { return levels.Cell{X: c.X + centre, Y: c.Y + centre} }
	level = levels.New(levels.Size{Width: 2 * centre, Height: 2 * centre}, levels.Puzzle)
	level.SetTile(levels.Cell{}, levels.Player)
	level.RequiredCrystals = levels.Number{Value: 2, Given: true} // So that the game goes on after the crystal.
	for _, wall := range d.oldWalls {
		level.SetTile(place(wall), levels.Wall)
	}
	for _, part := range d.parts {
		level.SetTile(place(part.At), part.Tile)
		inside = append(inside, place(part.At))
	}
	return level, inside
}

// explore returns every position that can be reached without falling, and for each the positions that lead to it.
func explore(level *levels.Level, within plane.Area) (states []*game.State, sources map[int][]int) {
	states, sources = []*game.State{game.New(level, game.Setup{})}, map[int][]int{}
	numbers := map[string]int{}
	for i := 0; i < len(states); i++ {
		for _, d := range levels.Dirs() {
			next := states[i].Clone()
			if next.Step(game.Move(d)); next.Status != game.Playing || !within.Contains(next.Player) {
				continue
			}
			key := fmt.Sprint(next.Player, next.Boxes(), next.Crystals)
			if _, seen := numbers[key]; !seen {
				numbers[key], states = len(states), append(states, next)
			}
			sources[numbers[key]] = append(sources[numbers[key]], i)
		}
	}
	return states, sources
}

func TestNoPushSpoilsADesign(t *testing.T) {
	for _, d := range parseDesigns() {
		if d.kind == shortcut {
			continue
		}
		level, inside := inTheOpen(d)
		yard := plane.Around(inside).Grown(2)
		level.SetTile(levels.Cell{}, levels.Floor)
		level.SetTile(yard.Min, levels.Player)
		states, sources := explore(level, yard)
		alwaysLeadsTo := func(goal func(*game.State) bool) bool {
			var queue []int
			for i, s := range states {
				if goal(s) {
					queue = append(queue, i)
				}
			}
			leads := map[int]bool{}
			for ; len(queue) > 0; queue = queue[1:] {
				if i := queue[0]; !leads[i] {
					leads[i], queue = true, append(queue, sources[i]...)
				}
			}
			return len(leads) == len(states)
		}
		holes, boxes := len(level.Find(levels.Hole)), len(level.Find(levels.Box))
		fewestPushes := states[max(slices.IndexFunc(states, func(s *game.State) bool { return s.Crystals > 0 }), 0)].Pushes
		for promise, kept := range map[string]bool{
			"no box leaves it": !slices.ContainsFunc(states, func(s *game.State) bool {
				return slices.ContainsFunc(s.Boxes(), func(box levels.Cell) bool { return !slices.Contains(inside, box) })
			}),
			"the player can always get out":  alwaysLeadsTo(func(s *game.State) bool { return s.Player == yard.Min }),
			"the crystal can always be won":  alwaysLeadsTo(func(s *game.State) bool { return s.Crystals > 0 }),
			"it takes from 1 to 6 pushes":    fewestPushes >= 1 && fewestPushes <= 6,
			"a deep one takes two boxes":     d.kind != deep || !slices.ContainsFunc(states, func(s *game.State) bool { return s.Crystals > 0 && len(s.Boxes()) > boxes-2 }),
			"a depot has spares, in the way": d.kind != depot || boxes >= holes+2 && fewestPushes > 1,
		} {
			if !kept {
				t.Errorf("it is not so that %s:\n%s", promise, level.Encode(levels.Pac))
			}
		}
	}
}

func builtIn(name string) *levels.Level {
	level, _ := levels.BuiltIn(name)
	return level
}

// field returns an open map full of pellets, with the player in its first cell.
func field(t *testing.T, width, height int, settings ...string) *levels.Level {
	t.Helper()
	edge, row := strings.Repeat("#", width), "/#"+strings.Repeat("s", width-2)+"#"
	return leveltest.Parse(t, edge+"/#p"+row[3:]+strings.Repeat(row, height-3)+"/"+edge, settings...)
}

type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// deadEnds lists the cells that the player can walk to and leave only the way he came, but for those before a box.
func deadEnds(level *levels.Level) (cells []levels.Cell) {
	board := pushing.FromLevel(level)
	for _, at := range board.Fill(pushing.InRoom, board.Player) {
		ways := 0
		for _, d := range levels.Dirs() {
			if next := board.Tiles[board.Next(at, d)]; next.Admits(d) || next == levels.Box {
				ways++
			}
		}
		// The bare floor in a depot is in plain sight, and holds nothing that the player must fetch.
		if ways < 2 && board.Tiles[at] == levels.Pellet {
			cells = append(cells, board.XY(at))
		}
	}
	return cells
}

// checkKept checks what every layout promises of the author's map.
func checkKept(t tester, before, after *levels.Level, bounds plane.Area) {
	t.Helper()
	fail := func(why string, at any) {
		t.Helper()
		t.Fatalf("%s: %v\n%s", why, at, after.Encode(levels.Pac))
	}
	for cell, tile := range before.Cells() {
		if after.Tile(cell) != tile && (!bounds.Contains(cell) || tile != levels.Floor && tile != levels.Pellet) {
			fail("a cell was changed", cell)
		}
	}
	for i, ghost := range before.Ghosts {
		if after.Ghosts[i].Start != ghost.Start || after.Ghosts[i].AI != ghost.AI {
			fail("a ghost was changed", ghost.Start)
		}
		for _, cell := range append(ghost.Walk(), ghost.Start) {
			if after.Tile(cell) != before.Tile(cell) {
				fail("a ghost's way is built on", cell)
			}
		}
	}
	settings := after.Settings
	settings.RequiredCrystals.Value = before.RequiredCrystals.Value
	if settings != before.Settings {
		fail("the settings were changed", settings)
	}
	if had, has := len(before.Find(levels.Pellet)), len(after.Find(levels.Pellet)); 100*has < 80*had {
		fail("too few pellets are left", has)
	}
}

func fill(t tester, level *levels.Level, bounds plane.Area, o spec.Options) (spec.Board, error) {
	t.Helper()
	o.Progress = func(int, int) {}
	board, err := Fill(context.Background(), level, bounds, o)
	if err != nil {
		return board, err
	}
	checkKept(t, level, board.Level, bounds)
	state, died := game.New(board.Level, game.Setup{}), false
	for _, move := range board.Solution {
		died = state.Step(move).Death != nil || died
	}
	if died || state.Status != game.Won || !board.Level.Check(ghosts.Names()).Playable() || !solver.Wins(board.Level, board.Solution) {
		t.Fatalf("%s does not win with no life lost\n%s", board.Solution, board.Level.Encode(levels.Pac))
	}
	return board, nil
}

func mustFill(t *testing.T, level *levels.Level, difficulty spec.Difficulty) spec.Board {
	t.Helper()
	board, err := fill(t, level, plane.Whole(level.Size()), spec.Options{Difficulty: difficulty})
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func TestLayoutsAreBalancedAndSafe(t *testing.T) {
	for _, plain := range []*levels.Level{builtIn("default"), builtIn("level2"), endless.Level(7, 2)} {
		whole := plane.Whole(plain.Size())
		s, err := survey(t.Context(), plain, whole)
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(seeded.Cases(2)) {
			r := recipes[spec.Difficulties()[2-seed%3]]
			for _, c := range r.layOut(t.Context(), s, dice.New(seed, ""), func(int) {}) {
				checkKept(t, plain, c.level, whole)
				right := 0 // How many more crystals lie on the right than on the left.
				for _, crystal := range c.level.Find(levels.Crystal) {
					right += min(max(2*crystal.X-whole.Max.X, -1), 1)
				}
				if ends := deadEnds(c.level); c.symmetry.exists() && right*right > 1 || len(ends) > 0 {
					t.Fatalf("%d more crystals on the right, and dead ends at %v\n%s", right, ends, c.level.Encode(levels.Pac))
				}
				for x := -2; x <= 2; x++ {
					start, _ := plain.Start()
					if cell := (levels.Cell{X: plain.Size().Width/2 + x, Y: start.Y - 2}); c.level.Tile(cell) != plain.Tile(cell) {
						t.Fatalf("READY! hides %v\n%s", cell, c.level.Encode(levels.Pac))
					}
				}
				checkRandomPushes(t, c.level, dice.New(seed, "pushes"))
			}
		}
	}
}

// checkRandomPushes makes pushes at random, and checks that the level can still be won with no life lost.
func checkRandomPushes(t *testing.T, level *levels.Level, d dice.Dice) {
	t.Helper()
	board := pushing.FromLevel(level)
	var moves game.Moves
	for range d.Between(1, 8) {
		board.Fill(pushing.Walk, board.Player)
		if pushes := board.AppendPushes(nil); len(pushes) > 0 {
			moves, _ = board.PlayPlan(moves, pushing.Plan{dice.Pick(d, pushes)})
		}
	}
	options := solver.Options{MaxStates: 100_000, AnySolution: true}
	if answer := solver.Solve(t.Context(), solver.AfterWithoutGhosts(level, moves), options); answer.Result != solver.Solved {
		t.Fatalf("after %s it is %s\n%s", moves, answer.Result, level.Encode(levels.Pac))
	}
}

func TestAnAlleyTwoWideIsADeadEnd(t *testing.T) {
	level := field(t, 17, 11)
	for y := 1; y <= 3; y++ {
		level.SetTile(levels.Cell{X: 3, Y: y}, levels.Wall)
		level.SetTile(levels.Cell{X: 12, Y: y}, levels.Wall)
	}
	s, err := survey(t.Context(), level, plane.Whole(level.Size()))
	if err != nil {
		t.Fatal(err)
	}
	l := layout{Draft: s.NewDraft(dice.Dice{})}
	got := slices.DeleteFunc(plane.Whole(level.Size()).Cells(), func(c levels.Cell) bool { return !l.isDeadEnd(l.Cell(c)) })
	if want := []levels.Cell{{X: 1, Y: 1}, {X: 2, Y: 1}}; !slices.Equal(got, want) {
		t.Errorf("the dead ends are %v, not %v", got, want)
	}
}

func TestHardCostsMoreLivesInGamesThatFillNeverPlayed(t *testing.T) {
	livesLeft := func(level *levels.Level) (lives int) {
		for seed := range uint64(20) {
			state, pilot := game.New(level, game.Setup{Seed: seed}), autopilot.New(seed)
			for state.Status == game.Playing {
				state.Step(pilot.Next(state))
			}
			lives += state.Lives
		}
		return lives
	}
	easy, hard := mustFill(t, builtIn("level2"), spec.Easy).Level, mustFill(t, builtIn("level2"), spec.Hard).Level
	if onEasy, onHard := livesLeft(easy), livesLeft(hard); 4*onHard > 3*onEasy {
		t.Errorf("the autopilot keeps %d lives on easy, and %d on hard", onEasy, onHard)
	}
	if len(easy.Find(levels.GhostDoor)) > 0 || len(hard.Find(levels.GhostDoor)) == 0 {
		t.Errorf("only hard should have shortcuts\n%s\n%s", easy.Encode(levels.Pac), hard.Encode(levels.Pac))
	}
}

func TestAMapWithoutGhostsGetsNoShortcuts(t *testing.T) {
	plain := builtIn("level2").Clone()
	plain.Ghosts = nil
	if level := mustFill(t, plain, spec.Hard).Level; len(level.Find(levels.GhostDoor)) > 0 {
		t.Errorf("it has ghost doors\n%s", level.Encode(levels.Pac))
	}
}

func TestSeedsDiffer(t *testing.T) {
	const seeds = 12
	plain := builtIn("default")
	s, err := survey(t.Context(), plain, plane.Whole(plain.Size()))
	if err != nil {
		t.Fatal(err)
	}
	boards := map[string]bool{}
	for seed := range uint64(seeds) {
		l := layout{Draft: s.NewDraft(dice.New(seed, "")), symmetry: findSymmetry(s), designs: parseDesigns(), sparePellets: 60, missing: 2}
		recipes[spec.Easy].build(&l, 0)
		boards[string(l.Tiles)] = true
	}
	if len(boards) < seeds-2 {
		t.Errorf("%d seeds gave only %d layouts", seeds, len(boards))
	}
}

func TestEasyIsAMirroredPair(t *testing.T) {
	level := mustFill(t, builtIn("level1"), spec.Easy).Level
	for _, tile := range []levels.Tile{levels.Crystal, levels.Hole, levels.Box} {
		if at := level.Find(tile); len(at) != 2 || at[0].Y != at[1].Y || at[0].X+at[1].X != level.Size().Width-1 {
			t.Errorf("the %v is at %v", tile, at)
		}
	}
}

func TestHardHasADepotAndADeepVaultOrSaysWhyNot(t *testing.T) {
	board := mustFill(t, field(t, 25, 17), spec.Hard)
	crystals, holes, boxes := board.Level.Find(levels.Crystal), board.Level.Find(levels.Hole), board.Level.Find(levels.Box)
	if board.Note != "" || len(crystals) != 4 || len(holes) <= len(crystals) || len(boxes) < len(holes)+2 {
		t.Errorf("%s\n%s", board.Note, board.Level.Encode(levels.Pac))
	}
	if note := mustFill(t, builtIn("level1"), spec.Hard).Note; note != "too little room for a depot" {
		t.Errorf("in a maze the note is %q", note)
	}
}

func TestTheAuthorsGoalsStay(t *testing.T) {
	level := field(t, 17, 11, "required_crystals: 1", "ghost: patrol 3,5 13,5", "mode: puzzle")
	level.SetTile(levels.Cell{X: 8}, levels.Exit)
	level.SetTile(levels.Cell{X: 15, Y: 1}, levels.Crystal)
	level.SetTile(levels.Cell{X: 15, Y: 9}, levels.Crystal)
	if filled := mustFill(t, level, spec.Easy).Level; filled.Quota() != 3 || len(filled.Find(levels.Crystal)) != 4 {
		t.Errorf("one crystal should stay optional\n%s", filled.Encode(levels.Pac))
	}
}

func TestASelectionIsKeptTo(t *testing.T) {
	selection := plane.Span(levels.Cell{X: 10, Y: 2}, levels.Cell{X: 22, Y: 9})
	if _, err := fill(t, field(t, 25, 17), selection, spec.Options{Difficulty: spec.Normal}); err != nil {
		t.Error(err)
	}
}

func TestACrowdOfGhostsIsGotPast(t *testing.T) {
	level := field(t, 27, 21)
	for i, ai := range []levels.AI{"chaser", "chaser", "ambusher", "flanker", "drifter", "shy"} {
		level.Ghosts = append(level.Ghosts, levels.Ghost{AI: ai, Start: levels.Cell{X: 10 + i, Y: 10}})
	}
	mustFill(t, level, spec.Hard)
}

func TestRefusals(t *testing.T) {
	room := strings.Repeat("/#          #", 4) + "/############"
	for want, level := range map[error]*levels.Level{
		ErrNoRoom:     leveltest.Parse(t, "#######/#pssss#/#s###s#/#sssss#/#######"),
		ErrLacksBoxes: leveltest.Parse(t, "############/#p   h*#####/#    #######"+room),
		ErrUnproved:   leveltest.Parse(t, "############/#p   s######/#    #######"+room, "power_ticks: 0", "ghost: patrol 5,1"),
	} {
		if _, err := fill(t, level, plane.Whole(level.Size()), spec.Options{Difficulty: spec.Easy}); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestFillStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	level := builtIn("level1")
	options := spec.Options{Difficulty: spec.Hard, Progress: func(int, int) { cancel() }}
	if _, err := Fill(ctx, level, plane.Whole(level.Size()), options); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestAnyScribbleIsFilledOrRefused(t *testing.T) {
	letters := []levels.Letter("########ssssSfp*$mho<>^v=")
	seeded.Check(t, 1, func(t *rapid.T) {
		size := levels.Size{Width: rapid.IntRange(1, 14).Draw(t, "width"), Height: rapid.IntRange(1, 9).Draw(t, "height")}
		level := levels.New(size, rapid.SampledFrom([]levels.Mode{levels.Arcade, levels.Puzzle}).Draw(t, "mode"))
		cells := rapid.Map(rapid.IntRange(0, size.Area()-1), size.Cell)
		for _, cell := range rapid.SliceOfN(cells, 0, 25).Draw(t, "cells") {
			level.SetTile(cell, rapid.SampledFrom(letters).Draw(t, "letter").Tile())
		}
		for _, cell := range rapid.SliceOfN(cells, 0, 1).Draw(t, "ghosts") {
			level.Ghosts = append(level.Ghosts, levels.Ghost{Start: cell})
		}
		_, err := fill(t, level, plane.Whole(size), spec.Options{Difficulty: rapid.SampledFrom(spec.Difficulties()).Draw(t, "difficulty")})
		refusals := []error{nil, ErrNoRoom, ErrUnproved, ErrLacksBoxes, site.ErrUnwinnable, site.ErrFlawed, site.ErrUnproved}
		if !slices.ContainsFunc(refusals, func(refusal error) bool { return errors.Is(err, refusal) }) {
			t.Fatal(err)
		}
	})
}
