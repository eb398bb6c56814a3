package rooms

import (
	"fmt"
	"slices"

	"pacmaze/internal/puzzle/generator/rooms/chamber"
	"pacmaze/internal/puzzle/generator/rooms/floorplan"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// attempt is the making of a board from one plan.
type attempt struct {
	*job
	plan      *floorplan.Plan
	chambers  []*chamber.Chamber // In the order of the route.
	board     spec.Board
	shortfall int // None where pellets are left: most of its moves go to those.
}

// layOut cuts the plan into chambers. Each must have a way through, unless more boxes might make one.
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
		return fmt.Errorf("%w the %s at %v and the pieces near it: check that the map can be won, or give them more floor", ErrBlocked, a.level.Tile(at), at)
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
	// If that doesn't win, there are pellets left, which Prove sees to.
	moves, _ := pushing.FromLevel(a.toLevel()).PlayPlan(nil, a.chambers[0].AppendActions(nil))
	a.breakUpLongWalks(moves)
	if a.endPass("loose crystals and proof"); !a.protectsACrystal() {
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
	for c, tile := range t.Tiles {
		if tile == levels.Box {
			t.Tiles[c] = levels.Floor
		}
	}
	t.Fill(pushing.Walk, a.plan.Start)
	return slices.ContainsFunc(a.plan.Floor, func(c pushing.Cell) bool { return t.Tiles[c] == levels.Crystal && !t.Reached.Has(c) })
}

// toLevel returns the author's level with what the plan holds now.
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

func (a *attempt) endPass(name string) {
	level := a.toLevel()
	if a.board.Level == nil || !level.Equal(a.board.Level) {
		a.board.Level, a.board.Passes = level, append(a.board.Passes, spec.Pass{Name: name, Level: level})
	}
}
