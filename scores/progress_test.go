package scores

import (
	"testing"
	"time"

	"pacmaze/internal/game/variant"
)

func TestStreak(t *testing.T) {
	const series variant.AchievementSet = "daily"
	day := func(n int) time.Time {
		return time.Date(2030, time.February, n, 23, 30, 0, 0, time.FixedZone("", -8*3600))
	}
	var b Book
	for _, n := range []int{1, 2, 3, 4, 27, 28, 29, 29} { // The 29th is 1 March.
		b = b.With(PutAchievement(series.Day(day(n))))
	}
	b = b.With(PutAchievement(variant.AchievementSet("daily/other").Day(day(30))))
	for today, want := range map[int]Streak{29: {3, 4, true}, 30: {3, 4, false}, 31: {0, 4, false}} {
		if got := b.Streak(series, day(today)); got != want || len(b.Earned(series)) != 7 {
			t.Errorf("on day %d: %+v, of %d", today, got, len(b.Earned(series)))
		}
	}
}

func TestBestKeepsTheFewestMovesAndTheHighestScore(t *testing.T) {
	b := Book{}.With(PutWin("map", PuzzleWin{30, 100}, true), PutWin("map", PuzzleWin{45, 600}, false), PutWin("map2", PuzzleWin{1, 900}, false))
	best, _ := b.Best("map")
	unaided, _ := b.BestUnaided("map")
	if best != (PuzzleWin{30, 600}) || unaided.Moves != 45 || b.PuzzlesSolved() != 2 {
		t.Errorf("best %v, unaided %v, %d solved", best, unaided, b.PuzzlesSolved())
	}
}
