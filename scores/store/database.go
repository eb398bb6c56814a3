package store

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	formatVersion = 1

	bucketName = "records"
	versionKey = "version"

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

// replaceDatabase builds a database under a temporary name and then renames it, so that a full disk or a kill
// never leaves half of one. The caller has the update's lock, so a temporary file that exists is a killed game's.
func replaceDatabase(path string, all records) error {
	fresh := path + ".new"
	_ = os.Remove(fresh) // Usually there is none.
	if err := writeDatabase(fresh, all); err != nil {
		return errors.Join(err, os.Remove(fresh))
	}
	return os.Rename(fresh, path)
}

// versionRecord returns the record of the format's version. Its Written time is the version number, so that a lower
// version never replaces a higher one.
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
