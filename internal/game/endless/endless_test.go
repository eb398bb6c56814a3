package endless

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/maze"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

// eachMaze tries every row of the table, at the default size and at two others.
func eachMaze(seeds uint64, try func(name string, level *levels.Level, s difficulty)) {
	for i, s := range difficulties {
		for seed := range seeds {
			try(fmt.Sprintf("maze %d of seed %d", i+1, seed), Level(seed, i+1), s)
		}
		size := []levels.Size{{Width: 15, Height: 13}, {Width: 32, Height: 24}}[i%2]
		try(fmt.Sprintf("maze %d at %v", i+1, size), build(1, i+1, size), s)
	}
}

func TestEveryMazeIsSoundAndHasWhatItsRowNames(t *testing.T) {
	eachMaze(4, func(name string, level *levels.Level, s difficulty) {
		if report := level.Check(ghosts.Names()); len(report.Problems)+len(report.Warnings) > 0 {
			t.Errorf("%s: %v", name, report)
		}
		for _, format := range []levels.Format{levels.Pac, levels.JSON} {
			if read, err := levels.Parse("maze", level.Encode(format)); err != nil || !read.Equal(level) {
				t.Errorf("%s changes in %s: %v", name, format, err)
			}
		}
		if level.Size() != maze.DefaultSize() {
			return
		}
		doors := 0
		for _, d := range levels.Dirs() {
			doors += len(level.Find(levels.Door(d)))
		}
		got := [...]int{doors - 2*s.doors, len(level.Find(levels.Box)), len(level.Find(levels.Hole)), len(level.Find(levels.Crystal))}
		if want := [...][4]int{maze.NoTrack: {}, maze.Barrier: {2, 1, 0, 0}, maze.Vault: {2, 1, 1, 1}}[s.track]; got != want || level.Quota() > 0 {
			t.Errorf("%s: the track's doors, boxes, holes and crystals are %v, and the quota %d", name, got, level.Quota())
		}
	})
}

func TestDifficultyNeverFalls(t *testing.T) {
	for i, s := range difficulties[1:] {
		if before := difficulties[i]; s.tick > before.tick || s.power > before.power || s.scatter > before.scatter ||
			s.fruit <= before.fruit || s.ghosts == before.ghosts {
			t.Errorf("maze %d: %v follows %v", i+2, s, before)
		}
	}
	if last := difficulties[len(difficulties)-repeatedRows:]; !slices.Contains(last, difficultyOf(1<<30)) || difficultyOf(len(difficulties)+1) != last[0] {
		t.Error("the last rows don't take turns")
	}
}

// The chaser is made to rush from the start, and every ghost is steered the shortest way.
func TestNoGhostCanCatchAPlayerWhoStandsStillForThreeSeconds(t *testing.T) {
	eachMaze(4, func(name string, level *levels.Level, _ difficulty) {
		level.RushPellets = levels.Given(level.Size().Area() * 2)
		for i := range level.Ghosts {
			level.Ghosts[i].AI = "chaser"
		}
		for s := game.New(level, game.Setup{}); s.Status == game.Playing; {
			began, lives := s.Ticks, s.Lives
			for s.Lives == lives && s.Ticks < began+200 {
				s.Step(game.NoKey)
			}
			if lasted := time.Duration(s.Ticks-began-1) * level.Tick(); lasted < 3*time.Second || s.Lives == lives {
				t.Fatalf("%s: he stood for %v", name, lasted)
			}
		}
	})
}

func TestNoGhostStandsStill(t *testing.T) {
	eachMaze(1, func(name string, level *levels.Level, _ difficulty) {
		s, pilot, stood := game.New(level, game.Setup{}), autopilot.New(1), make([]int, len(level.Ghosts))
		for s.Status == game.Playing && s.Ticks < 400 {
			s.Step(pilot.Next(s))
			for i, g := range s.Ghosts {
				// A tunnel or a fright halves its speed, and both may begin at once.
				if stood[i]++; g.Stepped != levels.None || g.Eaten || !s.Released(i) {
					stood[i] = 0
				} else if stood[i] > 4 {
					t.Fatalf("%s: the %s stands at %v", name, g.Kind().Name, g.At)
				}
			}
		}
	})
}

func TestARunIsNeitherTooHardNorTooEasyForTheAutopilot(t *testing.T) {
	const tooFar = 30 // Almost no run should clear this maze.
	runs := seeded.Cases(20)
	var cleared []int
	for seed := range uint64(runs) {
		pilot, setup := autopilot.New(seed+1), game.Setup{Seed: seed + 1, Number: 1}
		for ; setup.Number <= tooFar; setup.Number++ {
			s := game.New(Level(setup.Seed, setup.Number), setup)
			for s.Status == game.Playing {
				s.Step(pilot.Next(s))
			}
			if s.Status != game.Won {
				break
			}
			setup.Score, setup.Lives = s.Score, s.Lives
		}
		cleared = append(cleared, setup.Number-1)
	}
	slices.Sort(cleared)
	lastMaze := cleared[runs/2] + 1
	if cleared[runs/10] == 0 || lastMaze < 5 || lastMaze > 12 || cleared[runs-1-runs/100] == tooFar {
		t.Errorf("90%% should clear maze 1, the median run end in 5 to 12, and 1%% at most pass %d: they clear %v", tooFar, cleared)
	}
}
