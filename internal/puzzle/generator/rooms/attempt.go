package rooms

import (
	"fmt"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/rooms/chamber"
	"pacmaze/internal/puzzle/generator/rooms/floorplan"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// attempt is the making of a board from one plan.
type attempt struct {
	*job
	plan      *floorplan.Plan
	chambers  []*chamber.Chamber // In the order of the route.
	board     spec.Board
	shortfall int // From measureShortfall. Left at 0 if the map keeps pellets, since most moves then go to those.
}

// layOut cuts the plan into chambers. Each must be winnable as it stands, unless it has holes and is to get boxes.
func (a *attempt) layOut() error {
	a.endPass("rooms")
	const floorPerLureMove = 16
	first := a.plan.Sections(a.puzzlesIn(a.moves - a.plan.Walk - len(a.site.Floor)/floorPerLureMove))
	a.endPass("doorways")
	a.chambers = chamber.New(a.ctx, a.plan, first).All()
	for _, c := range a.chambers {
		if !c.Solve(a.ctx) && (!c.WantsPuzzle() || !slices.Contains(c.Tiles, levels.Hole)) {
			return a.blockedIn(c)
		}
	}
	return nil
}

func (a *attempt) blockedIn(c *chamber.Chamber) error {
	if at, found := c.NearestObstacle(); found {
		return fmt.Errorf("%w the %s at %v and the pieces near it: check that the map can be won, or give them more floor",
			ErrBlocked, a.level.Tile(at), at)
	}
	return ErrCramped
}

// finish builds the puzzles, and proves the board.
func (a *attempt) finish() (err error) {
	for _, c := range a.chambers {
		if !c.WantsPuzzle() {
			c.AddLooseCrystals(min(len(c.Room)/5, a.spareMoves()/4))
		}
	}
	if err := a.buildPuzzles(); err != nil {
		return err
	}
	a.endPass("puzzles")
	for _, c := range a.chambers {
		c.AddLooseCrystals(a.spareMoves())
		c.Commit()
	}
	// If these moves don't win, there are pellets left, and Prove adds the moves for those.
	moves, _ := pushing.FromLevel(a.toLevel()).PlayPlan(nil, a.chambers[0].AppendActions(nil))
	a.breakUpLongWalks(moves)
	a.endPass("loose crystals and proof")
	if !a.protectsACrystal() {
		return ErrCramped
	}
	if a.board.Solution, err = sketch.Prove(a.ctx, a.board.Level, moves); err == nil && !a.site.HasPellets {
		a.shortfall = a.measureShortfall()
	}
	return err
}

// protectsACrystal reports whether every way to some crystal crosses a hole.
func (a *attempt) protectsACrystal() bool {
	t := a.plan.Copy()
	t.SetTiles(levels.Floor, t.CellsWith(levels.Box, a.plan.Floor)...)
	t.Fill(pushing.Walk, a.plan.Start)
	protected := func(c pushing.Cell) bool { return t.Tiles[c] == levels.Crystal && !t.Reached.Has(c) }
	return slices.ContainsFunc(a.plan.Floor, protected)
}

// toLevel returns a copy of the author's level with the plan's present tiles.
func (a *attempt) toLevel() *levels.Level {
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

func (a *attempt) endPass(name string) { a.board.AddPass(name, a.toLevel()) }

// looseCrystalMoves is about how many moves the loose crystals add to a room.
const looseCrystalMoves = 5

// buildPuzzles builds a puzzle in each chamber that is meant for one. It goes through the ideas in a shuffled order,
// so that the rooms differ.
func (a *attempt) buildPuzzles() error {
	puzzles := lists.Filter(a.chambers, func(c *chamber.Chamber) bool { return c.WantsPuzzle() })
	ramp, ideas, failure := a.ramp(len(puzzles)), a.dice.Perm(int(chamber.Ideas)), ErrCramped
	for i, c := range puzzles {
		if failure == nil && i+1 < len(puzzles) && c.Solution != nil && a.spareMoves() < movesFor(ramp[i:]...)*3/4 {
			continue // The later, harder puzzles need the moves that are left.
		}
		request := chamber.Request{
			Target: a.target(len(c.Solution), ramp[i:]), Idea: chamber.Idea(ideas[i%len(ideas)]),
			NeedsVault: i == len(puzzles)-1, Positions: a.budget,
		}
		if c.Build(request) {
			failure = nil
			c.Commit()
			c.AddLooseCrystals(min(2*looseCrystalMoves, a.spareMoves()-movesFor(ramp[i+1:]...)))
		} else if c.Solution == nil {
			return a.blockedIn(c)
		}
		a.spent += c.Spent
		a.progress(100*(i+1)/len(puzzles), 100)
		if a.ctx.Err() != nil {
			return a.ctx.Err()
		}
	}
	return failure
}

// target returns what to ask of the next puzzle. walk is the number of moves through its empty room, and ramp lists the
// set-asides planned for it and for the puzzles after it. The puzzle gets its share of the spare moves, and must make
// up for set-asides that earlier ones lack.
func (a *attempt) target(walk int, ramp []int) sketch.Target {
	const mostPushes = 2000
	spare := a.spareMoves() - looseCrystalMoves*len(ramp)
	expected := a.moves - max(spare-movesFor(ramp...)*3/2, 0)
	lacking := (expected+a.movesPerSetAside-1)/a.movesPerSetAside - a.setAsides()
	needs := min(max(ramp[0], (lacking+len(ramp)-1)/len(ramp)), a.last+1)
	usual := movesFor(needs)
	share := min(max(spare*movesFor(ramp[0])/movesFor(ramp...), usual*3/4), usual*7/4)
	return sketch.Target{
		LeastSetAsides: needs, MostSetAsides: needs + a.last,
		LeastMoves: walk + usual/2, MostMoves: walk + share, MostPushes: mostPushes,
	}
}

// setAsides counts the set-asides so far.
func (a *attempt) setAsides() (needs int) {
	for _, c := range a.chambers {
		needs += c.SetAsides
	}
	return needs
}

func (a *attempt) spareMoves() int {
	spare := a.moves
	for _, c := range a.chambers {
		spare -= len(c.Solution)
	}
	return spare
}

// breakUpLongWalks puts a crystal on each long run of moves with no push or goal. It picks a cell that neither the
// player nor a box has passed before, so the moves still win.
func (a *attempt) breakUpLongWalks(moves game.Moves) {
	const longest = 20
	board, passed := pushing.FromLevel(a.toLevel()), make([]bool, a.plan.Len())
	var fresh []pushing.Cell // The free cells of this walk that nothing passed before.
	walked := 0
	for _, move := range moves {
		to := board.Next(board.Player, move.Dir())
		walked++
		if endsWalk(board.Tiles[to]) {
			walked = 0
			fresh = fresh[:0]
			if board.Tiles[to] == levels.Box {
				passed[board.Ahead(to, move.Dir())] = true
			}
		} else if !passed[to] && a.plan.IsFree(to) {
			fresh = append(fresh, to)
		}
		passed[to] = true
		if walked > longest && len(fresh) > 0 {
			at := len(fresh) * 2 / 3
			a.plan.Tiles[fresh[at]] = levels.Crystal
			walked = len(fresh) - at
			fresh = fresh[:0]
		}
		board.Play(move)
	}
}

// measureShortfall says how far the board is from what is wanted. It adds up three excesses: the solution's moves over
// their limit, the steps of its longest walk over 30, and the floor far from its path over a quarter of all floor.
func (a *attempt) measureShortfall() int {
	const longestWalk, sight = 30, 3
	board := pushing.FromLevel(a.board.Level)
	path, walked, longest := []pushing.Cell{board.Player}, 0, 0
	for _, move := range a.board.Solution {
		walked++
		if endsWalk(board.Tiles[board.Next(board.Player, move.Dir())]) {
			walked = 0
		}
		board.Play(move)
		path = append(path, board.Player)
		longest = max(longest, walked)
	}
	floor := board.Fill(pushing.ToWalls, slices.Compact(slices.Sorted(slices.Values(path)))...)
	unseen := lists.Count(floor, func(c pushing.Cell) bool { return board.Steps[c] > sight })
	mostMoves := min(a.moves, a.setAsides()*a.movesPerSetAside)
	return max(len(a.board.Solution)-mostMoves, 0) + max(longest-longestWalk, 0) + max(unseen-len(floor)/4, 0)
}

func endsWalk(tile levels.Tile) bool { return tile == levels.Box || tile.IsGoal() }
