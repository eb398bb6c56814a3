package site

import (
	"context"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/levels"
)

// AuthorSolution is the solution of what the author has built. It is split at a pause, where the player has most
// room. The generator builds in that room, and its own solution is played during the pause. Nothing is built on the
// cells that the author's solution uses, so that still wins afterwards.
type AuthorSolution struct {
	StartRegion   []pushing.Cell // Its pellets are left out of this solution, and collected by the generator's.
	Before, After game.Moves     // The moves before and after the pause.
	Pause         pushing.Cell   // Where the player is at the pause.
}

// needsSolving reports whether winning takes more than a walk through a region.
func (s *Site) needsSolving(region []pushing.Cell) bool {
	outside := slices.Clone(s.Tiles)
	exitInReach := false
	for _, at := range region {
		outside[at] = levels.Floor
		exitInReach = exitInReach || len(s.CellsWith(levels.Exit, s.Neighbours[at][:])) > 0
	}
	return len(s.CellsWith(levels.Crystal, region)) < s.quota || slices.ContainsFunc(outside, levels.Tile.IsPellet) ||
		!exitInReach && slices.Contains(outside, levels.Exit)
}

// solveAuthorsMap solves the author's map without its ghosts. If it is unsolvable, the holes that adjoin the player's
// region are assumed filled, and it is solved again: the generator will add boxes for those.
func (s *Site) solveAuthorsMap(ctx context.Context, region []pushing.Cell) error {
	const mostStates = 1_000_000
	task := solver.WithoutGhosts(s.Level)
	task.RequiredCrystals = levels.Number{Value: s.quota, Given: true}
	task.SetTile(s.XY(s.Start), levels.Player)
	for _, at := range region {
		if s.Tiles[at].IsPellet() {
			task.SetTile(s.XY(at), levels.Floor)
		}
	}
	options := solver.ForGenerator()
	options.MaxStates = mostStates
	answer := solver.SolveLevel(ctx, task, options)
	if answer.Result == solver.Unsolvable {
		for _, hole := range s.listHolesWithoutBoxes(region) {
			task.SetTile(s.XY(hole), levels.Floor)
		}
		answer = solver.SolveLevel(ctx, task, options)
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case answer.Result == solver.Unsolvable:
		return ErrUnwinnable
	case answer.Result == solver.Unknown:
		return ErrUnproved
	}
	s.AuthorSolution.After = answer.Moves
	return nil
}

// listHolesWithoutBoxes records each line of holes that a box could be pushed into from the region, and returns their
// cells.
func (s *Site) listHolesWithoutBoxes(region []pushing.Cell) []pushing.Cell {
	var holes []pushing.Cell
	for _, approach := range region {
		for _, d := range levels.Dirs() {
			line := HoleLine{Approach: approach}
			for at := s.Ahead(approach, d); s.Tiles[at] == levels.Hole && !slices.Contains(holes, at); at = s.Ahead(at, d) {
				line.Holes = append(line.Holes, at)
			}
			if len(line.Holes) > 0 && s.Tiles[approach].TakesBox() && pushing.StandsOn(s.Tiles[s.Next(approach, d.Reverse())]) {
				s.HolesWithoutBoxes = append(s.HolesWithoutBoxes, line)
				holes = append(holes, line.Holes...)
			}
		}
	}
	return holes
}

// walkToLargestRegion is for a player who starts behind a one-way door. It makes the walk to the largest region the
// author's solution, so that the generator builds there.
func (s *Site) walkToLargestRegion() {
	widest := s.largestRegion(slices.Clone(s.Fill(pushing.Walk, s.Start)))
	if len(widest) > 0 && !slices.Contains(widest, s.Start) && s.Reaches(s.Start, widest[0]) {
		s.AuthorSolution.After = s.AppendPath(nil, widest[0])
	}
}

// choosePause plays the author's solution, and puts the pause where the player's region has most cells to build on.
// It sets the site's tiles to what they are at that moment, and returns the region.
func (s *Site) choosePause() []pushing.Cell {
	const mostLooks = 200
	steps := s.AuthorSolution.After
	// The board has simplified tiles, so the real ones are tracked beside it.
	board, tiles := s.Board(s.Level, s.Start), slices.Clone(s.Tiles)
	var best []pushing.Cell
	mostRoom, looks, newRegion := -1, 0, true
	for i := 0; i <= len(steps) && looks < mostLooks; i++ {
		if newRegion {
			looks++
			region := board.FillReturnable(board.Player)
			if room := lists.Count(region, s.buildable); room > mostRoom {
				best, mostRoom = region, room
				s.AuthorSolution.Before, s.AuthorSolution.After = steps[:i], steps[i:]
				s.AuthorSolution.Pause = board.Player
				copy(s.Tiles, tiles)
			}
		}
		if i == len(steps) || len(s.HolesWithoutBoxes) > 0 {
			break
		}
		d := steps[i].Dir()
		from, to := board.Player, board.Next(board.Player, d)
		met, beyond := tiles[to], board.Ahead(to, d)
		newRegion = met == levels.Box && tiles[beyond] == levels.Hole || pushing.OneWay(tiles[from]) && met != levels.Exit
		board.Play(steps[i])
		if met == levels.Box {
			tiles[beyond] = board.Tiles[beyond]
		}
		if met == levels.Box || met.IsGoal() {
			tiles[to] = board.Tiles[to]
		}
	}
	return best
}

// keepSolutionClear claims the cells that the player and the boxes pass over in the author's solution. If the player
// can't get back to the open floor from where it ends, no exit will be added.
func (s *Site) keepSolutionClear() {
	board := s.Board(s.Level, s.Start)
	s.Claims[board.Player] = canvas.Taken
	for _, line := range s.HolesWithoutBoxes {
		for _, hole := range line.Holes {
			board.SetGround(hole, levels.Floor)
		}
	}
	for _, move := range slices.Concat(s.AuthorSolution.Before, s.AuthorSolution.After) {
		if to := board.Next(board.Player, move.Dir()); board.Tiles[to] == levels.Box {
			s.Claims[board.Ahead(to, move.Dir())] = canvas.Taken
		}
		board.Play(move)
		s.Claims[board.Player] = canvas.Taken
	}
	s.NeedsExit = s.NeedsExit && board.Reaches(board.Player, s.AuthorSolution.Pause)
}

// Board returns a pushing board for a level of this site. Its exits never open, so that no walk ends on one by
// chance.
func (s *Site) Board(level *levels.Level, player pushing.Cell) *pushing.Board {
	return pushing.New(s.TerrainOf(level), player, pushing.Far)
}
