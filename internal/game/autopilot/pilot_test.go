package autopilot

import (
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/testkit/leveltest"
)

func TestThePilotFindsAWayOrEndsTheGame(t *testing.T) {
	for _, c := range []struct {
		name, grid, key string
		want            game.Status
	}{
		{"round a ghost that stands still", "#########/#p   gs #/# ##### #/#       #/#########", "ghost: patrol 5,1", game.Won},
		{"to a pellet beside one", "#p   sg#", "ghost: patrol 6,0", game.Won},
		{"past one that guards the only way", "#p   g s#", "ghost: patrol 5,0", game.Caught},
		{"past one that paces it", "#p   g   s#", "ghost: patrol 5,0 7,0", game.Caught},
		{"the long way round a door", "#######/#p <s #/# ### #/#     #/#######", "", game.Won},
		{"over a hole", "#p m  h *#", "", game.Won},
		{"over two", "########/#pmh  ##/####m ##/####h###/####*###/########", "", game.Won},
		{"past a box", "#######/#p m  #/####s##/#######", "", game.Won},
		{"to what a box has covered", "#########/#pm s   #/###s#####/#########", "", game.Won},
		{"over a hole with no box", "#p h s#", "", game.Caught},
	} {
		for seed := range uint64(5) {
			s, pilot := game.New(leveltest.Parse(t, c.grid, c.key), game.Setup{Seed: seed}), New(seed)
			for s.Status == game.Playing && s.Ticks < 1000 {
				s.Step(pilot.Next(s))
			}
			if s.Status != c.want || s.Status == game.Won && (s.Lives < 3 || s.Ticks > 60) {
				t.Errorf("%s, seed %d: %s after %d ticks with %d lives", c.name, seed, s.Status, s.Ticks, s.Lives)
			}
		}
	}
}

func TestThePilotSeesGhostsLate(t *testing.T) {
	for number, wantAge := range []int{1, 1, 2, 3} { // 200 ms, rounded up to ticks.
		s := game.New(game.NormalGame()[number], game.Setup{})
		eyes := newDelayedView(s.Level(), reactionTime)
		var past []game.Ghost
		for tick := range 6 {
			past = append(past, s.Ghosts[0])
			if seen, age := eyes.look(s); age != min(wantAge, tick) || seen[0].at != past[tick-age].At {
				t.Errorf("level %d, tick %d: it sees %v, %d ticks old", number+1, tick, seen[0].at, age)
			}
			s.Step(game.NoKey)
		}
	}
}

func BenchmarkTick(b *testing.B) {
	level, pilot := game.NormalGame()[2], New(1)
	start := game.New(level, game.Setup{})
	s := start.Clone()
	b.ReportAllocs()
	for b.Loop() {
		if s.Step(pilot.Next(s)); s.Status != game.Playing {
			s.CopyFrom(start)
		}
	}
}
