package bots

import (
	"strings"
	"testing"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/testkit/leveltest"
)

func TestOnScreenABotIsToldTheShortestTick(t *testing.T) {
	for want, from := range map[string]variant.Source{
		`"step_ms":70}`: variant.Single(leveltest.Parse(t, "ps", "tick_ms: 70")), `"step_ms":90}`: variant.BlitzKind.Variant().Source(1),
	} {
		s := replay.NewRecorder(from, 1).State
		if told := new(sentState).update(s, Spec{Role: PacMan}); !strings.Contains(string(told), want) || s.Blitz.Heat != 0 {
			t.Errorf("%s lacks %s", told, want)
		}
	}
}
