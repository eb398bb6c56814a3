package autopilot

import (
	"cmp"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// The planner follows so many lines of play for so many steps, and plays the first few of the best.
const beamWidth, lookahead, commitment = 10, 30, 8

// Planner plays BLITZ as one who has learned its maze and its ghosts: he tries lines
// of play by the rules themselves, and takes the one that does most for trails and chains.
type Planner struct {
	effort   int
	worth    func(*game.State) int
	plan     game.Moves
	foreseen *game.State // How things stand now, if the ghosts have followed their brains.
	spare    []*game.State
}

// A line is some inputs, and what comes of them.
type line struct {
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
		p.worth = newAppraiser(s).worth
	}
	if p.foreseen == nil {
		p.foreseen = s.Clone()
	}
	if len(p.plan) == 0 || s.Player != p.foreseen.Player || !slices.Equal(s.Ghosts, p.foreseen.Ghosts) {
		p.plan = p.search(s)
		p.foreseen.CopyFrom(s)
	}
	in := p.plan[0]
	p.plan = p.plan[1:]
	p.foreseen.Step(in)
	return in
}

// search is a beam search. It keeps one line for each place and heading, so that they don't all go one way.
func (p *Planner) search(s *game.State) game.Moves {
	beam, next := []line{{state: p.copyOf(s)}}, []line(nil)
	for range lookahead * (1 + p.effort) {
		for _, from := range beam {
			next = p.extend(next, from)
			p.spare = append(p.spare, from.state)
		}
		slices.SortStableFunc(next, func(a, b line) int { return cmp.Compare(b.worth, a.worth) })
		beam = beam[:0]
		for _, l := range next {
			alike := func(kept line) bool {
				return kept.state.Player == l.state.Player && kept.state.Facing == l.state.Facing
			}
			if len(beam) < beamWidth*(1+p.effort) && !slices.ContainsFunc(beam, alike) {
				beam = append(beam, l)
			} else {
				p.spare = append(p.spare, l.state)
			}
		}
		next = next[:0]
	}
	for _, l := range beam {
		p.spare = append(p.spare, l.state)
	}
	return beam[0].moves[:commitment]
}

// extend appends the lines that are one step longer than another.
func (p *Planner) extend(lines []line, from line) []line {
	for _, d := range levels.Dirs() {
		if from.state.Try(d) == game.Walk {
			s := p.copyOf(from.state)
			s.Step(game.Move(d))
			lines = append(lines, line{append(slices.Clip(from.moves), game.Move(d)), s, p.worth(s)})
		}
	}
	return lines
}

func (p *Planner) copyOf(s *game.State) *game.State {
	if len(p.spare) == 0 {
		return s.Clone()
	}
	reused := p.spare[len(p.spare)-1]
	p.spare = p.spare[:len(p.spare)-1]
	reused.CopyFrom(s)
	return reused
}
