package term

import (
	"sync"
	"time"
)

const (
	// statusQuery asks the terminal for its status. The answer proves that everything
	// written before it has been read.
	statusQuery = "\x1b[5n"
	// A query is sent after this many bytes, or with the first frame after this much time.
	queryBytes, queryInterval = 800, 600 * time.Millisecond
	// A terminal counts as answering from its second answer: one might be noise.
	trustedAnswers = 2

	// maxQueued is how far the screen may fall behind before frames are dropped.
	maxQueued = 80 * time.Millisecond
	// The terminal counts as stalled if it makes no progress for stallTime, plus the time
	// that the data would take at slowestRate.
	stallTime   = 1500 * time.Millisecond
	slowestRate = 2000 // Bytes a second.
	// If keys arrive but no answer has for lostTime, the outstanding queries are taken as lost.
	lostTime = 5 * time.Second

	// A full pty makes room in steps of at most this many bytes.
	kernelStep = 2 << 10
)

// link tracks how much of the output the terminal has read. A successful write doesn't tell
// that, since the kernel and ssh buffer seconds' worth. So status queries are mixed into
// the output, and each answer marks a position. If a terminal answers none, all that can be
// seen is that the kernel's buffer is full. The loop and the painter share the link.
type link struct {
	lock sync.Mutex

	queries    []query // Unanswered, oldest first.
	sinceQuery int     // Bytes written since the last query.
	lastQuery  time.Time
	answers    int
	lastAnswer time.Time
	latency    time.Duration // The shortest time that an answer has taken.

	fullSince time.Time // Zero unless the painter is waiting for room.

	rateMeter rateMeter
	measured  float64 // A rate that the loop has yet to take.
}

type query struct {
	at    time.Time
	bytes int
}

// timeFor returns how long some bytes take at a rate in bytes a second.
func timeFor(bytes int, rate float64) time.Duration {
	return time.Duration(float64(bytes) / rate * float64(time.Second))
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

func (l *link) answering() bool { return l.answers >= trustedAnswers }

// wrote counts bytes that have been written, and reports whether a status query must follow them.
func (l *link) wrote(bytes int, now time.Time) bool {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.sinceQuery += bytes
	// This limits the queries sent to a terminal that never answers. It must cover a first
	// screen, which is written before any answer arrives.
	const maxUnanswered = 64
	if l.sinceQuery < queryBytes && now.Sub(l.lastQuery) < queryInterval || !l.answering() && len(l.queries) >= maxUnanswered {
		return false
	}
	l.queries = append(l.queries, query{now, l.sinceQuery})
	l.sinceQuery = 0
	l.lastQuery = now
	return true
}

// answered records the answer to the oldest query.
func (l *link) answered(now time.Time) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if len(l.queries) == 0 {
		return
	}
	oldest := l.queries[0]
	if took := now.Sub(oldest.at); l.answers == 0 || took < l.latency {
		l.latency = took
	}
	if due := oldest.at.Add(l.latency); now.Sub(due) > maxQueued {
		if rate, ok := l.rateMeter.add(oldest.bytes, latest(due, l.lastAnswer), now); ok {
			l.measured = rate
		}
	}
	l.queries = l.queries[1:]
	l.lastAnswer = now
	l.answers++
}

// setFull records since when the kernel's buffer has been full. The zero time means that it has room.
func (l *link) setFull(since time.Time) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.fullSince = since
}

// takeRate returns the link's bytes a second, if it has been measured since the last
// call. It is measured only while the link can't keep up.
func (l *link) takeRate() (rate float64, found bool) {
	l.lock.Lock()
	defer l.lock.Unlock()
	rate, l.measured = l.measured, 0
	return rate, rate > 0
}

// lag returns how far an answering terminal is known to be behind.
func (l *link) lag(now time.Time) time.Duration {
	l.lock.Lock()
	defer l.lock.Unlock()
	if !l.answering() || len(l.queries) == 0 {
		return 0
	}
	return now.Sub(l.queries[0].at) - l.latency
}

// behind reports whether a frame written now would only queue up.
func (l *link) behind(now time.Time) bool { return l.lag(now) > maxQueued }

// nearlyIdle reports whether little enough is in transit that a key's effect would get through soon.
func (l *link) nearlyIdle() bool {
	l.lock.Lock()
	defer l.lock.Unlock()
	return len(l.queries) <= 1
}

// silence returns how long the terminal has made no progress, beyond the time that a very slow link would need.
func (l *link) silence(now time.Time) time.Duration {
	l.lock.Lock()
	defer l.lock.Unlock()
	switch {
	case l.answering() && len(l.queries) > 0:
		return now.Sub(latest(l.queries[0].at.Add(l.latency), l.lastAnswer)) - timeFor(l.queries[0].bytes, slowestRate)
	case !l.fullSince.IsZero():
		return now.Sub(l.fullSince) - timeFor(kernelStep, slowestRate)
	}
	return 0
}

// awaitsAnswers reports whether answers are still expected. The program waits for them before it
// exits, or the shell would read them as input.
func (l *link) awaitsAnswers(now time.Time) bool {
	l.lock.Lock()
	defer l.lock.Unlock()
	const firstAnswer = 300 * time.Millisecond
	return len(l.queries) > 0 && (l.answers > 0 || now.Sub(l.queries[0].at) < firstAnswer)
}

// forget stops waiting for answers, until the terminal gives some again.
func (l *link) forget() {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.queries, l.answers, l.lastQuery = nil, 0, time.Time{}
}

const (
	// A rate is reported after at least meterSamples samples that cover meterTime. A break
	// longer than meterGap starts the measurement again.
	meterSamples = 3
	meterTime    = 500 * time.Millisecond
	meterGap     = 300 * time.Millisecond
)

// rateMeter measures a link's speed, from the periods in which it had a backlog.
type rateMeter struct {
	samples        int
	total, longest sample
	until          time.Time
}

type sample struct {
	bytes int
	took  time.Duration
}

// add records that some bytes took from one time to another. Once it has enough samples
// it returns the bytes a second.
func (m *rateMeter) add(bytes int, from, to time.Time) (rate float64, ok bool) {
	if from.Sub(m.until) > meterGap || to.Sub(from) > stallTime+timeFor(bytes, slowestRate) {
		*m = rateMeter{}
	}
	span := sample{bytes, to.Sub(from)}
	if span.took > m.longest.took {
		m.longest = span
	}
	m.samples++
	m.total = sample{m.total.bytes + bytes, m.total.took + span.took}
	m.until = to
	// The longest sample is left out, so that one hiccup isn't taken for a slow link.
	rest := sample{m.total.bytes - m.longest.bytes, m.total.took - m.longest.took}
	if m.samples < meterSamples || rest.took < meterTime {
		return 0, false
	}
	*m = rateMeter{}
	return float64(rest.bytes) / rest.took.Seconds(), true
}
