package club

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/runcode"
	"pacmaze/scores"
)

// sharedComputer has runs of A on seed 1, of B on seed 2 and of nobody on the normal game. A's fill the top five.
func sharedComputer(t *testing.T) *member {
	t.Helper()
	m := newPlayer(t).rankAs("B", play(variant.EndlessKind, 2, 10), noon).rank(play(variant.NormalKind, 7, 10), noon)
	for range scores.Places {
		m.rankAs("A", play(variant.EndlessKind, 1, 30), noon)
	}
	return m
}

func TestOnlyTheMembersOwnAndUnnamedRunsAreSent(t *testing.T) {
	folder, m := t.TempDir(), sharedComputer(t)
	if left := m.join(folder, "b").LeftOut(m.book); !slices.Equal(left, []string{"A"}) {
		t.Errorf("left out: %q", left)
	}
	m.expect(scores.OnMazes("endless", 1), "")
	m.expect(scores.OnMazes("endless", 2), "b")
	m.expect(scores.AllTime("normal"), "b")

	m.join(folder, "b", "a")
	m.expect(scores.OnMazes("endless", 1), "b")

	alone := newPlayer(t).rankAs("Zoe", play(variant.EndlessKind, 3, 10), noon)
	alone.join(folder, "Z")
	m.expect(scores.OnMazes("endless", 3), "Z")
}

func TestASecondPlayerWhoJoinsFromOneComputerTakesOnlyTheirOwnRuns(t *testing.T) {
	folder, m := t.TempDir(), sharedComputer(t)
	m.join(folder, "B", "A")
	m.join(folder, "B")
	m.join(folder, "A")
	m.expect(scores.OnMazes("endless", 1), "A")
	m.expect(scores.OnMazes("endless", 2), "B")
}

func TestASecondPlayerWithANewClubNameTakesOnlyTheRunsThatTheyName(t *testing.T) {
	folder, m := t.TempDir(), sharedComputer(t)
	m.join(folder, "A")
	m.join(folder, "Bee", "B")
	m.expect(scores.OnMazes("endless", 1), "A")
	m.expect(scores.OnMazes("endless", 2), "Bee")
}

func TestAMemberFileThatAnOlderReleaseCachedIsReadAgain(t *testing.T) {
	folder := t.TempDir()
	join(t, folder, "Ann")
	m := newPlayer(t)
	c := m.join(folder, "Bob")
	for name, f := range c.cache.Files {
		c.cache.put(name, file{stamp: f.stamp})
	}
	must(0, c.Close())
	must(m.visit(func(c *Club) {
		if got := c.Members(t.Context()); !slices.Equal(got, []string{"Ann", "Bob"}) {
			t.Errorf("the members are %q", got)
		}
	}))
}

func TestANewNameRenamesTheMembersRunsAndNoOthers(t *testing.T) {
	folder, m := t.TempDir(), sharedComputer(t)
	namesake := newPlayer(t).rank(play(variant.EndlessKind, 3, 20), noon)
	namesake.join(folder, "B")
	m.join(folder, "B")
	must(0, os.RemoveAll(m.data.Replays())) // The codes in the folder are all that it takes.
	for _, name := range []string{"Bee", "BEE", "B2"} {
		if c := m.join(folder, name); c.NameIsShared(m.book) || !slices.Equal(c.Members(t.Context()), []string{"B", name}) {
			t.Errorf("%s: the members are %q", name, c.Members(t.Context()))
		}
		m.expect(endless, "B "+name)
		m.expect(scores.OnMazes("endless", 1), "")
		if files := runFiles(folder); len(files) != 3 {
			t.Error(files)
		}
	}
}

func TestANameIsKnownToBeTakenBeforeAnyoneHasPlayed(t *testing.T) {
	folder, first, second := t.TempDir(), newPlayer(t), newPlayer(t)
	first.join(folder, "José")
	must(0, Leave(first.data))
	if first.join(folder, "José").NameIsShared(first.book) {
		t.Error("a member who joins again is taken for another")
	}
	if !second.join(folder, "JOSE\u0301").NameIsShared(second.book) {
		t.Error("the second member is not told")
	}
	must(first.rank(play(variant.EndlessKind, 7, 20), noon).sync())
	second.rank(play(variant.EndlessKind, 7, 10), noon).expect(endless, "José")
}

func TestAnEmptyMountPointIsNotTakenForTheFolder(t *testing.T) {
	for _, hasMemberFile := range []bool{true, false} {
		folder := t.TempDir()
		put(t, folder, "bob", code("Bob", 30))
		ann := newPlayer(t).rank(play(variant.EndlessKind, 7, 10), noon)
		c := ann.join(folder, "Ann")
		passed := func() (who string) {
			_, _ = ann.visit(func(c *Club) { who = names(c.Boards(t.Context())[slices.Index(Tables(noon), endless)].Passed) })
			return who
		}
		must(ann.visit(func(c *Club) { c.Boards(t.Context(), endless) }))
		if !hasMemberFile { // As for a member who joined with version 1.2.
			must(0, errors.Join(os.Remove(filepath.Join(folder, c.memberFileName())), os.Remove(c.idPath())))
		}

		mount := unmount(folder)
		report, err := ann.rank(play(variant.EndlessKind, 7, 20), noon).sync()
		if !errors.Is(err, errAway) || report.Waiting != 1 || len(must(os.ReadDir(folder))) > 0 {
			t.Fatal(report, err, must(os.ReadDir(folder)))
		}
		ann.expect(endless, "Bob Ann")
		passed()

		mount()
		if report := must(ann.sync()); report.Sent != 1 || passed() != "" || !c.folder.has(t.Context(), c.memberFileName()) {
			t.Errorf("%+v, passed by %q, with %v", report, passed(), must(os.ReadDir(folder)))
		}

		must(0, os.Rename(folder+"/bob", folder+"/.syncing"))
		passed()
		must(0, os.Rename(folder+"/.syncing", folder+"/bob"))
		if who := passed(); who != "" {
			t.Errorf("%s, whose file was missing for a while, has passed", who)
		}
	}
}

func TestAMembersFileThatWasDamagedIsSentAgain(t *testing.T) {
	folder := t.TempDir()
	ann := join(t, folder, "Ann").rank(play(variant.EndlessKind, 7, 10), noon)
	must(ann.sync())
	path := runFiles(folder)[0]
	whole := string(must(os.ReadFile(path)))
	for _, damaged := range []string{whole[:20], "", code("Bob", 20)} {
		put(t, folder, filepath.Base(path), damaged)
		if report := must(ann.sync()); report.Sent != 1 || string(must(os.ReadFile(path))) != whole {
			t.Errorf("%q: %+v", damaged, report)
		}
	}
}

func TestARunIsHeldBackUntilItsDateHasComeSomewhere(t *testing.T) {
	const tomorrow = 20261227
	folder, daily := t.TempDir(), scores.AllTime("daily")
	put(t, folder, "bob", must(runcode.Write(play(variant.DailyKind, tomorrow, 30), "Bob")))
	put(t, folder, "cy", must(runcode.Write(play(variant.BlitzKind, 209901, 30), "Cy")))
	ann := join(t, folder, "Ann").rank(play(variant.DailyKind, 20261226, 10), noon).rank(play(variant.DailyKind, 20990101, 50), noon)
	ann.now = noon.Add(-2*time.Hour - time.Second)
	ann.expect(daily, "Ann")
	ann.now = ann.now.Add(time.Second) // It is midnight at UTC+14.
	ann.expect(daily, "Bob Ann")
	ann.expect(scores.AllTime("blitz"), "")
}
