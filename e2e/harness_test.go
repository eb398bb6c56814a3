// Package e2e tests the real binary, on a pty with a terminal emulator behind it.
package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"syscall"
	"testing"
	"time"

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
	// The tests mostly wait for a game's clock, unless the race detector makes them work. The command line overrules this.
	if _ = flag.Set("test.parallel", "40"); raceDetecting() {
		_ = flag.Set("test.parallel", "12")
	}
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
	if out, err := exec.Command("go", "build", fmt.Sprint("-race=", raceDetecting()), "-o", binary, "..").CombinedOutput(); err != nil {
		fmt.Printf("%s%v\n", out, err)
		return 1
	}
	return m.Run()
}

// raceDetecting reports whether the tests were built with -race.
func raceDetecting() bool {
	build, _ := debug.ReadBuildInfo()
	return slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// failOnRaces returns the setting that makes a race in the binary fail a test, however the program ends.
func failOnRaces(t *testing.T) (env string) {
	t.Helper()
	log := filepath.Join(t.TempDir(), "race")
	t.Cleanup(func() {
		reports, _ := filepath.Glob(log + ".*")
		for _, path := range reports {
			report, _ := os.ReadFile(path)
			t.Errorf("the binary has a race:\n%s", report)
		}
	})
	return "GORACE=atexit_sleep_ms=0 log_path='" + log + "'"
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
	env = append(env, failOnRaces(t))
	return &user{t: t, home: filepath.Join(t.TempDir(), "home"), dir: t.TempDir(), env: env, window: pty.Winsize{Cols: 80, Rows: 24}}
}

func (u *user) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = u.dir
	cmd.Env = append([]string{
		"PATH=" + os.Getenv("PATH"), "PACMAZE_HOME=" + u.home, "TERM=xterm-256color", "LANG=C.UTF-8",
		"SSH_CONNECTION=test", // This keeps the game away from the developer's clipboard.
	}, u.env...)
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
