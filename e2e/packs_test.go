package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPacksAndTrashFromVersion2Open(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	if err := os.CopyFS(u.home, os.DirFS(filepath.Join("testdata", "releases", "v2", "packs"))); err != nil {
		t.Fatal(err)
	}
	if stdout, stderr, _ := u.run("run", "tour", "rrl", "--json"); !strings.Contains(stdout, `"result":"won"`) || !strings.Contains(stdout, `"score":70`) {
		t.Errorf("%s%s", stdout, stderr)
	}
	path := filepath.Join(u.home, "levels", "tour.pack")
	original, _ := os.ReadFile(path)
	term := u.start()
	term.expect("MY LEVELS")
	term.send("le+-")
	term.expect("Fixture tour", "1  --- end")
	term.send("mu")
	term.expect("Fixture cast-off")
	if saved, err := os.ReadFile(path); string(saved) != string(original) {
		t.Errorf("after two moves that cancel, the pack is %s %v", saved, err)
	}
}

func TestAPackOfImportedMazesIsGivenAwayAndPlayedToAHighScore(t *testing.T) {
	t.Parallel()
	author, friend := newUser(t), newUser(t)
	author.write("one.lay", "%%%%%\n%P..%\n%%%%%\n")
	author.write("two.dat", "1 1 1 1\n1 9 3 1\n1 1 1 1\n2\n")
	term := author.start()
	term.expect("MY LEVELS")
	term.send("laone.lay\ratwo.dat\r")
	term.expect("line 4 is no row of the maze")
	term.send(enter + up + "  pGift\rx\r")
	term.expect("Exported to")

	if stdout, stderr, status := friend.run("add", filepath.Join(author.dir, "gift.pack")); status != 0 {
		t.Fatal(stdout, stderr)
	}
	term = friend.start()
	term.expect("MY LEVELS")
	term.send("l" + enter)
	term.expect("LEVEL 1")
	term.send(right)
	term.expect("LEVEL 2", "SCORE 20")
	term.send(right)
	term.expect("NAME")
	term.await("the name to be taken", func() bool {
		term.send(enter) // The first may be taken for a key of the game.
		return len(friend.scores("gift")) == 1
	})
	if top := friend.scores(filepath.Join(author.dir, "gift.pack")); len(top) != 1 || top[0].Score != 70 || top[0].Level != 2 {
		t.Errorf("by its content, the pack's table is %+v", top)
	}
}
