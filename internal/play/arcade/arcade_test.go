package arcade

import (
	"os"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/levels"
	"pacmaze/scores"
)

const tick = 200 * time.Millisecond

// seat is a player at a game, with a fake clock.
type seat struct {
	*uitest.Driver
	t      *testing.T
	player *profile.Profile
	*gameScreen
}

// sit starts an arcade level, and stops half a tick before its first step.
func sit(t *testing.T, grid string, keys ...string) seat {
	t.Helper()
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	screen, _ := Start(d.App, player.Ranked(), variant.Single(leveltest.Parse(t, grid, keys...)), 0).(*gameScreen)
	d.Push(screen)
	d.Wait(screen.due - screen.tick()/2)
	return seat{d, t, player, screen}
}

// do plays a script: a dot waits one tick, and any other character is a key.
func (tb seat) do(script string) {
	for _, r := range script {
		if r == '.' {
			tb.Wait(tb.tick())
		} else {
			tb.Send(ui.Key(r))
		}
	}
}

func (tb seat) inputs() string { return tb.recorder.Recording().Inputs.String() }

func TestSteering(t *testing.T) {
	const (
		corridor = "############/#p         #/##### ######/#s    ######/############"
		room     = "#######/#     #/#  p  #/#    s#/#######"
	)
	for _, c := range []struct{ rule, grid, script, want string }{
		{"a key in READY counts", corridor, "d..", "r."},
		{"the last key in READY counts", room, "wd..", "r."},
		{"an early turn is kept", corridor, "d..s....", "r...d."},
		{"and lapses after three ticks", corridor, "d.s.....", "r....."},
		{"a later key overrules it", corridor, "d..s.a...", "r..l.."},
		{"two quick turns both happen", room, "d.wa...", "rul."},
		{"even if the first must wait", corridor, "d..sa.....", "r...d.l"},
		{"a slip is corrected at once", corridor, "d.wa..", "rl."},
		{"a held key builds no backlog", room, "d.wwwwwwww.a..", "rul."},
		{"a fresh press of the running way misses a turn", corridor, "d....d....d..", "r......._."},
		{"but not the first after READY", corridor, "d....d..", "r....."},
		{"nor the first after a pause", corridor, "d....d  ......d..", "r......."},
		{"auto-repeat does not", corridor, "d...d.d.d.d.", "r......"},
		{"Caps Lock changes nothing", room, "D.W.", "ru"},
		{"a held key pushes a box", "#p m   s#", "d.d.d.d.", "rrrr"},
		{"a held key stays out of a hole", "sp h#", "d.d.d.d.d.d.", "r....."},
		{"a fresh press walks in", "sp h#", "d.....d.", "r....r"},
		{"an early turn doesn't", "#p   s#/###h###", "d.s...", "r..."},
		{"a life can be given up", corridor, "d.:r.", "r!"},
	} {
		t.Run(c.rule, func(t *testing.T) {
			tb := sit(t, c.grid)
			if tb.do(c.script); tb.inputs() != c.want {
				t.Errorf("inputs %q, want %q", tb.inputs(), c.want)
			}
		})
	}
}

func TestAnEarlyTurnLastsHalfASecondOnAFastLevel(t *testing.T) {
	tb := sit(t, "#p        #/###### ####/######s####", "tick_ms: 90")
	if tb.do("d.s....."); tb.inputs() != "r....d" {
		t.Errorf("inputs %q", tb.inputs())
	}
}

func TestTheMissedTurnIsAnnouncedAndCanBeTurnedOff(t *testing.T) {
	tb := sit(t, "#p                 s#")
	tb.do("d....d....d.")
	tb.Expect("MISSED TURN", "OPTIONS turns this off")
	tb = tb.take(Start(tb.App, tb.player.Ranked(), tb.from, 0))
	tb.do("d....d....d.")
	tb.Expect("MISSED TURN")
	tb.ExpectNo("OPTIONS")
	tb.Options.MissedTurn = false
	if tb.do("....d."); strings.Count(tb.inputs(), "_") != 1 {
		t.Errorf("inputs %q", tb.inputs())
	}
}

func TestNoTurnIsMissedInAGameFromASeed(t *testing.T) {
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	from := variant.EndlessKind.Variant().Source(1)
	from.Levels = game.Levels{leveltest.Parse(t, "#p                 s#")}
	screen, _ := Start(d.App, player.Ranked(), from, 1).(*gameScreen)
	d.Push(screen)
	d.Wait(screen.due - screen.tick()/2)
	tb := seat{d, t, player, screen}
	if tb.do("d....d....d.."); tb.inputs() != "r........." {
		t.Errorf("inputs %q", tb.inputs())
	}
}

func TestPacManFacesAKeyBeforeTheTick(t *testing.T) {
	tb := sit(t, "#####/#p s#/#####")
	tb.Expect("˙◀")
	tb.Send(ui.Left)
	tb.Expect("▶˙")
}

func TestHeSlidesByHalfCellsInTheTextView(t *testing.T) {
	tb := sit(t, "#p   s#")
	tb.Send(ui.Right)
	start, _ := tb.Find("˙")
	tb.Wait(tick / 2)
	for half := 1; half <= 4; half++ {
		if x, _ := tb.Find("˙"); x != start+half {
			t.Fatalf("after %d halves he has come %d columns", half, x-start)
		}
		tb.Wait(tick / 2)
	}
}

func TestKeysAndLateWakingDoNotMoveTheClock(t *testing.T) {
	tb := sit(t, "#p   #s#/# #### #/#      #", "mode: arcade")
	for i := range 1000 {
		tb.Stall(20 * time.Millisecond)
		tb.Tick()
		tb.Send([]ui.Event{ui.Left, ui.Right}[i%2])
	}
	if tb.recorder.Ticks != 100 {
		t.Errorf("%d ticks in 20 seconds", tb.recorder.Ticks)
	}
	tb.Stall(time.Minute)
	if tb.Tick(); tb.recorder.Ticks != 101 {
		t.Errorf("a stalled terminal was caught up with %d ticks", tb.recorder.Ticks-100)
	}
}

func TestAPausedGameNeverWakes(t *testing.T) {
	for _, pause := range []func(seat){
		func(tb seat) { tb.Send(ui.Space) }, func(tb seat) { tb.Type("P") }, func(tb seat) { tb.Send(ui.Esc) },
		func(tb seat) { tb.Type(":") }, func(tb seat) { tb.Type("?x") },
		func(tb seat) { tb.Resize(20, 5); tb.Expect("80x24"); tb.Resize(80, 24) },
	} {
		tb := sit(t, "#p      s#")
		tb.do("d.")
		pause(tb)
		tb.Expect("PAUSED")
		if tb.Wait(time.Hour); !tb.App.Wake().IsZero() || tb.inputs() != "r" {
			t.Errorf("it played on: %q", tb.inputs())
		}
		tb.do(" ...")
		if tb.Expect("READY  1"); tb.inputs() != "r" {
			t.Errorf("it played on during the count: %q", tb.inputs())
		}
		if tb.do(".."); tb.inputs() != "r." {
			t.Errorf("after the pause: %q", tb.inputs())
		}
	}
}

func TestTheCheat(t *testing.T) {
	tb := sit(t, "#####/#p s#/# ###/#####")
	tb.do("sppnk.....")
	tb.ExpectNo("CHEAT")
	tb.do("w.rsRsPnK.")
	tb.Expect("CHEAT")
	tb.ExpectNo("PAUSED")
	tb.do("Q")
	tb.ExpectNo("CHEAT")
	tb.do("d...............")
	tb.Settle()
	tb.Expect("YOU WIN", "Not ranked", "cheat")
	if tb.inputs() != "du+.-r." || len(tb.player.Scores.Top(tb.table)) != 0 {
		t.Errorf("inputs %q, table %v", tb.inputs(), tb.player.Scores.Top(tb.table))
	}
}

func storedTop(t *testing.T, player *profile.Profile, table variant.Category) []scores.Run {
	t.Helper()
	book, err := scores.Open(playtest.Home(player)).Load()
	if err != nil {
		t.Fatal(err)
	}
	return book.Top(scores.AllTime(table))
}

func TestTheScoreIsStoredBeforeTheNameIsAsked(t *testing.T) {
	tb := sit(t, "#ps#")
	for range 60 { // The key is still held when the prompt comes.
		tb.Type("d")
		tb.Wait(30 * time.Millisecond)
		tb.Settle()
	}
	tb.Expect("YOU WIN", "NAME")
	if top := storedTop(t, tb.player, tb.table.Of); len(top) != 1 || top[0].Name != scores.Unnamed {
		t.Fatalf("stored: %v", top)
	}
	tb.Type("A name that is too long")
	tb.Send(ui.Ctrl('c'))
	tb.Settle()
	if top := storedTop(t, tb.player, tb.table.Of); len(top) != 1 || top[0].Name != "A name that is t" {
		t.Errorf("stored: %v", top)
	}
}

func TestAGameThatCannotBeSavedSaysSo(t *testing.T) {
	d, player := playtest.NewPlayer(t, home.Home(os.DevNull))
	d.Push(Start(d.App, player.Ranked(), variant.Single(leveltest.Parse(t, "#ps#")), 0))
	d.Send(ui.Right)
	d.Wait(5 * time.Second)
	d.Settle()
	d.Expect("YOU WIN", "Could not save the score")
}

func TestAllFourLevelsAreWonByKeys(t *testing.T) {
	for seed := range uint64(10) {
		d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
		d.Options.MissedTurn = false
		a, _ := Start(d.App, player.Ranked(), variant.Normal(), seed).(*gameScreen)
		d.Push(a)
		for pilot := autopilot.New(seed); a.phase != over; d.Tick() {
			if (a.phase == ready || a.phase == running) && a.recorder.Status == game.Playing {
				d.Handle([...]ui.Key{levels.Up: ui.Up, levels.Left: ui.Left, levels.Down: ui.Down, levels.Right: ui.Right}[pilot.Next(a.recorder.State).Dir()])
			}
			d.Stall(a.due - a.clock.now())
		}
		if d.Settle(); a.recorder.Status == game.Won {
			d.Wait(5 * time.Second)
			d.Expect("ENDLESS")
			d.Wait(5 * time.Second)
			d.Expect("YOU WIN", "LEVEL 4", "4 of 4", "NAME")
			d.Type("\r")
			d.Settle()
			d.Type("e")
			if d.Expect("READY", "SCORE 0"); len(player.Scores.Top(a.table)) != 1 {
				t.Error("the win is not in the table")
			}
			return
		}
	}
	t.Error("the autopilot won none of ten games")
}

func TestTheCheatIsSwitchedBetweenLevelsToo(t *testing.T) {
	d, level := uitest.New(t), leveltest.Parse(t, "#ps#")
	d.Push(newGameScreen(d.App, profile.TestPlay(), replay.NewRecorder(variant.Pack("", []*levels.Level{level, level}), 0)))
	d.Type("rspnkd")
	d.Wait(readyTime + 2*tick)
	d.Expect("LEVEL 1 CLEAR", "CHEAT")
	d.Type("q")
	d.Wait(clearedTime + tick)
	d.Type(" ") // It skips the intermission.
	d.Wait(readyTime + tick)
	d.Expect("LEVEL 2")
	d.ExpectNo("CHEAT")
}

func TestTheLastScreenLeavesNothingOfTheCaption(t *testing.T) {
	tb := sit(t, "#ps#", "caption: This is so long that it reaches from one side to the far one.")
	tb.Expect("far one.")
	tb.do("d")
	tb.end()
	tb.Expect("YOU WIN")
	tb.ExpectNo("one.")
}

func TestPassingAMedalIsAnnouncedAndBlinksUnlessFlashingIsReduced(t *testing.T) {
	for calm, want := range map[bool]int{false: 2, true: 1} {
		tb := sit(t, "#pss #s#")
		tb.Options.ReducedFlashing = calm
		tb.medals = variant.Medals{variant.Bronze: 20, variant.Silver: 25, variant.Gold: 30}
		tb.do("d.")
		tb.Expect("(B) bronze at 20")
		tb.do(".")
		x, y := tb.Find("BRONZE MEDAL!")
		styles := map[ui.Style]bool{}
		for range 8 {
			styles[tb.App.Draw().Row(y)[x].Style] = true
			tb.do(".")
		}
		if len(styles) != want {
			t.Errorf("reduced %v: %v", calm, styles)
		}
		tb.Wait(medalTime)
		tb.Expect("(S) silver at 25", "(B)")
	}
}

func TestTheLastScreenNamesTheMedalAndWhatEndedTheGame(t *testing.T) {
	for want, c := range map[string]struct{ grid, script string }{
		"The chaser caught you in maze 1.":      {"#ps  g#s#", "d"},
		"You fell in a hole in maze 1.":         {"#sph#", "d................d................d"},
		"You gave up your last life in maze 1.": {"#ps#", ":r................:r................:r"},
		"(G) Gold: 50 points in":                {fivePellets, "d"},
	} {
		tb := sit(t, c.grid)
		tb.do(c.script)
		tb.end()
		tb.Expect(want)
	}
}

func TestOnlyWhatAppliesToTheMazeIsOffered(t *testing.T) {
	plain, boxed := sit(t, "#p s#"), sit(t, "#pm s#")
	plain.do(":")
	plain.ExpectNo("give up")
	plain.ExpectNo("seed")
	boxed.do(":")
	boxed.Expect(":r give up a life")
}
