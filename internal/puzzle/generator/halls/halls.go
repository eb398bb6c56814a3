// Package halls makes boards of wide rooms, with protected crystals and depots of boxes.
//
// Each attempt takes a site.Draft through five passes. Package layout builds the outline, the rooms and the vaults,
// which are crystals behind a line of holes. Package depot adds the boxes. The last pass adds the exit and the
// player, and package proof writes out the solution and adds the ghosts. Attempts are made until one has all that the
// difficulty's recipe asks for, or the budget runs out, and the best is kept.
package halls

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/depot"
	"pacmaze/internal/puzzle/generator/halls/layout"
	"pacmaze/internal/puzzle/generator/halls/proof"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/text"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// job is what the attempts of one call of Generate or Fill share.
type job struct {
	dice   dice.Dice
	site   *site.Site
	recipe recipe
	wanted counts
	prover proof.Prover

	progress func(done, total int)
	failure  error // The error to return if no attempt succeeds.
}

// Generate builds a puzzle on a blank level. It fails if the ghosts asked for don't all fit.
func Generate(ctx context.Context, blank *levels.Level, o spec.Options) (spec.Board, error) {
	board, err := build(ctx, blank, plane.Whole(blank.Size()), o, true)
	room := "no room for"
	switch {
	case err == nil && len(board.Level.Ghosts) < o.Ghosts:
		room = fmt.Sprintf("room for only %d of", len(board.Level.Ghosts))
	case !errors.Is(err, proof.ErrCrowded):
		return board, err
	}
	return spec.Board{}, fmt.Errorf("there is %s %s on this %dx%d board: ask for fewer, or for a larger board",
		room, text.Count(o.Ghosts, "ghost"), blank.Size().Width, blank.Size().Height)
}

// Fill builds a puzzle into a copy of a level, inside the bounds.
func Fill(ctx context.Context, level *levels.Level, bounds plane.Area, o spec.Options) (spec.Board, error) {
	return build(ctx, level, bounds, o, false)
}

// build returns the best attempt, even if that lacks something. With allGhosts, it gives up early on attempts that
// can no longer have all the ghosts asked for.
func build(ctx context.Context, level *levels.Level, bounds plane.Area, o spec.Options, allGhosts bool) (spec.Board, error) {
	s, err := site.Survey(ctx, level, bounds)
	if err != nil {
		return spec.Board{}, err
	}
	j := &job{site: s, recipe: recipes[o.Difficulty], progress: o.Progress, failure: site.ErrNoRoom}
	j.dice = dice.New(o.Seed, string(o.Difficulty))
	j.wanted = j.recipe.countsFor(bounds.Size())
	j.wanted.ghosts = o.Ghosts

	const mostDrafts, mostEffort = 60, 2_000_000
	patience := 30 // Attempts in a row that may bring no improvement.
	if !s.Blank {
		patience = 10 // An author's maze seldom has room for everything.
	}
	var best *attempt
	for i, lastGain := 0, 0; i < mostDrafts && j.prover.Effort < 2*mostEffort; i++ {
		a := j.newAttempt()
		if best == nil {
			a.lowerAim(max(i/8, 8*j.prover.Effort/mostEffort))
		}
		// No attempt follows once the effort passes mostEffort. So if all the ghosts are required and no attempt has
		// them yet, the prover may give up at that point, rather than go on with fewer ghosts.
		j.prover.MostEffort = 0
		if allGhosts && (best == nil || best.got.ghosts < o.Ghosts) {
			j.prover.MostEffort = mostEffort
		}
		if a.runPasses(ctx, best) {
			best, lastGain = a, i
		}
		if err := ctx.Err(); err != nil {
			return spec.Board{}, err
		}
		if errors.Is(j.failure, proof.ErrCrowded) {
			return spec.Board{}, j.failure
		}
		if best != nil && (best.penalty() == 0 || i-lastGain >= patience || j.prover.Effort > mostEffort) {
			break
		}
	}
	if best == nil {
		return spec.Board{}, j.failure
	}
	j.progress(len(passes), len(passes))
	return best.board(), nil
}

// newAttempt sometimes aims at one more hole or depot than is wanted, for variety.
func (j *job) newAttempt() *attempt {
	aim := j.wanted
	if j.wanted.holes < j.recipe.holes*mostScale && j.wanted.holes >= j.recipe.holes && j.dice.OneIn(3) {
		aim.holes++
	}
	if aim.depots == 1 && aim.holes > j.recipe.depotBoxes+1 && j.dice.OneIn(2) {
		aim.depots++
	}
	aim.holes = max(aim.holes, aim.depots*layout.FewestDepotBoxes)
	if aim.depots == 0 && j.wantsSetAsides() {
		aim.depots = 1
		aim.holes = max(aim.holes, j.dice.Between(2, layout.FewestDepotBoxes))
	}
	return &attempt{job: j, draft: j.site.NewDraft(j.dice), aim: aim, got: aim}
}

// wantsSetAsides reports whether some boxes should be in each other's way. A board that is too small for the recipe's
// depot still gets a small one, if it has at least two holes.
func (j *job) wantsSetAsides() bool { return j.recipe.depots > 0 && j.wanted.holes > 1 }

// passes lists the passes in order. When one returns false, the attempt has failed.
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
	// got starts as the aim, and each pass replaces the counts that it decides with what it has placed. So the
	// penalty is a lower bound, and an attempt that cannot beat the best is given up early.
	got counts

	draft          *site.Draft
	layout         layout.Layout
	stock          depot.Stock
	tilesAfterPass [][]levels.Tile
	solution       game.Moves
}

// lowerAim halves the vaults to be placed, some number of times, and drops the depots and doors. It is used when
// attempts keep failing: a board with less on it is easier to prove, above all among ghosts.
func (a *attempt) lowerAim(halvings int) {
	if halvings > 0 {
		vaults := max(a.aim.vaults>>halvings, 1)
		a.aim = counts{vaults: vaults, holes: vaults, ghosts: a.aim.ghosts}
	}
	if halvings > 3 {
		a.draft.Routes = nil // The patrols' old routes stay clear, but the new walls may give them other routes.
	}
}

// penalty is 0 if the attempt has all that is wanted, and grows with what it lacks.
func (a *attempt) penalty() int { return a.got.shortfall(a.wanted) + a.stock.TooEasy }

// runPasses reports whether the draft was proved, and has a lower penalty than the best attempt, which may be nil.
func (a *attempt) runPasses(ctx context.Context, best *attempt) bool {
	for i, pass := range passes {
		a.progress(i, len(passes))
		if ctx.Err() != nil || !pass.run(a, ctx) || best != nil && a.penalty() >= best.penalty() {
			return false
		}
		a.tilesAfterPass = append(a.tilesAfterPass, slices.Clone(a.draft.Tiles))
	}
	return true
}

func (a *attempt) outline(context.Context) bool {
	layout.Outline(a.draft, a.recipe.percentRock)
	return true
}

func (a *attempt) rooms(ctx context.Context) bool {
	if a.aim.doors > 0 {
		a.layout.Doors = layout.Doors{Wanted: a.aim.doors, Most: min(a.aim.doors+1, a.recipe.doors*mostScale)}
	}
	a.layout.BuildDepotRooms(a.draft, layout.DepotRoomRequest{
		Rooms: a.aim.depots, Holes: a.aim.holes, MostBoxes: a.recipe.depotBoxes, Anywhere: a.wanted.depots == 0,
	})
	a.layout.BuildExitRoom(a.draft, a.aim.ghosts)
	a.layout.Divide(ctx, a.draft)
	a.got.depots = len(a.layout.DepotRooms)
	return true
}

func (a *attempt) vaults(ctx context.Context) bool {
	a.layout.BuildVaults(ctx, a.draft, layout.VaultRequest{
		Vaults: a.aim.vaults, Holes: a.aim.holes, MostVaults: a.recipe.vaults * mostScale, Doors: a.wanted.doors,
	})
	a.got.vaults, a.got.holes = a.layout.CountVaults()
	a.got.doors = a.layout.Doors.Placed
	return a.got.vaults > 0
}

func (a *attempt) depots(ctx context.Context) bool {
	request := depot.Request{
		NeedsSetAsides: a.wantsSetAsides(), LeastSetAsides: a.recipe.leastSetAsides,
		WantedSetAsides: a.recipe.wantedSetAsides, StrayRuns: a.recipe.strayRuns,
	}
	if a.wanted.depots == 0 {
		request.LeastSetAsides = 1
	}
	var emptyHoles []pushing.Cell
	a.stock, emptyHoles = depot.Fill(ctx, a.draft, &a.layout, request)
	for _, hole := range emptyHoles { // These holes got no box, so take them out of the previous pass's picture too.
		a.tilesAfterPass[len(a.tilesAfterPass)-1][hole] = levels.Floor
	}
	a.got.vaults, a.got.holes = a.layout.CountVaults()
	a.got.depots = a.stock.Clusters()
	return a.got.vaults > 0
}

func (a *attempt) finish(ctx context.Context) bool {
	area := a.site.Bounds.Size().Area()
	if !a.layout.Finish(a.draft, scale(2, area), scale(1, area)) {
		return false
	}
	var err error
	a.solution, err = a.prover.Prove(ctx, a.draft, &a.layout, a.stock, a.aim.ghosts)
	if errors.Is(err, proof.ErrGhosts) || errors.Is(err, proof.ErrCrowded) {
		a.failure = err
	}
	a.got.ghosts = len(a.draft.Ghosts)
	return err == nil
}

func (a *attempt) board() spec.Board {
	board := spec.Board{Solution: a.solution, Note: a.got.note(a.wanted)}
	level, before := a.site.Level, a.site.Tiles
	for i, after := range a.tilesAfterPass {
		if i == len(passes)-1 || !slices.Equal(before, after) {
			level = a.draft.WithChanges(level, before, after)
			before = after
			board.Passes = append(board.Passes, spec.Pass{Name: passes[i].name, Level: level})
		}
	}
	board.Level = a.draft.AddPlayerAndGhosts(level).Clone()
	return board
}
