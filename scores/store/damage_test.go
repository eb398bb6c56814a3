package store

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"

	bolt "go.etcd.io/bbolt"

	"pacmaze/internal/testkit/seeded"
)

// damagedCopies yields a database cut at many lengths, and with single bits flipped where they matter most.
func damagedCopies(whole []byte, yield func([]byte)) {
	for length := 1; length < len(whole); length += len(whole)/16 + 1 {
		yield(whole[:length])
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range seeded.Cases(120) {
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
			save(t, original, score(n, n+1))
		}
		stored, rebuilt := load(t, original), 0
		if stored.Warning != "" {
			t.Fatal(stored.Warning)
		}
		damagedCopies(read(t, original), func(data []byte) {
			if survivesDamage(t, data, stored.records.withPrefix(ScorePrefix)) {
				rebuilt++
			}
		})
		t.Logf("%d records: %d copies rebuilt", count, rebuilt)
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
	save(t, s, score(999, 999))
	after := load(t, s)
	if after.Warning != "" || after.Get(ScorePrefix+"game999") == nil {
		t.Fatalf("a new score was not kept: %s", after.Warning)
	}
	for _, r := range stored {
		if kept := bytes.Equal(after.records.find(r.Key).Value, r.Value); kept != bytes.Contains(data, r.encode()) {
			t.Fatalf("%s: kept is %v", r.Key, kept)
		}
	}
	return rebuilt
}

func TestWhatBboltWritesIsSound(t *testing.T) {
	s, random := newStore(t), rand.New(rand.NewPCG(5, 6))
	save(t, s, score(1, 1))
	db, err := bolt.Open(string(s), 0o644, &bolt.Options{NoSync: true})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	for round := range 40 { // Keys on both sides of the version's, values of several pages, and deletions.
		err := db.Update(func(tx *bolt.Tx) (err error) {
			for n := 0; n < 8 && err == nil; n++ {
				key := fmt.Sprintf("%c%d", 'a'+random.IntN(26), random.IntN(4))
				r := record{key, 1, []byte(strings.Repeat("7", 1<<random.IntN(14)))}
				if bucket := tx.Bucket([]byte(bucketName)); n%3 == 2 {
					err = bucket.Delete([]byte(key))
				} else {
					err = bucket.Put([]byte(key), r.encode())
				}
			}
			return err
		})
		walked, sound := walkPages(read(t, s))
		if err != nil || !sound {
			t.Fatalf("round %d is taken for damage (%v)", round, err)
		}
		if stored := readByBbolt(t, db); !reflect.DeepEqual(walked, stored) {
			t.Fatalf("round %d: the walk finds %d records, and bbolt %d", round, len(walked), len(stored))
		}
	}
}

func readByBbolt(t *testing.T, db *bolt.DB) (stored records) {
	t.Helper()
	if err := db.View(func(tx *bolt.Tx) error {
		return tx.Bucket([]byte(bucketName)).ForEach(func(_, value []byte) error {
			r, _ := decodeRecord(bytes.Clone(value))
			stored = append(stored, r)
			return nil
		})
	}); err != nil {
		t.Fatal(err)
	}
	return stored
}

func TestScoresThatWaitCountAsKept(t *testing.T) {
	s := newStore(t)
	save(t, s, score(1, 10))
	holder, err := bolt.Open(string(s), 0o644, nil)
	if err != nil {
		t.Fatal(err)
	}
	save(t, s, score(2, 20))
	if holder.Close() != nil || os.Truncate(string(s), 100) != nil {
		t.Fatal("can't cut the database")
	}
	if warning := load(t, s).Warning; !strings.Contains(warning, "1 score kept") {
		t.Error(warning)
	}
}

// NFS refuses an exclusive lock on a file that is open only for reading, so a rebuild must not need one on the database.
func TestARebuildNeedsNoExclusiveLockOnTheDamagedFile(t *testing.T) {
	s := newStore(t)
	save(t, s, score(1, 10))
	reader, err := os.Open(string(s))
	if err != nil || os.Truncate(string(s), 100) != nil || flock(reader, syscall.LOCK_SH, lockPatience) != nil {
		t.Fatal("can't cut and lock the database")
	}
	defer reader.Close()
	if warning := load(t, s).Warning; !strings.Contains(warning, "set aside") {
		t.Errorf("the warning is %q", warning)
	}
}
