package main

import (
	"math/rand/v2"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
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
	{"dodger", always(dodge)},
	{"greedy", greedy},
	{"random", wanderer},
	{"camper", always(camp)},
	{"looper", always(loop)},
	{"fruitless", always(shunFruit)},
	{"farmer", always(farm)},
	{"hot camper", func(seed uint64) strategy { return onceHot(seed, camp) }},
	{"hot looper", func(seed uint64) strategy { return onceHot(seed, loop) }},
	{"hot hunter", func(seed uint64) strategy { return onceHot(seed, hunt) }},
	{"gatekeeper", func(seed uint64) strategy { return underPower(seed, camp) }},
	{"quitter", quitter},
}

func planner(uint64) strategy { return new(autopilot.Planner).Next }

func greedy(seed uint64) strategy { return autopilot.NewGreedy(seed).Next }

func always(s strategy) func(uint64) strategy { return func(uint64) strategy { return s } }

// dodge is the greedy player with his eyes open: he plans nothing, but goes round a ghost.
func dodge(s *game.State) game.Input {
	in, _ := toward(s, holding(s, levels.Pellet, levels.PowerPellet, levels.Fruit), peril(s))
	return in
}

// shunFruit lives on the first two trails and their ghosts.
func shunFruit(s *game.State) game.Input {
	in, _ := toward(s, holding(s, levels.Pellet, levels.PowerPellet).or(prey(s)), holding(s, levels.Fruit).or(peril(s)))
	return in
}

// farm waits beside each power pellet until ghosts have come near, and then hunts them all.
func farm(s *game.State) game.Input {
	const lure = 4
	if in, found := toward(s, prey(s), peril(s)); found {
		return in
	}
	in := dodge(s)
	if s.Tile(s.Player.Add(in.Dir())) == levels.PowerPellet && ghostsWithin(s, lure, s.Player, false) == 0 {
		return game.MissedTurn
	}
	return in
}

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
	in, _ := toward(s, func(c levels.Cell) bool { return s.Tile(c.Add(levels.Down)) == levels.GhostDoor }, nowhere)
	return in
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
	if in, found := toward(s, holding(s, levels.PowerPellet).or(prey(s)), nowhere); found {
		return in
	}
	return loop(s)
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
		if s.Power == 0 {
			return plan(s)
		}
		return then(s)
	}
}

// quitter is the planner, who gives up whenever that would keep the maze slow and the ghosts few.
func quitter(seed uint64) strategy {
	plan := planner(seed)
	return func(s *game.State) game.Input {
		if s.Power > 0 || s.Blitz.Gear() < 3 {
			return plan(s)
		}
		return game.GiveUp
	}
}
