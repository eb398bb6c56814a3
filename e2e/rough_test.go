package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// screens says how to get to each screen from the menu: keys, then what they show, in turn.
var screens = map[string][]string{
	"menu":        {"", "EXIT PACMAN"},
	"help":        {"?", "HELP"},
	"arcade":      {"1", "SCORE"},
	"editor":      {"2", "default.pac"},
	"test-play":   {"2", "default.pac", "\x10", "SCORE"},
	"scores":      {"3", "HIGH SCORES"},
	"credits":     {"4", "Namco"},
	"puzzle menu": {"p", "Puzzle of the day"},
	"puzzle":      {"t", "MOVES"},
	"my levels":   {"l", "corridor.pac"},
	"name prompt": {"l", "corridor.pac", enter + right, "NAME"},
	"options":     {"o", "Missed-turn"},
	"replay":      {"3", "Fixture", "1", "REPLAY"},
}

// onEveryScreen runs a test once for each. Open starts the program with a command, and gets there.
func onEveryScreen(t *testing.T, test func(t *testing.T, u *user, open func(*terminal) (shows string))) {
	t.Helper()
	t.Parallel()
	for name, steps := range screens {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			u.installFormat1()
			if err := os.WriteFile(filepath.Join(u.home, "levels", "corridor.pac"), []byte(corridor), 0o644); err != nil {
				t.Fatal(err)
			}
			test(t, u, func(term *terminal) string {
				term.expect("EXIT PACMAN")
				for i := 0; i < len(steps); i += 2 {
					term.send(steps[i])
					term.expect(steps[i+1])
				}
				return steps[len(steps)-1]
			})
		})
	}
}

func TestEveryScreenSurvivesRoughInput(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, u *user, open func(*terminal) string) {
		t.Helper()
		term := u.start()
		shows := open(term)
		// Each sequence is written whole, or the link's answer to a query could land inside it.
		term.send("\xff\xfe\xc3\x1b[I\x1b[99;99;99~\x1b]11;rgb:0/0/0\a\x1b[1;9Q")
		term.send("\x1b[200~" + strings.Repeat("q:q!\r5", 40_000) + "\x1b[201~")
		term.resize(1, 1)
		term.expectGone(shows)
		term.resize(40, 10)
		term.expect("80x24")
		term.resize(130, 40)
		term.expect(shows)
		term.resize(80, 24)
		// The editor asks first if there is unsaved work, and leaves a test-play first.
		term.send(strings.Repeat(ctrlC, 4))
		if status := term.wait(); status != 0 {
			t.Errorf("exit status %d:\n%s", status, term.screen())
		}
		term.expectRestored()
	})
}

func TestEveryScreenSuspendsAndComesBack(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, u *user, open func(*terminal) string) {
		t.Helper()
		term := u.startCommand(u.command("sh", "-i"))
		term.send(binary + "\n")
		shows := open(term)
		term.send(ctrlZ)
		term.expectRestored()
		term.expect("Stopped")
		term.send("fg\n")
		term.expect(shows)
		if shows == "SCORE" {
			term.expect("PAUSED")
		}
		term.send(ctrlC + ctrlC)
		term.expectRestored()
	})
}

func TestEveryScreenEndsOnSIGTERM(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, u *user, open func(*terminal) string) {
		t.Helper()
		term := u.start()
		open(term)
		term.signal(syscall.SIGTERM)
		if status := term.wait(); status != 128+int(syscall.SIGTERM) {
			t.Errorf("exit status %d", status)
		}
		term.expectRestored()
	})
}

func TestEveryScreenEndsWithItsTerminal(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, u *user, open func(*terminal) string) {
		t.Helper()
		term := u.start()
		open(term)
		term.hangUp()
		if status := term.wait(); status != 128+int(syscall.SIGHUP) {
			t.Errorf("exit status %d", status)
		}
	})
}

func TestCtrlZWithNoShellWaitsForEnter(t *testing.T) {
	t.Parallel()
	term := newUser(t).start("play", "level1")
	term.expect("SCORE")
	term.send(ctrlZ)
	term.expect("Press Enter")
	term.expectRestored()
	term.send(enter)
	term.expect("PAUSED")
}

func TestATerminalThatCannotBeTakenBackCountsAsClosed(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	// The shell takes the SIGHUP, so the game finds out only by trying the terminal.
	term := u.startCommand(u.command("sh", "-c", `trap : HUP; "$0"; exit $?`, binary))
	term.expect("EXIT PACMAN")
	term.send(ctrlZ)
	term.expect("Press Enter")
	term.hangUp()
	if status := term.wait(); status != 128+int(syscall.SIGHUP) {
		t.Errorf("exit status %d", status)
	}
}

func TestEveryWayOutKeepsTheGameForContinue(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*terminal){
		":q":      func(term *terminal) { term.send(":q" + enter); term.expect("CONTINUE"); term.send("5") },
		"Ctrl-C":  func(term *terminal) { term.send(ctrlC) },
		"hang-up": (*terminal).hangUp,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			term := u.start()
			term.expect("EXIT PACMAN")
			term.send("1" + left)
			term.awaitScreen("a score", scored.MatchString)
			term.send(" ")
			term.expect("PAUSED", "play on  :q")
			paused := term.screen()
			leave(term)
			term.wait()
			again := u.start()
			again.expect("CONTINUE")
			again.send("c")
			again.expect("PAUSED", regexp.MustCompile(`SCORE \d+`).FindString(paused), regexp.MustCompile(`seed \d+`).FindString(paused))
		})
	}
}

func TestTerminalsAndLocales(t *testing.T) {
	t.Parallel()
	for env, forbidden := range map[string]string{
		"TERM=foot": "", "TERM=xterm-kitty": "", "TERM=tmux-256color": "", "TERMINFO=/nowhere": "",
		"TERM=linux": `\$<|\x1b\[\?1049`, "LC_ALL=C": `[^\x00-\x7f]`, "NO_COLOR=1": `\x1b\[[0-9;]*[34][0-8][;m]`,
	} {
		t.Run(env, func(t *testing.T) {
			t.Parallel()
			term := newUser(t, env).winCorridor()
			term.send(ctrlC)
			term.wait()
			term.expectRestored()
			if found := regexp.MustCompile(forbidden).FindString(term.written()); found != "" {
				t.Errorf("it wrote %q", found)
			}
		})
	}
}

func TestNoUsableTerminalGetsAPlainMessage(t *testing.T) {
	t.Parallel()
	dumb := newUser(t, "TERM=dumb").start()
	if dumb.expect("TERM=dumb"); dumb.wait() != 1 || strings.Contains(dumb.written(), esc) {
		t.Errorf("it wrote %q", dumb.written())
	}
	for _, args := range [][]string{nil, {"play", "level1"}, {"edit"}} {
		if stdout, stderr, status := newUser(t).run(args...); status != 1 || stdout != "" || !strings.Contains(stderr, "no terminal") {
			t.Errorf("%v: status %d: %s%s", args, status, stdout, stderr)
		}
	}
}

func TestTheScriptRunsFromAnywhereOrSaysHowToGetGo(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	checkout := filepath.Join(u.dir, "a checkout")
	script, err := os.ReadFile("../pacman.sh")
	if err == nil {
		err = os.CopyFS(checkout, os.DirFS("testdata/tiny-module"))
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(checkout, "pacman.sh"), script, 0o755)
	}
	if err != nil {
		t.Fatal(err)
	}
	u.write("a checkout/go.mod", "module tiny\n")
	run := func(shell string) string {
		cmd := u.command("sh", "-c", shell)
		cmd.Env = os.Environ()
		out, err := cmd.CombinedOutput()
		return fmt.Sprint(string(out), err)
	}
	const onlyBasics = `mkdir bin; for tool in dirname readlink; do ln -s "$(command -v $tool)" bin; done; PATH=$PWD/bin `
	if got := run(`ln -s "a checkout/pacman.sh" link; ` + onlyBasics + `/bin/sh ./link`); !strings.Contains(got, "go.dev/dl") || !strings.Contains(got, "status 1") {
		t.Errorf("without Go: %s", got)
	}
	if got := run(`sh ./link one "two words"`); got != "[one two words]\n<nil>" {
		t.Errorf("with Go: %s", got)
	}
}

func TestAGameInTheBackgroundLeavesTheTerminalAloneAndCanBeKilled(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	term := u.startCommand(u.command("bash", "--norc", "-i", "-b"))
	term.send(binary + "\n")
	term.expect("EXIT PACMAN")
	term.send("1" + left)
	term.awaitScreen("a score", scored.MatchString)
	term.send(ctrlZ)
	term.expect("Stopped")
	term.send("clear; bg\n")
	term.awaitJob("Stopped", 2)
	term.send("kill %1\n")
	term.awaitJob("Exit 143", 1)
	if saves, _ := filepath.Glob(filepath.Join(u.home, "saves", "*.save")); len(saves) != 1 || strings.Count(term.written(), "\x1b[?1049h") != 1 {
		t.Errorf("saved games: %v; output: %q", saves, term.screen())
	}
}
