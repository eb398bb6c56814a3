package term

import (
	"testing"
	"time"
)

// carry offers a link 30 frames of 700 bytes a second for ten seconds. delay says how long the
// terminal takes over each. It returns the longest that a frame was under way, and the rate found.
func carry(latency time.Duration, delay func(frame int) time.Duration) (longest time.Duration, found float64) {
	var l link
	var arrivals []time.Time
	start := time.Unix(0, 0)
	free := start
	for ms, frame := 0, 0; ms < 10_000; ms++ {
		now := start.Add(time.Duration(ms) * time.Millisecond)
		for ; len(arrivals) > 0 && !arrivals[0].After(now); arrivals = arrivals[1:] {
			l.answered(now)
		}
		if ms == 0 && l.wrote(0, now) { // As when the terminal is taken over.
			arrivals = append(arrivals, now.Add(latency))
		}
		if ms%33 != 0 || l.behind(now) {
			continue
		}
		free, frame = latest(free, now).Add(delay(frame)), frame+1
		longest = max(longest, free.Sub(now))
		if l.wrote(700, now) {
			arrivals = append(arrivals, free.Add(latency))
		}
	}
	found, _ = l.takeRate()
	return longest, found
}

func TestASlowLinkIsMeasuredAndNeverFarBehind(t *testing.T) {
	longest, found := carry(20*time.Millisecond, func(int) time.Duration { return timeFor(700, 8000) })
	if longest > 500*time.Millisecond || found < 7000 || found > 10_000 {
		t.Errorf("a frame took %v, and the rate found is %.0f", longest, found)
	}
}

func TestAFarLinkWithHiccupsIsNotSlow(t *testing.T) {
	hiccups := func(frame int) time.Duration { return time.Duration(frame%50/49) * 900 * time.Millisecond }
	if _, found := carry(300*time.Millisecond, hiccups); found > 0 && found < minGraphicsRate {
		t.Errorf("the rate found is %.0f", found)
	}
}
