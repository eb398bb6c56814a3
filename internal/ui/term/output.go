package term

import (
	"time"

	"pacmaze/internal/ui"
)

const (
	// recheckTime is how often the loop looks at a link that is behind.
	recheckTime = 25 * time.Millisecond
	// richRate is the least bytes a second at which views other than text are worth having.
	richRate = 24_000
	// A game pauses when the screen is mostLag behind it, as with a first screen on a very slow link.
	mostLag = 5 * time.Second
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

// resized starts afresh: a terminal that was resized has lost its contents,
// even if it has ended up as large as it was.
func (l *loop) resized() {
	l.picture, l.images.lost, l.stale = picture{}, true, true
	l.measureCells()
	l.app.Resize(l.size())
}

// show starts a frame if one is wanted and the link is ready for it. Otherwise the frame is dropped.
func (l *loop) show() error {
	for len(l.painter.done) > 0 {
		if err := l.painted(<-l.painter.done); err != nil {
			return err
		}
	}
	now, link := time.Now(), &l.painter.link
	// The effect of a key goes out first, if it can. In the repaint it would wait for its row's turn.
	if !l.inputUnshown || l.painter.pending > 0 {
		if rate, found := link.takeRate(); found && rate < richRate && l.app.SlowLink() {
			l.fallBack()
		}
	}
	l.setStalled(link.silence(now) > stallTime || link.lag(now) > mostLag)
	if !l.stale || l.painter.pending > 0 || link.behind(now) || !l.app.Running() {
		return nil
	}
	if l.picture.repaint != nil {
		l.picture.repaint.mayAdvance = link.nearlyIdle()
	}
	f := l.compose()
	l.inputUnshown = false
	l.stale = l.picture.repaint != nil
	if !f.empty() {
		l.painter.abandon.Store(false)
		l.painter.start(func() error {
			l.painter.paint(f)
			return nil
		})
	}
	return nil
}

// fallBack gives up what is left to write of the old view, and starts to paint the text view.
func (l *loop) fallBack() {
	l.stale = true
	if l.painter.pending > 0 {
		l.painter.abandon.Store(true)
		l.picture, l.images.lost = picture{}, true
	}
	l.picture.repaint = newGradualRepaint(l.app.Draw())
}

func (l *loop) setStalled(stalled bool) {
	if stalled && !l.stalled {
		l.app.Handle(ui.Hidden)
		l.stale = true
	}
	l.stalled = stalled
}

// recheck says when to try show again: never, unless a frame is waiting.
func (l *loop) recheck() (painted <-chan error, due <-chan time.Time) {
	switch {
	case !l.stale:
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
	if !l.settle(func() bool { return l.painter.pending == 0 && !link.owed(time.Now()) }) {
		l.discardOutput() // This makes room for what restores the screen, should it ever be read.
	}
	last := l.forgetImages()
	l.painter.start(func() error { return l.painter.leave(last) })
	if !l.settle(func() bool { return l.painter.pending == 0 }) {
		l.restoreModes()
	}
}

// settle takes the painter's news and the terminal's answers until all is done, or nothing moves.
func (l *loop) settle(done func() bool) bool {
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
