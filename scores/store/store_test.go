package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pacmaze/internal/game/variant"

	bolt "go.etcd.io/bbolt"
)

func newStore(t *testing.T) Store {
	t.Helper()
	return Store(filepath.Join(t.TempDir(), "home", "scores.db"))
}

func entry(n, score int) Entry {
	return Entry{Game: fmt.Sprint("game", n), Name: fmt.Sprint("name", n), Score: score, Date: time.Unix(int64(n), 0).UTC()}
}

func save(t *testing.T, s Store, changes ...Change) {
	t.Helper()
	for _, c := range changes {
		if _, err := s.Save(c); err != nil {
			t.Error(err)
		}
	}
}

func load(t *testing.T, s Store) Snapshot {
	t.Helper()
	snapshot, err := s.Load()
	if err != nil {
		t.Fatal(err)
	}
	return snapshot
}

func read(t *testing.T, path Store) []byte {
	t.Helper()
	data, err := os.ReadFile(string(path))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTopFive(t *testing.T) {
	s := newStore(t)
	for n, score := range []int{50, 70, 50, 10, 90, 60, 20} {
		save(t, s, PutEntry(variant.NormalCategory, entry(n, score)))
	}
	save(t, s, PutEntry("other", entry(9, 1000)), PutEntry(variant.NormalCategory, entry(1, 70)))
	snapshot := load(t, s)
	if got, want := snapshot.Top(variant.NormalCategory), []Entry{entry(4, 90), entry(1, 70), entry(5, 60), entry(0, 50), entry(2, 50)}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if snapshot.Qualifies(variant.NormalCategory, 50) || !snapshot.Qualifies(variant.NormalCategory, 51) || snapshot.Qualifies("new", 0) {
		t.Error("the wrong scores qualify")
	}
	if !snapshot.Ranked(variant.NormalCategory, "game3") || snapshot.Ranked(variant.NormalCategory, "game9") {
		t.Error("the wrong games count as ranked")
	}
}

func TestBestKeepsTheFewestMovesAndTheHighestScore(t *testing.T) {
	s := newStore(t)
	save(t, s, PutResult("map", Result{30, 100}), PutResult("map", Result{45, 600}), PutResult("map2", Result{1, 900}))
	if best, won := load(t, s).Best("map"); !won || best != (Result{30, 600}) {
		t.Errorf("got %v", best)
	}
}

func TestGamesSavingAtOnceLoseNothing(t *testing.T) {
	s := newStore(t)
	var games sync.WaitGroup
	for game := range 8 {
		games.Go(func() {
			for n := range 10 {
				save(t, s, PutEntry(variant.NormalCategory, entry(10*game+n, 1)))
			}
		})
	}
	games.Wait()
	if snapshot := load(t, s); len(snapshot.records.withPrefix(scorePrefix)) != 80 || snapshot.Warning != "" {
		t.Errorf("%d records, warning %q", len(snapshot.records), snapshot.Warning)
	}
}

func TestALockedDatabaseIsReadAndWrittenLater(t *testing.T) {
	s := newStore(t)
	save(t, s, PutEntry(variant.NormalCategory, entry(1, 10)))
	holder, err := bolt.Open(string(s), 0o644, nil)
	if err != nil {
		t.Fatal(err)
	}
	save(t, s, PutEntry(variant.NormalCategory, entry(2, 20)))
	if top := load(t, s).Top(variant.NormalCategory); len(top) != 2 {
		t.Errorf("while locked: %v", top)
	}
	if err := holder.Close(); err != nil {
		t.Fatal(err)
	}
	save(t, s, PutEntry(variant.NormalCategory, entry(3, 30)))
	if _, files := s.waiting(); len(files) != 0 || len(load(t, s).Top(variant.NormalCategory)) != 3 {
		t.Errorf("still waiting: %v", files)
	}
}

func TestTheVersionRisesAndANewerOneIsLeftUntouched(t *testing.T) {
	s := newStore(t)
	save(t, s, PutEntry(variant.NormalCategory, entry(2, 2)))
	if err := writeDatabase(string(s), records{versionRecord(formatVersion + 1)}); err != nil {
		t.Fatal(err)
	}
	before := read(t, s)
	_, errLoad := s.Load()
	_, errSave := s.Save(PutEntry(variant.NormalCategory, entry(1, 1)))
	if errLoad == nil || errSave == nil || !strings.Contains(errSave.Error(), "newer") || !bytes.Equal(read(t, s), before) {
		t.Errorf("load: %v; save: %v", errLoad, errSave)
	}
}

func TestAnUnwritableFolderIsAnError(t *testing.T) {
	s := Store(filepath.Join(os.DevNull, "scores.db"))
	if _, err := s.Save(PutEntry(variant.NormalCategory, entry(1, 1))); err == nil || len(load(t, s).records) != 0 {
		t.Errorf("got %v", err)
	}
}

func TestTheLaterSaveCountsWhateverTheClockSaid(t *testing.T) {
	s, future := newStore(t), PutOptions([]byte("1"))
	future.record.Written += int64(time.Hour)
	save(t, s, future, PutOptions([]byte("2")))
	if got := load(t, s).Options(); string(got) != "2" {
		t.Errorf("got %s", got)
	}
	holder, err := bolt.Open(string(s), 0o644, &bolt.Options{ReadOnly: true})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = holder.Close() }()
	save(t, s, PutOptions([]byte("3")), PutOptions([]byte("4")))
	if got := load(t, s).Options(); string(got) != "4" {
		t.Errorf("while locked: got %s", got)
	}
}

func TestTheFolderIsPrivateAndKeptTidy(t *testing.T) {
	s := newStore(t)
	save(t, s, PutOptions([]byte("1")))
	if err := os.WriteFile(string(s)+newInfix+"killed", nil, 0o644); err != nil {
		t.Fatal(err)
	}
	save(t, s, PutOptions([]byte("2")))
	files, _ := os.ReadDir(filepath.Dir(string(s)))
	if info, err := os.Stat(filepath.Dir(string(s))); err != nil || info.Mode().Perm() != 0o700 || len(files) != 1 {
		t.Errorf("%v, %v, holding %v", info, err, files)
	}
}

func TestHintedWinsCountButNotAsUnaided(t *testing.T) {
	s := Snapshot{}.With(PutResult("map", Result{40, 100})).With(PutHintedResult("map", Result{30, 100}))
	best, _ := s.Best("map")
	unaided, _ := s.BestUnaided("map")
	if best.Moves != 30 || unaided.Moves != 40 || !slices.Equal(s.Tables(), []variant.Category{"map"}) {
		t.Errorf("best %v, unaided %v, tables %v", best, unaided, s.Tables())
	}
}

func TestATieRanksTheLaterGameLowerWhateverTheClockSays(t *testing.T) {
	s := newStore(t)
	save(t, s, PutEntry(variant.NormalCategory, entry(50, 10)))
	for _, n := range []int{40, 30, 60} {
		save(t, s, load(t, s).PutLatest(variant.NormalCategory, entry(n, 10)))
	}
	if got, want := load(t, s).Top(variant.NormalCategory), []Entry{entry(50, 10), entry(40, 10), entry(30, 10), entry(60, 10)}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAnyKeyReadsBack(t *testing.T) {
	s := newStore(t)
	for _, name := range []string{`a,`, `","written":1,"value":`, "<é\u2028\n\\😀>"} {
		if save(t, s, PutNote("topic", name, []byte(`{"written":2}`))); string(load(t, s).Notes("topic")[name]) != `{"written":2}` {
			t.Errorf("%q: got %q", name, load(t, s).Notes("topic"))
		}
	}
}

func TestASnapshotCatchesUpWithWhatWasSavedSince(t *testing.T) {
	s := newStore(t)
	save(t, s, PutEntry(variant.NormalCategory, entry(1, 10)))
	save(t, s, PutEntry(variant.NormalCategory, entry(2, 20)))
	older := load(t, s)
	save(t, s, PutEntry(variant.NormalCategory, entry(3, 30)))
	save(t, s, RemoveEntry(variant.NormalCategory, "game2"))
	newer := load(t, s)
	changes := newer.Since(older)
	if caught := older.WithAll(changes...); len(changes) != 2 || !reflect.DeepEqual(caught, newer) || len(older.Since(newer)) != 0 {
		t.Errorf("%d changes lead to %v", len(changes), caught.Top(variant.NormalCategory))
	}
	if top := newer.Top(variant.NormalCategory); len(top) != 2 || top[1].Score != 10 || !newer.Ranked(variant.NormalCategory, "game2") {
		t.Errorf("after the removal: %v", top)
	}
}
