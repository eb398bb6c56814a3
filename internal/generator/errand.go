package generator

import (
	"context"
	"errors"
	"slices"

	"pacmaze/internal/solver"
	"pacmaze/levels"
)

// errand is the solution of what the author has built himself. The generator's
// own work is done in a break in it, where the player has most room, and nothing
// is built on the spots that it uses. So it still works afterwards.
type errand struct {
	startRegion   []spot // Its pellets are not in the errand: the plan sweeps them up.
	before, after []levels.Dir
	pause         spot
}

var (
	errUnwinnable = errors.New("the map can't be won as it stands, and more boxes would not help: mend it first")
	errUnproved   = errors.New("found no way to win the map as it stands, so nothing added to it could be proved")
)

// needsErrand reports whether winning takes more than a walk through a region.
func (s *site) needsErrand(region []spot) bool {
	outside := slices.Clone(s.tiles)
	crystals, exitInReach := 0, false
	for _, at := range region {
		if outside[at] == levels.Crystal {
			crystals++
		}
		outside[at] = levels.Floor
		for _, d := range levels.Dirs() {
			exitInReach = exitInReach || s.tiles[s.next(at, d)] == levels.Exit
		}
	}
	return crystals < s.quota || slices.ContainsFunc(outside, isPellet) || !exitInReach && slices.Contains(outside, levels.Exit)
}

// findErrand solves the author's map. If it lacks boxes, the holes along the
// player's region are taken on, to be filled before the errand starts.
func (s *site) findErrand(ctx context.Context, region []spot) error {
	const mostStates = 1_000_000
	task := solver.WithoutGhosts(s.level)
	task.RequiredCrystals = levels.Number{Value: s.quota, Given: true}
	task.SetTile(s.cell(s.start), levels.Player)
	for _, at := range region {
		if isPellet(s.tiles[at]) {
			task.SetTile(s.cell(at), levels.Floor)
		}
	}
	solve := func() solver.Answer {
		return solver.SolveLevel(ctx, task, solver.Options{MaxStates: mostStates, AnySolution: true})
	}
	answer := solve()
	if answer.Result == solver.Unsolvable {
		for _, hole := range s.adoptHoles(region) {
			task.SetTile(s.cell(hole), levels.Floor)
		}
		answer = solve()
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case answer.Result == solver.Unsolvable:
		return errUnwinnable
	case answer.Result == solver.Unknown:
		return errUnproved
	}
	for _, move := range answer.Moves {
		s.errand.after = append(s.errand.after, move.Dir())
	}
	return nil
}

// adoptHoles takes on each line of holes that a box can be pushed into from the region.
func (s *site) adoptHoles(region []spot) []spot {
	var holes []spot
	for _, runway := range region {
		for _, d := range levels.Dirs() {
			lane := vault{runway: runway}
			for at := s.beside(runway, d); s.tiles[at] == levels.Hole && !slices.Contains(holes, at); at = s.beside(at, d) {
				lane.holes = append(lane.holes, at)
			}
			if len(lane.holes) > 0 && s.tiles[runway].TakesBox() && walkable(s.tiles[s.next(runway, d.Reverse())]) {
				s.adopted, holes = append(s.adopted, lane), append(holes, lane.holes...)
			}
		}
	}
	return holes
}

// strollToRoom makes an errand of the walk to the widest floor, for a player who starts behind a door.
func (s *site) strollToRoom() {
	if widest := s.largestRegion(s.around(s.start, outward, unlimited)); len(widest) > 0 && !slices.Contains(widest, s.start) {
		s.errand.after, _ = s.way(s.start, widest[0])
	}
}

// pauseErrand picks the moment for the generator's work, leaves the tiles as they
// are then, and returns the player's region.
func (s *site) pauseErrand() []spot {
	const mostLooks = 200
	steps := s.errand.after
	w := walker{grid: s.unfenced(), at: s.start}
	var best []spot
	mostRoom, looks, newRegion := -1, 0, true
	for i := 0; i <= len(steps) && looks < mostLooks; i++ {
		if newRegion {
			looks++
			region := w.region(w.at)
			if room := s.roomIn(region); room > mostRoom {
				best, mostRoom = region, room
				s.errand.before, s.errand.after, s.errand.pause = steps[:i], steps[i:], w.at
				copy(s.tiles, w.tiles)
			}
		}
		if i == len(steps) || len(s.adopted) > 0 {
			break
		}
		to := w.next(w.at, steps[i])
		sinks := w.tiles[to] == levels.Box && w.tiles[w.beside(to, steps[i])] == levels.Hole
		newRegion = sinks || w.tiles[w.at].Arrow() != levels.None && w.tiles[to] != levels.Exit
		w.take(steps[i : i+1])
	}
	return best
}

// keepErrandClear claims the spots that the errand's player and boxes pass over.
// An exit is added only if the errand ends within reach of the commons.
func (s *site) keepErrandClear() {
	w := walker{grid: newGrid(s.level), at: s.start}
	s.claims[w.at] = taken
	for _, lane := range s.adopted {
		for _, hole := range lane.holes {
			w.tiles[hole] = levels.Floor
		}
	}
	for _, d := range slices.Concat(s.errand.before, s.errand.after) {
		if to := w.next(w.at, d); w.tiles[to] == levels.Box {
			s.claims[w.beside(to, d)] = taken
		}
		w.take([]levels.Dir{d})
		s.claims[w.at] = taken
	}
	_, returns := w.way(w.at, s.errand.pause)
	s.needsExit = s.needsExit && returns
}
