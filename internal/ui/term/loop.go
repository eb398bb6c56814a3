package term

import (
	"errors"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/atotto/clipboard"

	"pacmaze/internal/ui"
)

// StoppedError says that a signal, or a terminal that closed, ended the program.
type StoppedError struct{ Signal syscall.Signal }

func (e StoppedError) Error() string { return e.Signal.String() }

// Run shows the app until its last screen closes. Whatever ends it, a panic
// included, the screens get to save their work and the terminal is restored.
func Run(app *ui.App) error {
	images, err := newImages()
	if err != nil {
		return err
	}
	t, err := openTerminal()
	if err != nil {
		return err
	}
	l := &loop{
		terminal: t, app: app, painter: newPainter(t, app.Limits), images: images,
		input: make(chan []byte, 16), signals: make(chan os.Signal, 16),
	}
	if os.Getenv("SSH_CONNECTION") == "" { // Over SSH, this machine's clipboard is not the player's.
		app.Clipboard = clipboard.WriteAll
	}
	l.decoder.greek = strings.HasPrefix(locale(), "el_") // A guess, until a letter is typed.
	signal.Notify(l.signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT,
		syscall.SIGWINCH, syscall.SIGTSTP, syscall.SIGCONT)
	// A read in the background would stop the program, which then couldn't act on a SIGTERM.
	signal.Ignore(syscall.SIGTTIN)
	defer func() {
		// Printing after Run may block, so signals must end the program again. After an error
		// they stay caught, since a hang-up's SIGHUP may still be on its way.
		if err == nil {
			signal.Stop(l.signals)
		}
	}()
	defer l.leave()
	defer app.Shutdown()
	go l.read()
	if err = l.awaitForeground(); err == nil {
		l.enter()
	}
	for app.Running() && err == nil {
		if err = l.show(); err == nil && app.Running() {
			err = l.await()
		}
	}
	return err
}

// AfterRun calls say, which prints the program's closing messages. If a signal ended
// Run, it waits only briefly, since the terminal may have stopped reading.
func AfterRun(outcome error, say func()) {
	said := make(chan struct{})
	go func() {
		say()
		close(said)
	}()
	var deadline time.Time
	if errors.As(outcome, new(StoppedError)) {
		deadline = time.Now().Add(leaveTime)
	}
	select {
	case <-said:
	case <-at(deadline):
	}
}

// loop is the goroutine that runs the screens. It never writes to the terminal, and so never waits for it.
type loop struct {
	*terminal
	app      *ui.App
	signals  chan os.Signal
	input    chan []byte // Closed when the terminal is.
	decoder  decoder
	giveUpAt time.Time // When to stop waiting for the rest of an unfinished sequence.
	blurAt   time.Time // When the focus counts as lost.

	painter     *painter
	buffer      screenBuffer
	images      images
	entered     bool // The terminal is in the game's modes.
	resumed     bool // The program has been suspended and continued at least once.
	dirty       bool // Something has happened since the last frame.
	clearWindow bool // The next frame clears the window.
	stalled     bool // The terminal has stopped reading.

	inputUnshown   bool // An event has been handled since the last frame.
	mouseOn        bool // The terminal reports the mouse.
	lastCursorMove string
}

func (l *loop) read() {
	defer close(l.input)
	buffer := make([]byte, 4096)
	for retried := false; ; {
		n, err := l.tty.Read(buffer)
		switch {
		case err == nil:
			retried = false
			l.input <- slices.Clone(buffer[:n])
		case !l.inForeground(): // In the background, the input belongs to the shell.
			retried = false
			time.Sleep(backgroundGrace)
		case retried:
			return
		default: // Try once more: the job may have come to the foreground just after the read failed.
			retried = true
		}
	}
}

// await sleeps until something happens, and hands it to the app.
func (l *loop) await() error {
	painted, recheck := l.recheck()
	select {
	case data, open := <-l.input:
		if !open {
			return StoppedError{syscall.SIGHUP}
		}
		return l.onInput(data)
	case <-at(l.giveUpAt):
		if len(l.input) > 0 { // The rest came while the screens were busy.
			return nil
		}
		l.giveUpAt = time.Time{}
		return l.deliver(l.decoder.giveUp())
	case <-at(l.blurAt):
		l.blurAt = time.Time{}
		l.app.Handle(ui.Hidden)
	case <-at(l.app.Wake()):
		l.app.Tick()
	case <-at(l.app.NextDay()):
	case finish := <-l.app.Finished():
		finish()
	case sig := <-l.signals:
		return l.onSignal(sig)
	case err := <-painted:
		return l.painted(err)
	case <-recheck:
	}
	l.dirty = true
	return nil
}

func (l *loop) onInput(data []byte) error {
	events := l.decoder.feed(data)
	// All that has piled up is handled before the next frame, so input never queues behind drawing.
	for range len(l.input) {
		events = append(events, l.decoder.feed(<-l.input)...)
	}
	l.takeAnswers()
	l.giveUpAt = time.Time{}
	if timeout := l.decoder.timeout(); timeout > 0 {
		l.giveUpAt = time.Now().Add(timeout)
	}
	if len(events) > 0 && l.painter.link.silence(time.Now()) > lostTime {
		l.painter.link.forget()
	}
	return l.deliver(events)
}

// painted receives the result of a painter's job. The only job that can fail is setting the terminal up.
func (l *loop) painted(err error) error {
	l.painter.pending--
	if err != nil && l.resumed {
		// Setting up worked before, so the terminal must have closed. A hang-up also sends
		// SIGCONT, which can arrive before the SIGHUP.
		return StoppedError{syscall.SIGHUP}
	}
	return err
}

// at returns a channel that receives at a time, or never if the time is zero.
func at(when time.Time) <-chan time.Time {
	if when.IsZero() {
		return nil
	}
	return time.After(time.Until(when))
}

func (l *loop) deliver(events []ui.Event) error {
	for _, event := range events {
		l.dirty, l.inputUnshown = true, true
		l.app.Tick() // A flood of keys must not hold the clock up.
		if event != ui.Ctrl('z') {
			l.app.Handle(event)
		} else if err := l.suspend(); err != nil {
			return err
		}
		if l.stalled { // A key must not resume a game that nobody can see.
			l.app.Handle(ui.Hidden)
		}
	}
	return nil
}

func (l *loop) onSignal(sig os.Signal) error {
	switch sig {
	case syscall.SIGWINCH:
		l.clearWindow = true
		l.resized()
		return nil
	case syscall.SIGTSTP:
		return l.suspend()
	// The program was stopped by SIGSTOP, which can't be caught, so the terminal must be set up again.
	case syscall.SIGCONT:
		l.leave()
		return l.resume()
	}
	number, _ := sig.(syscall.Signal)
	return StoppedError{number}
}

const (
	focusIn, focusOut = "\x1b[I", "\x1b[O"
	// focusFlicker is how long the focus may be lost without pausing the game. A window
	// that is just opening loses it for a moment.
	focusFlicker = 100 * time.Millisecond
)

// takeAnswers handles the answers that the decoder has collected, and reports whether there were any.
func (l *loop) takeAnswers() bool {
	answers := l.decoder.answers
	l.decoder.answers = nil
	for _, a := range answers {
		l.onAnswer(a)
	}
	return len(answers) > 0
}

// onAnswer handles one answer, on the loop's goroutine.
func (l *loop) onAnswer(a answer) {
	l.learnImages(a)
	switch a {
	case "\x1b[0n", "\x1b[?0n":
		l.painter.link.answered(time.Now())
	case focusOut:
		l.blurAt = time.Now().Add(focusFlicker)
	case focusIn:
		l.blurAt = time.Time{}
	}
}
