package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"testing"

	"pacmaze/internal/testkit/filetest"
)

func TestOfAllWhoCreateOneFileAtOnceOneSucceeds(t *testing.T) {
	t.Cleanup(func() { link = os.Link })
	noHardLinks := func(string, string) error { return syscall.EPERM }
	for _, link = range []func(string, string) error{os.Link, noHardLinks} {
		path := filepath.Join(t.TempDir(), "a")
		errs := make([]error, 4)
		var writers sync.WaitGroup
		for i := range errs {
			writers.Go(func() { errs[i] = Create(path, fmt.Append(nil, i)) })
		}
		writers.Wait()
		winner := slices.Index(errs, nil)
		filetest.ExpectContent(t, path, fmt.Sprint(winner))
		for i, err := range errs {
			if i != winner && !errors.Is(err, fs.ErrExist) {
				t.Errorf("writer %d: %v, want that the file exists", i, err)
			}
		}
	}
}
