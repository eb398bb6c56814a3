package menu

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/greedy"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/scores"
	"pacmaze/scores/club"
)

// todaysRun is the daily game of the tests' date, given up with some score.
func todaysRun(score int) *replay.Recorder {
	const today = 20300314
	recorder, greedy := replay.NewRecorder(variant.DailyKind.Variant().Source(today), today), greedy.New(1)
	for recorder.Score < score {
		recorder.Step(greedy.Next(recorder.State))
	}
	return recorder
}

func resigned(recorder *replay.Recorder) replay.Playthrough {
	played := recorder.Playthrough()
	played.Resigned = true
	return played
}

func codeOf(t *testing.T, name string, score int) string {
	t.Helper()
	code, err := runcode.Write(resigned(todaysRun(score)), name)
	if err != nil {
		t.Fatal(err)
	}
	return code
}

func rankToday(d *uitest.Driver, player *profile.Profile, score int) {
	player.Ranked().Finish(resigned(todaysRun(score)), func(profile.Report) {})
	player.Ranked().Share()
	d.Settle()
}

func send(d *uitest.Driver, events ...ui.Event) {
	for _, event := range events {
		d.Send(event)
		d.Settle()
	}
}

func TestAPastedCodeIsOfferedAndListedOncePerNameAndCountsForNothing(t *testing.T) {
	data := home.Home(t.TempDir())
	d, player := start(t, data)
	rankToday(d, player, 20)
	code := codeOf(t, "Ann", 50)
	send(d, ui.Paste("Beat this!\n> "+code[:30]+"\n> "+code[30:]+"\nAnn"))
	d.Expect("Ann scored 50 points in Daily 2030-03-14", "is 20", "Race it", "Watch it")
	send(d, ui.Key('r'))
	d.Expect("vs Ann", "HIGH  20")
	send(d, ui.Key(':'), ui.Key('q'), ui.Esc, ui.Key('d'), ui.Key('s'), ui.Paste(codeOf(t, "ann", 30)), ui.Enter, ui.Key('v'))
	d.Expect("REPLAY", "by ann")

	d, player = start(t, data)
	send(d, ui.Key('d'))
	d.Expect("1 friend", "Ann", "PLAYER")
	d.ExpectNo("ann")
	if book := player.Scores; book.Totals().Games != 1 || len(book.Top(scores.AllTime("daily"))) != 1 {
		t.Errorf("%+v", book.Totals())
	}
	send(d, ui.Tab, ui.Down, ui.Delete, ui.Key('y'), ui.Delete, ui.Key('y'))
	d.Expect("PLAYER")
	d.ExpectNo("1 friend")
}

func TestAPasteAtTheMenuSaysWhatIsWrongOrPlaysALine(t *testing.T) {
	d, _ := start(t, home.Home(t.TempDir()))
	d.Wait(idleTime + time.Second)
	d.Expect("MEET THE GHOSTS")
	send(d, ui.Paste("milk, eggs"))
	d.Expect("is no run code", "EXIT PACMAN")
	send(d, ui.Paste(codeOf(t, "Ann", 50)[:40]))
	d.Expect("The run code was cut short")
	d.ExpectNo("EXIT PACMAN")
	send(d, ui.Esc, ui.Paste("Pacmaze endless, seed 7: 1230 points, 0 mazes, 1:02"), ui.Enter)
	d.Expect("vs FRIEND", "-1230", "seed 7")
}

func TestARowsCodeIsCopiedAndPrintedAndIsNoFriendsWhenItComesBack(t *testing.T) {
	d, player := start(t, home.Home(t.TempDir()))
	rankToday(d, player, 20)
	send(d, ui.Key('r'), ui.Key('c'), ui.Key('c'))
	code := d.TakeCopied()
	if lines := player.Results(); code != codeOf(t, "PLAYER", 20) || !slices.Equal(lines[1:], []string{"PLAYER's 20 points in Daily 2030-03-14:", code}) {
		t.Errorf("%q, %q", code, lines)
	}
	d.Expect("Select the run code", code[:40])
	send(d, ui.Esc, ui.Esc, ui.Paste(code), ui.Esc)
	d.ExpectNo("1 friend")
}

func TestAClubGetsEachBestAndTheMenuSaysWhoHasPassedIt(t *testing.T) {
	data, folder := home.Home(t.TempDir()), t.TempDir()
	d, player := start(t, data)
	send(d, ui.Key('3'))
	d.Expect("pacmaze club join")
	if _, err := club.Join(t.Context(), data, club.Membership{Folder: folder, Name: "Ann"}, scores.Book{}, time.Now()); err != nil {
		t.Fatal(err)
	}
	rankToday(d, player, 20)
	if sent, _ := filepath.Glob(folder + "/*.txt"); len(sent) != 1 {
		t.Fatal(sent)
	}
	for i, name := range strings.Fields("Bob Cy D E F G H I J K L") {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(codeOf(t, name, 200-10*i)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	send(d, ui.Esc)
	d.Expect("11 members have passed you in today's Daily.")
	send(d, ui.Key(clubKey))
	d.Expect("12  Ann", "you are 12 of 12")
	send(d, ui.Down, ui.Key('r'))
	d.Expect("vs Bob")
	send(d, ui.Key(':'), ui.Key('q'), ui.Esc)
	d.ExpectNo("today's Daily")
	send(d, ui.Key('r'), ui.Delete)
	d.Expect("sent to your club")

	if err := os.RemoveAll(folder); err != nil {
		t.Fatal(err)
	}
	d, _ = start(t, data)
	send(d, ui.Key('3'), ui.Left, ui.Left, ui.Down)
	d.Expect(" 1  Bob", "As last seen", "no such file")
}

func TestARunGoesToTheClubOnlyOnceItsNameIsSettled(t *testing.T) {
	data, folder := home.Home(t.TempDir()), t.TempDir()
	if _, err := club.Join(t.Context(), data, club.Membership{Folder: folder, Name: "Ann"}, scores.Book{}, time.Now()); err != nil {
		t.Fatal(err)
	}
	d, player := start(t, data)
	player.Ranked().Finish(resigned(todaysRun(20)), func(profile.Report) { player.VisitClub() })
	d.Settle()
	early, _ := filepath.Glob(folder + "/*.txt")
	player.Ranked().Share()
	d.Settle()
	if sent, _ := filepath.Glob(folder + "/*.txt"); len(early) != 0 || len(sent) != 1 {
		t.Errorf("the folder had %q, and then %q", early, sent)
	}
}

func TestTheClubsPageFollowsItsFolderAndTheClock(t *testing.T) {
	data, folder := home.Home(t.TempDir()), t.TempDir()
	if _, err := club.Join(t.Context(), data, club.Membership{Folder: folder, Name: "Ann"}, scores.Book{}, time.Now()); err != nil {
		t.Fatal(err)
	}
	d, _ := start(t, data)
	send(d, ui.Key(clubKey))
	if err := os.WriteFile(filepath.Join(folder, "new"), []byte(codeOf(t, "Bob", 20)), 0o644); err != nil {
		t.Fatal(err)
	}
	d.Wait(time.Minute)
	d.Settle()
	d.Expect("1  Bob", "Daily 2030-03-14")
	d.Stall(12*time.Hour - 2*time.Minute)
	d.Wait(time.Minute)
	d.Settle()
	d.Expect("Daily 2030-03-15: nobody")
}
