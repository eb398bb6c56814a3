package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"pacmaze/internal/storage/safefile"

	bolt "go.etcd.io/bbolt"
)

func newStore(t *testing.T) Store {
	t.Helper()
	return Store(filepath.Join(t.TempDir(), "home", "scores.db"))
}

func score(n, points int) Change { return Put(fmt.Sprint(ScorePrefix, "game", n), points) }

func (s Store) put(c Change) error {
	return s.Update(func(Snapshot) []Change { return []Change{c} })
}

func save(t *testing.T, s Store, changes ...Change) {
	t.Helper()
	for _, c := range changes {
		if err := s.put(c); err != nil {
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

func TestGamesSavingAtOnceLoseNothing(t *testing.T) {
	s := newStore(t)
	var games sync.WaitGroup
	for game := range 8 {
		games.Go(func() {
			for n := range 10 {
				save(t, s, score(10*game+n, 1))
			}
		})
	}
	games.Wait()
	if snapshot := load(t, s); len(snapshot.records.withPrefix(ScorePrefix)) != 80 || snapshot.Warning != "" {
		t.Errorf("%d records, warning %q", len(snapshot.records), snapshot.Warning)
	}
}

func TestALockedDatabaseIsReadAndWrittenLater(t *testing.T) {
	s := newStore(t)
	save(t, s, score(1, 10))
	holder, err := bolt.Open(string(s), 0o644, nil)
	if err != nil {
		t.Fatal(err)
	}
	save(t, s, score(2, 20))
	if top := load(t, s).records.withPrefix(ScorePrefix); len(top) != 2 {
		t.Errorf("while locked: %v", top)
	}
	if err := holder.Close(); err != nil {
		t.Fatal(err)
	}
	save(t, s, score(3, 30))
	if _, files := s.waiting(); len(files) != 0 || len(load(t, s).records.withPrefix(ScorePrefix)) != 3 {
		t.Errorf("still waiting: %v", files)
	}
}

func TestTheVersionRisesAndANewerOneIsLeftUntouched(t *testing.T) {
	s := newStore(t)
	save(t, s, score(2, 2))
	if err := writeDatabase(string(s), records{versionRecord(formatVersion + 1)}); err != nil {
		t.Fatal(err)
	}
	before := read(t, s)
	_, errLoad := s.Load()
	errSave := s.put(score(1, 1))
	if errLoad == nil || errSave == nil || !strings.Contains(errSave.Error(), "newer") || !bytes.Equal(read(t, s), before) {
		t.Errorf("load: %v; save: %v", errLoad, errSave)
	}
}

func TestAnUnwritableFolderIsAnError(t *testing.T) {
	s := Store(filepath.Join(os.DevNull, "scores.db"))
	if err := s.put(score(1, 1)); err == nil || len(load(t, s).records) != 0 {
		t.Errorf("got %v", err)
	}
}

func TestTheLaterSaveCountsWhateverTheClockSaid(t *testing.T) {
	s, future := newStore(t), Put("options", 1)
	future.record.Written += int64(time.Hour)
	save(t, s, future, Put("options", 2))
	if got := load(t, s).Get("options"); string(got) != "2" {
		t.Errorf("got %s", got)
	}
	holder, err := bolt.Open(string(s), 0o644, &bolt.Options{ReadOnly: true})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = holder.Close() }()
	save(t, s, Put("options", 3), Put("options", 4))
	if got := load(t, s).Get("options"); string(got) != "4" {
		t.Errorf("while locked: got %s", got)
	}
}

func TestTheFolderIsPrivateAndKeptTidy(t *testing.T) {
	s := newStore(t)
	if err := safefile.Store(string(s)+".new", []byte("left by a kill")); err != nil {
		t.Fatal(err)
	}
	save(t, s, Put("options", 2))
	files, _ := os.ReadDir(filepath.Dir(string(s)))
	if info, err := os.Stat(filepath.Dir(string(s))); err != nil || info.Mode().Perm() != 0o700 || len(files) != 2 { // With the lock file.
		t.Errorf("%v, %v, holding %v", info, err, files)
	}
}

func TestAnyKeyReadsBack(t *testing.T) {
	s := newStore(t)
	for _, name := range []string{`a,`, `","written":1,"value":`, "<é\u2028\n\\😀>"} {
		if save(t, s, Put(name, json.RawMessage(`{"written":2}`))); string(load(t, s).Get(name)) != `{"written":2}` {
			t.Errorf("%q: got %q", name, load(t, s).Get(name))
		}
	}
}

func TestASnapshotCatchesUpWithWhatWasSavedSince(t *testing.T) {
	s := newStore(t)
	save(t, s, score(1, 10))
	save(t, s, score(2, 20))
	older := load(t, s)
	save(t, s, score(3, 30))
	save(t, s, score(2, 25))
	newer := load(t, s)
	changes := newer.Since(older)
	if caught := older.With(changes...); len(changes) != 2 || !reflect.DeepEqual(caught, newer) || len(older.Since(newer)) != 0 {
		t.Errorf("%d changes lead to %v", len(changes), caught.records.withPrefix(ScorePrefix))
	}
}

func TestNoUpdateComesBetweenAnothersReadAndWrite(t *testing.T) {
	s := newStore(t)
	var games sync.WaitGroup
	for range 4 {
		games.Go(func() {
			for range 5 {
				if err := s.Update(func(stored Snapshot) []Change {
					count, _ := strconv.Atoi(string(stored.Get("count")))
					time.Sleep(time.Millisecond)
					return []Change{Put("count", count+1)}
				}); err != nil {
					t.Error(err)
				}
			}
		})
	}
	games.Wait()
	if got := string(load(t, s).Get("count")); got != "20" {
		t.Errorf("20 increments gave %s", got)
	}
}
