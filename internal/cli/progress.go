package cli

import (
	"fmt"
	"os"
	"time"

	"pacmaze/internal/ui/term"
)

// progressEvery is also how long a run may take before it shows any progress.
const progressEvery = 300 * time.Millisecond

func (s *program) stderrIsTerminal() bool {
	file, ok := s.stderr.(*os.File)
	return ok && term.IsTerminal(file)
}

// warnOverProgress puts a line in the place of a shorter status, which then goes on below it.
func (s *program) warnOverProgress(line string) {
	if s.stderrIsTerminal() {
		fmt.Fprint(s.stderr, "\r")
	}
	s.warn(line)
}

// showProgress keeps a line of status up to date, if stderr is a terminal, until done is called.
func (s *program) showProgress(status func(elapsed time.Duration) string) (done func()) {
	if !s.stderrIsTerminal() {
		return func() {}
	}
	stop, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		start, width := time.Now(), 0
		for {
			select {
			case <-time.After(progressEvery):
				line := status(time.Since(start))
				fmt.Fprintf(s.stderr, "\r%-*s", width, line)
				width = max(width, len(line))
			case <-stop:
				if width > 0 {
					fmt.Fprintf(s.stderr, "\r%*s\r", width, "")
				}
				return
			}
		}
	}()
	return func() {
		close(stop)
		<-stopped
	}
}
