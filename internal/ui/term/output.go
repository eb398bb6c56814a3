package term

import (
	"time"

	"pacmaze/internal/ui"
)

const (
	// recheckTime is how often the loop looks at a link that is behind.
	recheckTime = 25 * time.Millisecond
	// minGraphicsRate is the lowest bytes a second at which views other than text are usable.
	minGraphicsRate = 24_000
	// A game pauses when the screen is this far behind it, as it can be after a first screen on a very slow link.
	maxLag = 5 * time.Second
	// leaveTime is how long each step of giving the terminal back waits for it.
	leaveTime = 400 * time.Millisecond
)

// enter takes the terminal over.
func (l *loop) enter() {
	l.saveModes()
	l.painter.start(l.painter.enter)
	l.entered = true
	l.mouseOn = false
	l.resized()
}

// resized arranges for everything to be drawn again. A terminal that was resized has
// lost its contents, even if it ends up at its old size.
func (l *loop) resized() {
	l.forgetWindow()
	l.dirty = true
	l.measureCells()
	l.app.Resize(l.size())
}

// forgetWindow makes the next frame assume nothing about what the window shows.
func (l *loop) forgetWindow() {
	l.buffer = screenBuffer{}
	l.images.lost = true
}

// show starts a frame if one is wanted and the link is ready for it. Otherwise the frame is dropped.
func (l *loop) show() error {
	for len(l.painter.done) > 0 {
		if err := l.painted(<-l.painter.done); err != nil {
			return err
		}
	}
	now, link := time.Now(), &l.painter.link
	// Don't switch to the text view while a key's effect can be sent: in the gradual repaint it would wait for its row.
	if !l.inputUnshown || l.painter.pending > 0 {
		if rate, found := link.takeRate(); found && rate < minGraphicsRate && l.app.SlowLink() {
			l.switchToText()
		}
	}
	l.setStalled(link.silence(now) > stallTime || link.lag(now) > maxLag)
	if !l.dirty || l.painter.pending > 0 || link.behind(now) || !l.app.Running() {
		return nil
	}
	if l.buffer.repaint != nil {
		l.buffer.repaint.mayAdvance = link.nearlyIdle()
	}
	f := l.compose()
	l.inputUnshown = false
	l.dirty = l.buffer.repaint != nil
	if !f.empty() {
		l.painter.abandon.Store(false)
		l.painter.start(func() error {
			l.painter.paint(f)
			return nil
		})
	}
	return nil
}

// switchToText abandons the frame that is being written, and starts to paint the text view row by row.
func (l *loop) switchToText() {
	l.dirty = true
	if l.painter.pending > 0 {
		l.painter.abandon.Store(true)
		l.forgetWindow()
	}
	l.buffer.repaint = newGradualRepaint(l.app.Draw())
}

func (l *loop) setStalled(stalled bool) {
	if stalled && !l.stalled {
		l.app.Handle(ui.Hidden)
		l.dirty = true
	}
	l.stalled = stalled
}

// recheck returns the channels that signal when to call show again. Both are nil unless a frame is waiting.
func (l *loop) recheck() (painted <-chan error, due <-chan time.Time) {
	switch {
	case !l.dirty:
		return nil, nil
	case l.stalled:
		return l.painter.done, time.After(10 * recheckTime)
	}
	return l.painter.done, time.After(recheckTime)
}

// leave gives the terminal back, and doesn't wait long for one that has stopped reading.
func (l *loop) leave() {
	if !l.entered {
		return
	}
	l.entered = false
	l.painter.abandon.Store(true)
	link := &l.painter.link
	if !l.waitUntil(func() bool { return l.painter.pending == 0 && !link.awaitsAnswers(time.Now()) }) {
		l.discardOutput() // Make room for the sequences that restore the screen, in case the terminal reads again.
	}
	last := l.forgetImages()
	l.painter.start(func() error { return l.painter.leave(last) })
	if !l.waitUntil(func() bool { return l.painter.pending == 0 }) {
		l.restoreModes()
	}
}

// waitUntil receives the painter's results and the terminal's answers until done returns true.
// It gives up, and returns false, if no answer comes for leaveTime or the wait gets too long.
func (l *loop) waitUntil(done func() bool) bool {
	limit := time.Now().Add(5 * leaveTime)
	for deadline := time.Now().Add(leaveTime); !done(); {
		if now := time.Now(); now.After(deadline) || now.After(limit) {
			return false
		}
		select {
		case err := <-l.painter.done:
			_ = l.painted(err) // It is too late to matter.
		case data, open := <-l.input:
			if !open {
				return false
			}
			l.decoder.feed(data)
			if l.takeAnswers() {
				deadline = time.Now().Add(leaveTime)
			}
		case <-time.After(recheckTime):
		}
	}
	return true
}
