package profile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/home"
	"pacmaze/internal/replay"
	"pacmaze/internal/source"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/uitest"
)

// window is one running program.
type window struct {
	*uitest.Driver
	*Profile
	t *testing.T
}

func open(t *testing.T, data home.Home) window {
	t.Helper()
	d := uitest.New(t)
	w := window{d, Open(d.App, data), t}
	w.Settle()
	return w
}

func (w window) finish(played replay.Recording, tally game.Tally) (ranking Ranking) {
	w.Finish(played, tally, func(r Ranking) { ranking = r })
	w.Settle()
	return ranking
}

func won(t *testing.T) replay.Recording {
	t.Helper()
	return replay.Record(leveltest.Parse(t, "ps"), 0, game.Moves("r"))
}

func TestOnlyTheOldestUnrankedReplaysArePrunedWhateverTheClockSays(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	var ids []string
	for range unrankedKept + 10 { // Equal scores: the first five rank.
		played := won(t)
		ids = append(ids, played.ID)
		w.finish(played, game.Tally{})
		w.Stall(-time.Minute)
	}
	for i, id := range ids {
		if files, _ := filepath.Glob(filepath.Join(w.Home.Replays(), "*"+id+"*")); (len(files) == 1) != (i < 5 || i >= 10) {
			t.Errorf("game %d has %v", i, files)
		}
	}
	for _, entry := range w.Top(won(t).Source.Table()) {
		if _, err := w.loadReplay(entry); err != nil {
			t.Error(err)
		}
	}
}

func TestRunsAddUpOnceAndCheatsDoNot(t *testing.T) {
	w, tally := open(t, home.Home(t.TempDir())), game.Tally{Cleared: 1, Pellets: 1, Ghosts: 2, Fruit: []int{1}, Time: time.Minute}
	first := won(t)
	w.finish(first, tally)
	w.finish(first, tally)
	w.finish(replay.Record(leveltest.Parse(t, "ps"), 0, game.Moves("+r")), tally)
	if ranking := w.finish(won(t), tally); ranking.Place != 2 || ranking.Of != 2 {
		t.Errorf("%+v", ranking)
	}
	want := Totals{Run{Score: 20, Mazes: 2, Pellets: 2, Ghosts: 4, Fruit: 2, Seconds: 120}, 2, 2, 0}
	if got := open(t, w.Home).Totals(); got != want {
		t.Errorf("%+v", got)
	}
}

func TestADailyRunAddsToTheStreakOnlyInTime(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	var result string
	for _, daysAgo := range []int{2, 1, 0} {
		played := won(t)
		played.Source.Kind, played.Seed = source.DailyKind, source.DateSeed(w.Now().AddDate(0, 0, -daysAgo))
		played.Summary.Score += 2 - daysAgo
		result = w.finish(played, game.Tally{Cleared: 3, Time: 247 * time.Second}).Result
	}
	if want := "Pacmaze daily 2030-03-14: 12 points, 3/5 mazes, 4:07, streak 2"; result != want || !slices.Equal(w.Results(), []string{want}) {
		t.Errorf("got %q and %q", result, w.Results())
	}
}

func TestTablesAreNamedByTheirReplays(t *testing.T) {
	w, played := open(t, home.Home(t.TempDir())), won(t)
	played.Source.Title = "Corridor"
	w.finish(played, game.Tally{})
	var titles []string
	for range 2 {
		w.Tables(func(tables []Table) { titles = append(titles, tables[0].Title) })
		w.Settle()
		if err := os.RemoveAll(w.Home.Replays()); err != nil {
			t.Fatal(err)
		}
	}
	if strings.Join(titles, " ") != "Corridor Untitled" {
		t.Error(titles)
	}
}

func TestEqualScoresKeepTheirOrderThroughANameAndAClockSetBack(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	for _, name := range []string{"a", "b", "c"} {
		w.Save("the score", w.finish(won(t), game.Tally{}).Named(name), func(error) {})
		w.Settle()
		w.Stall(-time.Hour)
	}
	if top := open(t, w.Home).Top(won(t).Source.Table()); top[0].Name+top[1].Name+top[2].Name != "abc" {
		t.Error(top)
	}
}

func TestABuiltInMazeIsShownByItsNumberAndStoredAsAFirst(t *testing.T) {
	w, played := open(t, home.Home(t.TempDir())), replay.Record(game.NormalGame().Level(4), 0, game.Moves("lll"))
	w.finish(played, game.Tally{})
	if shown, stored := w.Top(played.Source.Table()), w.Scores.Top(played.Source.Table()); shown[0].Level != 4 || stored[0].Level != 1 {
		t.Error(shown, stored)
	}
}
