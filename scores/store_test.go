package scores

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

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
		save(t, s, PutEntry(NormalGame, entry(n, score)))
	}
	save(t, s, PutEntry("other", entry(9, 1000)), PutEntry(NormalGame, entry(1, 70)))
	snapshot := load(t, s)
	if got, want := snapshot.Top(NormalGame), []Entry{entry(4, 90), entry(1, 70), entry(5, 60), entry(0, 50), entry(2, 50)}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if snapshot.Qualifies(NormalGame, 50) || !snapshot.Qualifies(NormalGame, 51) || snapshot.Qualifies("new", 0) {
		t.Error("the wrong scores qualify")
	}
	if !snapshot.Ranked(NormalGame, "game3") || snapshot.Ranked(NormalGame, "game9") {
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
				save(t, s, PutEntry(NormalGame, entry(10*game+n, 1)))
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
	save(t, s, PutEntry(NormalGame, entry(1, 10)))
	holder, err := bolt.Open(string(s), 0o644, nil)
	if err != nil {
		t.Fatal(err)
	}
	save(t, s, PutEntry(NormalGame, entry(2, 20)))
	if top := load(t, s).Top(NormalGame); len(top) != 2 {
		t.Errorf("while locked: %v", top)
	}
	if err := holder.Close(); err != nil {
		t.Fatal(err)
	}
	save(t, s, PutEntry(NormalGame, entry(3, 30)))
	if _, files := s.waiting(); len(files) != 0 || len(load(t, s).Top(NormalGame)) != 3 {
		t.Errorf("still waiting: %v", files)
	}
}

func TestANewerVersionIsLeftUntouched(t *testing.T) {
	s := newStore(t)
	if err := writeDatabase(string(s), records{versionKey: {Key: versionKey, Written: 1, Value: []byte("2")}}); err != nil {
		t.Fatal(err)
	}
	before := read(t, s)
	_, errLoad := s.Load()
	_, errSave := s.Save(PutEntry(NormalGame, entry(1, 1)))
	if errLoad == nil || errSave == nil || !strings.Contains(errSave.Error(), "newer") || !bytes.Equal(read(t, s), before) {
		t.Errorf("load: %v; save: %v", errLoad, errSave)
	}
}

func TestAnUnwritableFolderIsAnError(t *testing.T) {
	s := Store(filepath.Join(os.DevNull, "scores.db"))
	if _, err := s.Save(PutEntry(NormalGame, entry(1, 1))); err == nil || len(load(t, s).records) != 0 {
		t.Errorf("got %v", err)
	}
}

// damagedCopies yields a database cut at many lengths, and with single bits flipped where they matter most.
func damagedCopies(whole []byte, yield func([]byte)) {
	for length := 1; length < len(whole); length += len(whole)/16 + 1 {
		yield(whole[:length])
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range 120 {
		at := random.IntN(len(whole))
		for whole[at] == 0 {
			at = random.IntN(len(whole))
		}
		if random.IntN(3) > 0 { // In a page's header or its first elements.
			at = at/os.Getpagesize()*os.Getpagesize() + random.IntN(80)
		}
		flipped := slices.Clone(whole)
		flipped[at] ^= 1 << random.IntN(8)
		yield(flipped)
	}
}

func TestDamageLosesOnlyRecordsWhoseOwnBytesAreGone(t *testing.T) {
	for _, count := range []int{3, 40} { // A bucket that lies inline, and one with a branch page.
		original := newStore(t)
		for n := range count {
			save(t, original, PutEntry(NormalGame, entry(n, n+1)))
		}
		stored, rebuilt := load(t, original), 0
		if stored.Warning != "" {
			t.Fatal(stored.Warning)
		}
		damagedCopies(read(t, original), func(data []byte) {
			if survivesDamage(t, data, stored.records.withPrefix(scorePrefix)) {
				rebuilt++
			}
		})
		if rebuilt < 20 {
			t.Errorf("only %d copies needed rebuilding", rebuilt)
		}
	}
}

func survivesDamage(t *testing.T, data []byte, stored []record) (rebuilt bool) {
	t.Helper()
	s := Store(filepath.Join(t.TempDir(), "scores.db"))
	if err := os.WriteFile(string(s), data, 0o644); err != nil {
		t.Fatal(err)
	}
	rebuilt = load(t, s).Warning != ""
	if aside, _ := filepath.Glob(string(s) + ".damaged-*"); rebuilt != (len(aside) == 1) || rebuilt && !bytes.Equal(read(t, Store(aside[0])), data) {
		t.Fatalf("warned: %v; set aside: %v", rebuilt, aside)
	}
	save(t, s, PutEntry(NormalGame, entry(999, 999)))
	after := load(t, s)
	if after.Warning != "" || !after.Ranked(NormalGame, "game999") {
		t.Fatalf("a new score was not kept: %s", after.Warning)
	}
	for _, r := range stored {
		if kept := bytes.Equal(after.records[r.Key].Value, r.Value); kept != bytes.Contains(data, r.encode()) {
			t.Fatalf("%s: kept is %v", r.Key, kept)
		}
	}
	return rebuilt
}
