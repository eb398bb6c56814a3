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

// Pass is a stage of the work. If it fails, the sketch is thrown away.
type Pass struct {
	Name string
	Run  func() bool
}

// Style makes puzzles of one kind.
type Style struct {
	Frame levels.Size // Of its sketches.
	Ideas int         // How many it has.
	// Passes returns the passes that make a sketch into a puzzle with one of the ideas.
	Passes func(s *Sketch, difficulty spec.Difficulty, idea int) []Pass
}

// Counts of positions searched.
const (
	// ideaBudget is how long an idea is kept. To change it with each sketch would favour the easiest.
	ideaBudget = 90_000
	mapBudget  = 16 * ideaBudget // For an author's map, where there may be no room at all.
	sketchCost = 200             // So that sketches that fail before any search count too.
)

// mostUnproved is how many puzzles are tried with what lies outside a selection.
const mostUnproved = 3

// ErrNoRoom says that the map is too cramped for the style.
var ErrNoRoom = errors.New("there is too little open floor for a puzzle of this style and difficulty: clear some 9x8 cells, or try an easier one")

// job is one call of Build.
type job struct {
	ctx   context.Context
	site  *Site
	spent int
	limit int
}

func (j *job) stopped() bool { return j.ctx.Err() != nil || j.spent > j.limit }

// Build draws sketches until one comes through all its passes. With a nil site the
// board is just large enough for the puzzle.
func (style Style) Build(ctx context.Context, site *Site, difficulty spec.Difficulty, chance dice.Dice) (spec.Board, error) {
	j := &job{ctx: ctx, site: site, limit: mapBudget}
	if site == nil {
		j.limit = math.MaxInt
	}
	grid := pushing.NewGrid(levels.New(style.Frame, levels.Puzzle))
	ideas := chance.Perm(style.Ideas)
	failure := ErrNoRoom
	for unproved := 0; !j.stopped() && unproved < mostUnproved; j.spent += sketchCost {
		s := &Sketch{Dice: chance, Terrain: grid.AllWalls(), job: j}
		passes := style.Passes(s, difficulty, ideas[j.spent/ideaBudget%len(ideas)])
		if stages := s.run(passes); stages != nil {
			board, err := s.finish(stages)
			if err == nil {
				return board, nil
			}
			failure, unproved = err, unproved+1
		}
	}
	return spec.Board{}, cmp.Or(ctx.Err(), failure)
}

// run returns the sketch as each pass left it, or nil if one failed.
func (s *Sketch) run(passes []Pass) (stages []spec.Pass) {
	for _, pass := range passes {
		if !pass.Run() {
			return nil
		}
		level := s.Level()
		if len(stages) == 0 || !level.Equal(stages[len(stages)-1].Level) {
			stages = append(stages, spec.Pass{Name: pass.Name, Level: level})
		}
	}
	return stages
}

// finish sets the stages into the map, and proves the whole.
func (s *Sketch) finish(stages []spec.Pass) (spec.Board, error) {
	site, origin := s.job.site, s.origin
	if site == nil {
		box := bounds(stages[len(stages)-1].Level).Grown(1)
		site, origin = SolidSite(box.Size()), levels.Cell{X: -box.Min.X, Y: -box.Min.Y}
	} else if site.isAuthors {
		origin = site.centre(stages[len(stages)-1].Level, origin)
	}
	board := spec.Board{Solution: s.Solution, Passes: stages}
	for i, stage := range stages {
		board.Level = site.withPuzzle(stage.Level, origin)
		stages[i].Level = board.Level
	}
	var err error
	board.Solution, err = Prove(s.job.ctx, board.Level, board.Solution)
	return board, err
}

// bounds returns the least area that holds all but the walls.
func bounds(level *levels.Level) plane.Area {
	open := slices.DeleteFunc(plane.Whole(level.Size()).Cells(), func(c levels.Cell) bool { return level.Tile(c) == levels.Wall })
	return plane.Around(open)
}
