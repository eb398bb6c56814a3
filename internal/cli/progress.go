package cli

import (
	"fmt"
	"io"
	"iter"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"pacmaze/internal/ui/term"
)

// progressEvery is also how long a run may take before it shows any progress.
const progressEvery = 300 * time.Millisecond

func (s *program) stderrIsTerminal() bool {
	file, ok := s.stderr.(*os.File)
	return ok && term.IsTerminal(file)
}

// statusLine is the line of progress at the foot of a terminal.
type statusLine struct {
	sync.Mutex
	width int // Of the line that is showing, or 0.
}

// eraseStatus blanks the line of progress. The caller must hold the lock on s.status.
func (s *program) eraseStatus() {
	if s.status.width > 0 {
		fmt.Fprintf(s.stderr, "\r%*s\r", s.status.width, "")
		s.status.width = 0
	}
}

// printOverStatus prints a line in the place of the status, which then comes back below it.
func (s *program) printOverStatus(out io.Writer, line string) error {
	s.status.Lock()
	defer s.status.Unlock()
	s.eraseStatus()
	_, err := fmt.Fprintln(out, line)
	return err
}

// showProgress keeps a line of status up to date, if stderr is a terminal, until done is called.
// It calls status on another goroutine.
func (s *program) showProgress(status func(elapsed time.Duration) string) (done func()) {
	if !s.stderrIsTerminal() {
		return func() {}
	}
	stop, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for start := time.Now(); ; {
			select {
			case <-time.After(progressEvery):
				line := status(time.Since(start))
				s.status.Lock()
				fmt.Fprintf(s.stderr, "\r%-*s", s.status.width, line)
				s.status.width = max(s.status.width, len(line))
				s.status.Unlock()
			case <-stop:
				return
			}
		}
	}()
	return func() {
		close(stop)
		<-stopped
		s.status.Lock()
		defer s.status.Unlock()
		s.eraseStatus()
	}
}

// showElapsed is showProgress for work that can't be measured. It shows a status such as "Checking: 3s".
func (s *program) showElapsed(doing string) (done func()) {
	return s.showProgress(func(elapsed time.Duration) string {
		return fmt.Sprint(doing, ": ", elapsed.Truncate(time.Second))
	})
}

// withProgress is slices.All for a slow loop. Meanwhile it shows a status such as "Writing: 3 of 20".
func withProgress[T any](s *program, doing string, items []T) iter.Seq2[int, T] {
	return func(yield func(int, T) bool) {
		var current atomic.Int64
		defer s.showProgress(func(time.Duration) string {
			return fmt.Sprintf("%s: %d of %d", doing, current.Load()+1, len(items))
		})()
		for i, item := range items {
			current.Store(int64(i))
			if !yield(i, item) {
				return
			}
		}
	}
}
