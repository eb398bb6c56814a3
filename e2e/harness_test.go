// Package e2e tests the real binary, on a pty with a terminal emulator behind it.
package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// patience only keeps a broken test from hanging. No test measures speed.
const patience = 30 * time.Second

// What a terminal sends for these keys.
const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	enter, esc            = "\r", "\x1b"
	ctrlC, ctrlZ          = "\x03", "\x1a"
)

var binary string

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "16") // The tests mostly wait for a game's clock. The command line can still overrule this.
	os.Exit(buildAndRun(m))
}

func buildAndRun(m *testing.M) int {
	dir, err := os.MkdirTemp("", "pacmaze-e2e")
	if err != nil {
		fmt.Println(err)
		return 1
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary = filepath.Join(dir, "pacmaze")
	if out, err := exec.Command("go", "build", "-o", binary, "..").CombinedOutput(); err != nil {
		fmt.Printf("%s%v\n", out, err)
		return 1
	}
	return m.Run()
}

// user is a player with a data folder, a working folder and an environment of their own.
type user struct {
	t         *testing.T
	home, dir string
	env       []string
	link      link
	window    pty.Winsize
}

func newUser(t *testing.T, env ...string) *user {
	t.Helper()
	return &user{t: t, home: filepath.Join(t.TempDir(), "home"), dir: t.TempDir(), env: env, window: pty.Winsize{Cols: 80, Rows: 24}}
}

func (u *user) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = u.dir
	cmd.Env = append([]string{"PATH=" + os.Getenv("PATH"), "PACMAZE_HOME=" + u.home, "TERM=xterm-256color", "LANG=C.UTF-8"}, u.env...)
	return cmd
}

// needs skips the test where a program is missing.
func (u *user) needs(program string) {
	u.t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		u.t.Skip(err)
	}
}

// write makes a file in the working folder.
func (u *user) write(name, content string) {
	u.t.Helper()
	if err := os.WriteFile(filepath.Join(u.dir, name), []byte(content), 0o644); err != nil {
		u.t.Fatal(err)
	}
}

// run runs a command with no terminal.
func (u *user) run(args ...string) (stdout, stderr string, status int) {
	u.t.Helper()
	var out, errs bytes.Buffer
	cmd := u.command(binary, args...)
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = &out, &errs, &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Run(); cmd.ProcessState == nil {
		u.t.Fatal(err)
	}
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

// terminal is a program running in a window, which is 80x24 unless its user says otherwise.
type terminal struct {
	t      *testing.T
	cmd    *exec.Cmd
	pty    *os.File
	exited chan struct{}
	held   sync.Mutex // While it is, the terminal reads nothing.

	lock     sync.Mutex
	emulator *vt.Emulator
	output   []byte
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
	go u.link.carryOutput(term)
	go u.link.carryAnswers(term)
	go func() {
		_ = cmd.Wait()
		close(term.exited)
	}()
	u.t.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-term.exited
		term.pty.Close()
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

func (term *terminal) Write(data []byte) (int, error) {
	term.lock.Lock()
	defer term.lock.Unlock()
	term.output = append(term.output, data...)
	return term.emulator.Write(data)
}

func (term *terminal) screen() string {
	term.lock.Lock()
	defer term.lock.Unlock()
	return term.emulator.String()
}

// written returns every byte that the program has written.
func (term *terminal) written() string {
	term.lock.Lock()
	defer term.lock.Unlock()
	return string(term.output)
}

func (term *terminal) send(keys string) {
	term.t.Helper()
	if _, err := term.pty.WriteString(keys); err != nil {
		term.t.Fatal(err)
	}
}

func (term *terminal) await(what string, happened func() bool) {
	term.t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			term.t.Fatalf("waited in vain for %s:\n%s", what, term.screen())
		}
	}
}

// expect waits until the screen shows each text.
func (term *terminal) expect(texts ...string) {
	term.t.Helper()
	for _, text := range texts {
		term.await(fmt.Sprintf("%q", text), func() bool { return strings.Contains(term.screen(), text) })
	}
}

// expectGone waits until the screen no longer shows a text.
func (term *terminal) expectGone(text string) {
	term.t.Helper()
	term.await(fmt.Sprintf("%q to go", text), func() bool { return !strings.Contains(term.screen(), text) })
}

func (term *terminal) resize(columns, rows int) {
	term.t.Helper()
	term.lock.Lock()
	term.emulator.Resize(max(columns, 80), max(rows, 24)) // It can't take a frame that is larger than itself.
	term.lock.Unlock()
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
