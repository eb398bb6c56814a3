package variant

import (
	"testing"

	"pgregory.net/rapid"

	"pacmaze/ghosts"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

func TestAScoreHasAMedalAndANextOne(t *testing.T) {
	medals := Medals{Bronze: 10, Silver: 20, Gold: 30}
	for _, c := range []struct {
		score     int
		won, next Medal
		target    int
	}{{0, NoMedal, Bronze, 10}, {10, Bronze, Silver, 20}, {29, Silver, Gold, 30}, {30, Gold, NoMedal, 0}} {
		if next, target := medals.Next(c.score); medals.For(c.score) != c.won || next != c.next || target != c.target {
			t.Errorf("%d wins %q, and next is %q at %d", c.score, medals.For(c.score), next, target)
		}
	}
	if next, _ := (Medals{}).Next(0); next != NoMedal || (Medals{}).For(100) != NoMedal {
		t.Error("a game with no medals awards one")
	}
}

func TestGoldAsksOnlyForWhatCanBeCollected(t *testing.T) {
	for _, c := range []struct {
		name, grid, key string
		gold            int
	}{
		{"one pellet", "#ps#", "", 10},
		{"a bonus on the other side", "#$ps#", "", 510},
		{"a bonus behind the last pellet", "#ps$#", "", 10},
		{"a bonus behind the exit", "#pso$#", "", 10},
		{"a bonus behind a hole", "#$hps#", "", 10},
		{"a bonus with no way back", "#$<ps#", "", 10},
		{"crystals and no pellets", "#p**#", "", 200},
		{"more crystals than end the level", "#p***#", "required_crystals: 1", 100},
		{"spare crystals and an exit", "#p***o#", "required_crystals: 1", 300},
		{"a ghost that is walled in", "#pS#g#", "", 50},
		{"a sentry far from the power", "#pS    g#", "ghost: patrol 7,0", 50},
		{"power too short to use", "#pS    g#", "power_ticks: 2", 50},
		{"a ghost that is easily eaten", "#pS g s#", "power_ticks: 10", 260},
		{"nothing to score", "#p o#", "", 0},
		{"a puzzle", "#p*o#", "mode: puzzle", 0},
	} {
		if got := Single(leveltest.Parse(t, c.grid, c.key)).Medals(); got[Gold] != c.gold {
			t.Errorf("%s: the medals are %v, want gold at %d", c.name, got, c.gold)
		}
	}
}

func TestMedalsAlwaysRise(t *testing.T) {
	rise := func(m Medals) bool { return 0 < m[Bronze] && m[Bronze] < m[Silver] && m[Silver] < m[Gold] }
	for _, v := range BuiltIn() {
		if !rise(v.Medals) {
			t.Errorf("%s has %v", v.Title, v.Medals)
		}
	}
	seeded.Check(t, 3, func(t *rapid.T) {
		maps := rapid.SliceOfN(leveltest.Playable(ghosts.Names()), 1, 3).Draw(t, "levels")
		for _, level := range maps {
			level.Mode = levels.Arcade
		}
		if m := Pack("", maps).Medals(); !rise(m) && m != (Medals{}) {
			t.Fatalf("the medals are %v", m)
		}
	})
}

func BenchmarkMedals(b *testing.B) {
	leveltest.EachSize(b, func(level *levels.Level) func() { return func() { Single(level).Medals() } })
}
