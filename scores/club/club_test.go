package club

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/archive"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/testkit/greedy"
	"pacmaze/scores"
)

var (
	noon    = time.Date(2026, 12, 26, 12, 0, 0, 0, time.UTC)
	endless = scores.AllTime("endless")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// play is a game that the greedy player gives up after some steps.
func play(kind variant.Kind, seed uint64, steps int) replay.Playthrough {
	recorder, greedy := replay.NewRecorder(kind.Variant().Source(seed), seed), greedy.New(seed)
	for ; steps > 0 && !recorder.Over(); steps-- {
		recorder.Advance()
		recorder.Step(greedy.Next(recorder.State))
	}
	recording := recorder.Playthrough()
	recording.Resigned = true
	return recording
}

func code(name string, steps int) string {
	return must(runcode.Write(play(variant.EndlessKind, 7, steps), name))
}

func put(tb testing.TB, folder, name, content string) {
	tb.Helper()
	if err := safefile.Store(filepath.Join(folder, name), []byte(content)); err != nil {
		tb.Fatal(err)
	}
}

type member struct {
	t    *testing.T
	data home.Home
	book scores.Book
	now  time.Time
}

func join(t *testing.T, folder, name string) *member {
	t.Helper()
	m := newPlayer(t)
	m.join(folder, name)
	return m
}

func newPlayer(t *testing.T) *member {
	t.Helper()
	return &member{t: t, data: home.Home(t.TempDir()), now: noon}
}

// join does what the command does, and returns the visit.
func (m *member) join(folder, name string, also ...string) *Club {
	c := must(Join(m.t.Context(), m.data, Membership{Folder: folder, Name: name, Also: also}, m.book, m.now))
	must(c.Rename(m.t.Context(), m.book))
	must(c.Sync(m.t.Context(), m.book))
	must(0, c.Close())
	return c
}

func runFiles(folder string) []string { return must(filepath.Glob(folder + "/*.txt")) }

// unmount leaves an empty folder in the place of the club's, until the function that it returns is called.
func unmount(folder string) (mount func()) {
	must(0, errors.Join(os.Rename(folder, folder+".away"), os.Mkdir(folder, 0o700)))
	return func() { must(0, errors.Join(os.Remove(folder), os.Rename(folder+".away", folder))) }
}

// rank stores a game, as the end of one does.
func (m *member) rank(played replay.Playthrough, date time.Time) *member {
	return m.rankAs(scores.Unnamed, played, date)
}

func (m *member) rankAs(name string, played replay.Playthrough, date time.Time) *member {
	run := scores.NewRun(played, date)
	run.Name, run.Replay = name, played.ID
	put(m.t, m.data.Replays(), run.Replay, string(played.Encode()))
	m.book = m.book.With(m.book.Add(run, m.book.Rank(run))...)
	return m
}

// visit opens the club anew, as the next start of the program would.
func (m *member) visit(look func(*Club)) (Report, error) {
	c := must(Open(m.data, m.now))
	report, err := c.Sync(m.t.Context(), m.book)
	look(c)
	return report, errors.Join(err, c.Close())
}

func (m *member) sync() (Report, error) { return m.visit(func(*Club) {}) }

func names(rows []scores.Run) string {
	var all []string
	for _, row := range rows {
		all = append(all, row.Name)
	}
	return strings.Join(all, " ")
}

func (m *member) expect(table scores.Table, want string) {
	m.t.Helper()
	_, _ = m.visit(func(c *Club) { // A folder that is away leaves what is known.
		m.t.Helper()
		rows := c.Top(m.t.Context(), table)
		if got := names(rows); got != want {
			m.t.Errorf("%v has %q, not %q", table, got, want)
		}
		for _, row := range rows {
			if played := must(row.Load(archive.Open(m.data))); played.Summary.Score != row.Score || played.Players.Name != row.Name {
				m.t.Errorf("%s's row plays as %v", row.Name, played.Summary)
			}
		}
	})
}

func TestATableHasEachMembersBestAndMarksTheSameKeys(t *testing.T) {
	folder, high, low := t.TempDir(), play(variant.EndlessKind, 7, 30), play(variant.EndlessKind, 7, 10)
	must(join(t, folder, "Late").rank(high, noon.Add(time.Hour)).sync())
	ann := join(t, folder, "Ann")
	must(ann.rank(low, noon).sync())
	must(ann.rank(high, noon).sync())
	must(join(t, folder, "Bob").rank(play(variant.EndlessKind, 8, 20), noon).rank(play(variant.NormalKind, 7, 40), noon).sync())
	ann.expect(endless, "Ann Late Bob")
	put(t, folder, "20000101-000000.txt", must(runcode.Write(high, "Cy")))
	must(ann.visit(func(c *Club) {
		board := c.Boards(t.Context())[slices.Index(Tables(noon), endless)]
		var marks []string
		for _, row := range board.Rows {
			marks = append(marks, row.Name+"="+strings.Join(row.SameKeys, "+"))
		}
		if got := strings.Join(marks, " "); got != "Cy=Ann+Late Ann=Cy+Late Late=Cy+Ann Bob=" || len(board.Passed) > 0 {
			t.Errorf("the rows are %q, and %q have passed", got, names(board.Passed))
		}
	}))
	ann.expect(scores.OnMazes("endless", 8), "Bob")
	ann.expect(scores.AllTime("normal"), "Bob")
	ann.expect(scores.AllTime("daily"), "")
}

func TestTheBestOfEachGameAndDateThatHasACodeIsSent(t *testing.T) {
	lost := play(variant.EndlessKind, 7, 40)
	ann := join(t, t.TempDir(), "Ann").rank(lost, noon).rank(play(variant.EndlessKind, 8, 20), noon).rank(play(variant.EndlessKind, 9, 10), noon)
	for _, seed := range []uint64{20261225, 20261226} {
		ann.rank(play(variant.DailyKind, seed, 10), noon).rank(play(variant.DailyKind, seed, 20), noon)
	}
	_ = os.Remove(filepath.Join(ann.data.Replays(), lost.ID))
	if report := must(ann.sync()); report != (Report{Sent: 3, WithoutCode: 1}) {
		t.Errorf("%+v", report)
	}
	ann.expect(scores.OnMazes("daily", 20261225), "Ann")
	ann.expect(scores.OnMazes("endless", 8), "Ann")
}

func TestARunIsSentOnceWhenTheFolderIsThereAndAllCanReadIt(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o077))
	folder := t.TempDir()
	ann := join(t, folder, "Ann").rank(play(variant.EndlessKind, 7, 10), noon)
	must(0, os.Rename(folder, folder+".away"))
	if report, err := ann.sync(); !errors.Is(err, os.ErrNotExist) || report.Waiting != 1 {
		t.Fatal(report, err)
	}
	must(0, os.Rename(folder+".away", folder))
	first, second := must(ann.sync()), must(ann.sync())
	files := runFiles(folder)
	if first.Sent != 1 || second.Sent != 0 || len(files) != 1 || must(os.Stat(files[0])).Mode() != 0o644 {
		t.Errorf("%+v, %+v, %v", first, second, files)
	}
}

func TestALinkUnderARunsNameIsNotWrittenThrough(t *testing.T) {
	folder, outside := t.TempDir(), t.TempDir()
	ann := join(t, folder, "Ann").rank(play(variant.EndlessKind, 7, 10), noon)
	if err := os.Symlink(outside+"/victim", filepath.Join(folder, fileName(ann.book.Top(endless)[0], "Ann"))); err != nil {
		t.Fatal(err)
	}
	if ann.expect(endless, "Ann"); len(must(os.ReadDir(outside))) > 0 {
		t.Error("it wrote outside the folder")
	}
}

func TestJunkIsIgnoredAndAHalfSyncedFileCountsOnceItIsWhole(t *testing.T) {
	folder, outside := t.TempDir(), t.TempDir()
	put(t, folder, "ann", code("Ann", 10))
	put(t, folder, "ann (conflicted copy)", code("Ann", 10))
	put(t, folder, "bob", code("Bob", 20)[:30])
	put(t, folder, "junk\x1b[2J", "\x00\xff")
	put(t, folder, "huge", code("Huge", 21)+strings.Repeat(" ", runcode.MostText))
	put(t, folder, ".syncthing.tmp", code("Hidden", 22))
	put(t, folder, "forged", string(must(os.ReadFile("testdata/forged.txt"))))
	put(t, outside, "linked", code("Linked", 23))
	if err := errors.Join(os.Symlink(outside+"/linked", folder+"/link"), os.Symlink(outside, folder+"/away"), syscall.Mkfifo(folder+"/pipe", 0o644)); err != nil {
		t.Fatal(err)
	}
	cy := join(t, folder, "Cy")
	cy.expect(endless, "Ann")
	put(t, folder, "bob", code("Bob", 20))
	cy.expect(endless, "Bob Ann")
	_ = os.Remove(folder + "/bob")
	cy.expect(endless, "Ann")
}

func TestWithTheFolderAwayWhatWasPlayedIsStillShown(t *testing.T) {
	folder := t.TempDir()
	cy := join(t, folder, "Cy")
	put(t, folder, "ann", code("Ann", 10))
	cy.expect(endless, "Ann")
	put(t, folder, "bob", code("Bob", 20))
	must(cy.sync())
	_ = os.RemoveAll(folder)
	cy.expect(endless, "Ann")
}

func TestAVisitStopsPlayingWhenFalseCodesHaveHadTheirTime(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "forged", string(must(os.ReadFile("testdata/forged.txt"))))
	put(t, folder, "ann", code("Ann", 10))
	cy := join(t, folder, "Cy")
	var rows []scores.Run
	_, err := cy.visit(func(c *Club) {
		c.falseCodeTime = mostFalseCodeTime - 1
		rows = c.Top(t.Context(), endless)
	})
	if err == nil || len(rows) > 0 || must(Open(cy.data, noon)).Size() != 1 {
		t.Error(rows, err)
	}
	cy.expect(endless, "Ann")
}

func TestAMemberIsToldOfThoseWhoPassThemUntilTheyLook(t *testing.T) {
	folder := t.TempDir()
	must(join(t, folder, "Bob").rank(play(variant.EndlessKind, 7, 20), noon).sync())
	ann := join(t, folder, "Ann").rank(play(variant.EndlessKind, 7, 10), noon)
	var told []string
	ask := func(seen ...scores.Table) {
		must(ann.visit(func(c *Club) {
			boards := c.Boards(t.Context(), seen...)
			told = append(told, names(boards[slices.Index(Tables(noon), endless)].Passed))
		}))
	}
	ask()
	put(t, folder, "bob", code("Bob", 30))
	put(t, folder, "cy", code("Cy", 15))
	ask()
	ask()
	ask(endless)
	ask()
	if !slices.Equal(told, []string{"", "Cy", "Cy", "", ""}) {
		t.Errorf("%q", told)
	}
}

func TestAFolderThatHangsIsGivenUpAndSoonerAtTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ended, cancel := context.WithCancel(t.Context())
		cancel()
		never := make(chan bool)
		defer close(never)
		for ctx, want := range map[context.Context]time.Duration{t.Context(): requestTimeout, ended: exitTimeout} {
			f, start := &folder{}, time.Now()
			for range 2 {
				if _, err := withTimeout(ctx, f, func() (bool, error) { return <-never, nil }); !errors.Is(err, errHung) || time.Since(start) != want {
					t.Errorf("%v after %v", err, time.Since(start))
				}
			}
		}
	})
}

func TestAsTheProgramEndsOnlyTheLatestRunIsSent(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	ann := join(t, t.TempDir(), "Ann").rank(play(variant.NormalKind, 7, 10), noon).rank(play(variant.EndlessKind, 7, 10), noon.Add(time.Hour))
	if report := must(must(Open(ann.data, noon)).Sync(ended, ann.book)); report != (Report{Sent: 1, Waiting: 1}) {
		t.Errorf("%+v", report)
	}
	ann.book = scores.Book{}
	ann.expect(endless, "Ann")
}
