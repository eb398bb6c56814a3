package term

import (
	"sync"
	"time"
)

const (
	// roll asks the terminal for its status. Its answer proves that all before has been read.
	roll = "\x1b[5n"
	// The roll is called after this many bytes, or with the first frame after this long.
	rollBytes, rollTime = 800, 600 * time.Millisecond
	// A terminal counts as answering from its second answer: one might be noise.
	trustedAnswers = 2

	// mostQueued is how far the screen may fall behind before frames are dropped.
	mostQueued = 80 * time.Millisecond
	// After stallTime without progress, beyond what slowestRate explains, nobody is watching.
	stallTime   = 1500 * time.Millisecond
	slowestRate = 2000 // Bytes a second.
	// Answers that are missing for lostTime, while keys arrive, will never come.
	lostTime = 5 * time.Second

	// A full pty makes room in steps of at most this many bytes.
	kernelStep = 2 << 10
)

// link follows how far the terminal has got with what was written, which a
// write doesn't tell: the kernel and ssh take seconds' worth without a word.
// Terminals answer a roll call; of a mute one we learn only that it has stopped
// reading altogether. The loop and the painter share it.
type link struct {
	lock sync.Mutex

	calls    []call // Unanswered, oldest first.
	uncalled int    // Bytes since the last call.
	called   time.Time
	answers  int
	heard    time.Time
	latency  time.Duration // Of the quickest answer.

	fullSince time.Time // Zero unless the painter is waiting for room.

	gauge    gauge
	measured float64 // A rate that the loop has yet to take.
}

type call struct {
	at    time.Time
	bytes int
}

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

// wrote counts bytes, and reports whether the roll is to be called after them.
func (l *link) wrote(bytes int, now time.Time) bool {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.uncalled += bytes
	const mostToMute = 64 // Enough for a first screen, which is out before any answer is in.
	if l.uncalled < rollBytes && now.Sub(l.called) < rollTime || !l.answering() && len(l.calls) >= mostToMute {
		return false
	}
	l.calls = append(l.calls, call{now, l.uncalled})
	l.uncalled, l.called = 0, now
	return true
}

// answered notes an answer to the oldest call.
func (l *link) answered(now time.Time) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if len(l.calls) == 0 {
		return
	}
	oldest := l.calls[0]
	if took := now.Sub(oldest.at); l.answers == 0 || took < l.latency {
		l.latency = took
	}
	if due := oldest.at.Add(l.latency); now.Sub(due) > mostQueued {
		if rate, ok := l.gauge.add(oldest.bytes, latest(due, l.heard), now); ok {
			l.measured = rate
		}
	}
	l.calls, l.heard = l.calls[1:], now
	l.answers++
}

// setFull notes since when the kernel takes no more, or with zero that it does again.
func (l *link) setFull(since time.Time) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.fullSince = since
}

// takeRate returns the bytes a second of a link that has been found at its limit, once.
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
	if !l.answering() || len(l.calls) == 0 {
		return 0
	}
	return now.Sub(l.calls[0].at) - l.latency
}

// behind reports whether a frame written now would only queue up.
func (l *link) behind(now time.Time) bool { return l.lag(now) > mostQueued }

// nearlyIdle reports whether little enough is in transit that a key's effect would get through soon.
func (l *link) nearlyIdle() bool {
	l.lock.Lock()
	defer l.lock.Unlock()
	return len(l.calls) <= 1
}

// silence returns how long the terminal has made no progress that a slow link would have made.
func (l *link) silence(now time.Time) time.Duration {
	l.lock.Lock()
	defer l.lock.Unlock()
	switch {
	case l.answering() && len(l.calls) > 0:
		return now.Sub(latest(l.calls[0].at.Add(l.latency), l.heard)) - timeFor(l.calls[0].bytes, slowestRate)
	case !l.fullSince.IsZero():
		return now.Sub(l.fullSince) - timeFor(kernelStep, slowestRate)
	}
	return 0
}

// owed reports whether answers are on their way, which the shell must not get.
func (l *link) owed(now time.Time) bool {
	l.lock.Lock()
	defer l.lock.Unlock()
	const firstAnswer = 300 * time.Millisecond
	return len(l.calls) > 0 && (l.answers > 0 || now.Sub(l.calls[0].at) < firstAnswer)
}

// forget stops waiting for answers, until the terminal gives some again.
func (l *link) forget() {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.calls, l.answers, l.called = nil, 0, time.Time{}
}
