package site

import (
	"context"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/levels"
)

// Walkthrough is the solution of what the author has built himself. The generator's
// own work is done in a break in it, where the player has most room, and nothing
// is built on the cells that it uses. So it still works afterwards.
type Walkthrough struct {
	StartRegion   []pushing.Cell // Its pellets are not in the walkthrough: the plan sweeps them up.
	Before, After game.Moves
	Pause         pushing.Cell
}

// needsWalkthrough reports whether winning takes more than a walk through a region.
func (s *Site) needsWalkthrough(region []pushing.Cell) bool {
	outside := slices.Clone(s.Tiles)
	crystals, exitInReach := 0, false
	for _, at := range region {
		if outside[at] == levels.Crystal {
			crystals++
		}
		outside[at] = levels.Floor
		for _, d := range levels.Dirs() {
			exitInReach = exitInReach || s.Tiles[s.Next(at, d)] == levels.Exit
		}
	}
	return crystals < s.quota || slices.ContainsFunc(outside, levels.Tile.IsPellet) || !exitInReach && slices.Contains(outside, levels.Exit)
}

// findWalkthrough solves the author's map. If it lacks boxes, the holes along the
// player's region are taken on, to be filled before the walkthrough starts.
func (s *Site) findWalkthrough(ctx context.Context, region []pushing.Cell) error {
	const mostStates = 1_000_000
	task := solver.WithoutGhosts(s.Level)
	task.RequiredCrystals = levels.Number{Value: s.quota, Given: true}
	task.SetTile(s.XY(s.Start), levels.Player)
	for _, at := range region {
		if s.Tiles[at].IsPellet() {
			task.SetTile(s.XY(at), levels.Floor)
		}
	}
	solve := func() solver.Answer {
		return solver.SolveLevel(ctx, task, solver.Options{MaxStates: mostStates, AnySolution: true, AmpleMemory: true})
	}
	answer := solve()
	if answer.Result == solver.Unsolvable {
		for _, hole := range s.adoptHoles(region) {
			task.SetTile(s.XY(hole), levels.Floor)
		}
		answer = solve()
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case answer.Result == solver.Unsolvable:
		return ErrUnwinnable
	case answer.Result == solver.Unknown:
		return ErrUnproved
	}
	s.Walkthrough.After = answer.Moves
	return nil
}

// adoptHoles takes on each line of holes that a box can be pushed into from the region.
func (s *Site) adoptHoles(region []pushing.Cell) []pushing.Cell {
	var holes []pushing.Cell
	for _, runway := range region {
		for _, d := range levels.Dirs() {
			lane := Lane{Runway: runway}
			for at := s.Ahead(runway, d); s.Tiles[at] == levels.Hole && !slices.Contains(holes, at); at = s.Ahead(at, d) {
				lane.Holes = append(lane.Holes, at)
			}
			if len(lane.Holes) > 0 && s.Tiles[runway].TakesBox() && pushing.StandsOn(s.Tiles[s.Next(runway, d.Reverse())]) {
				s.Adopted, holes = append(s.Adopted, lane), append(holes, lane.Holes...)
			}
		}
	}
	return holes
}

// strollToRoom makes a walkthrough of the walk to the widest floor, for a player who starts behind a door.
func (s *Site) strollToRoom() {
	widest := s.largestRegion(slices.Clone(s.Fill(pushing.Walk, s.Start)))
	if len(widest) > 0 && !slices.Contains(widest, s.Start) && s.Reaches(s.Start, widest[0]) {
		s.Walkthrough.After = s.AppendPath(nil, widest[0])
	}
}

// pauseWalkthrough picks the moment for the generator's work, leaves the tiles as they
// are then, and returns the player's region.
func (s *Site) pauseWalkthrough() []pushing.Cell {
	const mostLooks = 200
	steps := s.Walkthrough.After
	board, tiles := s.Board(s.Level, s.Start), slices.Clone(s.Tiles) // Unlike the board's, these are not Plain.
	var best []pushing.Cell
	mostRoom, looks, newRegion := -1, 0, true
	for i := 0; i <= len(steps) && looks < mostLooks; i++ {
		if newRegion {
			looks++
			region := board.FillReturnable(board.Player)
			if room := s.roomIn(region); room > mostRoom {
				best, mostRoom = slices.Clone(region), room
				s.Walkthrough.Before, s.Walkthrough.After, s.Walkthrough.Pause = steps[:i], steps[i:], board.Player
				copy(s.Tiles, tiles)
			}
		}
		if i == len(steps) || len(s.Adopted) > 0 {
			break
		}
		d := steps[i].Dir()
		from, to := board.Player, board.Next(board.Player, d)
		met, beyond := tiles[to], board.Ahead(to, d)
		newRegion = met == levels.Box && tiles[beyond] == levels.Hole || pushing.OneWay(tiles[from]) && met != levels.Exit
		if board.Play(steps[i]); met == levels.Box {
			tiles[beyond] = board.Tiles[beyond]
		}
		if met == levels.Box || met.IsGoal() {
			tiles[to] = board.Tiles[to]
		}
	}
	return best
}

// keepWalkthroughClear claims the cells that the walkthrough's player and boxes pass over.
// An exit is added only if the walkthrough ends within reach of the commons.
func (s *Site) keepWalkthroughClear() {
	board := s.Board(s.Level, s.Start)
	s.Claims[board.Player] = canvas.Taken
	for _, lane := range s.Adopted {
		for _, hole := range lane.Holes {
			board.SetGround(hole, levels.Floor)
		}
	}
	for _, move := range slices.Concat(s.Walkthrough.Before, s.Walkthrough.After) {
		if to := board.Next(board.Player, move.Dir()); board.Tiles[to] == levels.Box {
			s.Claims[board.Ahead(to, move.Dir())] = canvas.Taken
		}
		board.Play(move)
		s.Claims[board.Player] = canvas.Taken
	}
	s.NeedsExit = s.NeedsExit && board.Reaches(board.Player, s.Walkthrough.Pause)
}

// Board returns a board to play a level of this site on. Its exits stay shut, so that no walk ends on one by chance.
func (s *Site) Board(level *levels.Level, player pushing.Cell) *pushing.Board {
	return pushing.New(s.TerrainOf(level), player, pushing.Far)
}
