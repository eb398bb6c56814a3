package main

import (
	"math/rand/v2"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/autopilot"
	"pacmaze/internal/game"
	"pacmaze/levels"
)

// A strategy gives the input for each step of one game.
type strategy func(s *game.State) game.Input

type player struct {
	name  string
	start func(seed uint64) strategy
}

// players has four who play the game, and then those who try to get round it.
var players = []player{
	{"planner", planner},
	{"careful", careful},
	{"greedy", func(seed uint64) strategy { return autopilot.NewGreedy(seed).Next }},
	{"random", wanderer},
	{"camper", func(uint64) strategy { return camp }},
	{"looper", func(uint64) strategy { return loop }},
	{"hot camper", func(seed uint64) strategy { return onceHot(seed, camp) }},
	{"hot looper", func(seed uint64) strategy { return onceHot(seed, loop) }},
	{"hot hunter", func(seed uint64) strategy { return onceHot(seed, hunt) }},
	{"gatekeeper", func(seed uint64) strategy { return underPower(seed, camp) }},
	{"quitter", quitter},
}

func planner(uint64) strategy { return new(autopilot.Planner).Next }

func careful(seed uint64) strategy { return autopilot.New(seed).Next }

// wanderer turns at random, but never back, which is the best that chance can do.
func wanderer(seed uint64) strategy {
	chance := rand.New(rand.NewPCG(seed, 3))
	return func(s *game.State) game.Input {
		for {
			if d := levels.Dirs()[chance.IntN(4)]; s.Options().Without(s.Facing.Reverse()).Has(d) {
				return game.Move(d)
			}
		}
	}
}

// camp waits at the pen's gate, by which every ghost must come out.
func camp(s *game.State) game.Input {
	return toward(s, s.Level().Find(levels.GhostDoor)[0].Add(levels.Up))
}

// loop keeps his left hand on the wall, which takes him round and round.
func loop(s *game.State) game.Input {
	d := max(s.Facing, levels.Up)%levels.Right + 1
	for !s.Options().Has(d) {
		d = (d+2)%levels.Right + 1
	}
	return game.Move(d)
}

// hunt goes for nothing but edible ghosts and power pellets.
func hunt(s *game.State) game.Input {
	var goals []levels.Cell
	for i, ghost := range s.Ghosts {
		if ghost.Edible && s.Released(i) {
			goals = append(goals, ghost.At)
		}
	}
	for i, tile := range s.Tiles() {
		if tile == levels.PowerPellet {
			goals = append(goals, s.Level().Size().Cell(i))
		}
	}
	if len(goals) == 0 {
		return loop(s)
	}
	return toward(s, slices.MinFunc(goals, func(a, b levels.Cell) int { return a.Distance(s.Player) - b.Distance(s.Player) }))
}

func toward(s *game.State, goal levels.Cell) game.Input {
	view := ghosts.View{Maze: ghosts.NewMaze(s.Level().Size(), s.Tiles(), true, nil), At: s.Player, Options: s.Options()}
	if d := view.Toward(goal); d != levels.None {
		return game.Move(d)
	}
	return game.MissedTurn
}

// onceHot lets the planner earn top gear and power, and then leaves the trails for good.
func onceHot(seed uint64, then strategy) strategy {
	plan, hot := planner(seed), false
	return func(s *game.State) game.Input {
		if hot = hot || s.Blitz.Gear() == game.TopGear && s.Power > 0; hot {
			return then(s)
		}
		return plan(s)
	}
}

// underPower is the planner, but for as long as the power lasts.
func underPower(seed uint64, then strategy) strategy {
	plan := planner(seed)
	return func(s *game.State) game.Input {
		if planned := plan(s); s.Power == 0 {
			return planned
		}
		return then(s)
	}
}

// quitter is the planner, who gives up whenever that would keep the maze slow and the ghosts few.
func quitter(seed uint64) strategy {
	plan := planner(seed)
	return func(s *game.State) game.Input {
		if planned := plan(s); s.Power > 0 || s.Blitz.Gear() < 3 {
			return planned
		}
		return game.GiveUp
	}
}
