package halls

import (
	"context"
	"errors"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/halls/depot"
	"pacmaze/internal/puzzle/generator/halls/layout"
	"pacmaze/internal/puzzle/generator/halls/proof"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// passes lists the passes. One that returns false has spoiled its draft.
var passes = [...]struct {
	name string
	run  func(*attempt, context.Context) bool
}{
	{"outline", (*attempt).outline},
	{"rooms and doors", (*attempt).rooms},
	{"protected crystals", (*attempt).vaults},
	{"block depots", (*attempt).depots},
	{"crystals, exit and proof", (*attempt).finish},
}

// attempt takes one draft through the passes.
type attempt struct {
	*job
	aim counts // What it sets out to place, which varies a little from what is wanted.
	// got starts as the aim, and each pass corrects the counts that it settles.
	// So a draft that is bound to lose is given up early.
	got counts

	draft    *site.Draft
	layout   layout.Layout
	stock    depot.Stock
	stages   [][]levels.Tile // After each pass.
	solution game.Moves
}

// lowerAim halves what is to be placed, some number of times. Little is easier to prove, among ghosts above all.
func (a *attempt) lowerAim(halvings int) {
	if halvings > 0 {
		vaults := max(a.aim.vaults>>halvings, 1)
		a.aim = counts{vaults: vaults, holes: vaults, ghosts: a.aim.ghosts}
	}
	if halvings > 3 {
		a.draft.Routes = nil // The old routes stay clear, though the patrols may now choose others.
	}
}

// flaws weighs all that keeps the draft from being what was asked for.
func (a *attempt) flaws() int { return a.got.shortfall(a.wanted) + a.stock.TooEasy }

// runPasses reports whether the draft came out proved, and better than its rival.
func (a *attempt) runPasses(ctx context.Context, rival *attempt) bool {
	for i, pass := range passes {
		a.report(i)
		if ctx.Err() != nil || !pass.run(a, ctx) || rival != nil && a.flaws() >= rival.flaws() {
			return false
		}
		a.stages = append(a.stages, slices.Clone(a.draft.Tiles))
	}
	return true
}

func (a *attempt) outline(context.Context) bool {
	layout.Outline(a.draft, a.recipe.percentRock)
	return true
}

func (a *attempt) rooms(ctx context.Context) bool {
	if a.aim.doors > 0 {
		a.layout.Doors = layout.Doors{Aim: a.aim.doors, Most: min(a.aim.doors+1, a.recipe.doors*mostScale)}
	}
	a.layout.BuildStores(a.draft, layout.StoreOrder{Stores: a.aim.depots, Holes: a.aim.holes, MostBoxes: a.recipe.depotBoxes, Anywhere: a.wanted.depots == 0})
	a.layout.BuildLastRoom(a.draft, a.aim.ghosts)
	a.layout.Divide(ctx, a.draft)
	a.got.depots = len(a.layout.Stores)
	return true
}

func (a *attempt) vaults(ctx context.Context) bool {
	a.layout.BuildVaults(ctx, a.draft, layout.VaultOrder{Vaults: a.aim.vaults, Holes: a.aim.holes, MostVaults: a.recipe.vaults * mostScale, Doors: a.wanted.doors})
	a.got.vaults, a.got.holes = a.layout.CountVaults()
	a.got.doors = a.layout.Doors.Placed
	return a.got.vaults > 0
}

func (a *attempt) depots(ctx context.Context) bool {
	order := depot.Request{NeedsSetAsides: a.wantsTangle(), LeastSetAsides: a.recipe.leastAsides, WantedSetAsides: a.recipe.wantedAsides, StrayRuns: a.recipe.strayRuns}
	if a.wanted.depots == 0 {
		order.LeastSetAsides = 1
	}
	var unfed []pushing.Cell
	a.stock, unfed = depot.Fill(ctx, a.draft, &a.layout, order)
	for _, hole := range unfed {
		a.stages[len(a.stages)-1][hole] = levels.Floor // As if the pass before had never dug it.
	}
	a.got.vaults, a.got.holes = a.layout.CountVaults()
	a.got.depots = a.stock.Clusters()
	return a.got.vaults > 0
}

func (a *attempt) finish(ctx context.Context) bool {
	area := a.site.Bounds.Size().Area()
	if !a.layout.Furnish(a.draft, scale(2, area), scale(1, area)) {
		return false
	}
	var err error
	if a.solution, err = a.prover.Prove(ctx, a.draft, &a.layout, a.stock, a.aim.ghosts); errors.Is(err, proof.ErrGhosts) || errors.Is(err, proof.ErrCrowded) {
		a.failure = err
	}
	a.got.ghosts = len(a.draft.Ghosts)
	return err == nil
}

func (a *attempt) board() spec.Board {
	board := spec.Board{Solution: a.solution, Note: a.got.note(a.wanted)}
	level, before := a.site.Level, a.site.Tiles
	for i, after := range a.stages {
		if i == len(passes)-1 || !slices.Equal(before, after) {
			level, before = a.draft.Paint(level, before, after), after
			board.Passes = append(board.Passes, spec.Pass{Name: passes[i].name, Level: level})
		}
	}
	board.Level = a.draft.Populate(level).Clone()
	return board
}
