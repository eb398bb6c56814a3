package bots

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

const (
	// longestAnswer is in bytes, and bounds the memory that a bot can make us use.
	longestAnswer = 4096
	// exitGrace is how long a bot has to finish once its input is closed.
	exitGrace = 500 * time.Millisecond
)

// launcher runs the command beside a watchdog, in a session of their own. When the pipe on
// descriptor 3 closes, which it does however this program ends, the watchdog kills the session's
// process groups, and its own last. No system call does that, so it finds them in /proc, where a
// process's line has its name in brackets, then state, parent, group, session and dozens more.
const launcher = `(
	trap '' HUP INT TERM
	read -r _ <&3
	others=$(cat /proc/[0-9]*/stat | LC_ALL=C sed -n "s/.*) . [0-9]* \([0-9]*\) $$ .\{40,\}/-\1/p" | grep -vx -e -$$)
	kill -s KILL -- $others -$$
) </dev/null >/dev/null 2>&1 &
exec sh -c "$1" 3<&-`

var (
	errNotReading = errors.New("stopped reading its input")
	errNoAnswer   = errors.New("gave no answer")
)

// process is a running command. Its errors are worded to follow "the bot".
type process struct {
	input, output *pipe
	lifeline      *os.File // Closing it makes the watchdog kill the session.
	lines         *bufio.Reader
	exited        chan struct{}
	status        error // Valid once it has exited.
	stopOnce      sync.Once
}

func start(command string, stderr io.Writer) (*process, error) {
	var reads, writes [3]*os.File
	for i := range reads {
		var err error
		if reads[i], writes[i], err = os.Pipe(); err != nil {
			return nil, err
		}
	}
	cmd := exec.Command("sh", "-c", launcher, "sh", command)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = reads[0], writes[1], stderr
	cmd.ExtraFiles = reads[2:]
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // With no terminal, it can't draw on ours.
	cmd.WaitDelay = exitGrace / 2
	p := &process{input: &pipe{file: writes[0]}, output: &pipe{file: reads[1]}, lifeline: writes[2], exited: make(chan struct{})}
	p.lines = bufio.NewReaderSize(p.output, longestAnswer)
	err := cmd.Start()
	closeAll(reads[0], writes[1], reads[2])
	if err != nil {
		closeAll(p.input.file, p.output.file, p.lifeline)
		return nil, err
	}
	go func() {
		p.status = cmd.Wait()
		close(p.exited)
	}()
	return p, nil
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		file.Close()
	}
}

func (p *process) send(lines []byte, timeout time.Duration) error {
	p.input.setTimeout(timeout)
	err := p.input.write(lines)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return errNotReading
	} else if err != nil {
		return p.explainBrokenPipe("closed its input")
	}
	return nil
}

// receive returns the one line that answers what was sent.
func (p *process) receive(timeout time.Duration) (string, error) {
	p.output.setTimeout(timeout)
	line, err := p.lines.ReadSlice('\n')
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return "", fmt.Errorf("%w within %v (does it end the line, and flush?)", errNoAnswer, timeout)
	case errors.Is(err, bufio.ErrBufferFull):
		return "", fmt.Errorf("flooded its output with a line of over %d bytes", longestAnswer)
	case err != nil:
		return "", p.explainBrokenPipe("closed its output")
	case p.lines.Buffered() > 0:
		return "", errors.New("flooded its output with more than one line (only a step is answered, and standard error is for notes)")
	}
	return string(line), nil
}

// explainBrokenPipe returns an error that says how the process exited or, if it is still running, one
// whose text is the argument.
func (p *process) explainBrokenPipe(otherwise string) error {
	if !p.exitsWithin(exitGrace) {
		return errors.New(otherwise)
	}
	exit := new(exec.ExitError)
	if !errors.As(p.status, &exit) {
		return errors.New("exited (does it read on until its input is closed?)")
	}
	shellsReason := map[int]string{126: "can its command be run?", 127: "is its command spelled right?"}
	return fmt.Errorf("exited (%w): %s", exit, cmp.Or(shellsReason[exit.ExitCode()], "it seems to have crashed"))
}

// stop closes the command's input, gives it the grace time to exit, and kills it. Any goroutine may call it.
func (p *process) stop(grace time.Duration) {
	p.stopOnce.Do(func() {
		if grace > 0 {
			p.input.file.Close()
			p.exitsWithin(grace)
		}
		p.lifeline.Close()
		p.exitsWithin(exitGrace)
		closeAll(p.input.file, p.output.file) // Closed last, or the bot would print a broken-pipe error as it dies.
	})
}

func (p *process) exitsWithin(timeout time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(timeout):
		return false
	}
}

// waitParts is how many short deadlines make up one wait. A single deadline would pass while this program is
// suspended by Ctrl-Z, and the bot would be blamed.
const waitParts = 10

// pipe is our end of a pipe to or from a bot, with a timeout.
type pipe struct {
	file *os.File
	part time.Duration
	left int
}

// setTimeout limits the total time of the reads or writes that follow.
func (p *pipe) setTimeout(timeout time.Duration) {
	p.part = timeout / waitParts
	p.left = waitParts
	p.startPart()
}

func (p *pipe) startPart() {
	p.left--
	_ = p.file.SetDeadline(time.Now().Add(p.part)) // If the file is closed, the next read or write reports that.
}

// shouldRetry reports whether an error only ended one part of the wait. If so, it starts the next part.
func (p *pipe) shouldRetry(err error) bool {
	if p.left == 0 || !errors.Is(err, os.ErrDeadlineExceeded) {
		return false
	}
	p.startPart()
	return true
}

func (p *pipe) Read(data []byte) (int, error) {
	for {
		if n, err := p.file.Read(data); !p.shouldRetry(err) {
			return n, err
		}
	}
}

func (p *pipe) write(data []byte) error {
	for {
		n, err := p.file.Write(data)
		if data = data[n:]; !p.shouldRetry(err) {
			return err
		}
	}
}
