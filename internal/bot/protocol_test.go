package bot

import (
	"strings"
	"testing"

	"pacmaze/internal/replay"
	"pacmaze/internal/source"
	"pacmaze/internal/testkit/leveltest"
)

func TestOnScreenABotIsToldTheShortestTick(t *testing.T) {
	for want, from := range map[string]source.Source{
		`"step_ms":70}`: source.Single(leveltest.Parse(t, "ps", "tick_ms: 70")), `"step_ms":90}`: source.BlitzKind.Game().Source(1),
	} {
		s := replay.NewRecorder(from, 1).State
		if told := new(knowledge).update(s, Spec{Role: PacMan}); !strings.Contains(string(told), want) || s.Blitz.Heat != 0 {
			t.Errorf("%s lacks %s", told, want)
		}
	}
}
