package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// terminal is a window, and the link to it.
type terminal struct {
	size    pty.Winsize
	replies map[string]string // The answer to each query.
	rate    int               // Bytes a second, or 0 for no limit.
}

// process is a game on a pty. Its output is kept with the time at which each
// piece came, and emulated only afterwards, so that measuring costs it no time.
type process struct {
	cmd *exec.Cmd
	pty *os.File
	terminal
	started time.Time
	limit   atomic.Int64 // The link's current bytes a second, or 0 for no limit.

	lock   sync.Mutex
	chunks []chunk

	emulator *vt.Emulator
	emulated int // How many chunks the emulator has been given.
}

type chunk struct {
	at   time.Time
	data []byte
}

func start(command []string, home string, t terminal) (*process, error) {
	p := &process{cmd: exec.Command(command[0], command[1:]...), terminal: t}
	p.cmd.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "HOME=" + home, "PACMAZE_HOME=" + home}
	var err error
	p.started = time.Now()
	if p.pty, err = pty.StartWithSize(p.cmd, &t.size); err != nil {
		return nil, err
	}
	p.limit.Store(int64(t.rate))
	go p.read()
	return p, nil
}

func (p *process) read() {
	buffer := make([]byte, 1<<16)
	var tail []byte // A query may span two reads.
	for {
		size, rate := len(buffer), p.limit.Load()
		if rate > 0 {
			size = int(rate / 50)
		}
		n, err := p.pty.Read(buffer[:size])
		if err != nil {
			return
		}
		if rate > 0 {
			time.Sleep(time.Duration(n) * time.Second / time.Duration(rate))
		}
		now := time.Now()
		p.lock.Lock()
		p.chunks = append(p.chunks, chunk{now, bytes.Clone(buffer[:n])})
		p.lock.Unlock()
		seen := append(tail, buffer[:n]...)
		for query, reply := range p.replies {
			if count := bytes.Count(seen, []byte(query)) - bytes.Count(tail, []byte(query)); count > 0 {
				p.press(strings.Repeat(reply, count))
			}
		}
		tail = seen[max(len(seen)-64, 0):]
	}
}

func (p *process) stop() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
	p.pty.Close()
}

// press sends keys and returns when it did.
func (p *process) press(keys string) time.Time {
	now := time.Now()
	_, _ = p.pty.WriteString(keys) // A game that has died shows as one that doesn't respond.
	return now
}

// frames calls visit with the screen after each piece of output that came after some time, until it returns false.
func (p *process) frames(after time.Time, visit func(at time.Time, screen string) bool) {
	if p.emulator == nil {
		p.emulator = vt.NewEmulator(int(p.size.Cols), int(p.size.Rows))
		// The emulator's replies must be read, but are too late to use.
		go func() { _, _ = io.Copy(io.Discard, p.emulator) }()
	}
	p.lock.Lock()
	chunks := p.chunks[p.emulated:]
	p.lock.Unlock()
	for _, c := range chunks {
		_, _ = p.emulator.Write(c.data)
		p.emulated++
		if c.at.After(after) && !visit(c.at, p.emulator.String()) {
			return
		}
	}
}

// shown returns how long after some time the screen first passed a test. A second call
// continues from where the first stopped.
func (p *process) shown(after time.Time, test func(screen string) bool) (time.Duration, error) {
	var when time.Time
	p.frames(after, func(at time.Time, screen string) bool {
		if test(screen) {
			when = at
		}
		return when.IsZero()
	})
	if when.IsZero() {
		return 0, errors.New("what was awaited never showed")
	}
	return when.Sub(after), nil
}

// usage is what a process has used since it started.
type usage struct {
	at      time.Time
	cpu     time.Duration
	written int
}

func (p *process) usage() usage {
	u := usage{at: time.Now()}
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.cmd.Process.Pid))
	for _, thread := range threads {
		if fields := strings.Fields(readFile(thread)); len(fields) > 0 {
			nanoseconds, _ := strconv.ParseInt(fields[0], 10, 64)
			u.cpu += time.Duration(nanoseconds)
		}
	}
	p.lock.Lock()
	defer p.lock.Unlock()
	for _, c := range p.chunks {
		u.written += len(c.data)
	}
	return u
}

// since returns the CPU in percent of a core, and the bytes a second, from an earlier usage.
func (u usage) since(before usage) (cpu, rate float64) {
	seconds := u.at.Sub(before.at).Seconds()
	return 100 * (u.cpu - before.cpu).Seconds() / seconds, float64(u.written-before.written) / seconds
}

func (p *process) peakMegabytes() float64 {
	_, rest, _ := strings.Cut(readFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid)), "VmHWM:")
	var kibibytes float64
	_, _ = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024 / 1e6
}

func readFile(path string) string {
	data, _ := os.ReadFile(path) // A thread may have just ended.
	return string(data)
}
