package blitz

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/testkit/greedy"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

func start(seed uint64) *game.State {
	return game.New(Level(seed), game.Setup{Seed: seed, Timed: true})
}

func onLeft(s *game.State, c levels.Cell) bool { return c.X < s.Level().Size().Width/2 }

// follow returns the pellets of the line that begins beside a cell, and fails where it forks.
func follow(t *testing.T, s *game.State, from levels.Cell) (line []levels.Cell) {
	t.Helper()
	for at := from; ; at = line[len(line)-1] {
		before := len(line)
		for _, d := range levels.Dirs() {
			if s.Tile(at.Add(d)).IsPellet() && !slices.Contains(line, at.Add(d)) {
				line = append(line, at.Add(d))
			}
		}
		if len(line) == before {
			return line
		} else if len(line) > before+1 {
			t.Fatalf("seed %d: the trail forks at %v", s.Seed(), at)
		}
	}
}

// checkArrival fails unless a new trail or fruit is in the other half, and a trail is one line of the right length.
func checkArrival(t *testing.T, s *game.State, event game.Event, laid int) {
	t.Helper()
	if event.Kind != game.TrailLaid && event.Kind != game.FruitAppeared {
		return
	}
	if onLeft(s, event.At) == onLeft(s, s.Player) {
		t.Fatalf("seed %d: %+v is in his own half", s.Seed(), event)
	}
	if event.Kind == game.TrailLaid {
		whole := slices.Contains(s.Tiles(), levels.Fruit) || len(follow(t, s, event.At)) == laid
		if laid < 20 || laid > 35 || !whole {
			t.Fatalf("seed %d: a trail of %d at step %d, in one piece: %v", s.Seed(), laid, s.Ticks, whole)
		}
	}
}

func TestEveryTrailIsOneLineAndEachStepIsOnTheClock(t *testing.T) {
	for seed := range uint64(12) {
		s, greedy := start(seed), greedy.New(seed)
		if report := s.Level().Check(ghosts.Names()); !report.Playable() || s.Blitz.TrailsLaid() != 2 {
			t.Fatalf("seed %d: %d trails, %v", seed, s.Blitz.TrailsLaid(), report.Problems)
		}
		var elapsed time.Duration
		for s.Status == game.Playing {
			pellets := s.Pellets
			outcome := s.Step(greedy.Next(s))
			if elapsed += outcome.Took; elapsed+s.Blitz.TimeLeft != 5*time.Minute || s.Lives != 0 {
				t.Fatalf("seed %d: %v played, %v left, %d lives", seed, elapsed, s.Blitz.TimeLeft, s.Lives)
			}
			if s.Pellets == 0 && !slices.Contains(s.Tiles(), levels.Fruit) {
				t.Fatalf("seed %d: nothing to eat at step %d", seed, s.Ticks)
			}
			for _, event := range outcome.Events {
				checkArrival(t, s, event, s.Pellets-pellets)
			}
		}
		if s.Status != game.Won || s.Blitz.TimeLeft != 0 || s.Blitz.TrailsLaid() < 20 {
			t.Errorf("seed %d: %s with %v left, after %d trails", seed, s.Status, s.Blitz.TimeLeft, s.Blitz.TrailsLaid())
		}
	}
}

func TestHeatAndChainsPay(t *testing.T) {
	s, planner, greedy := start(1), new(autopilot.Planner), greedy.New(1)
	paces, links, next, richest := map[int]time.Duration{}, 0, 200, 0
	for s.Blitz.TimeLeft > 3*time.Minute {
		heat, power := s.Blitz.Heat, s.Power
		paces[heat] = s.Tick()
		for _, event := range s.Step(planner.Next(s)).Events {
			switch {
			case event.Tile == levels.Pellet && event.Points != 10*(1+heat/75):
				t.Fatalf("a pellet scores %d at heat %d", event.Points, heat)
			case event.Tile == levels.PowerPellet && power > 0 && next > 200:
				links++
			case event.Kind == game.GhostEaten && event.Points != next:
				t.Fatalf("a ghost scores %d, want %d", event.Points, next)
			case event.Kind == game.GhostEaten:
				next, richest = min(2*next, 3200), max(richest, next)
			}
		}
		if s.Power == 0 {
			next = 200
		}
	}
	if paces[0] != 160*time.Millisecond || paces[300] != 90*time.Millisecond || links == 0 || richest != 3200 {
		t.Errorf("steps of %v and %v, %d chains kept up, and at most %d for a ghost", paces[0], paces[300], links, richest)
	}
	rival := start(1)
	for rival.Blitz.TimeLeft > 3*time.Minute {
		rival.Step(greedy.Next(rival))
	}
	if s.Score < 2*rival.Score {
		t.Errorf("the planner has %d, the greedy player %d", s.Score, rival.Score)
	}
}

func TestACatchCostsTimeAndHeat(t *testing.T) {
	s, greedy := start(2), greedy.New(2)
	for s.Blitz.Gear() < 2 {
		s.Step(greedy.Next(s))
	}
	if !s.Released(2) || s.Released(3) {
		t.Error("second gear wakes the third ghost, and no more")
	}
	at, clone := s.Player, s.Clone()
	s.Step(game.GiveUp)
	for range game.OutTicks {
		if s.Step(game.Move(s.LegalMoves().First())); s.Player != at {
			t.Fatal("he moves while he is out")
		}
	}
	if lost := clone.Blitz.TimeLeft - s.Blitz.TimeLeft; s.Blitz.Heat != 25 || lost != 13*155*time.Millisecond || s.Ghosts[0].At != s.Level().Ghosts[0].Start {
		t.Errorf("heat %d, %v lost, the chaser at %v", s.Blitz.Heat, lost, s.Ghosts[0].At)
	}
	if s.Step(game.Move(s.LegalMoves().First())); s.Player == at || clone.Blitz.Heat != 75 {
		t.Errorf("he is at %v, and the clone's heat is %d", s.Player, clone.Blitz.Heat)
	}
}

// A replay holds its own maze, so the rules must bear any.
func TestAnyMazeIsPlayedToTheEnd(t *testing.T) {
	chance, tiles := rand.New(rand.NewPCG(1, 1)), levels.Tiles()
	for round := range 20 {
		level := Level(1)
		for range round * round {
			level.SetTile(level.Size().Cell(chance.IntN(level.Size().Area())), tiles[chance.IntN(len(tiles))])
		}
		if round%5 == 4 {
			level = leveltest.Parse(t, "ps*mhfog", "fruit_ticks: 2")
		}
		s, greedy := game.New(level, game.Setup{Timed: true}), greedy.New(1)
		for s.Status == game.Playing {
			s.Step(greedy.Next(s))
		}
		if s.Status != game.Won || s.Blitz.TimeLeft != 0 {
			t.Errorf("round %d: %s with %v left", round, s.Status, s.Blitz.TimeLeft)
		}
	}
}
