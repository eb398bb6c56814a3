package autopilot

import (
	"pacmaze/internal/game"
	"pacmaze/levels"
)

// What the planner takes things to be worth, in points.
const (
	heatWorth  = 40
	trailWorth = 1000 // For clearing one, and again for the fruit that lays the next.
	stepCost   = 50   // Of the way to the nearest thing to eat.
	pieceCost  = 600  // Of each separate piece of trail, since he must come back for it.
	outCost    = 500  // Of each step out.
	// A chain that can be kept up is worth so many of its next ghost.
	chainWorth = 2
	// An edible ghost counts for something from a chase of so many steps, and for half its points at the end of it.
	longestChase = 30
)

// appraiser says how promising a position of BLITZ is.
type appraiser struct {
	size  levels.Size
	steps [][]int // From each cell to each other.
}

func newAppraiser(s *game.State) appraiser {
	g := newGraph(s.Level())
	g.state = s
	a := appraiser{g.size, make([][]int, len(g.nodes))}
	for i, from := range g.nodes {
		a.steps[i] = make([]int, len(g.nodes))
		g.spread(ghost, from.cell, ^levels.DirSet(0), func(v visit) bool {
			a.steps[i][v.to] = int(v.steps)
			return true
		})
	}
	return a
}

// worth is the score, and what heat, the trails and a chain are likely to add to it.
func (a appraiser) worth(s *game.State) int {
	steps := a.steps[a.size.Index(s.Player)]
	worth := s.Score + heatWorth*s.Blitz.Heat + 2*trailWorth*s.Blitz.TrailsLaid() - outCost*s.Blitz.Out
	toFood, toPower, chase := never, never, never
	for i, tile := range s.Tiles() {
		if tile.Points() == 0 {
			continue
		}
		toFood = min(toFood, steps[i])
		if tile == levels.Fruit {
			worth += trailWorth
			continue
		}
		worth -= pieceCost * piecesBegun(s, a.size.Cell(i))
		if tile == levels.PowerPellet {
			toPower = min(toPower, steps[i])
		}
	}
	if toPower <= s.Power {
		worth += chainWorth * s.GhostPoints()
	}
	for i := range s.Ghosts {
		if g := &s.Ghosts[i]; g.Edible && s.Released(i) {
			chase = min(chase, 2*steps[a.size.Index(g.At)]) // It flees at half his speed.
		}
	}
	if chase < min(s.Power, longestChase) {
		worth += s.GhostPoints() * (longestChase - chase) / (2 * longestChase)
	}
	return worth - stepCost*toFood
}

// piecesBegun adds up, over all pellets, to the separate pieces of trail: a line has one link fewer than pellets.
func piecesBegun(s *game.State, pellet levels.Cell) int {
	pieces := 1
	for _, d := range [...]levels.Dir{levels.Right, levels.Down} {
		if s.Tile(pellet.Add(d)).IsPellet() {
			pieces--
		}
	}
	return pieces
}
