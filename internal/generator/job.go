package generator

import (
	"context"
	"errors"
	"slices"
)

// passes lists the passes. One that returns false has spoiled its draft.
var passes = [...]struct {
	name string
	run  func(*draft, context.Context) bool
}{
	{"outline", (*draft).drawOutline},
	{"rooms and doors", (*draft).buildRooms},
	{"protected crystals", (*draft).buildVaults},
	{"block depots", (*draft).stockDepots},
	{"crystals, exit and proof", (*draft).finish},
}

var (
	errNoRoom = errors.New("there is no room for a protected crystal: it takes four cells of floor or pellets in a line, " +
		"in the player's reach and clear of ghosts' homes, routes, tunnels and the ways of the map's own boxes")
	errNoProof = errors.New("found no way to win past the ghosts with anything added: move them, or try another seed")
)

// job is one call of Generate or Fill.
type job struct {
	dice
	site   *site
	recipe recipe
	wanted counts

	progress  func(done, total int)
	reported  int
	effort    int   // Ghosts' steps that the proofs have tried.
	questions int   // Put to the solver.
	failure   error // Why there is no board, as long as there is none.
}

func newJob(s *site, o Options) *job {
	j := &job{dice: newDice(o), site: s, recipe: recipes[o.Difficulty], progress: o.Progress, failure: errNoRoom}
	j.wanted = j.recipe.countsFor(s.bounds.Size())
	j.wanted.ghosts = o.Ghosts
	return j
}

// run makes drafts until one has all that is wanted, or else settles for the best.
func (j *job) run(ctx context.Context) (Board, error) {
	const mostDrafts, mostEffort = 60, 2_000_000
	patience := 30
	if !j.site.empty {
		patience = 10 // An author's maze seldom has room for everything.
	}
	var best *draft
	for i, lastGain := 0, 0; i < mostDrafts && j.effort < 2*mostEffort; i++ {
		d := j.newDraft()
		if best == nil {
			d.lowerAim(max(i/8, 8*j.effort/mostEffort))
		}
		if d.runPasses(ctx, best) {
			best, lastGain = d, i
		}
		if err := ctx.Err(); err != nil {
			return Board{}, err
		}
		if best != nil && (best.flaws() == 0 || i-lastGain >= patience || j.effort > mostEffort) {
			break
		}
	}
	if best == nil {
		return Board{}, j.failure
	}
	j.report(len(passes))
	return best.board(), nil
}

// runPasses reports whether the draft came out proved, and better than its rival.
func (d *draft) runPasses(ctx context.Context, rival *draft) bool {
	for i, pass := range passes {
		d.report(i)
		if ctx.Err() != nil || !pass.run(d, ctx) {
			return false
		}
		d.stages = append(d.stages, slices.Clone(d.tiles))
		if rival != nil && d.flaws() >= rival.flaws() {
			return false
		}
	}
	return true
}

// report never goes backwards, though each draft starts from the first pass.
func (j *job) report(passesDone int) {
	if j.progress != nil && passesDone > j.reported {
		j.reported = passesDone
		j.progress(passesDone, len(passes))
	}
}
