package profile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/archive"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/saves"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/levels"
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

func (w window) finish(played replay.Playthrough) (report Report) {
	w.Ranked().Finish(played, func(r Report) { report = r })
	w.Ranked().NameSettled()
	w.Settle()
	return report
}

func (w window) topOf(played replay.Playthrough) []scores.Run {
	return w.Scores.Top(scores.AllTime(played.Source.Category()))
}

func play(level *levels.Level, moves string) replay.Playthrough {
	return replay.Record(level, 0, game.Moves(moves))
}

func won(t *testing.T) replay.Playthrough {
	t.Helper()
	return play(leveltest.Parse(t, "ps"), "r")
}

// unrankedKept is the number that the manual gives.
const unrankedKept = 30

func TestOnlyTheOldestUnrankedReplaysArePrunedWhateverTheClockSays(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	var ids []string
	for range unrankedKept + 10 { // Equal scores: the first five rank.
		played := won(t)
		ids = append(ids, played.ID)
		w.finish(played)
		w.Stall(-time.Minute)
	}
	for i, id := range ids {
		if files, _ := filepath.Glob(filepath.Join(w.home.Replays(), "*"+id+"*")); (len(files) == 1) != (i < 5 || i >= 10) {
			t.Errorf("game %d has %v", i, files)
		}
	}
	for _, run := range w.topOf(won(t)) {
		if _, err := run.Load(archive.Open(w.home)); err != nil {
			t.Error(err)
		}
	}
}

func TestANamesBestKeepsItsReplayWhileAnotherPlayersGameIsUnderThatName(t *testing.T) {
	w, level := open(t, home.Home(t.TempDir())), leveltest.Parse(t, "pssss")
	playAs := func(name, moves string) {
		played := play(level, moves)
		w.Ranked().Finish(played, func(Report) {})
		w.Settle()
		w.Ranked().Rename(played.ID, scores.LastUsed{Name: name}, func(error) {})
		w.Ranked().NameSettled()
		w.Settle()
	}
	for range scores.Places {
		playAs("Ann", "rrrr")
	}
	playAs("Bob", "r")
	for range unrankedKept - 1 { // Bob's replay is now the next to be pruned.
		w.Ranked().KeepReplay(won(t))
	}
	playAs("Cy", "rr") // It is stored as Bob's at first, and beats his best.
	players := w.Scores.Players(scores.AllTime(variant.Single(level).Category()))
	if len(players) != 3 {
		t.Fatal(players)
	}
	for _, run := range players {
		if _, err := run.Load(archive.Open(w.home)); err != nil {
			t.Errorf("%s's best: %v", run.Name, err)
		}
	}
}

func TestRunsAddUpOnceAndCheatsDoNot(t *testing.T) {
	w, first, second := open(t, home.Home(t.TempDir())), won(t), won(t)
	first.End.Tally = game.Tally{Cleared: 1, Pellets: 1, Ghosts: 2, Fruit: []int{1}, Time: time.Minute}
	second.End.Tally = first.End.Tally
	w.finish(first)
	w.finish(first)
	w.finish(play(leveltest.Parse(t, "ps"), "+r"))
	if ranking := w.finish(second); ranking.Place != 2 || ranking.Of != 2 {
		t.Errorf("%+v", ranking)
	}
	want := scores.Totals{Figures: scores.Figures{Score: 20, Mazes: 2, Pellets: 2, Ghosts: 4, Fruit: 2, Seconds: 120}, Games: 2, Wins: 2, MostMazes: 1, Longest: 60}
	if got := open(t, w.home).Scores.Totals(); got != want {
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
		played.End.Tally = game.Tally{Cleared: 3, Time: 247 * time.Second}
		result = w.finish(played).Line
	}
	if want := "Pacmaze daily 2030-03-14: 12 points, 3/5 mazes, 4:07, streak 2"; result != want || !slices.Equal(w.Results(), []string{want}) {
		t.Errorf("got %q and %q", result, w.Results())
	}
}

func TestATableIsNamedByItsRunsOrElseByAReplay(t *testing.T) {
	w, noted, older := open(t, home.Home(t.TempDir())), won(t), play(leveltest.Parse(t, "pss"), "rr")
	noted.Source.Title, older.Source.Title = "Corridor", "Older"
	w.finish(noted)
	file, _ := w.replays.Add(older, w.Now())
	entry := map[string]any{"game": older.ID, "score": 20, "replay": file} // As earlier releases stored it, with no title.
	w.save("", func(scores.Book) []scores.Change {
		return []scores.Change{store.Put(store.ScorePrefix+string(older.Source.Category())+"/"+older.ID, entry)}
	}, func(error) {})
	var got []string
	for range 2 {
		w.Titles(func(titles map[variant.Category]string) {
			got = append(got, titles[noted.Source.Category()], titles[older.Source.Category()])
		})
		w.Settle()
		if err := os.RemoveAll(w.home.Replays()); err != nil {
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
		played := won(t)
		w.finish(played)
		w.Ranked().Rename(played.ID, scores.LastUsed{Name: name}, func(error) {})
		w.Settle()
		w.Stall(-time.Hour)
	}
	if top := open(t, w.home).topOf(won(t)); top[0].Name+top[1].Name+top[2].Name != "abc" {
		t.Error(top)
	}
}

func TestABuiltInMazeIsShownByItsNumberAndStoredAsAFirst(t *testing.T) {
	w, played := open(t, home.Home(t.TempDir())), play(game.NormalGame().Level(4), "lll")
	w.finish(played)
	if run := w.topOf(played)[0]; run.ShownLevel() != 4 || run.Level != 1 {
		t.Error(run)
	}
}

func TestAReplayOnlyStoreKeepsNothingElse(t *testing.T) {
	w, played := open(t, home.Home(t.TempDir())), won(t)
	results, report := w.ReplayOnly("Two played."), Report{Name: "unset"}
	autosave := results.Autosave(nil)
	autosave.Update(played.Recording, saves.ScreenState{})
	autosave.Leave()
	results.Finish(played, func(r Report) { report = r })
	w.Settle()
	stored, _ := os.ReadDir(string(w.home))
	replays, _ := os.ReadDir(w.home.Replays())
	if len(stored) != 1 || len(replays) != 1 || report != (Report{}) {
		t.Errorf("stored %v, replays %v, report %+v", stored, replays, report)
	}
}

func TestOfTwoWindowsOnOneGameTheBetterHasTheRowAndItsReplay(t *testing.T) {
	data, level := home.Home(t.TempDir()), leveltest.Parse(t, "psss")
	one, other := open(t, data), open(t, data)
	worse, better := play(level, "r"), play(level, "rr")
	better.ID = worse.ID
	one.finish(worse)
	report := other.finish(better)
	one.Ranked().Rename(worse.ID, scores.LastUsed{Name: "Late"}, func(error) {}) // Its prompt was still open.
	one.Settle()
	top := open(t, data).topOf(worse)
	if len(top) != 1 || top[0].Score != 20 || top[0].Name != "Late" || !report.Entered || !one.finish(worse).Repeat {
		t.Fatalf("%+v, %+v", top, report)
	}
	if played, err := top[0].Load(archive.Open(data)); err != nil || played.Summary.Score != 20 {
		t.Errorf("%v, %v", played.Summary, err)
	}
}

func TestAGameJustFinishedIsNotReadBack(t *testing.T) {
	w, played := open(t, home.Home(t.TempDir())), won(t)
	if w.finish(played); os.RemoveAll(w.home.Replays()) != nil {
		t.Fatal("can't remove the replay")
	}
	var got replay.Playthrough
	w.Replay(w.topOf(played)[0], func(p replay.Playthrough, _ error) { got = p })
	if w.Settle(); got.End != played.End {
		t.Errorf("got %v", got.Summary)
	}
}

func TestPruningSparesWhatCannotBeRead(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	unreadable := map[string]string{"20000101-000000-newer-unranked.replay": `{"pacmaze_replay":99,"rules":1}`, "20000101-000001-cut-unranked.replay": `{"pacm`}
	illegal := won(t)
	illegal.Summary.Score++
	unreadable["20000101-000002-illegal-unranked.replay"] = string(illegal.Encode())
	for name, content := range unreadable {
		if err := safefile.Store(filepath.Join(w.home.Replays(), name), []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	for range unrankedKept + 3 {
		w.Ranked().KeepReplay(won(t))
	}
	w.Settle()
	files, _ := os.ReadDir(w.home.Replays())
	if len(files) != unrankedKept+3 || unreadable[files[2].Name()] == "" {
		t.Errorf("%d files, from %v", len(files), files[0])
	}
}

func TestNothingIsPrunedOrReplacedWhileTheDatabaseCannotBeRead(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	w.ChangeOptions(func(o *ui.Options) { o.Bell = true })
	w.Settle()
	path := w.home.Database()
	if os.Rename(path, path+".away") != nil || os.Mkdir(path, 0o700) != nil {
		t.Fatal("can't make the database unreadable")
	}
	blind := open(t, w.home)
	blind.ChangeOptions(func(o *ui.Options) { o.Theme = ui.Monochrome })
	for range unrankedKept + 1 {
		blind.Ranked().KeepReplay(won(t))
	}
	if blind.Settle(); os.Remove(path) != nil || os.Rename(path+".away", path) != nil {
		t.Fatal("can't bring the database back")
	}
	if files, _ := os.ReadDir(w.home.Replays()); len(files) != unrankedKept+1 || !open(t, w.home).Options.Bell {
		t.Errorf("%d replays are left, or the bell is off", len(files))
	}
}

func TestASaveThatFailsIsToldAtOnceAndSoIsOneThatWorksAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := open(t, home.Home(t.TempDir()))
		w.Push(blank{})
		timer := func() {
			w.Stall(time.Minute)
			(<-w.Finished())()
		}
		folder := filepath.Join(string(w.home), "saves")
		if err := safefile.Store(folder, nil); err != nil {
			t.Fatal(err)
		}
		w.Ranked().Autosave(nil).Update(won(t).Recording, saves.ScreenState{})
		timer()
		w.Expect("The game is not being saved: not a directory.")
		timer()
		w.ExpectNo("saved")
		if err := os.Remove(folder); err != nil {
			t.Fatal(err)
		}
		timer() // Though no step has come since.
		if w.Expect("The game is being saved again."); len(open(t, w.home).Saves.List) != 1 {
			t.Error("it is not listed")
		}
	})
}

type blank struct{}

func (blank) Handle(ui.Event) {}
func (blank) Draw(*ui.Canvas) {}

func TestAPuzzlesBestSolutionOutlastsLaterGames(t *testing.T) {
	data, level := home.Home(t.TempDir()), leveltest.Parse(t, "#p   s#", "mode: puzzle")
	w := open(t, data)
	keep := func(moves ...string) {
		for _, m := range moves {
			w.Ranked().KeepReplay(play(level, m))
		}
	}
	expect := func(want string, files int) {
		t.Helper()
		got := "none"
		w.Solution(variant.Single(level).Category(), func(best replay.Recording, found bool) {
			if found {
				got = best.Inputs.String()
			}
		})
		w.Settle()
		if stored, _ := os.ReadDir(data.Replays()); got != want || len(stored) != files {
			t.Errorf("the best is %s among %d files, want %s among %d", got, len(stored), want, files)
		}
	}
	keep("r")
	expect("none", 1)
	keep("rlrlrrrr", "rlrrrr", "rrlrlrrr")
	expect("rlrrrr", 4)
	for range unrankedKept {
		keep("r")
	}
	expect("rlrrrr", unrankedKept+1)
	keep("rrrr")
	expect("rrrr", unrankedKept+1)
}
