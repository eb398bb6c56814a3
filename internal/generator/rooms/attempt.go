package rooms

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/generator/rooms/chamber"
	"pacmaze/internal/generator/rooms/floorplan"
	"pacmaze/internal/generator/sketch"
	"pacmaze/internal/generator/spec"
	"pacmaze/internal/pushing"
	"pacmaze/levels"
)

// attempt is the making of a board from one plan.
type attempt struct {
	*job
	plan     *floorplan.Plan
	chambers []*chamber.Chamber // In the order of the route.
	board    spec.Board
}

// layOut cuts the plan into chambers, and reports whether each can be got through, or could be with more boxes.
func (a *attempt) layOut() bool {
	a.endPass("rooms")
	first := a.plan.Stages(max((a.moves*9/10-a.plan.Walk)/a.puzzleMoves, 2))
	a.endPass("doorways")
	a.chambers = chamber.New(a.ctx, a.plan, first).All()
	return !slices.ContainsFunc(a.chambers, func(c *chamber.Chamber) bool {
		return !c.Solve(a.ctx) && (!c.WantsPuzzle() || !slices.Contains(c.Tiles, levels.Hole))
	})
}

// finish builds the puzzles, and proves the board.
func (a *attempt) finish() (err error) {
	for _, c := range a.chambers {
		if !c.WantsPuzzle() {
			c.Lure(a.ctx, a.spareMoves()/8)
		}
	}
	if !a.buildPuzzles() {
		return ErrCramped
	}
	a.endPass("puzzles")
	for _, c := range a.chambers {
		c.Lure(a.ctx, a.spareMoves())
		c.Commit()
	}
	moves, _ := pushing.FromLevel(a.paint()).Perform(nil, a.chambers[0].AppendActs(nil))
	a.breakStrolls(moves)
	a.endPass("loose crystals and proof")
	a.board.Solution, err = sketch.Prove(a.ctx, a.board.Level, moves)
	return err
}

// buildPuzzles makes each harder than the one before, and gives it its share of the moves that are left.
func (a *attempt) buildPuzzles() (built bool) {
	puzzles := slices.DeleteFunc(slices.Clone(a.chambers), func(c *chamber.Chamber) bool { return !c.WantsPuzzle() })
	var deck []chamber.Idea
	for i, c := range puzzles {
		left := len(puzzles) - i
		needs := a.last - (a.last-a.first)*(left-1)/max(len(puzzles)-1, 1)
		share := (a.spareMoves() - 4*left) / left
		order := a.order(needs, min(len(c.Solution)+max(share, a.puzzleMoves), a.longestPuzzle))
		for len(deck) < 2 {
			for _, idea := range a.dice.Perm(int(chamber.Ideas)) {
				deck = append(deck, chamber.Idea(idea))
			}
		}
		order.Ideas, deck = []chamber.Idea{deck[0], deck[1], 0}, deck[1:]
		if c.Build(order) {
			built = true
			c.Commit()
		}
		if a.progress != nil {
			a.progress(i+1, len(puzzles))
		}
	}
	return built
}

func (a *attempt) spareMoves() int {
	spare := a.moves
	for _, c := range a.chambers {
		spare -= len(c.Solution)
	}
	return spare
}

// breakStrolls puts a crystal in the way of each long walk, where nothing has passed before. The moves still win.
func (a *attempt) breakStrolls(moves game.Moves) {
	const longest = 20
	board, passed := pushing.FromLevel(a.paint()), make([]bool, a.plan.Len())
	var fresh []pushing.Cell // On this stroll.
	stroll := 0
	for _, move := range moves {
		to := board.Next(board.Player, move.Dir())
		if stroll++; board.Tiles[to] == levels.Box || board.Tiles[to].IsGoal() {
			stroll, fresh = 0, fresh[:0]
			if board.Tiles[to] == levels.Box {
				passed[board.Ahead(to, move.Dir())] = true
			}
		} else if !passed[to] && a.plan.Free(to) {
			fresh = append(fresh, to)
		}
		if passed[to] = true; stroll > longest && len(fresh) > 0 {
			at := len(fresh) * 2 / 3
			a.plan.Tiles[fresh[at]], stroll, fresh = levels.Crystal, len(fresh)-at, fresh[:0]
		}
		board.Play(move)
	}
}

// paint returns the author's level with what the plan holds now.
func (a *attempt) paint() *levels.Level {
	level, added := a.level.Clone(), 0
	for c, tile := range a.plan.Tiles {
		if tile != a.site.Tiles[c] {
			level.SetTile(a.plan.XY(pushing.Cell(c)), tile)
			if tile == levels.Crystal {
				added++
			}
		}
	}
	if _, placed := level.Start(); !placed {
		level.SetTile(a.plan.XY(a.plan.Start), levels.Player)
	}
	if level.RequiredCrystals.Given {
		level.RequiredCrystals.Value = min(a.level.Quota(), len(a.level.Find(levels.Crystal))) + added
	}
	return level
}

func (a *attempt) endPass(name string) {
	level := a.paint()
	if a.board.Level == nil || !level.Equal(a.board.Level) {
		a.board.Level, a.board.Passes = level, append(a.board.Passes, spec.Pass{Name: name, Level: level})
	}
}

// misses is how many moves the solution has too many, for the map or for the thought that it takes.
func (a *attempt) misses() int {
	needs := 0
	for _, c := range a.chambers {
		needs += c.Needs
	}
	if a.site.Roaming { // Most of its moves eat the author's pellets.
		return 0
	}
	return max(len(a.board.Solution)-min(a.moves, needs*a.movesPerNeed), 0)
}
