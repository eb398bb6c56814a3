package variant

import (
	"fmt"
	"testing"
	"time"
)

func TestParseLine(t *testing.T) {
	for typed, want := range map[string]string{
		" 010 ": "endless 10 0", "Seed 7": "endless 7 0", "normal 5": "normal 5 0", "2030-03-14": "daily 20300314 0", "daily 20300314": "daily 20300314 0",
		"Pacmaze daily 2030-03-14: 12 points, 3/5 mazes, 4:07": "daily 20300314 12", "Pacmaze endless, seed 47: 10 points": "endless 47 10",
		"Pacmaze blitz, seed 202653: 120 points, 5:00": "blitz 202653 120", "blitz 202653": "blitz 202653 0",
		"": "", "daily 5": "", "2030-02-30": "", "-1": "", "1 2": "", "99999999999999999999": "", "level 3": "", "chess 3": "",
	} {
		got := ""
		if line, ok := ParseShareLine(typed, EndlessKind.Variant()); ok {
			got = fmt.Sprint(line.Variant.Kind, " ", line.Seed, " ", line.Score)
		}
		if got != want {
			t.Errorf("%q gives %q", typed, got)
		}
	}
}

func TestBlitzsLineHasTheSeedAndNotTheWeek(t *testing.T) {
	line := ShareLine{Variant: BlitzKind.Variant(), Seed: 202653, Score: 120, Seconds: 300}
	if got := line.String(); got != "Pacmaze blitz, seed 202653: 120 points, 5:00" {
		t.Error(got)
	}
}

func TestEveryGameReadsItsOwnLineAndHasItsOwnKey(t *testing.T) {
	keys := map[rune]bool{}
	for _, g := range BuiltIn() {
		line := ShareLine{Variant: g, Seed: g.New(time.Date(2030, time.March, 14, 0, 0, 0, 0, time.UTC)).DefaultSeed(), Score: 120}
		if read, ok := ParseShareLine(line.String(), PackKind.Variant()); !ok || read != line {
			t.Errorf("%q reads as %+v", line, read)
		}
		if keys[g.Key] {
			t.Errorf("%c opens two games", g.Key)
		}
		keys[g.Key] = true
	}
}

func TestAWeeksSeedIsItsISOYearAndWeek(t *testing.T) {
	g := BlitzKind.Variant()
	for date, want := range map[string]string{"2026-12-26": "202652 2026-12-21", "2027-01-03": "202653 2026-12-28", "2024-12-30": "202501 2024-12-30"} {
		day, _ := time.Parse(time.DateOnly, date)
		seed := g.New(day).Seed
		if monday, isWeek := g.PeriodOf(seed); !isWeek || fmt.Sprint(seed, " ", monday.Format(time.DateOnly)) != want {
			t.Errorf("%s has the seed %d, which begins on %v", date, seed, monday)
		}
	}
	for _, seed := range []uint64{0, 4711, 202600, 202553, 20261226, 1<<64 - 1} {
		if _, isWeek := g.PeriodOf(seed); isWeek || g.CheckSeed(seed) != nil {
			t.Errorf("%d is a week, or can't be played", seed)
		}
	}
}
