package profile

import (
	"testing"
	"time"
)

func TestStreak(t *testing.T) {
	const series Series = "daily"
	day := func(n int) time.Time {
		return time.Date(2030, time.February, n, 23, 30, 0, 0, time.FixedZone("", -8*3600))
	}
	var p Profile
	for _, n := range []int{1, 2, 3, 4, 27, 28, 29, 29} { // The 29th is 1 March.
		p.Scores = p.Scores.With(series.Day(day(n)).Put())
	}
	p.Scores = p.Scores.With(Series("daily/other").Day(day(30)).Put())
	for today, want := range map[int]Streak{29: {3, 4, true}, 30: {3, 4, false}, 31: {0, 4, false}} {
		if got := p.Streak(series, day(today)); got != want || p.Count(series) != 7 {
			t.Errorf("on day %d: %+v, of %d", today, got, p.Count(series))
		}
	}
}
