package saves

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/game/autopilot"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/testkit/leveltest"
)

func (d disk) paths() []string {
	paths, _ := filepath.Glob(filepath.Join(d.path, "*"))
	return paths
}

func TestAGamesLevelsAreWrittenOnceAndGoWithIt(t *testing.T) {
	d := newDisk(t)
	d.begin("caption: Mind the gap").play("r").leave()
	first, err := os.Open(d.paths()[1]) // While it is open, no new file gets its number.
	must(t, err)
	defer first.Close()
	w := d.goOn()
	for range 3 {
		must(t, w.play("r").slot.Write())
	}
	paths := d.paths()
	if len(paths) != 2 {
		t.Fatal(paths)
	}
	before, _ := first.Stat()
	after, _ := os.Stat(paths[1])
	if steps, _ := os.ReadFile(paths[0]); bytes.Contains(steps, []byte("Mind")) || !os.SameFile(before, after) {
		t.Errorf("the levels were written again: %s", steps)
	}
	w.slot.Set(nil)
	if must(t, w.slot.Write()); len(d.paths()) > 0 {
		t.Error(d.paths())
	}
}

func TestASaveHoldsTheMazesReachedSinceTheLast(t *testing.T) {
	d := newDisk(t)
	recording := replay.NewRecorder(variant.EndlessKind.Variant().Source(1), 1).Recording()
	saved, err := d.put(Game{Recording: recording}, file{})
	must(t, err)
	recording.Source.Levels = append(recording.Source.Levels, recording.Source.Level(2))
	saved, err = d.put(Game{Recording: recording}, saved)
	must(t, err)
	if back, err := saved.read(); err != nil || len(back.Recording.Source.Levels) != 2 {
		t.Errorf("%v: %d levels", err, len(back.Recording.Source.Levels))
	}
}

func TestWhatAKillLeftHalfWrittenIsRemoved(t *testing.T) {
	d := newDisk(t)
	d.begin().play("r").leave()
	whole := d.paths()
	for _, name := range []string{"2-a.save.new", "3-b.save.new", "3-b.save.levels"} {
		must(t, safefile.Store(filepath.Join(d.path, name), nil))
	}
	if d.goOn(); !slices.Equal(d.paths(), whole) {
		t.Error(d.paths())
	}
}

func TestASavesTwoFilesMayBeRestoredInEitherOrder(t *testing.T) {
	for late := range 2 {
		d := newDisk(t)
		d.begin().play("rr").leave()
		path, away := d.paths()[late], filepath.Join(t.TempDir(), "away")
		must(t, os.Rename(path, away))
		for _, header := range d.List() {
			if _, err := d.Resume(header); err == nil || !strings.Contains(err.Error(), ".levels, is missing") {
				t.Error(err)
			}
		}
		must(t, os.Rename(away, path))
		d.goOn().play("r").leave()
		d.expect(30)
	}
}

func TestABuiltInGameGoesOnWithoutItsLevelsFile(t *testing.T) {
	for _, v := range variant.BuiltIn() {
		d := newDisk(t)
		w, pilot := d.beginOn(v.Source(20300314)), autopilot.New(1)
		for steps := 0; w.recorder.Number() < min(v.Mazes, 2) || steps < 20; steps++ {
			w.recorder.Advance()
			w.recorder.Step(game.CheatOn) // So that it reaches the second maze.
			w.recorder.Step(pilot.Next(w.recorder.State))
		}
		w.play(".").leave()
		must(t, os.Remove(d.paths()[1]))
		again := d.goOn()
		if got := again.recorder.Playthrough(); got.Summary != w.recorder.Recording().Summary || got.Verdict.OtherMazes || got.Verdict.SteeredGhosts() {
			t.Errorf("%s: %v, %+v", v.Kind, got.Summary, got.Verdict)
		}
		if again.play(".").leave(); len(d.paths()) != 2 {
			t.Errorf("%s: %v", v.Kind, d.paths())
		}
	}
}

func TestAWindowThatListsTakesNoLevelsFromOneThatSaves(t *testing.T) {
	d := newDisk(t)
	var saved file
	for range 30 {
		var other sync.WaitGroup
		other.Go(func() {
			for range 4 {
				d.List()
			}
		})
		var err error
		saved, err = d.put(Game{Recording: d.begin().recorder.Recording()}, saved)
		other.Wait()
		must(t, err)
		_, err = saved.read()
		must(t, err)
	}
}

func TestDamagedLevelsAreSetAsideWithTheirGame(t *testing.T) {
	d := newDisk(t)
	d.begin().play("r").leave()
	must(t, safefile.Store(d.paths()[1], []byte("junk")))
	if _, err := d.Resume(d.List()[0]); err == nil || len(d.List()) > 0 || len(d.paths()) != 2 {
		t.Error(err, d.paths())
	}
}

func TestAnyTitleReadsBack(t *testing.T) {
	title := "Caf" + strings.Repeat("e\u200b"+strings.Repeat("\u0301", 5000), 3)
	d, level := newDisk(t), leveltest.Parse(t, "psss")
	level.Title = title
	d.beginOn(variant.Single(level)).play("r").leave()
	format1 := `{"pacmaze_save":1,"score":20,"title":"` + title + "\"}\n{}\n"
	must(t, safefile.Store(filepath.Join(d.path, "0-a.save"), []byte(format1)))
	d.expect(10, 20)
	if steps, _ := os.ReadFile(d.List()[0].file.path); len(steps) > usualHeaderBytes || d.goOn().recorder.Recording().Source.Title != title {
		t.Errorf("the title was cut, or is in the save's %d bytes", len(steps))
	}
}
