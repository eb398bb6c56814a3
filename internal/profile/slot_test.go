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
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/testkit/leveltest"
)

// session is a game in a window.
type session struct {
	window
	recorder *replay.Recorder
	slot     Slot
}

func (w window) begin(keys ...string) session {
	level := leveltest.Parse(w.t, "#sssssspssssss#", keys...)
	return session{w, replay.NewRecorder(variant.Single(level), 0), w.NewSlot()}
}

func (w window) load(saved Saved) (resumed Resumed, err error) {
	w.Resume(saved, func(r Resumed, e error) { resumed, err = r, e })
	w.Settle()
	return resumed, err
}

func (w window) goOn() session {
	w.t.Helper()
	resumed, err := w.load(w.SavedGames()[0])
	if err != nil {
		w.t.Fatal(err)
	}
	if resumed.History != nil {
		resumed.Recorder = resumed.History.Recorder
	}
	return session{w, resumed.Recorder, resumed.Slot}
}

func (s session) play(moves string) session {
	for _, in := range game.Moves(moves) {
		s.recorder.Step(in)
		s.slot.Update(Unfinished{Recording: s.recorder.Recording()})
	}
	return s
}

func (s session) leave() {
	s.slot.Leave()
	s.Settle()
}

// expectSaved checks the scores of the saved games, from the latest.
func expectSaved(t *testing.T, data home.Home, want ...int) {
	t.Helper()
	var got []int
	for _, saved := range open(t, data).SavedGames() {
		got = append(got, saved.Score)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("saved: %v, want %v", got, want)
	}
}

func TestEachGameIsKeptInOrderWhateverTheClockSays(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	var want []int
	for n := range 12 {
		w.begin().play(strings.Repeat("r", n%6+1)).leave()
		w.Stall(-time.Hour)
		want = slices.Insert(want, 0, 10*(n%6+1))
	}
	expectSaved(t, w.Home, want...)
}

func TestTwoWindowsOnOneGameLoseNothing(t *testing.T) {
	for _, mode := range []string{"mode: arcade", "mode: puzzle"} {
		data := home.Home(t.TempDir())
		open(t, data).begin(mode).play("r").leave()
		stale := open(t, data)
		played, untouched := open(t, data).goOn(), open(t, data).goOn()
		played.play("r").leave()
		untouched.leave()
		expectSaved(t, data, 20)

		one, other := stale.goOn(), open(t, data).goOn()
		one.play("rrr").leave()
		other.play("r").leave()
		expectSaved(t, data, 30, 50)
	}
}

func TestAPuzzleKeepsItsLatestAttempt(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	w.begin().play("r").leave()
	w.begin("mode: puzzle").play("rrr").leave()
	w.begin("mode: puzzle").leave()
	expectSaved(t, w.Home, 30, 10)
	again := w.begin("mode: puzzle").play("ll")
	again.leave()
	expectSaved(t, w.Home, 20, 10)
	w.NewSlot().Solved(again.recorder.Recording().Source.Category())
	w.Settle()
	expectSaved(t, w.Home, 10)
}

func TestOfTwoWindowsAtOnePuzzleTheLastToLeaveIsKept(t *testing.T) {
	data := home.Home(t.TempDir())
	long := open(t, data).begin("mode: puzzle").play("rrrrr")
	if timer, _ := long.slot.(*slot); timer.flush() != nil {
		t.Fatal("not saved")
	}
	open(t, data).begin("mode: puzzle").play("l").leave()
	long.leave()
	expectSaved(t, data, 50)
}

func TestAKillBetweenWritingAndRemovingLeavesOneGame(t *testing.T) {
	w := open(t, home.Home(t.TempDir()))
	w.begin().play("r").leave()
	path := w.SavedGames()[0].path
	before, _ := os.ReadFile(path)
	w.goOn().play("r").leave()
	if err := safefile.Store(path, before); err != nil {
		t.Fatal(err)
	}
	expectSaved(t, w.Home, 20)
}

func TestTheFirstReleasesSavedGameMovesInOnceItIsPlayedOn(t *testing.T) {
	data := home.Home(t.TempDir())
	if err := safefile.Store(data.SavedGame(), replay.Record(leveltest.Parse(t, "psss"), 0, game.Moves("r")).Encode()); err != nil {
		t.Fatal(err)
	}
	open(t, data).goOn().leave()
	expectSaved(t, data, 10)
	open(t, data).goOn().play("r").leave()
	expectSaved(t, data, 20)
}

func TestASavedGameThatDoesNotReadIsNeverDestroyed(t *testing.T) {
	for content, want := range map[string]string{
		"junk": "set aside", `{"pacmaze_replay":99,"rules":1}`: "newer", `{"pacmaze_save":99,"score":"?"}`: "newer",
	} {
		for _, name := range []string{"saved-game.replay", "saves/00000001-a.save"} {
			data := home.Home(t.TempDir())
			path := filepath.Join(string(data), name)
			if err := safefile.Store(path, []byte(content)); err != nil {
				t.Fatal(err)
			}
			w := open(t, data)
			if _, err := w.load(w.SavedGames()[0]); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v", content, err)
			}
			w.begin("mode: puzzle").play("r").leave()
			if files, _ := filepath.Glob(path + "*"); len(files) != 1 {
				t.Errorf("%s: left %v", content, files)
			} else if kept, _ := os.ReadFile(files[0]); string(kept) != content {
				t.Errorf("%s holds %q", files[0], kept)
			}
		}
	}
}
