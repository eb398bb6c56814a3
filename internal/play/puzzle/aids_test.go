package puzzle

import (
	"regexp"
	"testing"
	"time"

	"pacmaze/internal/play/hud"
	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
)

// clicker returns a function that clicks cells, counted from where the player is now.
func clicker(d *uitest.Driver) func(dx, dy int) {
	x, y := d.Find("@")
	return func(dx, dy int) {
		d.Send(ui.Mouse{Action: ui.Press, X: x + 2*dx, Y: y + dy}, ui.Mouse{Action: ui.Release, X: x + 2*dx, Y: y + dy})
	}
}

// hintedKey returns the key for the first step of the way that is shown.
func hintedKey(d *uitest.Driver) string {
	return keysFor(regexp.MustCompile(`Hint: go (?:\d+ steps )?(.)`).FindStringSubmatch(d.Text())[1])
}

const oneBox = "########/#p    ##/#  m  ##/#     ##/####h###/####*o##"

func TestClicksWalkAndPushAsOneStepEach(t *testing.T) {
	d := openPuzzle(t, oneBox)
	click := clicker(d)
	click(3, 4)
	d.Expect("can't walk there", "MOVES 0")
	click(0, 2)
	click(2, 1)
	d.Expect("MOVES 2", "where this box should go")
	click(3, 4)
	d.Expect("can't be pushed there", "MOVES 2")
	click(3, 3)
	d.Expect("MOVES 9", "Hole filled")
	d.Wait(hud.HeadlineTime)
	d.ExpectNo("Hole filled")
	for _, step := range []struct{ key, want string }{
		{"u", "MOVES 2"}, {"u", "MOVES 0"}, {"yy", "MOVES 9"}, {"y", "MOVES 9"}, {"ru", "MOVES 9"}, {"u", "MOVES 2"},
		{"yy", "MOVES 0"}, {"uu", "MOVES 2"}, {"dy", "MOVES 3"},
	} {
		d.Type(step.key)
		d.Expect(step.want)
	}
}

func TestAClicksWalkIsShownStepByStep(t *testing.T) {
	d := openPuzzle(t, "p         o")
	start, _ := d.Find("@")
	clicker(d)(8, 0)
	for _, want := range []int{2, 3, 4, 5, 6, 7, 8, 8} {
		d.Wait(clickStepTime)
		if x, _ := d.Find("@"); x != start+2*want {
			t.Fatalf("he is shown %d cells on, want %d", (x-start)/2, want)
		}
	}
}

func TestAClickStopsBeforeAGhostWouldCatchHim(t *testing.T) {
	d := openPuzzle(t, "p       go")
	click := clicker(d)
	for range 2 {
		click(9, 0)
		d.Expect("a ghost is in the way", "MOVES 3")
		d.ExpectNo("YOU LOSE")
	}
}

func TestAHintShowsTheTaskAndThenTheWay(t *testing.T) {
	d := openPuzzle(t, oneBox)
	d.Type("h")
	d.Settle()
	d.Expect("push the marked box into the marked hole")
	d.Type("sw") // It stays while he looks for the way himself.
	d.Expect("marked hole")
	d.Type("h")
	d.Settle()
	d.Expect("Hint: go right, down, right, up, right, 2 steps down.", "→")
	d.Type("ds")
	d.Expect("Hint: go right, up,")
	d.Type("dwdss")
	d.ExpectNo("Hint")
	d.Type("h")
	d.Expect("fetch the marked crystal")
	d.Type("ssh")
	d.Expect("go to the exit")
}

func TestOneKeyGoesBackToWhereTheMapCouldBeWon(t *testing.T) {
	d := openPuzzle(t, oneBox)
	d.Type("ddb")
	d.Settle()
	d.Expect("can still be won", "MOVES 2")
	d.Type("sdsaawb") // The box is in a corner.
	d.Settle()
	d.Expect("Went back 2 moves, to the last position", "MOVES 6")
	d.Type("y")
	d.Expect("MOVES 8")
}

func TestHintsAloneWinAPuzzleAmongGhosts(t *testing.T) {
	made, err := generator.Generate(t.Context(), spec.DefaultSize(), spec.Options{Seed: 1, Ghosts: 2})
	if err != nil {
		t.Fatal(err)
	}
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	d.Push(newPuzzle(d.App, player.Ranked(), puzzleSpec{level: made.Level, solution: made.Solution, searched: true}))
	for range made.Solution {
		d.Type("h")
		d.Settle()
		d.Type("h")
		d.Wait(time.Millisecond)
		d.Type(hintedKey(d))
	}
	d.Expect("YOU WIN")
}

func TestAHintLeavesTheGhostsOutOnceItsTimeIsUp(t *testing.T) {
	for _, c := range []struct{ keys, want string }{
		{"h", "without the ghosts, you would push the marked box"},
		{"ddb", "No box is lost"},
		{"ssddwsh", "can no longer be won: undo at least 2 moves"},
	} {
		d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
		p := newPuzzle(d.App, player.Ranked(), puzzleSpec{level: leveltest.Parse(t, oneBox+"/#g######", "mode: puzzle"), searched: true})
		p.hintTime = 0
		d.Push(p)
		d.Type(c.keys)
		d.Settle()
		d.Expect(c.want)
	}
}
