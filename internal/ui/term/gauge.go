package term

import "time"

const (
	// A rate needs this many samples over this long, with no break of gaugeGap.
	gaugeSamples = 3
	gaugeTime    = 500 * time.Millisecond
	gaugeGap     = 300 * time.Millisecond
)

// gauge measures a link's rate from spans in which it was at its limit.
type gauge struct {
	samples        int
	total, longest sample
	until          time.Time
}

type sample struct {
	bytes int
	took  time.Duration
}

// add takes a span, and returns the bytes a second once it has seen enough.
func (g *gauge) add(bytes int, from, to time.Time) (rate float64, ok bool) {
	if from.Sub(g.until) > gaugeGap || to.Sub(from) > stallTime+timeFor(bytes, slowestRate) {
		*g = gauge{}
	}
	span := sample{bytes, to.Sub(from)}
	if span.took > g.longest.took {
		g.longest = span
	}
	g.samples, g.total, g.until = g.samples+1, sample{g.total.bytes + bytes, g.total.took + span.took}, to
	// The longest is left out, so that one hiccup doesn't pass for a slow link.
	rest := sample{g.total.bytes - g.longest.bytes, g.total.took - g.longest.took}
	if g.samples < gaugeSamples || rest.took < gaugeTime {
		return 0, false
	}
	*g = gauge{}
	return float64(rest.bytes) / rest.took.Seconds(), true
}
