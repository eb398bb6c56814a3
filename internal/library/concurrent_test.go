package library

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"pacmaze/internal/storage/home"
)

const racers = 4

// race runs some tries at once, and returns who succeeded and what the player's levels then hold.
func race(t *testing.T, data Library, try func(content string) error) (succeeded, kept []string) {
	t.Helper()
	var all sync.WaitGroup
	errs := make([]error, racers)
	for i := range errs {
		all.Go(func() { errs[i] = try(fmt.Sprint(i)) })
	}
	all.Wait()
	for i, err := range errs {
		if err == nil {
			succeeded = append(succeeded, fmt.Sprint(i))
		} else if !errors.Is(err, ErrTaken) {
			t.Error(err)
		}
	}
	entries, _ := os.ReadDir(data.Folder())
	for _, entry := range entries {
		content, _ := os.ReadFile(filepath.Join(data.Folder(), entry.Name()))
		kept = append(kept, string(content))
	}
	slices.Sort(kept)
	return succeeded, kept
}

func TestOfAllWhoTakeOneNameAtOnceOneGetsIt(t *testing.T) {
	data := Of(home.Home(t.TempDir()))
	added, kept := race(t, data, func(content string) error {
		_, err := data.Add("a.pac", []byte(content))
		return err
	})
	if len(added) != 1 || !slices.Equal(added, kept) {
		t.Errorf("%q were added, and %q are there", added, kept)
	}

	data = Of(home.Home(t.TempDir()))
	renamed, kept := race(t, data, func(content string) error {
		own, err := data.AddFree("a.pac", []byte(content))
		if err == nil {
			_, err = data.Rename(own, "b.pac")
		}
		return err
	})
	if len(renamed) != 1 || !slices.Equal(kept, []string{"0", "1", "2", "3"}) {
		t.Errorf("%q were renamed, and %q are there", renamed, kept)
	}
}
