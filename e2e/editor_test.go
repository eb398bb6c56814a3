package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

const (
	lineStart, lineEnd, pageUp, pageDown = "\x1b[H", "\x1b[F", "\x1b[5~", "\x1b[6~"
	ctrlF, ctrlP                         = "\x06", "\x10"
	// drawBorder starts and ends at the top left.
	drawBorder = "r" + lineEnd + pageDown + enter + lineStart + pageUp
)

// arrows turns moves, as a solution spells them, into keys.
func arrows(moves string) string {
	return strings.NewReplacer("u", up, "d", down, "l", left, "r", right).Replace(moves)
}

func (term *terminal) editorCommands(lines ...string) {
	term.t.Helper()
	for _, line := range lines {
		term.send(":" + line + enter)
	}
}

func (u *user) expectOwnLevel(name, want string) {
	u.t.Helper()
	if got, err := os.ReadFile(filepath.Join(u.home, "levels", name)); string(got) != want {
		u.t.Fatalf("%s holds (%v)\n%s\nwant\n%s", name, err, got, want)
	}
}

func (u *user) solution(level string) string {
	u.t.Helper()
	stdout, stderr, status := u.run("solve", level, "--json")
	var answer struct{ Solution string }
	if err := json.Unmarshal([]byte(stdout), &answer); err != nil || status != 0 {
		u.t.Fatalf("solve: status %d, %v: %s%s", status, err, stdout, stderr)
	}
	return answer.Solution
}

func TestAMirroredMazeIsDrawnSavedReopenedAndWon(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	term := u.start()
	term.expect("MAP EDITOR")
	term.send("2")
	term.expect("default.pac")
	term.editorCommands("n ring 7 9")
	term.send(drawBorder + "|-" + arrows("ddrr") + "l" + arrows("rr") + enter) // A quarter of the ghosts' house.
	term.send(arrows("dll") + "#g" + lineStart + arrows("uur") + "S")
	term.expect("there is no player")
	term.send("p")
	term.editorCommands("pellets", "set speed 20", "set title Ring", "wq")
	term.expect("PLAY NORMAL GAME")
	u.expectOwnLevel("ring.pac", `
Ring
7
9
qwwwwwwwe
aSpssssSa
asqwwwesa
asag gasa
aszwwwcsa
aSsssssSa
zwwwwwwwc
tick_ms: 20
`)
	term.send("l")
	term.expect("MY LEVELS", "ring")
	term.send("e")
	term.expect("solvable in 19 moves without ghosts")
	term.send(ctrlP)
	term.expect("READY")
	// He stops at each corner, so the turns need no timing.
	for _, leg := range []struct{ key, then string }{{right, "PELLETS 14"}, {down, "PELLETS 10"}, {left, "PELLETS 4"}, {up, "YOU WIN"}} {
		term.send(leg.key)
		term.expect(leg.then)
	}
	term.send(ctrlC)
	term.expect("TILES", " ring.pac  solvable")
	if top := u.scores("ring"); len(top) != 0 {
		t.Errorf("a test-play was ranked: %+v", top)
	}
}

func TestAPuzzleWithAPatrolAndAChaserIsDrawnSavedReopenedAndWon(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	term := u.start("edit")
	term.expect("default.pac")
	term.editorCommands("n heist.json 7 11")
	term.send(drawBorder + arrows("dr") + "p m h*" + lineStart + arrows("dr") + "  #####")
	term.send(lineStart + arrows("drrrr") + "g" + left + enter + "2" + arrows("rrrd") + enter + enter)
	term.expect("route has 4 corners")
	term.send(lineStart + arrows("ddr") + "g" + left + enter + "1" + lineEnd + left + "o")
	term.expect("solvable in")
	term.editorCommands("wq")
	if status := term.wait(); status != 0 {
		t.Fatalf("exit status %d", status)
	}
	term.expectRestored()

	solution := u.solution("heist")
	term = u.start("edit", "heist")
	term.expect("Gp", "Gc", fmt.Sprintf("solvable in %d moves", len(solution)))
	term.send(ctrlP + arrows(solution))
	term.expect("YOU WIN")
	term.send("q")
	term.expect("TILES", " heist.json [+]  solvable", "is now the map's solution")
}

// awaitBuilding waits for an auto-fill one step of its progress at a time, so that a slow fill is not taken for a hung one.
func (term *terminal) awaitBuilding() {
	term.t.Helper()
	progress := regexp.MustCompile(`Building…( \d+%)?`)
	for shown := progress.FindString(term.screen()); shown != ""; shown = progress.FindString(term.screen()) {
		term.expectGone(shown)
	}
}

// This test runs alone, because under the race detector its fill takes some 15 s of CPU.
func TestTheDefaultMapIsAutoFilledSavedReopenedAndWon(t *testing.T) {
	u := newUser(t)
	term := u.start("edit")
	term.expect("Ctrl-F auto-fill")
	term.send(ctrlF)
	term.expect("Building…")
	term.awaitBuilding()
	term.expect("PREVIEW  :fill vaults normal", "adds to your game")
	term.send("\r")
	term.expect("Filled by :fill vaults normal")
	term.editorCommands("fill halls easy 7", "wq")
	if status := term.wait(); status != 0 {
		t.Fatalf("exit status %d", status)
	}

	term = u.start("edit")
	term.expect("needed", "solvable in")
	term.editorCommands("solve")
	term.expect("SOLUTION")
	term.send(lineEnd)
	term.expect("SOLUTION  won")
	term.send(ctrlC)
	term.expect("TILES")

	// Keys can't be timed here, so the map is won by keys as a puzzle, with its ghosts erased.
	term.send(lineStart + pageUp + strings.Repeat(down, 10) + strings.Repeat(right, 11) + "   ")
	term.editorCommands("set mode puzzle", "w")
	term.expect("0 ghosts", "Saved default.pac")
	term.send(ctrlP + arrows(u.solution("default")))
	term.expect("YOU WIN")
}

func TestTheMousePaintsWithoutGaps(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	term := u.start("edit", "stroke")
	term.expect("stroke.pac")
	term.editorCommands("resize 1 27") // It fills the map's room from the second column, on the eleventh row.
	term.expect("27x1")
	term.send("\x1b[<0;2;11M\x1b[<32;40;11M\x1b[<0;40;11m")
	term.editorCommands("wq")
	term.wait()
	u.expectOwnLevel("stroke.pac", "\n\n1\n27\n"+strings.Repeat("w", 20)+strings.Repeat(" ", 7)+"\n")
}

func TestUnsavedWorkOutlivesTheEditor(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*user, *terminal){
		"a closed terminal": func(_ *user, term *terminal) { term.hangUp() },
		"a signal":          func(_ *user, term *terminal) { term.signal(syscall.SIGTERM) },
		"Ctrl-C twice":      func(_ *user, term *terminal) { term.send(ctrlC + ctrlC) },
		"a kill": func(u *user, term *terminal) {
			term.await("the recovery file", func() bool {
				paths, _ := filepath.Glob(filepath.Join(u.home, "recovery", "[^.]*.pac"))
				return len(paths) == 1
			})
			term.signal(syscall.SIGKILL)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			term := u.start("edit")
			term.expect("default.pac")
			term.editorCommands("set title Not lost")
			term.expect("[+]")
			end(u, term)
			term.wait()
			term = u.start("edit")
			term.expect("RECOVER UNSAVED WORK?")
			term.send("y")
			term.expect("Not lost", "[+]")
		})
	}
}
