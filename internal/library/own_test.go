package library

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"

	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/filetest"
)

const twoLevels = "pacmaze_pack: 1\ntitle: Two\nauthor:\n\n--- level 1\n\nOne\n1\n2\nps\n\n--- level 2\n\nTwo\n1\n2\nsp\n\n--- end\n"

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
		filetest.Put(t, path, content)
	}
	for name, want := range map[string]string{"level1": "Here", "level2": "Mine", "both": "Pac", "both.pack": "Two", "both.pack#1": "One", "odd#1": "Odd", "odd#2": "Two"} {
		if content, _, err := data.Read(name); err != nil || content.Title() != want {
			t.Errorf("%s: %+v, %v", name, content, err)
		}
	}
	for name, want := range map[string]string{"notes": "no such", "both#1": "no such", "odd#0": "no such", "odd#3": "only 2 levels", "data": "directory"} {
		_, _, err := data.Read(name)
		filetest.ExpectError(t, err, want)
	}
	if source, err := data.Locate("level3.pac"); err != nil || source != (Location{Name: "level3"}) {
		t.Errorf("%+v, %v", source, err)
	}
}

func TestALevelOfAPackNeedsANumberThatThePackHas(t *testing.T) {
	whole := Location{Name: "two.pack", Path: filepath.Join(t.TempDir(), "two.pack")}
	filetest.Put(t, whole.Path, twoLevels)
	if _, err := whole.Open(); !errors.Is(err, ErrPack) {
		t.Errorf("the whole pack as a level: %v", err)
	}
	_, err := whole.Level(3).Read()
	filetest.ExpectError(t, err, "only 2 levels")
}

func TestNoLevelOfOnesOwnIsReplaced(t *testing.T) {
	data := Of(home.Home(t.TempDir()))
	a, err := data.Add("a.pac", []byte("first"))
	filetest.Must(t, err)
	b, err := data.Copy(a, data.FreeName("a.pac"))
	filetest.Must(t, err)
	for name, want := range map[string]string{"a.pac": "already", "../a.pac": "a / in it", ".pac": "empty"} {
		_, err = data.Add(name, nil)
		filetest.ExpectError(t, err, want)
		_, err = data.Rename(b, name)
		filetest.ExpectError(t, err, want)
	}
	_, err = data.Rename(b, "b.pac")
	filetest.Must(t, err)
	filetest.ExpectContent(t, a.Path, "first")
	if got := names(data.OwnLevels()); got != "[a.pac b.pac]" || b.Name != "a-2.pac" {
		t.Errorf("%s, by way of %s", got, b.Name)
	}
}

func TestDeletedLevelsComeBackLatestFirst(t *testing.T) {
	data := Of(home.Home(t.TempDir()))
	for version := range 11 {
		own, err := data.Add("a.pac", fmt.Append(nil, version))
		filetest.Must(t, err)
		_, err = data.Delete(own)
		filetest.Must(t, err)
	}
	for _, want := range []string{"10", "9"} {
		own, err := data.Restore(data.Deleted()[0])
		filetest.Must(t, err)
		filetest.ExpectContent(t, own.Path, want)
	}
	if got := names(data.OwnLevels()); got != "[a.pac a-2.pac]" || len(data.Deleted()) != 9 || len(filetest.NamesIn(data.Trash())) != 9 {
		t.Errorf("%s, and in the trash %s", got, names(data.Deleted()))
	}
}
