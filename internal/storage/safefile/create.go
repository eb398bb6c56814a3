package safefile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
)

// Create is Write for a name that must be new: of all who create it at once,
// one succeeds, and the others' errors wrap fs.ErrExist. A symbolic link counts as a file.
func Create(path string, data []byte) error {
	return WriteError(path, install(path, data, nil, publish))
}

// link is a variable so that tests can be on a file system with no hard links.
var link = os.Link

// publish gives a temporary file a name that must be new. A hard link does that in one step.
func publish(from, to string) error {
	err := link(from, to)
	if err == nil {
		_ = os.Remove(from) // What stays is swept away later.
	} else if !errors.Is(err, fs.ErrExist) {
		err = RenameToNew(from, to)
	}
	return err
}

// RenameToNew first claims the name with an empty file, which only one can make.
func RenameToNew(from, to string) error {
	claim, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	claim.Close()
	if err := os.Rename(from, to); err != nil {
		return cmp.Or(err, os.Remove(to))
	}
	return nil
}
