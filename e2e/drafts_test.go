package e2e

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// A recovery file belongs to its map's path, so the fixtures' maps have paths that are the same on every machine.
// The work is offered when that path is opened, and :recover lists it from any other map.
func TestEachReleasesRecoveryFileOpens(t *testing.T) {
	t.Parallel()
	for release, path := range map[string]string{"v1": "/nowhere/old.pac", "v2": "/nowhere/new.pac", "v3": "/tmp/gone/before.pac"} {
		for _, opened := range []string{path, "testdata/releases/v3/renamed/after.pac"} {
			u := newUser(t)
			fixtures := os.DirFS(filepath.Join("testdata", "releases", release, "recovery"))
			if err := os.CopyFS(filepath.Join(u.home, "recovery"), fixtures); err != nil {
				t.Fatal(err)
			}
			absolute, _ := filepath.Abs(opened)
			term := u.start("edit", absolute)
			if opened != path {
				term.expect("Unsaved work was left on " + filepath.Base(path))
				term.editorCommands("recover")
				term.send(enter)
			}
			term.expect("RECOVER UNSAVED WORK?")
			term.send("y")
			term.editorCommands("wq back")
			term.wait()
			u.expectOwnLevel("back.pac", "\nLeft over\n1\n5\nps*mh\n")
		}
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
