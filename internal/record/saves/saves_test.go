package saves

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/testkit/leveltest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// disk is a data folder that several windows share.
type disk struct {
	Folder
	t *testing.T
}

func newDisk(t *testing.T) disk {
	t.Helper()
	return disk{Open(home.Home(t.TempDir())), t}
}

// window is a game in play.
type window struct {
	t        *testing.T
	recorder *replay.Recorder
	slot     *Slot
}

func (d disk) begin(keys ...string) window {
	return d.beginOn(variant.Single(leveltest.Parse(d.t, "#sssssspssssss#", keys...)))
}

func (d disk) beginOn(from variant.Source) window {
	return window{d.t, replay.NewRecorder(from, from.Seed), d.NewSlot()}
}

func (d disk) goOn() window { return d.goOnWith(d.List()[0]) }

func (d disk) goOnWith(header Header) window {
	d.t.Helper()
	resumed, err := d.Resume(header)
	must(d.t, err)
	if resumed.History != nil {
		resumed.Recorder = resumed.History.Recorder
	}
	return window{d.t, resumed.Recorder, resumed.Slot}
}

func (w window) play(moves string) window {
	for _, in := range game.Moves(moves) {
		w.recorder.Step(in)
		w.slot.Set(&Game{Recording: w.recorder.Recording()})
	}
	return w
}

func (w window) leave() { must(w.t, w.slot.Leave()) }

// expect checks the scores of the saved games, from the latest.
func (d disk) expect(want ...int) {
	d.t.Helper()
	var got []int
	for _, header := range d.List() {
		got = append(got, header.Score)
	}
	if !slices.Equal(got, want) {
		d.t.Fatalf("saved: %v, want %v", got, want)
	}
}

func TestEachGameIsKeptInOrderWithoutAClock(t *testing.T) {
	d := newDisk(t)
	var want []int
	for n := range 12 {
		d.begin().play(strings.Repeat("r", n%6+1)).leave()
		want = slices.Insert(want, 0, 10*(n%6+1))
	}
	d.expect(want...)
}

func TestTwoWindowsOnOneGameLoseNothing(t *testing.T) {
	for _, mode := range []string{"mode: arcade", "mode: puzzle"} {
		d := newDisk(t)
		d.begin(mode).play("r").leave()
		stale := d.List()[0]
		played, untouched := d.goOn(), d.goOn()
		played.play("r").leave()
		untouched.leave()
		d.expect(20)

		one, other := d.goOnWith(stale), d.goOn()
		one.play("rrr").leave()
		other.play("r").leave()
		d.expect(30, 50)
	}
}

func TestAPuzzleKeepsItsLatestAttempt(t *testing.T) {
	d := newDisk(t)
	d.begin().play("r").leave()
	d.begin("mode: puzzle").play("rrr").leave()
	d.begin("mode: puzzle").leave()
	d.expect(30, 10)
	d.begin("mode: puzzle").play("ll").leave()
	d.expect(20, 10)
	d.NewSlot().RemoveOtherAttempts(d.List()[0].Puzzle)
	d.expect(10)
}

func TestAnAttemptThatDoesNotLoadIsNotReplaced(t *testing.T) {
	d := newDisk(t)
	d.begin("mode: puzzle").play("rrr").leave()
	must(t, os.Remove(d.List()[0].file.path+levelsSuffix))
	d.begin("mode: puzzle").play("l").leave()
	d.expect(10, 30)
}

func TestOfTwoWindowsAtOnePuzzleTheLastToLeaveIsKept(t *testing.T) {
	d := newDisk(t)
	long := d.begin("mode: puzzle").play("rrrrr")
	must(t, long.slot.Write())
	d.begin("mode: puzzle").play("l").leave()
	long.leave()
	d.expect(50)
}

func TestAnEarlierStateGoesOnlyOnceItsSuccessorIsWhole(t *testing.T) {
	d := newDisk(t)
	d.begin().play("r").leave()
	path := d.List()[0].file.path
	before, _ := os.ReadFile(path)
	d.goOn().play("r").leave()
	levels := d.List()[0].file.path + levelsSuffix
	must(t, safefile.Store(path, before)) // As a kill between writing and removing leaves it.
	must(t, os.Rename(levels, levels+".away"))
	d.expect(20, 10)
	must(t, os.Rename(levels+".away", levels))
	d.expect(20)
}

func TestTheFirstReleasesSavedGameMovesInOnceItIsPlayedOn(t *testing.T) {
	d := newDisk(t)
	must(t, safefile.Store(d.legacy.path, replay.Record(leveltest.Parse(t, "psss"), 0, game.Moves("r")).Encode()))
	d.goOn().leave()
	d.expect(10)
	d.goOn().play("r").leave()
	d.expect(20)
}

func TestASavedGameThatDoesNotReadIsNeverDestroyed(t *testing.T) {
	for content, want := range map[string]string{
		"junk": "set aside", `{"pacmaze_replay":99,"rules":1}`: "newer", `{"pacmaze_save":99,"score":"?"}`: "newer",
	} {
		for _, name := range []string{"../saved-game.replay", "00000001-a.save"} {
			d := newDisk(t)
			path := filepath.Join(d.path, name)
			must(t, safefile.Store(path, []byte(content)))
			if _, err := d.Resume(d.List()[0]); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v", content, err)
			}
			d.begin("mode: puzzle").play("r").leave()
			if files, _ := filepath.Glob(path + "*"); len(files) != 1 {
				t.Errorf("%s: left %v", content, files)
			} else if kept, _ := os.ReadFile(files[0]); string(kept) != content {
				t.Errorf("%s holds %q", files[0], kept)
			}
		}
	}
}
