package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// writing reports whether a game has the database open for writing.
func writing(database *os.File) bool {
	defer func() { _ = syscall.Flock(int(database.Fd()), syscall.LOCK_UN) }()
	return syscall.Flock(int(database.Fd()), syscall.LOCK_SH|syscall.LOCK_NB) != nil
}

// stopInMidSave has a key make saves, until it has stopped the game in one.
func (term *terminal) stopInMidSave(database *os.File, key string) {
	term.t.Helper()
	term.await("a save to stop in", func() bool {
		term.send(key)
		for until := time.Now().Add(20 * time.Millisecond); !writing(database); {
			if time.Now().After(until) {
				return false
			}
		}
		term.signal(syscall.SIGSTOP)
		if _, err := syscall.Wait4(term.cmd.Process.Pid, nil, syscall.WUNTRACED, nil); err == nil && writing(database) {
			return true
		}
		term.signal(syscall.SIGCONT)
		return false
	})
}

func TestAKillInMidSaveLosesNoScore(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.installFormat1()
	before := u.scores()
	database, err := os.Open(filepath.Join(u.home, "scores.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer database.Close()
	for range 5 {
		term := u.start()
		term.expect("OPTIONS")
		term.send("o")
		term.expect("Theme")
		term.stopInMidSave(database, "2")
		term.signal(syscall.SIGKILL)
		term.wait()
		if _, warning, _ := u.run("scores"); warning != "" || !slices.Equal(u.scores(), before) {
			t.Fatalf("%s%+v", warning, u.scores())
		}
	}
}

func TestAFirstSaveOverASizeLimitIsNoDamage(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("corridor.pac", corridor)
	term := u.startCommand(u.command("sh", "-c", `ulimit -f 8 && exec "$0" play corridor.pac`, binary))
	term.expect("SCORE")
	term.send(right)
	term.expect("NAME")
	term.send("Small" + enter + ctrlC)
	term.wait()
	scores, warning, _ := u.run("scores", "corridor.pac")
	if strings.Contains(term.written(), "damaged") || warning != "" || !strings.Contains(scores, "Small") {
		t.Errorf("%s%s%s", term.screen(), warning, scores)
	}
}
