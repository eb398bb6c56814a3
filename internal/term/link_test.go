package term

import (
	"slices"
	"testing"
	"time"

	"pacmaze/internal/ui"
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
	if _, found := carry(300*time.Millisecond, hiccups); found > 0 && found < richRate {
		t.Errorf("the rate found is %.0f", found)
	}
}

func TestAKeyOvertakesARepaintAndNothingIsLost(t *testing.T) {
	var repaint []cell
	for x := range 5 * pieceSize {
		repaint = append(repaint, cell{x: x, Glyph: ui.Glyph{Rune: '.'}})
	}
	key := cell{x: len(repaint) - 1, Glyph: ui.Glyph{Rune: 'P'}}
	slow := trickle{on: true}
	written := slices.Clone(slow.ration(slices.Clone(repaint)))
	at := len(written)
	for written = append(written, slow.ration([]cell{key})...); slow.on; {
		written = append(written, slow.ration(nil)...)
	}
	if at > pieceSize || written[at] != key || !slices.Equal(slices.Delete(written, at, at+1), repaint[:key.x]) {
		t.Errorf("%d cells went before the key, and %d in all", at, len(written))
	}
}

// dots is a screen full of them, with a letter in the last cell once a key has come.
type dots struct{ pressed bool }

func (d *dots) Handle(ui.Event) { d.pressed = true }

func (d *dots) Draw(c *ui.Canvas) {
	if c.Fill(c.Bounds(), '.', ui.Style{}); d.pressed {
		c.Set(c.W-1, c.H-1, 'P', ui.Style{})
	}
}

func TestAKeyOvertakesAChangeOfViewThatHasNotStarted(t *testing.T) {
	l := loop{app: ui.NewApp(ui.Limits{}, time.Now), painter: &painter{link: link{answers: trustedAnswers}}}
	l.app.Push(&dots{})
	l.fallBack()
	l.app.Handle(ui.Key('p'))
	if first := l.compose().cells[0]; first.Rune != 'P' {
		t.Errorf("the first cell is %+v", first)
	}
}
