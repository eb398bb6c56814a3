package main

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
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

func (c contender) start() (*process, error) {
	p := &process{cmd: exec.Command(c.command[0], c.command[1:]...), terminal: c.terminal}
	p.cmd.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "HOME=" + c.home, "PACMAZE_HOME=" + c.home}
	var err error
	p.started = time.Now()
	if p.pty, err = pty.StartWithSize(p.cmd, &p.size); err != nil {
		return nil, err
	}
	p.limit.Store(int64(p.rate))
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

// screens yields the screen after each piece of output that came after some time.
func (p *process) screens(after time.Time) iter.Seq2[time.Time, string] {
	if p.emulator == nil {
		p.emulator = vt.NewEmulator(int(p.size.Cols), int(p.size.Rows))
		// The emulator's replies must be read, but are too late to use.
		go func() { _, _ = io.Copy(io.Discard, p.emulator) }()
	}
	return func(yield func(time.Time, string) bool) {
		for _, c := range p.output()[p.emulated:] {
			_, _ = p.emulator.Write(c.data)
			p.emulated++
			if c.at.After(after) && !yield(c.at, p.emulator.String()) {
				return
			}
		}
	}
}

// output returns what the game has written so far.
func (p *process) output() []chunk {
	p.lock.Lock()
	defer p.lock.Unlock()
	return p.chunks
}

// shown returns how long after some time one of the texts first showed. A second call continues from where the first stopped.
func (p *process) shown(after time.Time, texts ...string) (time.Duration, error) {
	for at, screen := range p.screens(after) {
		if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(screen, text) }) {
			return at.Sub(after), nil
		}
	}
	return 0, fmt.Errorf("%q never showed", texts)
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
		var running time.Duration
		_, _ = fmt.Sscan(readFile(thread), &running)
		u.cpu += running
	}
	for _, c := range p.output() {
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
