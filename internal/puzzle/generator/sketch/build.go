package sketch

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Pass is one step in the making of a puzzle. If Run reports false, the sketch is thrown away.
type Pass struct {
	Name string
	Run  func() bool
}

// Style makes puzzles of one kind.
type Style struct {
	Frame levels.Size // Of its sketches.
	Ideas int         // How many kinds of puzzle, or ideas, it has.
	// Passes returns the passes that make a sketch into a puzzle with one of the ideas.
	Passes func(s *Sketch, difficulty spec.Difficulty, idea int) []Pass
}

// Budgets, in positions searched.
const (
	// ideaBudget is spent on one idea before the next is tried. Changing for each sketch would favour the easiest idea.
	ideaBudget = 90_000
	mapBudget  = 16 * ideaBudget // For an author's map, where there may be no room at all.
	sketchCost = 200             // Charged for each sketch, so that those that fail before any search count too.
)

// mostUnproved is how many finished puzzles may fail Prove, because of what lies outside a selection, before Build
// gives up.
const mostUnproved = 3

// ErrNoRoom says that the map is too cramped for the style.
var ErrNoRoom = errors.New("there is too little open floor for a puzzle of this style and difficulty: clear some 9x8 cells, or try an easier one")

// Budget counts the positions that the searches for one board look at.
type Budget struct {
	ctx   context.Context
	Spent int
	limit int
}

// Allow sets the limit to what has been spent plus the given number of positions.
func (b *Budget) Allow(positions int) { b.limit = b.Spent + positions }

// Exhausted reports whether the budget is used up, or the work cancelled.
func (b *Budget) Exhausted() bool { return b.ctx.Err() != nil || b.Spent > b.limit }

// Build draws sketches until one comes through all its passes. With a nil site the
// board is just large enough for the puzzle.
func (style Style) Build(ctx context.Context, site *Site, difficulty spec.Difficulty, chance dice.Dice) (spec.Board, error) {
	budget := &Budget{ctx: ctx, limit: mapBudget}
	if site == nil {
		budget.limit = math.MaxInt
	}
	grid := pushing.NewGrid(levels.New(style.Frame, levels.Puzzle))
	ideas := chance.Perm(style.Ideas)
	failure := ErrNoRoom
	for unproved := 0; !budget.Exhausted() && unproved < mostUnproved; budget.Spent += sketchCost {
		s := &Sketch{Dice: chance, Terrain: grid.AllWalls(), Budget: budget, site: site}
		passes := style.Passes(s, difficulty, ideas[budget.Spent/ideaBudget%len(ideas)])
		if drawn, ok := s.run(passes); ok {
			board, err := s.finish(drawn)
			if err == nil {
				return board, nil
			}
			failure = err
			unproved++
		}
	}
	return spec.Board{}, cmp.Or(ctx.Err(), failure)
}

// run runs the passes, and returns the sketch as each left it. It reports false if one failed.
func (s *Sketch) run(passes []Pass) (board spec.Board, ok bool) {
	for _, pass := range passes {
		if !pass.Run() {
			return board, false
		}
		board.AddPass(pass.Name, s.Level())
	}
	return board, true
}

// finish sets the passes of a board into the site, and proves that the last can be won.
func (s *Sketch) finish(board spec.Board) (_ spec.Board, err error) {
	site, origin := s.site, s.origin
	if site == nil {
		box := bounds(board.Level).Grown(1)
		site = SolidSite(box.Size())
		origin = levels.Cell{X: -box.Min.X, Y: -box.Min.Y}
	} else if site.isAuthors {
		origin = site.centre(board.Level, origin)
	}
	for i, pass := range board.Passes {
		board.Level = site.withPuzzle(pass.Level, origin)
		board.Passes[i].Level = board.Level
	}
	board.Solution, err = Prove(s.ctx, board.Level, s.Solution)
	return board, err
}

// bounds returns the smallest area that holds every tile other than wall.
func bounds(level *levels.Level) plane.Area {
	isWall := func(c levels.Cell) bool { return level.Tile(c) == levels.Wall }
	return plane.Around(slices.DeleteFunc(plane.Whole(level.Size()).Cells(), isWall))
}
