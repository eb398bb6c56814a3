package term

import (
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"pacmaze/internal/ui"
)

// StoppedError says that a signal, or a terminal that closed, ended the program.
type StoppedError struct{ Signal syscall.Signal }

func (e StoppedError) Error() string { return e.Signal.String() }

// Run shows the app until its last screen closes. Whatever ends it, a panic
// included, the terminal is restored and the screens get to save their work.
func Run(app *ui.App) error {
	l := &loop{app: app, input: make(chan []byte, 16), signals: make(chan os.Signal, 16)}
	signal.Notify(l.signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT,
		syscall.SIGWINCH, syscall.SIGTSTP, syscall.SIGCONT)
	var err error
	if l.terminal, err = openTerminal(); err != nil {
		return err
	}
	defer app.Shutdown()
	defer l.leave()
	go l.read()
	app.Resize(l.size())
	for app.Running() && err == nil {
		l.show(app.Draw())
		if app.TakeBell() {
			l.send("\a")
		}
		err = l.await()
	}
	return err
}

type loop struct {
	*terminal
	app      *ui.App
	input    chan []byte // Closed when the terminal is.
	signals  chan os.Signal
	decoder  decoder
	giveUpAt time.Time // On an unfinished sequence.
}

func (l *loop) read() {
	defer close(l.input)
	buffer := make([]byte, 4096)
	for {
		n, err := l.tty.Read(buffer)
		if err != nil {
			return
		}
		l.input <- slices.Clone(buffer[:n])
	}
}

// await sleeps until something happens, and hands it to the app.
func (l *loop) await() error {
	select {
	case data, open := <-l.input:
		if !open {
			return StoppedError{syscall.SIGHUP}
		}
		// All that has piled up is handled before the next frame, so input never queues behind drawing.
		for range len(l.input) {
			data = append(data, <-l.input...)
		}
		events := l.decoder.feed(data)
		l.giveUpAt = time.Time{}
		if patience := l.decoder.patience(); patience > 0 {
			l.giveUpAt = time.Now().Add(patience)
		}
		return l.deliver(events)
	case <-at(l.giveUpAt):
		if len(l.input) > 0 { // The rest came while a frame was being written.
			return nil
		}
		l.giveUpAt = time.Time{}
		return l.deliver(l.decoder.giveUp())
	case <-at(l.app.Wake()):
		l.app.Tick()
	case finish := <-l.app.Finished():
		finish()
	case sig := <-l.signals:
		return l.onSignal(sig)
	}
	return nil
}

// at fires at a time, or never if that is zero.
func at(when time.Time) <-chan time.Time {
	if when.IsZero() {
		return nil
	}
	return time.After(time.Until(when))
}

func (l *loop) deliver(events []ui.Event) error {
	for _, event := range events {
		l.app.Tick() // A flood of keys must not hold the clock up.
		if event != ui.Ctrl('z') {
			l.app.Handle(event)
		} else if err := l.suspend(); err != nil {
			return err
		}
	}
	return nil
}

func (l *loop) onSignal(sig os.Signal) error {
	switch sig {
	case syscall.SIGWINCH:
		l.wipe()
		l.app.Resize(l.size())
		return nil
	case syscall.SIGTSTP:
		return l.suspend()
	case syscall.SIGCONT: // After a SIGSTOP, which can't be caught.
		l.leave()
		return l.continued()
	}
	number, _ := sig.(syscall.Signal)
	return StoppedError{number}
}
