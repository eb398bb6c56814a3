package sketch

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/halls/follow"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// HasPelletsOrGhosts reports whether a level has pellets or ghosts.
func HasPelletsOrGhosts(level *levels.Level) bool {
	return len(level.Ghosts)+len(level.Find(levels.Pellet))+len(level.Find(levels.PowerPellet)) > 0
}

// ClearedNote is the note on a board for which something was cleared.
const ClearedNote = "the map's own pellets and ghosts taken off"

// WithoutPelletsAndGhosts returns a copy of a level with no pellets or ghosts in an area, since they would make
// a puzzle long. It is turn-based, unless some are left outside. It reports whether any went.
func WithoutPelletsAndGhosts(level *levels.Level, area plane.Area) (_ *levels.Level, cleared bool) {
	bare := level.Clone()
	bare.Ghosts = slices.DeleteFunc(bare.Ghosts, func(g levels.Ghost) bool { return area.Contains(g.Start) })
	cleared = len(bare.Ghosts) < len(level.Ghosts)
	for c := range area.All() {
		if bare.Tile(c).IsPellet() {
			bare.SetTile(c, levels.Floor)
			cleared = true
		}
	}
	if !HasPelletsOrGhosts(bare) {
		bare.Mode = levels.Puzzle
	}
	return bare, cleared
}

// ErrUnproved says that a puzzle was made, but that the whole map can't be shown to be winnable with it.
var ErrUnproved = errors.New("found no way to win both the puzzle and the rest of the map")

// Prove plays an opening, lets the solver win what the author's map still asks for, and fits
// the whole to the ghosts of a turn-based level. What it returns has been replayed to a win.
func Prove(ctx context.Context, level *levels.Level, opening game.Moves) (game.Moves, error) {
	const mostStates = 200_000
	if problems := level.Check(ghosts.Names()).Problems; len(problems) > 0 {
		return nil, fmt.Errorf("%w: %s", ErrUnproved, problems[0].Message)
	}
	moves := opening
	if state := solver.AfterWithoutGhosts(level, opening); state.Result == game.Playing {
		rest := solver.Solve(ctx, state, solver.Options{MaxStates: mostStates, AnySolution: true, AmpleMemory: true})
		moves = slices.Concat(opening, rest.Moves)
	}
	if !solver.Wins(solver.WithoutGhosts(level), moves) {
		return nil, fmt.Errorf("%w: select another part, or use halls", ErrUnproved)
	}
	if !solver.Wins(level, moves) {
		if moves = follow.Plan(ctx, solver.Start(level), moves).Moves; !solver.Wins(level, moves) {
			return nil, fmt.Errorf("%w, turn by turn among its ghosts: select them too, or use halls", ErrUnproved)
		}
	}
	return moves, nil
}

// digWayOut takes a puzzle's exit away, and digs a passage from there, or as near as it can, to the
// map outside the area. That touches the puzzle in one place, so it opens no way round anything.
func (s *Site) digWayOut(level *levels.Level, exit levels.Cell) {
	level.SetTile(exit, levels.Floor)
	t := pushing.NewGrid(level).TerrainOf(level)
	inside := slices.Clone(t.Fill(pushing.ToWalls, t.Cell(exit)))
	touches := make([]int, t.Len())
	for _, c := range inside {
		touches[c] += 2
		for _, near := range t.Neighbours[c] {
			touches[near]++
		}
	}
	t.Tiles, t.Open = t.TerrainOf(s.ground).Tiles, make([]bool, t.Len())
	for c, count := range touches {
		t.Open[c] = count == 0
	}
	for _, c := range inside {
		for _, at := range t.Neighbours[c] {
			if touches[at] != 1 || t.Tiles[at] == levels.Wall {
				continue
			}
			if out, found := t.Find(pushing.Walk, at, pushing.Far, func(c pushing.Cell) bool { return !s.area.Contains(t.XY(c)) }); found {
				for _, move := range t.AppendPath(nil, out) {
					level.SetTile(t.XY(at), levels.Floor)
					at = t.Next(at, move.Dir())
				}
				return
			}
		}
	}
}
