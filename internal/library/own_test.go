package library

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pacmaze/internal/storage/home"
)

const twoLevels = "pacmaze_pack: 1\ntitle: Two\nauthor:\n\n--- level 1\n\nOne\n1\n2\nps\n\n--- level 2\n\nTwo\n1\n2\nsp\n\n--- end\n"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(content), 0o644))
}

func expectContent(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func namesIn(folder string) []string {
	var names []string
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func names(sources []Location) string {
	var names []string
	for _, source := range sources {
		names = append(names, source.Name)
	}
	return fmt.Sprint(names)
}

func TestANameMeansAFileThenOnesOwnLevelThenABuiltInOne(t *testing.T) {
	t.Chdir(t.TempDir())
	data := Of(home.Home("data"))
	for path, content := range map[string]string{
		"level1": "Here\n#P.#", "data/levels/level1.pac": "junk", "data/levels/level2.JSON": `{"tiles": [["p"]], "title": "Mine"}`,
		"data/levels/both.pack": twoLevels, "data/levels/both.pac": "\nPac\n1\n1\np", "data/levels/notes.txt": "#P.#",
		"data/levels/odd#1.pac": "pacmaze_pack: 1\nOdd\n1\n1\np", "data/levels/odd.pack": twoLevels,
	} {
		put(t, path, content)
	}
	for name, want := range map[string]string{"level1": "Here", "level2": "Mine", "both": "Pac", "both.pack": "Two", "both.pack#1": "One", "odd#1": "Odd", "odd#2": "Two"} {
		if content, _, err := data.Read(name); err != nil || content.Title() != want {
			t.Errorf("%s: %+v, %v", name, content, err)
		}
	}
	for name, want := range map[string]string{"notes": "no such", "both#1": "no such", "odd#0": "no such", "odd#3": "only 2 levels", "data": "directory"} {
		_, _, err := data.Read(name)
		expectError(t, err, want)
	}
	if source, err := data.Locate("level3.pac"); err != nil || source != (Location{Name: "level3"}) {
		t.Errorf("%+v, %v", source, err)
	}
}

func TestALevelOfAPackNeedsANumberThatThePackHas(t *testing.T) {
	whole := Location{Name: "two.pack", Path: filepath.Join(t.TempDir(), "two.pack")}
	put(t, whole.Path, twoLevels)
	if _, err := whole.Open(); !errors.Is(err, ErrPack) {
		t.Errorf("the whole pack as a level: %v", err)
	}
	_, err := whole.Level(3).Read()
	expectError(t, err, "only 2 levels")
}

func TestNoLevelOfOnesOwnIsReplaced(t *testing.T) {
	data := Of(home.Home(t.TempDir()))
	a, err := data.Add("a.pac", []byte("first"))
	must(t, err)
	b, err := data.Copy(a, data.FreeName("a.pac"))
	must(t, err)
	for name, want := range map[string]string{"a.pac": "already", "../a.pac": "a / in it", ".pac": "empty"} {
		_, err = data.Add(name, nil)
		expectError(t, err, want)
		_, err = data.Rename(b, name)
		expectError(t, err, want)
	}
	_, err = data.Rename(b, "b.pac")
	must(t, err)
	expectContent(t, a.Path, "first")
	if got := names(data.OwnLevels()); got != "[a.pac b.pac]" || b.Name != "a-2.pac" {
		t.Errorf("%s, by way of %s", got, b.Name)
	}
}

func TestDeletedLevelsComeBackLatestFirst(t *testing.T) {
	data := Of(home.Home(t.TempDir()))
	for version := range 11 {
		own, err := data.Add("a.pac", fmt.Append(nil, version))
		must(t, err)
		_, err = data.Delete(own)
		must(t, err)
	}
	for _, want := range []string{"10", "9"} {
		own, err := data.Restore(data.Deleted()[0])
		must(t, err)
		expectContent(t, own.Path, want)
	}
	if got := names(data.OwnLevels()); got != "[a.pac a-2.pac]" || len(data.Deleted()) != 9 || len(namesIn(data.Trash())) != 9 {
		t.Errorf("%s, and in the trash %s", got, names(data.Deleted()))
	}
}
