package builtin

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// These are the signs by which each map's idea is known.

func pushes(before, after *game.State) bool { return after.Pushes > before.Pushes }

func pushedTo(s *game.State) levels.Cell { return s.Player.Add(s.Facing) }

func pushesAlong(d levels.Dir) idea {
	return func(before, s *game.State) bool { return pushes(before, s) && s.Facing == d }
}

func pushesThrough(gap levels.Cell, d levels.Dir) idea {
	return func(before, s *game.State) bool { return pushesAlong(d)(before, s) && s.Player == gap }
}

// pushesFrom looks at the tile that the map began with where he stands.
func pushesFrom(wanted func(levels.Tile) bool) idea {
	return func(before, s *game.State) bool { return pushes(before, s) && wanted(s.Level().Tile(before.Player)) }
}

func onTheMove(boxes int) idea {
	return func(_, s *game.State) bool {
		return len(slices.DeleteFunc(s.Boxes(), func(c levels.Cell) bool { return s.Level().Tile(c) == levels.Box })) >= boxes
	}
}

func boxBackAtAStart(before, s *game.State) bool {
	return pushes(before, s) && s.Level().Tile(pushedTo(s)) == levels.Box
}

func boxInACorner(before, s *game.State) bool {
	wall := func(d levels.Dir) bool { return s.Tile(pushedTo(s).Add(d)) == levels.Wall }
	return pushes(before, s) && s.Tile(pushedTo(s)) == levels.Box &&
		(wall(levels.Up) || wall(levels.Down)) && (wall(levels.Left) || wall(levels.Right))
}

func winsLeaving(tile levels.Tile, at levels.Cell) idea {
	return func(_, s *game.State) bool { return s.Status == game.Won && s.Tile(at) == tile }
}

func holesFilledFirst(_, s *game.State) bool { return s.Crystals == 0 && len(s.Boxes()) == 0 }

func lastCrystal(at levels.Cell) idea {
	return func(before, s *game.State) bool { return s.Player == at && s.GoalsMet() && !before.GoalsMet() }
}

func chaserOnTheExit(_, s *game.State) bool { return s.Tile(s.Ghosts[0].At) == levels.OpenExit }

func patrolHeldUp(_, s *game.State) bool {
	next, _ := s.Ghosts[0].NextOnRoute()
	return s.Tile(next) == levels.Box
}

// With no box on the map, only another ghost makes a patrol wait.
func patrolMeetsChaser(before, s *game.State) bool {
	return s.Status == game.Playing && s.Ghosts[1].At == before.Ghosts[1].At
}

func pushesOnThePatrolsRoute(before, s *game.State) bool {
	route := s.Level().Ghosts[0].Walk()
	return pushes(before, s) && slices.Contains(route, s.Player) && slices.Contains(route, pushedTo(s))
}

// A pot is the one cell behind a door.
func chasersInTheirPots(_, s *game.State) bool {
	return !slices.ContainsFunc(s.Ghosts, func(g game.Ghost) bool { return len(roamed(s, g.At)) > 1 })
}

func chaserWalledOff(_, s *game.State) bool {
	return slices.ContainsFunc(s.Ghosts, func(g game.Ghost) bool {
		return g.Kind().Name == "chaser" && !roamed(s, g.At)[s.Player]
	})
}

func freesChaser(before, s *game.State) bool {
	return chaserWalledOff(nil, before) && !chaserWalledOff(nil, s)
}

func bridgeFreesChaser(before, s *game.State) bool {
	return len(s.Boxes()) < len(before.Boxes()) && freesChaser(before, s)
}

func chaserBlocksChaser(_, s *game.State) bool {
	a, b := s.Ghosts[0].At, s.Ghosts[1].At
	return !chaserWalledOff(nil, s) && (!roamed(s, a, b)[s.Player] || !roamed(s, b, a)[s.Player])
}

// The first box is pushed so from the start, so it is the last that counts.
func pushesWithChaserAtHeel(before, s *game.State) bool {
	return pushes(before, s) && len(before.Boxes()) == 1 && s.Ghosts[0].At.Distance(s.Player) <= 2 && !chaserWalledOff(nil, s)
}

// roamed returns the cells that a ghost could walk to, without passing some others.
func roamed(s *game.State, from levels.Cell, taken ...levels.Cell) map[levels.Cell]bool {
	reached := map[levels.Cell]bool{from: true}
	for pending := []levels.Cell{from}; len(pending) > 0; pending = pending[1:] {
		for _, d := range levels.Dirs() {
			if to := pending[0].Add(d); s.Tile(to).Admits(d) && !reached[to] && !slices.Contains(taken, to) {
				reached[to] = true
				pending = append(pending, to)
			}
		}
	}
	return reached
}
