package profile

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/ui"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (w window) saveFiles() []string {
	files, _ := filepath.Glob(filepath.Join(w.saves.folder(), "*"))
	return files
}

func TestAGamesLevelsAreWrittenOnceAndGoWithIt(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	w.begin("caption: Mind the gap").play("r").leave()
	first, err := os.Open(w.SavedGames()[0].path + levelsSuffix) // While it is open, no new file gets its number.
	must(t, err)
	defer first.Close()
	s := w.goOn()
	for range 3 {
		s.play("r").slot.Flush()
		w.Settle()
	}
	files := w.saveFiles()
	if len(files) != 2 {
		t.Fatal(files)
	}
	before, _ := first.Stat()
	after, _ := os.Stat(files[1])
	if steps, _ := os.ReadFile(files[0]); bytes.Contains(steps, []byte("Mind")) || !os.SameFile(before, after) {
		t.Errorf("the levels were written again: %s", steps)
	}
	s.slot.Clear()
	if w.Settle(); len(w.saveFiles()) > 0 {
		t.Error(w.saveFiles())
	}
}

func TestASaveHoldsTheMazesReachedSinceTheLast(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	recording := replay.NewRecorder(variant.EndlessKind.Variant().Source(1), 1).Recording()
	file, err := w.saves.put(Unfinished{Recording: recording}, w.Now(), saveFile{})
	must(t, err)
	recording.Source.Levels = append(recording.Source.Levels, recording.Source.Level(2))
	file, err = w.saves.put(Unfinished{Recording: recording}, w.Now(), file)
	must(t, err)
	if back, err := file.load(); err != nil || len(back.Recording.Source.Levels) != 2 {
		t.Errorf("%v: %d levels", err, len(back.Recording.Source.Levels))
	}
}

func TestWhatAKillLeftHalfWrittenIsSweptAway(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	w.begin().play("r").leave()
	whole := w.saveFiles()
	for _, name := range []string{"2-a.save.new", "3-b.save.new", "3-b.save.levels", "4-c.save.levels"} {
		must(t, safefile.Store(filepath.Join(w.saves.folder(), name), nil))
	}
	if open(t, w.Home).goOn(); !slices.Equal(w.saveFiles(), whole) {
		t.Error(w.saveFiles())
	}
}

func TestAWindowThatListsTakesNoLevelsFromOneThatSaves(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	var file saveFile
	for range 30 {
		var other sync.WaitGroup
		other.Go(func() {
			for range 4 {
				w.saves.list()
			}
		})
		var err error
		file, err = w.saves.put(Unfinished{Recording: w.begin().recorder.Recording()}, w.Now(), file)
		other.Wait()
		must(t, err)
		_, err = file.load()
		must(t, err)
	}
}

func TestDamagedLevelsAreSetAsideWithTheirGame(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	w.begin().play("r").leave()
	must(t, safefile.Store(w.saveFiles()[1], []byte("junk")))
	if _, err := w.load(w.SavedGames()[0]); err == nil || len(w.SavedGames()) > 0 || len(w.saveFiles()) != 2 {
		t.Error(err, w.saveFiles())
	}
}

func TestAnyTitleReadsBack(t *testing.T) {
	title := "Caf" + strings.Repeat("e\u200b"+strings.Repeat("\u0301", 5000), 3)
	w := open(t, home.Home(t.TempDir()))
	level := leveltest.Parse(t, "psss")
	level.Title = title
	session{w, replay.NewRecorder(variant.Single(level), 0), w.NewSlot()}.play("r").leave()
	format1 := `{"pacmaze_save":1,"score":20,"title":"` + title + "\"}\n{}\n"
	must(t, safefile.Store(filepath.Join(w.saves.folder(), "0-a.save"), []byte(format1)))
	expectSaved(t, w.Home, 10, 20)
	if steps, _ := os.ReadFile(w.SavedGames()[0].path); len(steps) > usualLabelBytes || w.goOn().recorder.Recording().Source.Title != title {
		t.Errorf("the title was cut, or is in the save's %d bytes", len(steps))
	}
}

func TestAnotherGameInTheFirstReleasesFileStays(t *testing.T) {
	for name, c := range map[string]struct {
		then func(session)
		want []int
	}{
		"played on": {func(s session) { s.play("r").leave() }, []int{20, 30}},
		"finished":  {func(s session) { s.slot.Clear() }, []int{30}},
		"given up":  {func(s session) { s.Forget(s.SavedGames()[0], func() {}) }, []int{30}},
	} {
		t.Run(name, func(t *testing.T) {
			data, level := home.Home(t.TempDir()), leveltest.Parse(t, "pssss")
			must(t, safefile.Store(data.SavedGame(), replay.Record(level, 0, game.Moves("r")).Encode()))
			paused := open(t, data).goOn()
			must(t, safefile.Store(data.SavedGame(), replay.Record(level, 0, game.Moves("rrr")).Encode()))
			c.then(paused)
			paused.Settle()
			expectSaved(t, data, c.want...)
		})
	}
}

func TestASaveThatFailsIsToldAtOnceAndSoIsOneThatWorksAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := open(t, home.Home(t.TempDir()))
		w.Push(blank{})
		autosave := func() {
			w.Stall(time.Minute)
			(<-w.Finished())()
		}
		must(t, safefile.Store(w.saves.folder(), nil))
		w.begin().play("r")
		autosave()
		w.Expect("The game is not being saved: not a directory.")
		autosave()
		w.ExpectNo("saved")
		must(t, os.Remove(w.saves.folder()))
		autosave() // Though no step has come since.
		w.Expect("The game is being saved again.")
		expectSaved(t, w.Home, 10)
	})
}

type blank struct{}

func (blank) Handle(ui.Event) {}
func (blank) Draw(*ui.Canvas) {}
