package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	formatVersion = 1

	bucketName = "records"
	versionKey = "version"
	// newInfix is in the temporary name of a database that is being built.
	newInfix = ".new-"

	// lockPatience is how long to wait for the database's own lock. Another game's write takes about a millisecond.
	lockPatience = 400 * time.Millisecond
)

// transact opens the database for one transaction, so that no game holds its lock for long.
// It turns a panic or a memory fault in bbolt, which a damaged file can cause, into an error.
func transact(path string, work func(*bolt.Tx) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%s is damaged: %v", path, fault)
		}
	}()
	db, err := bolt.Open(path, 0o644, &bolt.Options{Timeout: lockPatience})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	return db.Update(work)
}

// writeDatabase stores records, except where the database has a later one for the key.
func writeDatabase(path string, fresh records) error {
	fresh = fresh.merged(records{versionRecord(formatVersion)})
	return transact(path, func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists([]byte(bucketName))
		if err != nil {
			return err
		}
		for _, r := range fresh {
			if old, intact := decodeRecord(bucket.Get([]byte(r.Key))); intact && old.Written >= r.Written {
				continue
			}
			if err := bucket.Put([]byte(r.Key), r.encode()); err != nil {
				return err
			}
		}
		return nil
	})
}

// createDatabase builds the first database under a temporary name, so that a full disk
// or a kill leaves none rather than half of one.
func createDatabase(path string, first records) error {
	fresh := path + newInfix + rand.Text()
	defer func() { _ = os.Remove(fresh) }()
	if err := writeDatabase(fresh, first); err != nil {
		return err
	}
	if os.Link(fresh, path) != nil { // The file system has no links, or a file has been put there meanwhile.
		return writeDatabase(path, first)
	}
	return nil
}

// removeUnfinished removes the databases that a killed game was building. The caller has the update's lock,
// so no running game is building one.
func removeUnfinished(path string) {
	entries, _ := os.ReadDir(filepath.Dir(path))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), filepath.Base(path)+newInfix) {
			_ = os.Remove(filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
}

// versionRecord has the version in place of a time, so a lower version never replaces a higher one.
func versionRecord(version int) record {
	return record{versionKey, int64(version), []byte(strconv.Itoa(version))}
}

// checkVersion refuses records that a later release wrote.
func (rs records) checkVersion(path string) error {
	if version, _ := strconv.Atoi(string(rs.find(versionKey).Value)); version > formatVersion {
		return fmt.Errorf("%s is from a newer Pacmaze (format %d; this one reads %d) and was left untouched", path, version, formatVersion)
	}
	return nil
}
