// Package halls makes boards of rooms and halls, with protected crystals and block depots.
// It makes drafts in five passes each, until one has all that is wanted.
package halls

import (
	"context"
	"errors"
	"fmt"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/layout"
	"pacmaze/internal/puzzle/generator/halls/proof"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/text"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// job is one call of Fill.
type job struct {
	dice   dice.Dice
	site   *site.Site
	recipe recipe
	wanted counts
	prover proof.Prover

	progress func(done, total int)
	reported int
	failure  error // Why there is no board, as long as there is none.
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

// build settles for the best draft, if none has all that is wanted.
func build(ctx context.Context, level *levels.Level, bounds plane.Area, o spec.Options, allGhosts bool) (spec.Board, error) {
	s, err := site.Survey(ctx, level, bounds)
	if err != nil {
		return spec.Board{}, err
	}
	j := &job{dice: dice.New(o.Seed, string(o.Difficulty)), site: s, recipe: recipes[o.Difficulty], progress: o.Progress, failure: site.ErrNoRoom}
	j.wanted = j.recipe.countsFor(bounds.Size())
	j.wanted.ghosts = o.Ghosts

	const mostDrafts, mostEffort = 60, 2_000_000
	patience := 30
	if !s.Empty {
		patience = 10 // An author's maze seldom has room for everything.
	}
	var best *attempt
	for i, lastGain := 0, 0; i < mostDrafts && j.prover.Effort < 2*mostEffort; i++ {
		a := j.newAttempt()
		if best == nil {
			a.lowerAim(max(i/8, 8*j.prover.Effort/mostEffort))
		}
		// Past mostEffort this draft is the last. If it too falls short of ghosts, nothing can come of it.
		if j.prover.Patience = 0; allGhosts && (best == nil || best.got.ghosts < o.Ghosts) {
			j.prover.Patience = mostEffort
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
		if best != nil && (best.flaws() == 0 || i-lastGain >= patience || j.prover.Effort > mostEffort) {
			break
		}
	}
	if best == nil {
		return spec.Board{}, j.failure
	}
	j.report(len(passes))
	return best.board(), nil
}

// report never goes backwards, though each draft starts from the first pass.
func (j *job) report(passesDone int) {
	if j.progress != nil && passesDone > j.reported {
		j.reported = passesDone
		j.progress(passesDone, len(passes))
	}
}

func (j *job) newAttempt() *attempt {
	aim := j.wanted
	if j.wanted.holes < j.recipe.holes*mostScale && j.wanted.holes >= j.recipe.holes && j.dice.OneIn(3) {
		aim.holes++
	}
	if aim.depots == 1 && aim.holes > j.recipe.depotBoxes+1 && j.dice.OneIn(2) {
		aim.depots++
	}
	aim.holes = max(aim.holes, aim.depots*layout.FewestDepotBoxes)
	if aim.depots == 0 && j.wantsTangle() {
		aim.depots, aim.holes = 1, max(aim.holes, j.dice.Between(2, layout.FewestDepotBoxes))
	}
	return &attempt{job: j, draft: j.site.NewDraft(j.dice), aim: aim, got: aim}
}

// wantsTangle reports whether some boxes should be in each other's way. A board too
// small to be asked for a depot still gets one, if it has holes for two boxes.
func (j *job) wantsTangle() bool { return j.recipe.depots > 0 && j.wanted.holes > 1 }
