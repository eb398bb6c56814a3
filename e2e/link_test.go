package e2e

import (
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// link is what lies between the program and its terminal.
type link struct {
	rate int  // Bytes a second, or 0 for no limit.
	mute bool // No query is answered.
}

// answers are those of a terminal that shows no images.
var answers = map[string]string{"\x1b[5n": "\x1b[0n", "\x1b[c": "\x1b[?62;22c"}

func (l link) carry(term *terminal) {
	buffer := make([]byte, 32<<10)
	if l.rate > 0 {
		buffer = buffer[:l.rate/20]
	}
	var tail string // A query may span two reads.
	for {
		n, err := term.pty.Read(buffer)
		if err != nil {
			return
		}
		if l.rate > 0 {
			time.Sleep(time.Duration(n) * time.Second / time.Duration(l.rate))
		}
		term.held.Lock()
		term.receive(buffer[:n])
		term.held.Unlock()
		seen := tail + string(buffer[:n])
		for query, answer := range answers {
			if count := strings.Count(seen, query) - strings.Count(tail, query); count > 0 && !l.mute {
				_, _ = term.pty.WriteString(strings.Repeat(answer, count))
			}
		}
		tail = seen[max(len(seen)-8, 0):]
	}
}

// stopOutput makes every write to the terminal block, as Ctrl-S does in a shell.
func (term *terminal) stopOutput() {
	term.t.Helper()
	term.changeModes(func(modes *unix.Termios) { modes.Iflag |= unix.IXON })
	term.send("\x13")
}

var scored = regexp.MustCompile(`SCORE [1-9]`)

func TestSIGTERMOnAStalledTerminalSavesAndExits(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	term := u.start()
	term.expect("EXIT PACMAN")
	term.send("1" + left)
	term.awaitScreen("a score", scored.MatchString)
	term.stopOutput()
	term.resize(100, 30)
	term.signal(syscall.SIGTERM)
	if status := term.wait(); status != 128+int(syscall.SIGTERM) {
		t.Errorf("exit status %d", status)
	}
	again := u.start()
	again.expect("CONTINUE")
	again.send("c")
	again.awaitScreen("the score", scored.MatchString)
}

func TestTheEditorKeepsItsWorkOnAStalledTerminal(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	term := u.start("edit", "mine")
	term.expect("mine")
	term.stopOutput()
	term.send("A" + right + "A")
	term.await("a recovery file", func() bool {
		files, _ := os.ReadDir(u.home + "/recovery")
		return len(files) > 0
	})
	term.signal(syscall.SIGTERM)
	term.wait()
	u.start("edit", "mine").expect("RECOVER")
}

func TestAGamePausesWhileNobodyCanSeeIt(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	term := u.start("play", "level1")
	term.expect("SCORE")
	term.send(left)
	term.awaitScreen("a score", scored.MatchString)
	term.held.Lock()
	time.Sleep(4 * time.Second) // The stall itself.
	term.held.Unlock()
	term.expect("PAUSED")
}

func TestASlowLinkGetsTheTextView(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.link.rate = 12_000
	u.window.Cols, u.window.Rows = 160, 50
	term := u.start("play", "level1")
	term.await("the text view's pellets", func() bool { return strings.Count(term.screen(), "·") > 50 })
	u.link.rate = 0
	fast := u.start("play", "level1")
	if fast.expect("SCORE", "help"); strings.Count(fast.screen(), "·") > 50 {
		t.Errorf("a fast link got the text view too:\n%s", fast.screen())
	}
}

func TestATerminalThatAnswersNothingIsPlayedOnWithNoFiller(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.link.mute = true
	u.window.Cols, u.window.Rows = 120, 36
	term := u.start("play", "level1")
	term.expect("SCORE", "▄")
	term.send(left)
	term.awaitScreen("a score", scored.MatchString)
	term.send(ctrlC)
	if status, hides := term.wait(), strings.Count(term.written(), "\x1b[?25l"); status != 0 || hides > 2 {
		t.Errorf("exit status %d, and the cursor was hidden %d times", status, hides)
	}
	term.expectRestored()
}

func TestTheShellGetsNoneOfTheTerminalsAnswers(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.link.rate = 20_000
	term := u.startCommand(u.command("sh", "-c", `"$0"; echo left; read -r line; echo "read <$line>"`, binary))
	term.expect("PLAY NORMAL GAME")
	term.send("?" + ctrlC)
	term.expect("left")
	term.send("x\n")
	term.expect("read <x>")
}

// awaitJob waits until bash has told some news of a background job so many times.
// It can miss a SIGCHLD at its prompt, so it is given children to wait for.
func (term *terminal) awaitJob(news string, times int) {
	term.t.Helper()
	term.await(news, func() bool {
		if strings.Count(term.written(), news) >= times {
			return true
		}
		term.send("sleep 0\n")
		time.Sleep(50 * time.Millisecond)
		return false
	})
}

func TestABackgroundJobEndsWhenToldTo(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	term := u.startCommand(u.command("bash", "--norc", "-i", "-b"))
	term.send(binary + " &\n")
	term.awaitJob("Stopped", 1)
	term.send("kill %1\n")
	term.awaitJob("Exit 143", 1)
	stops := strings.Count(term.written(), "Stopped")
	term.send(binary + " &\n")
	term.awaitJob("Stopped", stops+1)
	term.send("fg\n")
	term.expect("EXIT PACMAN")
	term.send("4")
	term.expect("Namco")
}

func TestTimeoutInAScriptEndsTheGame(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.needs("timeout")
	term := u.startCommand(u.command("sh", "-c", `timeout 1 "$0"; echo "status $?"`, binary))
	term.expect("status 124")
	term.expectRestored()
}
