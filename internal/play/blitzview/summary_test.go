package blitzview

import (
	"strings"
	"testing"

	"pacmaze/internal/play/hud"
	"pacmaze/internal/record/race"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
)

type chartScreen struct{ player, rival *race.Rival }

func (chartScreen) Handle(ui.Event) {}

func (s chartScreen) Draw(c *ui.Canvas) {
	c.ASCII = true
	Chart(&hud.Panel{Canvas: c, Room: ui.Rect{W: 21}}, s.player, s.rival)
}

func TestTheChartHasOneScaleForBoth(t *testing.T) {
	d := uitest.New(t)
	d.Push(chartScreen{
		&race.Rival{Millis: []int64{60_000, 240_001}, Scores: []int{200, 600}},
		&race.Rival{Name: "ANN", Millis: []int64{120_001}, Scores: []int{1100}},
	})
	rows := strings.Split(d.Text(), "\n")
	for y, want := range map[int]string{
		1:  "        ************",
		5:  "",
		6:  "                ####",
		10: "   #################",
		11: "********############",
		12: "  1'  2'  3'  4'  5'",
	} {
		if got := strings.TrimRight(rows[y], " "); got != want {
			t.Errorf("row %d is %q, not %q", y, got, want)
		}
	}
}
