package autopilot

import (
	"cmp"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// The planner keeps beamWidth candidates, extends them for lookahead steps, and plays the first stepsPerSearch moves
// of the best.
const beamWidth, lookahead, stepsPerSearch = 10, 30, 8

// Planner plays BLITZ like someone who has learned its maze and its ghosts. It tries sequences of moves on copies of
// the game, and takes the one whose last position scores best.
type Planner struct {
	effort    int                   // Each unit adds another beamWidth and lookahead to the search.
	worth     func(*game.State) int // Scores a position. Nil means the evaluator of BLITZ.
	plan      game.Moves
	predicted *game.State // The state that the plan expects now. It differs if a ghost was given an order.
}

// A candidate is a sequence of moves, with the state that it leads to.
type candidate struct {
	moves game.Moves
	state *game.State
	worth int
}

// For returns the autopilot of a game that is about to start.
func For(s *game.State) game.Controller {
	if s.Timed() {
		return new(Planner)
	}
	return New(s.Seed())
}

// Steer makes the planner a game.Controller of Pac-Man.
func (p *Planner) Steer(s *game.State, orders *game.Orders) { orders.Player = p.Next(s) }

// Next returns the input for the coming step. The zero Planner is ready for one game.
func (p *Planner) Next(s *game.State) game.Input {
	if p.worth == nil {
		p.worth = newEvaluator(s).worth
	}
	if len(p.plan) == 0 || s.Player != p.predicted.Player || !slices.Equal(s.Ghosts, p.predicted.Ghosts) {
		p.plan = p.beamSearch(s)
		p.predicted = s.Clone()
	}
	in := p.plan[0]
	p.plan = p.plan[1:]
	p.predicted.Step(in)
	return in
}

// beamSearch returns the next few moves. It keeps only one candidate for each cell and direction of the player, so
// that the candidates don't all go the same way.
func (p *Planner) beamSearch(s *game.State) game.Moves {
	beam := []candidate{{state: s}}
	for range lookahead * (1 + p.effort) {
		next := p.extend(beam)
		slices.SortStableFunc(next, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
		beam = nil
		for _, c := range next {
			alike := func(kept candidate) bool {
				return kept.state.Player == c.state.Player && kept.state.Facing == c.state.Facing
			}
			if len(beam) < beamWidth*(1+p.effort) && !slices.ContainsFunc(beam, alike) {
				beam = append(beam, c)
			}
		}
	}
	return beam[0].moves[:stepsPerSearch]
}

// extend returns every candidate that is one step longer than one in the beam.
func (p *Planner) extend(beam []candidate) (longer []candidate) {
	for _, from := range beam {
		for _, d := range levels.Dirs() {
			if from.state.Try(d) == game.Walk {
				s := from.state.Clone()
				s.Step(game.Move(d))
				longer = append(longer, candidate{append(slices.Clip(from.moves), game.Move(d)), s, p.worth(s)})
			}
		}
	}
	return longer
}

// What the planner takes things to be worth, in points.
const (
	heatWorth   = 40
	trailWorth  = 1000 // For clearing a trail, and again for eating the fruit that lays the next.
	stepCost    = 50   // For each step to the nearest thing to eat.
	segmentCost = 600  // For each separate segment of trail, since the player must come back for it.
	outCost     = 500  // For each step of time out after a catch.
	// Being able to reach a power pellet before the power ends is worth chainWorth times the next ghost's points.
	chainWorth = 2
	// An edible ghost is worth half its points when it is reached, and less with distance:
	// nothing at longestChase steps.
	longestChase = 30
)

// evaluator scores positions of BLITZ for the Planner.
type evaluator struct {
	size  levels.Size
	steps [][]int // From each cell to each other.
}

func newEvaluator(s *game.State) evaluator {
	g := newGraph(s.Level())
	g.state = s
	a := evaluator{g.size, make([][]int, len(g.nodes))}
	for i, from := range g.nodes {
		a.steps[i] = make([]int, len(g.nodes))
		g.search(ghost, from.cell, ^levels.DirSet(0), func(v visit) bool {
			a.steps[i][v.to] = int(v.steps)
			return true
		})
	}
	return a
}

// worth is the score, and what heat, the trails and a chain are likely to add to it.
func (a evaluator) worth(s *game.State) int {
	steps := a.steps[a.size.Index(s.Player)]
	worth := s.Score + heatWorth*s.Blitz.Heat + 2*trailWorth*s.Blitz.TrailsLaid() - outCost*s.Blitz.Out
	toFood, toPower, chase := unreachable, unreachable, unreachable
	for i, tile := range s.Tiles() {
		if tile.Points() == 0 {
			continue
		}
		toFood = min(toFood, steps[i])
		if tile == levels.Fruit {
			worth += trailWorth
			continue
		}
		worth -= segmentCost * segmentCount(s, a.size.Cell(i))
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

// segmentCount returns 1 less the links from a pellet to its right and lower neighbours. A line has one link fewer
// than it has pellets, so the sum over all pellets is the number of separate segments.
func segmentCount(s *game.State, pellet levels.Cell) int {
	pieces := 1
	for _, d := range [...]levels.Dir{levels.Right, levels.Down} {
		if s.Tile(pellet.Add(d)).IsPellet() {
			pieces--
		}
	}
	return pieces
}
