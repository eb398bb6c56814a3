package term

import (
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
	if leader, err := unix.Getsid(0); err == nil && leader == unix.Getpgrp() {
		// No shell is there to say fg, so stopping would be for ever.
		l.send("Pacmaze is paused. Press Enter to go on.\n")
		return l.awaitResumption(l.input, nil)
	}
	stop()
	return l.awaitResumption(nil, nil)
}

// stop stops the whole job, as Ctrl-Z does. A process may always signal itself.
func stop() { _ = unix.Kill(0, unix.SIGSTOP) }

// awaitResumption waits for SIGCONT, or for a key if it is given the keys.
func (l *loop) awaitResumption(keys <-chan []byte, graceOver <-chan time.Time) error {
	for {
		select {
		case <-keys:
			return l.resume()
		case <-graceOver:
			if l.inForeground() {
				return l.resume()
			}
			stop()
		case sig := <-l.signals:
			if sig == syscall.SIGCONT {
				return l.continued()
			} else if sig != syscall.SIGWINCH && sig != syscall.SIGTSTP {
				return l.onSignal(sig)
			}
		}
	}
}

// continued takes the terminal back, unless it is somebody else's, as after bg.
func (l *loop) continued() error {
	if l.inForeground() {
		return l.resume()
	}
	return l.awaitResumption(nil, time.After(backgroundGrace))
}

func (l *loop) inForeground() bool {
	group := unix.Getpgrp()
	if conn, err := l.tty.SyscallConn(); err == nil {
		_ = conn.Control(func(fd uintptr) { // A closed terminal is left to resume to find.
			if owner, err := unix.IoctlGetInt(int(fd), unix.TIOCGPGRP); err == nil {
				group = owner
			}
		})
	}
	return group == unix.Getpgrp()
}

func (l *loop) resume() error {
	if l.enter() != nil {
		// It worked before, so it has closed. A hang-up sends SIGCONT too, which may overtake the SIGHUP.
		return StoppedError{syscall.SIGHUP}
	}
	l.app.Handle(ui.Hidden)
	l.app.Resize(l.size())
	return nil
}
