package autopilot_test

import (
	"fmt"
	"math"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/endless"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

// play plays a game until it is over or has the wanted score, for 20,000 steps a maze at most.
func play(from variant.Source, seed uint64, p game.Controller, wanted int) *game.Campaign {
	c := game.NewCampaign(from, game.Setup{Seed: seed})
	for !c.Over() && c.Score < wanted && c.Ticks < 20_000 {
		c.Step(c.CollectOrders(p).Player)
		c.Advance()
	}
	return c
}

// medalCount counts the model player's games that won at least each medal. NoMedal counts all of them.
type medalCount [variant.Gold + 1]int

func (c *medalCount) play(from variant.Source, seed uint64) {
	score := play(from, seed, autopilot.NewModelPlayer(seed), math.MaxInt).Score
	for medal := range from.Medals().For(score) + 1 {
		c[medal]++
	}
}

func (c *medalCount) percent(medal variant.Medal) int { return 100 * c[medal] / c[variant.NoMedal] }

func (c *medalCount) String() string {
	return fmt.Sprintf("of %d games %d%% win bronze, %d%% silver and %d%% gold",
		c[variant.NoMedal], c.percent(variant.Bronze), c.percent(variant.Silver), c.percent(variant.Gold))
}

// check fails unless bronze is won in about half of the games and silver seldom. Few games get a wide margin.
func (c *medalCount) check(t *testing.T) {
	t.Helper()
	t.Log(c)
	margin := int(100 / math.Sqrt(float64(c[variant.NoMedal])))
	if bronze := c.percent(variant.Bronze); bronze < 40-margin || bronze > 65+margin || c.percent(variant.Silver) > 15+margin {
		t.Error("want bronze in about half of the games, and silver seldom")
	}
}

func checkGoldIsReached(t *testing.T, from variant.Source, seed uint64) {
	t.Helper()
	gold, best := from.Medals()[variant.Gold], 0
	for effort := 0; effort < 5 && best < gold; effort++ {
		best = max(best, play(from, seed, autopilot.NewExpert(effort), gold).Score)
	}
	if best < gold {
		t.Errorf("%s, seed %d: the expert scores %d, and gold takes %d", from.Title, seed, best, gold)
	}
}

// To measure: go test ./internal/game/autopilot -run TestMedals -v -sweep 20.
func TestMedalsOfBuiltInGames(t *testing.T) {
	for _, v := range variant.BuiltIn() {
		t.Run(v.Title, func(t *testing.T) {
			t.Parallel()
			var count medalCount
			for seed := range uint64(seeded.Cases(10)) {
				count.play(v.Source(1000+seed), 1000+seed)
			}
			count.check(t)
			for seed := range uint64(1 + seeded.Cases(1)/5) {
				checkGoldIsReached(t, v.Source(seed), seed)
			}
		})
	}
}

// sampleLevels returns levels and packs of many kinds. A sweep gets more of them, and larger ones.
func sampleLevels(t *testing.T) (sources []variant.Source) {
	t.Helper()
	add := func(title string, maps ...*levels.Level) { sources = append(sources, variant.Pack(title, maps)) }
	builtIn := func(name string, keys ...string) *levels.Level {
		level, _ := levels.BuiltIn(name)
		level = level.Clone()
		for i := 0; i < len(keys); i += 2 {
			if err := level.Set(levels.Key(keys[i]), keys[i+1]); err != nil {
				t.Fatal(err)
			}
		}
		return level
	}
	generated := func(number, width, height int) *levels.Level {
		level, err := endless.Sized(7, number, levels.Size{Width: width, Height: height})
		if err != nil {
			t.Fatal(err)
		}
		return level
	}
	add("level2", builtIn("level2"))
	add("level4", builtIn("level4"))
	add("a small maze", generated(3, 15, 13))
	add("a maze with no power", builtIn("level3", "power_ticks", "0"))
	add("a start in a long dead end", leveltest.Maze(levels.Size{Width: 27, Height: 21}, 2, "", 2))
	if seeded.Cases(1) == 1 {
		return sources
	}
	add("level1", builtIn("level1"))
	add("level3", builtIn("level3"))
	add("an open field", builtIn("default"))
	add("a fast maze", builtIn("level2", "tick_ms", "50"))
	add("long power", builtIn("level4", "power_ticks", "70"))
	add("a large maze", generated(2, 51, 35))
	add("a maze of dead ends", leveltest.Maze(levels.Size{Width: 27, Height: 21}, 3, "", 1))
	add("a small maze with one loop", leveltest.Maze(levels.Size{Width: 15, Height: 11}, 4, "", 2))
	for _, number := range []int{1, 4, 6, 9, 12} {
		add(fmt.Sprint("endless maze ", number), generated(number, 27, 21))
	}
	crowded := builtIn("level3")
	crowded.Ghosts = append(crowded.Ghosts, crowded.Ghosts...)
	add("eight ghosts", crowded)
	add("a pack of the built-in mazes", builtIn("level1"), builtIn("level3"), builtIn("level2"), builtIn("level4"))
	add("a pack of small mazes", generated(1, 15, 13), generated(2, 19, 15), generated(3, 21, 17))
	add("a hard pack", generated(9, 27, 21), generated(11, 27, 21), generated(12, 27, 21))
	return sources
}

// One level's medals are only an estimate, so the shares are checked over all of them.
func TestMedalsOfLevelsAndPacks(t *testing.T) {
	t.Parallel()
	var all medalCount
	for _, from := range sampleLevels(t) {
		var count medalCount
		for seed := range uint64(4 + seeded.Cases(2)) {
			count.play(from, 1000+seed)
		}
		t.Logf("%s %v: %v", from.Title, from.Medals(), &count)
		for medal, games := range count {
			all[medal] += games
		}
		checkGoldIsReached(t, from, 1)
	}
	all.check(t)
}
