package puzzle

import (
	"testing"
	"time"
)

func TestWhatIsSharedNamesAPuzzle(t *testing.T) {
	for typed, want := range map[string]string{
		"hard 4711": "halls hard, seed 4711", "7": "halls normal, seed 7", "Chase easy, seed 12.": "chase easy, seed 12",
		"9 hard tight": "tight hard, seed 9", "tight": "", "1 2": "", "loose 3": "", "vaults 3": "", "-4": "",
	} {
		if g, ok := ParseGenerated(typed); ok != (want != "") || ok && g.String() != want {
			t.Errorf("%q is %v, %v", typed, g, ok)
		}
	}
}

func TestTheWeekChangesStyleAndGrowsHarder(t *testing.T) {
	monday := time.Date(2030, 4, 1, 23, 59, 0, 0, time.FixedZone("", -11*60*60))
	for day, want := range []string{
		"tight easy, seed 20300401", "depot easy, seed 20300402", "chase normal, seed 20300403", "tight normal, seed 20300404",
		"depot normal, seed 20300405", "chase hard, seed 20300406", "tight hard, seed 20300407", "depot easy, seed 20300408",
	} {
		if got := OfDate(monday.AddDate(0, 0, day)).String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
