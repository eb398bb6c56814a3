package e2e

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// A recovery file is filed under its map's path, so the fixtures' maps have one that is alike everywhere.
// That of v3 knows its map by its content too.
func TestEachReleasesRecoveryFileOpens(t *testing.T) {
	t.Parallel()
	renamed, _ := filepath.Abs("testdata/releases/v3/renamed/after.pac")
	for release, path := range map[string]string{"v1": "/nowhere/old.pac", "v2": "/nowhere/new.pac", "v3": renamed} {
		u := newUser(t)
		if err := os.CopyFS(filepath.Join(u.home, "recovery"), os.DirFS(filepath.Join("testdata", "releases", release, "recovery"))); err != nil {
			t.Fatal(err)
		}
		term := u.start("edit", path)
		term.expect("RECOVER UNSAVED WORK?")
		term.send("y")
		term.editorCommands("wq back")
		term.wait()
		u.expectOwnLevel("back.pac", "\nLeft over\n1\n5\nps*mh\n")
	}
}

func TestASecondWindowLeavesARunningEditorsWorkAlone(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	first := u.start("edit", "mine")
	first.expect("mine.pac")
	first.editorCommands("set title Not lost")
	first.await("the recovery file", func() bool {
		paths, _ := filepath.Glob(filepath.Join(u.home, "recovery", "mine*.pac"))
		return len(paths) == 1
	})
	second := u.start("edit", "mine")
	second.expect("unsaved changes in another window")
	second.send("n")
	second.editorCommands("q!")
	second.wait()
	first.signal(syscall.SIGKILL)
	first.wait()

	third := u.start("edit", "mine")
	third.expect("RECOVER UNSAVED WORK?")
	third.send("y")
	third.expect("Not lost")
}
