package autopilot

import (
	"math/rand/v2"
	"time"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// modelPlayer is the player that the medals are set by: the Pilot, except that it
// sees the ghosts 250 ms late and fails to make one turn in ten.
type modelPlayer struct {
	pilot  *Pilot
	random *rand.Rand
}

func NewModelPlayer(seed uint64) game.Controller {
	pilot := New(seed)
	pilot.reaction = 250 * time.Millisecond
	return &modelPlayer{pilot, rand.New(rand.NewPCG(seed, 4))}
}

func (m *modelPlayer) Steer(s *game.State, orders *game.Orders) {
	in := m.pilot.Next(s)
	if turns := in == game.Move(in.Dir()) && in.Dir() != s.Facing; turns && m.random.IntN(10) == 0 {
		in = game.NoKey
	}
	orders.Player = in
}

// expert shows what can be scored: it is the Planner, with an evaluation that suits a game for lives.
type expert struct {
	effort  int
	planner *Planner
	level   *levels.Level
}

func NewExpert(effort int) game.Controller { return &expert{effort: effort} }

func (e *expert) Steer(s *game.State, orders *game.Orders) {
	if s.Level() != e.level {
		e.level, e.planner = s.Level(), &Planner{effort: e.effort}
		if !s.Timed() {
			g := newGraph(e.level)
			e.planner.worth = func(s *game.State) int { return worthWithLives(&g, s) }
		}
	}
	e.planner.Steer(s, orders)
}

// worthWithLives values the score, the lives and being near something to eat. It values an uneaten
// power pellet too, so that the search leaves one until it leads to ghosts, or until little else is left.
func worthWithLives(g *graph, s *game.State) int {
	worth := s.Score + 20_000*s.Lives
	if s.Status != game.Playing {
		return worth
	}
	var powerPellets, extras int
	for _, tile := range s.Tiles() {
		switch tile {
		case levels.PowerPellet:
			powerPellets++
		case levels.Fruit, levels.Bonus:
			extras++
		}
	}
	patient := s.Ticks < 3*len(s.Tiles())
	if patient {
		worth += powerPellets * 110 * min(len(s.Ghosts), 4)
	} else {
		worth -= s.Pellets * len(s.Tiles()) / 4 // A pellet is now worth any walk to the next.
	}
	// It waits beside a power pellet for the ghosts, and leaves the last pellets until after that and the extras.
	saving := patient && powerPellets+extras > 0 && s.Pellets-powerPellets < 3
	nearest := int32(0)
	g.state = s
	g.search(walker, s.Player, ^levels.DirSet(0), func(v visit) bool {
		wanted := v.tile.Points() > 0 || v.tile == levels.OpenExit
		if v.tile == levels.Pellet && saving || v.tile == levels.PowerPellet && patient && !saving {
			wanted = false
		}
		if wanted && nearest == 0 {
			nearest = v.steps
		}
		return nearest == 0
	})
	chase := 0
	for _, ghost := range s.Ghosts {
		if ghost.Edible {
			chase = max(chase, min(s.Power/2, 12)-s.Player.Distance(ghost.At))
		}
	}
	return worth + chase*s.GhostPoints()/24 - int(nearest)
}
