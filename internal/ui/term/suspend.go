package term

import (
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"pacmaze/internal/ui"
)

// backgroundGrace is how long the program runs when it is continued in the
// background: enough to notice the SIGTERM that a shell's kill sends along.
const backgroundGrace = 100 * time.Millisecond

func (l *loop) suspend() error {
	l.app.Handle(ui.Hidden)
	l.leave()
	var keys <-chan []byte
	if leader, err := unix.Getsid(0); err == nil && leader == unix.Getpgrp() {
		// The program leads its session, so there is no shell to continue it. Wait for Enter instead of stopping.
		keys = l.input
		l.painter.start(func() error {
			l.write("Pacmaze is paused. Press Enter to go on.\n")
			return nil
		})
	} else {
		_ = unix.Kill(jobToStop(), unix.SIGSTOP) // A process may always signal itself.
	}
	for {
		select {
		case <-keys:
			return l.resume()
		case sig := <-l.signals:
			if sig == syscall.SIGCONT {
				return l.resume()
			} else if endsProgram(sig) {
				return l.onSignal(sig)
			}
		}
	}
}

// jobToStop returns 0, which to kill(2) means the whole process group, if the program is part of a script or
// a pipeline. Otherwise only the program stops, so that an xclip that it started goes on serving the clipboard.
func jobToStop() int {
	if unix.Getpgrp() == unix.Getpid() && IsTerminal(os.Stdin) && IsTerminal(os.Stdout) {
		return unix.Getpid()
	}
	return 0
}

func endsProgram(sig os.Signal) bool {
	return sig != syscall.SIGCONT && sig != syscall.SIGWINCH && sig != syscall.SIGTSTP
}

// awaitForeground waits, without touching the terminal, while the job is in the background, as after & or bg.
func (l *loop) awaitForeground() error {
	// After stopping itself, the program also waits for the SIGCONT. If the loop received
	// that signal later, it would set the terminal up again and lose a key.
	for waits, stopped := 0, false; stopped || !l.inForeground(); {
		select {
		case sig := <-l.signals:
			if endsProgram(sig) {
				return l.onSignal(sig)
			}
			stopped = stopped && sig != syscall.SIGCONT
		case <-time.After(backgroundGrace):
			// Stop only after every second wait: the first may have passed while the program was stopped.
			waits++
			if waits%2 != 0 {
				continue
			}
			if stopped = !l.inForeground(); stopped {
				// SIGTTOU is what the kernel would send. Unlike SIGSTOP, it leaves a parent timeout
				// command running.
				_ = unix.Kill(0, unix.SIGTTOU)
			}
		}
	}
	return nil
}

func (l *loop) resume() error {
	if err := l.awaitForeground(); err != nil {
		return err
	}
	l.resumed = true
	l.app.Handle(ui.Hidden)
	l.enter()
	return nil
}
