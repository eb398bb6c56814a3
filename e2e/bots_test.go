package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

type matchReport struct {
	Games, Won, Faults int
	Results            []struct {
		Result string
		Score  int
	}
}

func (r matchReport) count(result string) (n int) {
	for _, game := range r.Results {
		if game.Result == result {
			n++
		}
	}
	return n
}

func (u *user) arena(args ...string) (report matchReport) {
	u.t.Helper()
	stdout, stderr, status := u.run(append([]string{"arena", "--json", "--step-time", "30s"}, args...)...)
	if err := json.Unmarshal([]byte(stdout), &report); err != nil || status != 0 || report.Faults > 0 {
		u.t.Fatalf("status %d: %s%s", status, stdout, stderr)
	}
	return report
}

func TestTheExampleGhostsCatchTheAutopilotMoreOftenThanOurs(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	team := filepath.Join(u.dir, "ghostteam")
	if out, err := exec.Command("go", "build", "-o", team, "../examples/ghostteam").CombinedOutput(); err != nil {
		t.Fatalf("%s%v", out, err)
	}
	ours, theirs := u.arena("level2", "--games", "4"), u.arena("level2", "--games", "4", "--ghosts", team, "--replays", "games")
	if theirs.count("caught") <= ours.count("caught") {
		t.Errorf("%+v against our %+v", theirs, ours)
	}
	if stdout, stderr, status := u.run("replay", "--verify", "games/seed-3.replay"); status != 0 {
		t.Error(stdout, stderr)
	}
}

func TestTheExamplePacManClearsTheFirstMaze(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.needs("python3")
	script, _ := filepath.Abs("../examples/pacman.py")
	if report := u.arena("level1", "--games", "2", "--pacman", "python3 '"+script+"'"); report.Won != 2 {
		t.Errorf("%+v", report)
	}
}

// running is false for a zombie too: nobody may be there to bury an orphan.
func running(pid int) bool {
	stat, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	return syscall.Kill(pid, 0) == nil && !strings.Contains(string(stat), ") Z ")
}

func TestABotNeitherGarblesTheScreenNorOutlivesTheProgram(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*terminal){
		"ctrl-c": func(term *terminal) { term.send(ctrlC) }, "kill -9": func(term *terminal) { term.signal(syscall.SIGKILL) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			term := u.start("play", "level1", "--pacman", `trap '' TERM HUP; echo MY NOTE >&2; sleep 600 & echo $! >pid; wait`)
			term.expect("BUILT-IN STEERING", "too late")
			term.expectGone("SCORE 0")
			if strings.Contains(term.written(), "MY NOTE") {
				t.Error("its standard error reached the screen")
			}
			content, _ := os.ReadFile(filepath.Join(u.dir, "pid"))
			pid, _ := strconv.Atoi(strings.TrimSpace(string(content)))
			if pid == 0 || !running(pid) {
				t.Fatalf("no child: %q", content)
			}
			end(term)
			if term.wait() == 0 {
				term.expect("MY NOTE", "on step 1 of level 1")
				if _, after, _ := strings.Cut(term.written(), "MY NOTE"); !strings.Contains(after, "on step 1") {
					t.Error("its notes bury the fault")
				}
			}
			term.await("the bot's child to end", func() bool { return !running(pid) })
		})
	}
}

func TestAChildInAnotherProcessGroupEndsToo(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("sessions are found in /proc")
	}
	u := newUser(t)
	u.needs("timeout")
	term := u.start("play", "level1", "--pacman", `timeout 600 sh -c 'echo $$ >pid; exec sleep 600'; true`)
	var pid int
	term.await("the child to start", func() bool {
		content, _ := os.ReadFile(filepath.Join(u.dir, "pid"))
		pid, _ = strconv.Atoi(strings.TrimSpace(string(content)))
		return pid != 0
	})
	term.signal(syscall.SIGKILL)
	term.wait()
	term.await("the child to end", func() bool { return !running(pid) })
}

func TestTheArenaTellsOfAFaultWhileItPlaysOn(t *testing.T) {
	t.Parallel()
	term := newUser(t).start("arena", "level1", "--games", "1000000", "--pacman", "exit 3")
	term.expect("on step 1 of level 1, the Pac-Man bot exited", "of 1000000 games")
	term.signal(syscall.SIGTERM)
}

func TestTwoPlayAtOneKeyboard(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("duel.pac", "\nDuel\n3\n7\n#######\n#g  ps#\n#######\n")
	term := u.start("play", "duel.pac", "--versus")
	term.expect("Player 1 is Pac-Man")
	term.send(enter + "a" + right)
	term.expect("CHANGE PLACES", "Player 2 is Pac-Man")
	if scores, _, _ := u.run("scores", "duel.pac", "--json"); scores != "[]\n" {
		t.Errorf("it was ranked: %s", scores)
	}
}

func TestTheManualsFirstBotScores(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.needs("python3")
	page, _ := os.ReadFile("../docs/bots.md")
	_, script, _ := strings.Cut(string(page), "```python\n")
	script, _, _ = strings.Cut(script, "```")
	u.write("first.py", script)
	if report := u.arena("endless", "--games", "2", "--max-ticks", "50", "--pacman", "python3 first.py"); report.Results[0] == report.Results[1] {
		t.Errorf("%+v", report)
	}
}
