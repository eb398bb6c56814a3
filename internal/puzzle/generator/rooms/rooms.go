// Package rooms fills a map with small puzzles that lead on to each other, room by room.
//
// Package floorplan divides the map into sections that no box can enter or leave, and package chamber tunes a puzzle
// in each. This package draws several floor plans, and makes an attempt at each in turn: it shares the moves and the
// set-asides out among the sections, adds loose crystals, and proves that the whole can be won.
package rooms

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/layout"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/generator/rooms/floorplan"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// The reasons for refusing a map that has rooms.
var (
	ErrCramped = errors.New("found no puzzle that fits between the walls and pieces: widen a room, or try another seed or an easier difficulty")
	ErrBlocked = errors.New("found no way past")
)

// job is one call of Fill.
type job struct {
	recipe
	ctx      context.Context
	dice     dice.Dice
	level    *levels.Level // The author's, without pellets and ghosts.
	site     *floorplan.Site
	progress func(done, total int)
	spent    int // Positions searched.
}

// Generate gives a blank level an outline, and fills that.
func Generate(ctx context.Context, blank *levels.Level, o spec.Options) (spec.Board, error) {
	const percentRock = 15
	whole := plane.Whole(blank.Size())
	s, err := site.Survey(ctx, blank, whole)
	if err != nil {
		return spec.Board{}, err
	}
	d := s.NewDraft(dice.New(o.Seed, fmt.Sprint("outline ", o.Difficulty)))
	layout.Outline(d, percentRock)
	outline := d.WithChanges(blank, s.Tiles, d.Tiles)
	board, err := Fill(ctx, outline, whole, o)
	board.Passes = slices.Insert(board.Passes, 0, spec.Pass{Name: "outline", Level: outline})
	return board, err
}

// Fill builds puzzles into a copy of a level, inside an area.
func Fill(ctx context.Context, level *levels.Level, area plane.Area, o spec.Options) (spec.Board, error) {
	bare, cleared := sketch.WithoutPelletsAndGhosts(level, area)
	if err := check(bare); err != nil {
		return spec.Board{}, err
	}
	j := &job{
		recipe: recipes[o.Difficulty], ctx: ctx, dice: dice.New(o.Seed, fmt.Sprint(spec.Rooms, " ", o.Difficulty)),
		level: bare, site: floorplan.NewSite(ctx, bare, area), progress: o.Progress,
	}
	j.moves = j.moves * max(len(j.site.Floor), usualFloor) / usualFloor
	board, err := j.build()
	if cleared {
		board.Note = sketch.ClearedNote
	}
	return board, err
}

// check returns the first problem of the level that filling would not mend.
func check(level *levels.Level) error {
	for _, problem := range level.Check(ghosts.Names()).Problems {
		if len(problem.Cells) > 0 { // A missing player or goal has no cells, and filling mends it.
			return fmt.Errorf("%w: %s", site.ErrFlawed, problem.Message)
		}
	}
	return nil
}

// build tries plans, the most promising first, until a board has no shortfall. If none has, it returns the best.
func (j *job) build() (spec.Board, error) {
	const mostBoards, mostFailures, mostSpent = 8, 4, 700_000
	plans := j.randomPlans()
	if len(plans) == 0 {
		return spec.Board{}, cmp.Or(j.ctx.Err(), j.site.WhyNoPlan())
	}
	var best *attempt
	failure, boards, failures := ErrCramped, 0, 0
	for _, plan := range plans {
		a := &attempt{job: j, plan: plan}
		if err := a.layOut(); err != nil {
			failure = err
			continue
		}
		if err := a.finish(); err != nil {
			failure = err
			failures++
		} else {
			boards++
			if best == nil || a.shortfall < best.shortfall {
				best = a
			}
		}
		enough := best != nil && (best.shortfall == 0 || boards == mostBoards || j.spent > mostSpent)
		if enough || failures == mostFailures || j.ctx.Err() != nil {
			break
		}
	}
	if err := j.ctx.Err(); err != nil || best == nil {
		return spec.Board{}, cmp.Or(err, failure)
	}
	return best.board, nil
}

func (j *job) randomPlans() (plans []*floorplan.Plan) {
	const mostTries, mostPlans = 60, 16
	wanted := max(mostPlans*usualFloor/max(len(j.site.Floor), usualFloor), 3)
	largest := min(max(j.largestRoom*len(j.site.Floor)/usualFloor, 48), j.largestRoom)
	for try := 0; try < mostTries && len(plans) < wanted && j.ctx.Err() == nil; try++ {
		if plan := j.site.RandomPlan(j.dice, largest+j.dice.Between(-6, 6)); plan != nil {
			plans = append(plans, plan)
		}
	}
	slices.SortStableFunc(plans, func(a, b *floorplan.Plan) int { return cmp.Compare(a.Cost, b.Cost) })
	return plans
}

// recipe is what a difficulty asks for.
type recipe struct {
	moves            int // At most, on a map of up to usualFloor cells.
	movesPerSetAside int // The most moves allowed for each set-aside that the board needs.
	first, last      int // The set-asides that the first puzzle needs, and the last.
	largestRoom      int // In cells, where open floor is divided.
	budget           int // Positions to search for one idea in one room.
}

// usualFloor is the number of floor cells in the largest map that fits the screen.
const usualFloor = 25 * 19

var recipes = map[spec.Difficulty]recipe{
	spec.Easy:   {moves: 150, movesPerSetAside: 80, first: 1, last: 1, largestRoom: 76, budget: 25_000},
	spec.Normal: {moves: 220, movesPerSetAside: 45, first: 1, last: 3, largestRoom: 66, budget: 45_000},
	spec.Hard:   {moves: 300, movesPerSetAside: 35, first: 2, last: 4, largestRoom: 60, budget: 60_000},
}

// ramp returns how many set-asides each of a row of puzzles should need. They grow harder.
func (r recipe) ramp(puzzles int) []int {
	needs, span := make([]int, puzzles), max(puzzles-1, 2)
	for i := range needs {
		needs[i] = r.last - ((r.last-r.first)*(puzzles-1-i)+span-1)/span
	}
	return needs
}

// puzzlesIn returns how many puzzles fit into a number of moves, and at least two.
func (r recipe) puzzlesIn(moves int) int {
	puzzles := 2
	for movesFor(r.ramp(puzzles+1)...) <= moves {
		puzzles++
	}
	return puzzles
}

// movesFor estimates the moves that puzzles add to the walk through their rooms, given the set-asides that each needs.
func movesFor(needs ...int) (moves int) {
	for _, n := range needs {
		moves += 8 + 8*n
	}
	return moves
}
