package blitz

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/testkit/greedy"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

// To see the mean scores: go test ./internal/game/blitz -run SkillPays -v -sweep 100.
func TestSkillPaysAndNothingElseDoes(t *testing.T) {
	t.Parallel()
	seeds, mean := seeded.Cases(1), map[string]int{}
	tried := players
	if seeds > 1 {
		tried = slices.Concat(players, slowPlayers)
	}
	for _, p := range tried {
		total := 0
		for seed := range uint64(seeds) {
			s, next := start(seed+1), p.start(seed+1)
			for s.Status == game.Playing {
				s.Step(next(s))
			}
			total += s.Score
		}
		mean[p.name] = total / seeds
		t.Log(p.name, mean[p.name])
		if p.name != "planner" && 2*mean[p.name] > mean["planner"] {
			t.Errorf("the %s scores more than half as much as the planner", p.name)
		}
	}
	if mean["dodger"] <= mean["greedy"] || mean["greedy"] < 4*mean["random"] {
		t.Error("the dodger should beat the greedy player, who should score four times as much as the random one")
	}
	for _, name := range []string{"camper", "looper", "hunter", "fruitless"} {
		if 10*mean[name] > mean["greedy"] {
			t.Errorf("the %s, who shuns the trails, scores over a tenth as much as the greedy player", name)
		}
	}
}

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
	{"greedy", runToFood},
	{"random", wanderer},
	{"camper", always(camp)},
	{"looper", always(loop)},
	{"hunter", always(hunt)},
	{"fruitless", always(shunFruit)},
	{"farmer", always(farm)},
	{"hot camper", func(seed uint64) strategy { return onceHot(seed, camp) }},
	{"hot looper", func(seed uint64) strategy { return onceHot(seed, loop) }},
	{"hot hunter", func(seed uint64) strategy { return onceHot(seed, hunt) }},
}

// slowPlayers plan for most of the game, so only a sweep tries them.
var slowPlayers = []player{
	{"gatekeeper", func(seed uint64) strategy { return underPower(seed, camp) }},
	{"quitter", quitter},
}

func planner(uint64) strategy { return new(autopilot.Planner).Next }

func runToFood(seed uint64) strategy { return greedy.New(seed).Next }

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
			if d := levels.Dirs()[chance.IntN(4)]; s.LegalMoves().Without(s.Facing.Reverse()).Has(d) {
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
	for !s.LegalMoves().Has(d) {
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

// cells picks some out.
type cells func(levels.Cell) bool

func nowhere(levels.Cell) bool { return false }

func holding(s *game.State, tiles ...levels.Tile) cells {
	return func(c levels.Cell) bool { return slices.Contains(tiles, s.Tile(c)) }
}

// ghostsWithin counts the ghosts, edible or not, that are at large so near a cell.
func ghostsWithin(s *game.State, reach int, c levels.Cell, edible bool) (n int) {
	for i, g := range s.Ghosts {
		if g.Edible == edible && !g.Eaten && s.Released(i) && g.At.Distance(c) <= reach {
			n++
		}
	}
	return n
}

func prey(s *game.State) cells {
	return func(c levels.Cell) bool { return ghostsWithin(s, 0, c, true) > 0 }
}

// peril is where a ghost could be after its next step.
func peril(s *game.State) cells {
	return func(c levels.Cell) bool { return ghostsWithin(s, 1, c, false) > 0 }
}

func (a cells) or(b cells) cells { return func(c levels.Cell) bool { return a(c) || b(c) } }

// toward returns the first step to the nearest goal, by a way that is not barred.
// If there is none, it heads for the furthest cell that he can get to.
func toward(s *game.State, goal, barred cells) (in game.Input, found bool) {
	first := map[levels.Cell]game.Input{s.Player: game.MissedTurn}
	for queue := []levels.Cell{s.Player}; len(queue) > 0; queue = queue[1:] {
		in = first[queue[0]]
		if goal(queue[0]) {
			return in, true
		}
		for _, d := range levels.Dirs() {
			to, ok := s.Level().Next(queue[0], d)
			if _, seen := first[to]; !ok || seen || !s.Tile(to).Admits(d) || barred(to) {
				continue
			}
			first[to], queue = in, append(queue, to)
			if queue[0] == s.Player {
				first[to] = game.Move(d)
			}
		}
	}
	return in, false
}
