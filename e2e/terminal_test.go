package e2e

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// terminal is a program running in a window, which is 80x24 unless its user says otherwise.
type terminal struct {
	t      *testing.T
	cmd    *exec.Cmd
	pty    *os.File
	exited chan struct{}
	held   sync.Mutex // While it is, the terminal reads nothing.

	lock   sync.Mutex
	output strings.Builder
	unseen [][]byte // Reads that the emulator has yet to get.

	// The test's goroutine emulates, so that a busy machine doesn't hold up the answers and pass for a slow link.
	emulator *vt.Emulator
	shown    string
}

// start runs pacmaze in a terminal.
func (u *user) start(args ...string) *terminal {
	u.t.Helper()
	return u.startCommand(u.command(binary, args...))
}

func (u *user) startCommand(cmd *exec.Cmd) *terminal {
	u.t.Helper()
	master, err := pty.StartWithSize(cmd, &u.window)
	if err != nil {
		u.t.Fatal(err)
	}
	term := &terminal{t: u.t, cmd: cmd, pty: pollable(master), exited: make(chan struct{}), emulator: vt.NewEmulator(int(u.window.Cols), int(u.window.Rows))}
	go u.link.carry(term)
	go func() { _, _ = io.Copy(io.Discard, term.emulator) }() // The link has answered already.
	go func() {
		_ = cmd.Wait()
		close(term.exited)
	}()
	u.t.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-term.exited
		term.pty.Close()
		_ = term.emulator.InputPipe().(io.Closer).Close() // Unlike the emulator's own Close, it is safe during a read.
	})
	return term
}

// pollable reopens a pty so that closing it ends a read, and so really hangs up.
func pollable(master *os.File) *os.File {
	defer master.Close()
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	fd, _ := syscall.Dup(int(master.Fd()))
	syscall.CloseOnExec(fd)
	_ = syscall.SetNonblock(fd, true)
	return os.NewFile(uintptr(fd), "pty")
}

func (term *terminal) receive(data []byte) {
	term.lock.Lock()
	defer term.lock.Unlock()
	term.output.Write(data)
	term.unseen = append(term.unseen, bytes.Clone(data))
}

// emulate brings the screen up to date by at most so many reads, and reports whether there were any.
func (term *terminal) emulate(most int) bool {
	term.lock.Lock()
	reads := term.unseen[:min(most, len(term.unseen))]
	term.unseen = term.unseen[len(reads):]
	term.lock.Unlock()
	if len(reads) > 0 {
		_, _ = term.emulator.Write(bytes.Join(reads, nil))
		term.shown = term.emulator.String()
	}
	return len(reads) > 0
}

func (term *terminal) screen() string {
	term.emulate(math.MaxInt)
	return term.shown
}

// written returns every byte that the program has written.
func (term *terminal) written() string {
	term.lock.Lock()
	defer term.lock.Unlock()
	return term.output.String()
}

func (term *terminal) send(keys string) {
	term.t.Helper()
	term.screen() // What showed before the keys is none of their doing.
	if _, err := term.pty.WriteString(keys); err != nil {
		term.t.Fatal(err)
	}
}

func (term *terminal) await(what string, happened func() bool) {
	term.t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			term.t.Fatalf("waited in vain for %s:\n%s", what, term.screen())
		}
	}
}

// awaitScreen tries the screen after every read, so that it misses nothing that shows only for a while.
func (term *terminal) awaitScreen(what string, wanted func(screen string) bool) {
	term.t.Helper()
	term.await(what, func() bool {
		for !wanted(term.shown) {
			if !term.emulate(1) {
				return false
			}
		}
		return true
	})
}

// expect waits until the screen shows each text.
func (term *terminal) expect(texts ...string) {
	term.t.Helper()
	for _, text := range texts {
		term.awaitScreen(fmt.Sprintf("%q", text), func(screen string) bool { return strings.Contains(screen, text) })
	}
}

// expectGone waits until the screen no longer shows a text.
func (term *terminal) expectGone(text string) {
	term.t.Helper()
	term.awaitScreen(fmt.Sprintf("%q to go", text), func(screen string) bool { return !strings.Contains(screen, text) })
}

func (term *terminal) resize(columns, rows int) {
	term.t.Helper()
	term.screen()
	term.emulator.Resize(max(columns, 80), max(rows, 24)) // It can't take a frame that is larger than itself.
	term.shown = term.emulator.String()
	term.control(func(fd int) error { return setSize(fd, columns, rows) })
}

func (term *terminal) control(use func(fd int) error) {
	term.t.Helper()
	conn, err := term.pty.SyscallConn()
	if err == nil {
		_ = conn.Control(func(fd uintptr) { err = use(int(fd)) })
	}
	if err != nil {
		term.t.Fatal(err)
	}
}

func (term *terminal) signal(sig syscall.Signal) {
	term.t.Helper()
	if err := term.cmd.Process.Signal(sig); err != nil {
		term.t.Fatal(err)
	}
}

// hangUp closes the terminal's window.
func (term *terminal) hangUp() { term.pty.Close() }

// wait waits for the program to end, and returns its exit status.
func (term *terminal) wait() int {
	term.t.Helper()
	select {
	case <-term.exited:
	case <-time.After(patience):
		term.t.Fatalf("the program is still running:\n%s", term.screen())
	}
	return term.cmd.ProcessState.ExitCode()
}
