package profile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/scores"
	"pacmaze/scores/store"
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

func (w window) topOf(played replay.Recording) []scores.Run {
	return w.Scores.Top(scores.AllTime(played.Source.Category()))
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
	for _, run := range w.topOf(won(t)) {
		if _, err := run.Load(w.Home); err != nil {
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
	want := scores.Totals{Figures: scores.Figures{Score: 20, Mazes: 2, Pellets: 2, Ghosts: 4, Fruit: 2, Seconds: 120}, Games: 2, Wins: 2, MostMazes: 1, Longest: 60}
	if got := open(t, w.Home).Scores.Totals(); got != want {
		t.Errorf("%+v", got)
	}
}

func TestADailyRunAddsToTheStreakOnlyInTime(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	var result string
	for _, daysAgo := range []int{2, 1, 0} {
		played := won(t)
		played.Source.Kind, played.Seed = variant.DailyKind, variant.DateSeed(w.Now().AddDate(0, 0, -daysAgo))
		played.Summary.Score += 2 - daysAgo
		result = w.finish(played, game.Tally{Cleared: 3, Time: 247 * time.Second}).Result
	}
	if want := "Pacmaze daily 2030-03-14: 12 points, 3/5 mazes, 4:07, streak 2"; result != want || !slices.Equal(w.Results(), []string{want}) {
		t.Errorf("got %q and %q", result, w.Results())
	}
}

func TestATableIsNamedByItsRunsOrElseByAReplay(t *testing.T) {
	w, noted, older := open(t, home.Home(t.TempDir())), won(t), replay.Record(leveltest.Parse(t, "pss"), 0, game.Moves("rr"))
	noted.Source.Title, older.Source.Title = "Corridor", "Older"
	w.finish(noted, game.Tally{})
	file, _ := w.storeReplay(older, w.Now(), true) // As the releases stored it, with no title in the database.
	w.Save("", func(error) {}, store.PutEntry(older.Source.Category(), store.Entry{Game: older.ID, Score: 20, Replay: file}))
	var got []string
	for range 2 {
		w.Titles(func(titles map[variant.Category]string) {
			got = append(got, titles[noted.Source.Category()], titles[older.Source.Category()])
		})
		w.Settle()
		if err := os.RemoveAll(w.Home.Replays()); err != nil {
			t.Fatal(err)
		}
	}
	if strings.Join(got, " ") != "Corridor Older Corridor Untitled" {
		t.Error(got)
	}
}

func TestEqualScoresKeepTheirOrderThroughANameAndAClockSetBack(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	for _, name := range []string{"a", "b", "c"} {
		w.finish(won(t), game.Tally{}).Rename(name, func(error) {})
		w.Settle()
		w.Stall(-time.Hour)
	}
	if top := open(t, w.Home).topOf(won(t)); top[0].Name+top[1].Name+top[2].Name != "abc" {
		t.Error(top)
	}
}

func TestABuiltInMazeIsShownByItsNumberAndStoredAsAFirst(t *testing.T) {
	w, played := open(t, home.Home(t.TempDir())), replay.Record(game.NormalGame().Level(4), 0, game.Moves("lll"))
	w.finish(played, game.Tally{})
	if run := w.topOf(played)[0]; run.ShownLevel() != 4 || run.Level != 1 {
		t.Error(run)
	}
}
