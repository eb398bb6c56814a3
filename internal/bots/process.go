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
	// longestAnswer bounds what a bot can make us hold.
	longestAnswer = 4096
	// lastWords is how long a bot has to finish once its input is closed.
	lastWords = 500 * time.Millisecond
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
	errDeaf   = errors.New("stopped reading its input")
	errSilent = errors.New("gave no answer")
)

// process is a running command. Its errors say what it did, to follow "the bot".
type process struct {
	input, output *pipe
	lifeline      *os.File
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
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.ExtraFiles = reads[0], writes[1], stderr, reads[2:]
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // With no terminal, it can't draw on ours.
	cmd.WaitDelay = lastWords / 2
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

func (p *process) send(lines []byte, patience time.Duration) error {
	p.input.allow(patience)
	err := p.input.write(lines)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return errDeaf
	} else if err != nil {
		return p.gone("closed its input")
	}
	return nil
}

// receive returns the one line that answers what was sent.
func (p *process) receive(patience time.Duration) (string, error) {
	p.output.allow(patience)
	line, err := p.lines.ReadSlice('\n')
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return "", fmt.Errorf("%w within %v (does it end the line, and flush?)", errSilent, patience)
	case errors.Is(err, bufio.ErrBufferFull):
		return "", fmt.Errorf("flooded its output with a line of over %d bytes", longestAnswer)
	case err != nil:
		return "", p.gone("closed its output")
	case p.lines.Buffered() > 0:
		return "", errors.New("flooded its output with more than one line (only a step is answered, and standard error is for notes)")
	}
	return string(line), nil
}

// gone says why a pipe broke.
func (p *process) gone(otherwise string) error {
	select {
	case <-p.exited:
	case <-time.After(lastWords):
		return errors.New(otherwise)
	}
	exit := new(exec.ExitError)
	if !errors.As(p.status, &exit) {
		return errors.New("exited (does it read on until its input is closed?)")
	}
	shellsReason := map[int]string{126: "can its command be run?", 127: "is its command spelled right?"}
	return fmt.Errorf("exited (%w): %s", exit, cmp.Or(shellsReason[exit.ExitCode()], "it seems to have crashed"))
}

// stop kills the command, after some time to end on its closed input. Any goroutine may call it.
func (p *process) stop(grace time.Duration) {
	p.stopOnce.Do(func() {
		if grace > 0 {
			p.input.file.Close()
			p.await(grace)
		}
		p.lifeline.Close()
		p.await(lastWords)
		closeAll(p.input.file, p.output.file) // Only now, or it would die complaining of a broken pipe.
	})
}

func (p *process) await(patience time.Duration) {
	select {
	case <-p.exited:
	case <-time.After(patience):
	}
}
