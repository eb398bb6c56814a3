package pushing

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/internal/game"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

// forAll checks games, some moves in, on small levels of both modes. Their tiles come
// from the table, so a new one is covered as soon as it is added.
func forAll(t *testing.T, check func(*rapid.T, *game.State, *Board)) {
	t.Helper()
	tiles := slices.DeleteFunc(levels.Tiles(), func(tile levels.Tile) bool { return tile == levels.Player })
	tiles = slices.Concat(tiles, slices.Repeat([]levels.Tile{levels.Floor, levels.Floor, levels.Box}, 6))
	seeded.Check(t, 10, func(t *rapid.T) {
		size := levels.Size{Width: rapid.IntRange(2, 6).Draw(t, "width"), Height: rapid.IntRange(1, 5).Draw(t, "height")}
		level := levels.New(size, rapid.SampledFrom([]levels.Mode{levels.Arcade, levels.Puzzle}).Draw(t, "mode"))
		deck := slices.Concat([]levels.Tile{levels.Player, levels.Pellet}, rapid.Permutation(tiles).Draw(t, "tiles"))
		for i, tile := range rapid.Permutation(deck[:size.Area()]).Draw(t, "order") {
			level.SetLetter(size.Cell(i), tile.Letter())
		}
		level.RequiredCrystals = levels.Number{Value: rapid.IntRange(0, level.Quota()).Draw(t, "quota"), Given: true}
		t.Logf("%s", level.Encode(levels.Pac))
		state, board := game.New(level, game.Setup{}), FromLevel(level)
		root := board.Clone()
		for _, move := range rapid.SliceOfN(rapid.SampledFrom(game.Moves("udlr")), 0, 40).Draw(t, "moves") {
			d := move.Dir()
			to, attempt := board.Next(board.Player, d), state.Try(d)
			if board.Tiles[to].Admits(d) != (attempt == game.Walk) || board.CanPush(to, d) != (attempt == game.Push) {
				t.Fatalf("a step %v from %v is attempt %d", d, state.Player, attempt)
			}
			if state.Status == game.Playing && (attempt == game.Walk || attempt == game.Push) {
				state.Step(move)
				board.Play(move)
				same(t, board, state)
			}
		}
		board.Restore(root, board.AppendKey(nil, board.Player))
		if same(t, board, state); state.Status == game.Playing {
			check(t, state, board)
		}
	})
}

func same(t *rapid.T, got *Board, state *game.State) {
	want := FromState(state)
	if !slices.Equal(got.Tiles, want.Tiles) || !slices.Equal(got.Ground, want.Ground) || !slices.Equal(got.Boxes, want.Boxes) ||
		got.Player != want.Player || got.GoalsLeft != want.GoalsLeft || got.Won() != (state.Status == game.Won) {
		t.Fatalf("the board is\n%+v\nbut the game, %s, is\n%+v", got, state.Status, want)
	}
}

// walks returns a state for each cell that Step can walk to, by the fewest moves. No exit opens on the way.
func walks(from *game.State) map[levels.Cell]*game.State {
	found := map[levels.Cell]*game.State{from.Player: from}
	for queue := []*game.State{from}; len(queue) > 0; queue = queue[1:] {
		for _, d := range levels.Dirs() {
			s := queue[0]
			if to, _ := s.Level().Next(s.Player, d); s.Status == game.Playing && s.Try(d) == game.Walk && found[to] == nil && from.Tile(to) != levels.Exit {
				found[to] = s.Clone()
				found[to].Step(game.Move(d))
				queue = append(queue, found[to])
			}
		}
	}
	return found
}

func TestFillsAgreeWithStep(t *testing.T) {
	forAll(t, func(t *rapid.T, state *game.State, board *Board) {
		if len(board.Exits) == 0 {
			return // The game could end in the middle of a walk.
		}
		want, home := walks(state), slices.Clone(board.FillReturnable(board.Player))
		if fast := board.Clone(); !fast.CollectSafeGoals() {
			if !slices.Equal(fast.Reached, board.Reached) || fast.Returnable.Count() != len(home) || fast.Returnable.First() != slices.Min(home) {
				t.Fatalf("the bit fill reached %x and can return from %x, want %x and %v", fast.Reached, fast.Returnable, board.Reached, home)
			}
		}
		if len(board.Order) != len(want) {
			t.Fatalf("reached %v, want %d cells", board.Order, len(want))
		}
		for _, c := range slices.Clone(board.Order) {
			there := want[board.XY(c)]
			if there == nil || int(board.StepsTo(c)[board.Player]) != there.Moves-state.Moves {
				t.Fatalf("%v is not %d steps away", board.XY(c), board.StepsTo(c)[board.Player])
			}
			if returns := walks(there)[state.Player] != nil; !there.GoalsMet() && returns != slices.Contains(home, c) {
				t.Fatalf("a way back from %v: %v, but home is %v", board.XY(c), returns, home)
			}
		}
	})
}

func TestPlansAgreeWithStep(t *testing.T) {
	forAll(t, func(t *rapid.T, state *game.State, board *Board) {
		plan, swept := board.Clone().OrderSafeGoals(), board.Clone()
		sweepWins := swept.CollectSafeGoals()
		if pushes := swept.AppendPushes(nil); !sweepWins && len(pushes) > 0 {
			plan = append(plan, rapid.SampledFrom(pushes).Draw(t, "push"))
		}
		moves, wins := board.PlayPlan(nil, plan)
		for _, move := range moves {
			state.Step(move)
		}
		if same(t, board, state); wins != board.Won() || sweepWins && !wins {
			t.Fatalf("%v wins: %v, and the sweep: %v", moves, wins, sweepWins)
		}
	})
}

func TestHaulsAgreeWithStep(t *testing.T) {
	forAll(t, func(t *rapid.T, start *game.State, board *Board) {
		puller := NewPushCounter(board.Grid)
		puller.Load(board.Ground, board.Player)
		for _, box := range board.Boxes {
			for goal := range board.Outside {
				if !board.Tiles[goal].TakesBox() {
					continue
				}
				pushes := board.FindHaul(Haul{Player: board.Player, Box: box, Goal: goal, Limits: HaulLimits{Far, Far}})
				if pushes == nil {
					continue
				}
				if puller.PushesTo([]Cell{goal}, nil)[box] > int32(len(pushes)) && !slices.Contains(board.Ground, levels.OpenExit) {
					t.Fatalf("%v beats the lower bound", pushes)
				}
				state := start.Clone()
				for _, move := range board.HaulMoves(board.Player, pushes) {
					state.Step(move)
				}
				arrived := state.Tile(board.XY(goal)) == levels.Box || board.Tiles[goal] == levels.Hole && state.Tile(board.XY(goal)) == levels.Floor
				if state.Status != game.Won && (!arrived || state.Pushes-start.Pushes != len(pushes) || len(board.SplitIntoHauls(pushes)) != 1) {
					t.Fatalf("%v does not take the box to %v", pushes, board.XY(goal))
				}
			}
		}
	})
}
