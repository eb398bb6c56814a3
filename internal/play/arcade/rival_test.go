package arcade

import (
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/archive"
	"pacmaze/internal/record/race"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/saves"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

const fivePellets = "#psssss#"

// take returns the seat at a game that has just been opened, half a tick before its first step.
func (tb seat) take(screen ui.Screen) seat {
	tb.gameScreen, _ = screen.(*gameScreen)
	tb.Push(screen)
	tb.Wait(tb.due - tb.tick()/2)
	tb.Settle()
	return tb
}

// end waits for the last screen.
func (tb seat) end() {
	tb.Wait(time.Minute)
	tb.Settle()
}

func (tb seat) expectGap(name, gap string) {
	tb.t.Helper()
	_, row := tb.Find("vs " + name)
	if _, gapRow := tb.Find(gap); gapRow != row {
		tb.t.Errorf("the gap is not %s:\n%s", gap, tb.Text())
	}
}

func TestTheRivalIsYourBestOnceYouHaveOne(t *testing.T) {
	tb := sit(t, fivePellets)
	tb.Settle()
	tb.do("..")
	tb.ExpectNo("vs ")
	tb.do("d")
	tb.end()
	tb.ExpectNo("SPLITS")
	tb.Type("Ada\r")
	tb.Settle()

	tb = tb.take(Start(tb.App, tb.player.Ranked(), tb.from, 9))
	tb.do("d...")
	tb.expectGap("Ada", "+20")
	tb.end()
	tb.Expect("A dead heat with your old run", "SPLITS")

	tb.Options.Rival = false
	tb = tb.take(Start(tb.App, tb.player.Ranked(), tb.from, 9))
	tb.ExpectNo("vs ")
}

func TestAChosenRivalStaysThroughARestartAndContinue(t *testing.T) {
	tb := sit(t, "#ps#")
	tb.Options.Rival = false
	tb = tb.take(Race(tb.App, tb.player, replay.Record(leveltest.Parse(t, fivePellets), 4, game.Moves("rrrrr")), "Bob"))
	tb.Expect("vs Bob")
	tb.do(":a")
	tb.Wait(readyTime + tick/2)
	tb.do("d..:q")
	tb.Settle()

	d, player := playtest.NewPlayer(t, playtest.Home(tb.player))
	player.Saves.Resume(player.Saves.List[0], func(saved saves.Resumed, _ error) { d.Push(Continue(d.App, player, saved)) })
	d.Settle()
	d.Expect("PAUSED", "SCORE 20", "vs Bob")
}

func TestASavedRivalWithNoScoresIsDropped(t *testing.T) {
	tb := sit(t, fivePellets)
	tb.do(".d.")
	saved := saves.Resumed{Recorder: tb.recorder, Screen: saves.ScreenState{Rival: &race.Rival{Name: "GREEDY"}}}
	tb.Push(Continue(tb.App, tb.player, saved))
	tb.Expect("PAUSED")
	tb.ExpectNo("GREEDY")
}

func TestStartingAgainRanksTheGameAndLeavesNoSave(t *testing.T) {
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	playtest.UseName(player, "Ada")
	from := variant.EndlessKind.Variant().Source(47)
	from.RandomSeed = true
	d.Push(Start(d.App, player.Ranked(), from, 47))
	for _, command := range []string{":a", ":a", ":n"} {
		d.Expect("SCORE 0", "seed 47")
		d.Type("a")
		d.Wait(readyTime + 3*time.Second)
		d.Type(command)
		d.Settle()
	}
	d.Expect("SCORE 0")
	d.ExpectNo("seed 47 ")
	d.Type(":a:q") // With no points, there is nothing to rank.
	d.Settle()

	_, player = playtest.NewPlayer(t, playtest.Home(player))
	top := player.Scores.Top(scores.OnMazes(from.Category(), 47))
	if len(top) != 3 || top[2].Name != "Ada" || player.Scores.Totals().Games != 3 || len(player.Saves.List) != 0 {
		t.Fatalf("the table is %+v, and the saves %+v", top, player.Saves.List)
	}
	if _, err := top[2].Load(archive.Open(playtest.Home(player))); err != nil {
		t.Error(err)
	}
}

func TestStartingAgainAsksFirstIfTheGameIsLongOrContinued(t *testing.T) {
	long, short := sit(t, "#s pss #"), sit(t, "#s pss #")
	long.do("d")
	long.Wait(time.Minute)
	short.do("d..:q")
	short.Settle()
	short.player.Saves.Resume(short.player.Saves.List[0], func(saved saves.Resumed, _ error) {
		short.Push(Continue(short.App, short.player, saved))
	})
	short.Settle()
	for _, tb := range []seat{long, short} {
		for _, slip := range []string{":aaa\r", ":nn"} {
			tb.Type(slip)
			tb.Expect("PAUSED", "SCORE 20")
			tb.ExpectNo("END THIS GAME?")
		}
		tb.Type(":a")
		tb.Expect("END THIS GAME?", "at 20 points")
		tb.Type("y")
		tb.Settle()
		if tb.Expect("SCORE 0"); tb.player.Scores.Totals().Games != 1 {
			t.Errorf("the totals are %+v", tb.player.Scores.Totals())
		}
	}
}

func TestAGameGivenUpAsAMazeIsClearedIsNotWon(t *testing.T) {
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	from := variant.Pack("Two", game.Levels{leveltest.Parse(t, "#ps#"), leveltest.Parse(t, "#pss#")})
	d.Push(Start(d.App, player.Ranked(), from, 0))
	d.Type("d")
	d.Wait(readyTime + time.Second)
	d.Expect("LEVEL 1 CLEAR")
	d.Type(":a")
	d.Settle()
	played, err := player.Scores.Top(scores.AllTime(from.Category()))[0].Load(archive.Open(playtest.Home(player)))
	if wins := player.Scores.Totals().Wins; err != nil || wins != 0 || played.Summary.Result != game.Playing {
		t.Errorf("%d wins, and the replay says %v (%v)", wins, played.Summary, err)
	}
}

func TestACheatedGameShowsThatItWillNotRank(t *testing.T) {
	tb := sit(t, fivePellets)
	tb.do("rspnkQd.")
	tb.Expect("NOT RANKED")
	tb.do(":q")
	if tb.Settle(); !tb.player.Saves.List[0].Cheated {
		t.Error("CONTINUE is not told")
	}
}

func TestNames(t *testing.T) {
	for _, c := range []struct{ name, steering, typed, want string }{
		{"Enter keeps the last", "", "", "Ada"},
		{"typing replaces it", "", "sam", "sam"},
		{"steering that goes on is ignored", "dwdsdwdsdwdsdwdsdwdsdwds", "", "Ada"},
		{"another letter ends the steering", "dwdsdwdsdwdsdwdsdwdsdwds", "eda", "eda"},
		{"and so does a capital", "dwdsdwdsdwdsdwdsdwdsdwds", "Dawn", "Dawn"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := sit(t, "#ps#")
			playtest.UseName(tb.player, "Ada")
			tb.do("d.")
			for _, key := range c.steering { // Five times a second.
				tb.do(string(key) + ".")
				tb.Settle()
			}
			for tb.phase != over {
				tb.do(".")
			}
			tb.Type(c.typed + "\r") // Even before the score has been stored.
			if tb.Settle(); storedTop(t, tb.player, tb.table.Of)[0].Name != c.want {
				t.Errorf("stored: %v", storedTop(t, tb.player, tb.table.Of))
			}
		})
	}
}

// finishGame stores a game on a level as one of the player's own.
func (tb seat) finishGame(name, moves string, resigned bool) {
	playtest.UseName(tb.player, name)
	played := replay.Record(tb.from.Level(1), 0, game.Moves(moves))
	played.Resigned = resigned
	tb.player.Ranked().Finish(played, func(profile.Report) {})
	tb.Settle()
}

func TestAGameGivenUpIsNeverTheDefaultRival(t *testing.T) {
	tb := sit(t, fivePellets)
	tb.finishGame("Quitter", "rrr", true)
	tb.finishGame("Unmarked", "rrrr", false) // As an earlier release stored it: only the replay shows it unfinished.
	tb.take(Start(tb.App, tb.player.Ranked(), tb.from, 0)).ExpectNo("vs ")
	for range scores.Places {
		tb.finishGame("Quitter", "rrr", true)
	}
	tb.finishGame("Loser", "r!!!", false)
	tb.take(Start(tb.App, tb.player.Ranked(), tb.from, 0)).Expect("vs Loser")
}

func TestAChosenRivalIsOnTheBoardUntilHeHasFinished(t *testing.T) {
	tb := sit(t, fivePellets)
	tb = tb.take(Race(tb.App, tb.player, replay.Record(tb.from.Level(1), 0, game.Moves("rrrrr")), "Bob"))
	tb.do("d.a..:q")
	tb.Settle()
	tb.player.Saves.Resume(tb.player.Saves.List[0], func(saved saves.Resumed, _ error) {
		tb.gameScreen, _ = Continue(tb.App, tb.player, saved).(*gameScreen)
		tb.Push(tb.gameScreen)
	})
	tb.Settle()
	if rival := tb.scene().Rival; rival == nil || rival.At.X != 4 || rival.Behind != 0 {
		t.Fatalf("after three steps the rival is %+v", rival)
	}
	tb.do(" ")
	tb.Wait(countBeats*countBeat + tick/4)
	if rival := tb.scene().Rival; rival == nil || rival.At.X != 5 || rival.Behind < 0.5 {
		t.Fatalf("early in the fourth step the rival is %+v", rival)
	}
	tb.ExpectNo("finished")
	if tb.do("..."); tb.scene().Rival != nil {
		t.Error("a rival who has finished is on the board")
	}
	tb.Expect("vs Bob       finished", "left to beat       40")
	tb.do("d")
	tb.end()

	tb.Push(Replay(tb.App, keptReplays(t, tb.player)[0].Recording))
	tb.Send(ui.Space, ui.Right, ui.Right, ui.Right)
	tb.expectGap("Bob", "-20")
}

func TestASteeringKeyThatGoesOnDoesNotAnswerTheQuestion(t *testing.T) {
	tb := sit(t, "#s pss #")
	tb.do("d")
	tb.Wait(time.Minute)
	tb.Type(":a\r")
	tb.Expect("END THIS GAME?")
	for range 20 {
		tb.Wait(100 * time.Millisecond)
		tb.Send(ui.Down)
	}
	tb.Send(ui.Enter)
	tb.Expect("SCORE 20")
	tb.Type(":a")
	tb.Wait(time.Second)
	tb.Send(ui.Down, ui.Enter)
	tb.Expect("SCORE 0")
}

func TestTheNameCanBeChangedOutsideTheTopFive(t *testing.T) {
	tb := sit(t, fivePellets)
	for range scores.Places {
		tb.finishGame("Ada", "rrrrr", false)
	}
	tb.do("d")
	tb.end()
	tb.ExpectNo("NAME")
	tb.Type("nEve")
	tb.Send(ui.Esc)
	tb.Expect("Played by Ada")
	tb.Type("nBob\r")
	tb.Settle()
	tb.Expect("Played by Bob")
	_, again := playtest.NewPlayer(t, playtest.Home(tb.player))
	if run, _ := again.Scores.Find(tb.last.game.ID); run.Name != "Bob" || again.Scores.LastUsed().Name != "Bob" {
		t.Errorf("stored: %+v", run)
	}
}
