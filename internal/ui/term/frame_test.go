package term

import (
	"slices"
	"testing"
	"time"

	"pacmaze/internal/ui"
)

func TestACopiedTextGoesOutOnceAndEncoded(t *testing.T) {
	for screen, want := range map[string][]string{"": {"\x1b]52;c;Wm/Dqwob\a"}, "1.pts-0.host": nil} {
		t.Setenv("STY", screen)
		l := loop{app: ui.NewApp(ui.Limits{}, time.Now)}
		l.app.Copy("name", "Zoë\n\x1b")
		if first, second := l.compose().after, l.compose().after; !slices.Equal(first, want) || second != nil {
			t.Errorf("STY=%s: %q, then %q", screen, first, second)
		}
	}
}
