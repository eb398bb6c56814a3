package cli

import (
	"fmt"
	"os"
	"time"

	"pacmaze/internal/term"
)

// progressEvery is also how long a run may take before it shows any progress.
const progressEvery = 300 * time.Millisecond

// showProgress keeps a line of status up to date, if stderr is a terminal, until done is called.
func (s *program) showProgress(status func(elapsed time.Duration) string) (done func()) {
	if file, ok := s.stderr.(*os.File); !ok || !term.IsTerminal(file) {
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
