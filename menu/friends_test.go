package menu

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/library"
	"pacmaze/internal/library/pack"
	"pacmaze/internal/profile"
	"pacmaze/internal/puzzle/builtin"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/greedy"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/levels"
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
	player.Ranked().NameSettled()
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
	player.Ranked().NameSettled()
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

func TestTheClubsPageOpensOnATableWithRunsAndMarksCopies(t *testing.T) {
	data, folder := home.Home(t.TempDir()), t.TempDir()
	if _, err := club.Join(t.Context(), data, club.Membership{Folder: folder, Name: "Ann"}, scores.Book{}, time.Now()); err != nil {
		t.Fatal(err)
	}
	recorder := replay.NewRecorder(variant.EndlessKind.Variant().Source(7), 7)
	recorder.Step('l')
	for _, name := range []string{"Bob", "Bartholomew Cubb"} {
		code, _ := runcode.Write(resigned(recorder), name)
		if err := os.WriteFile(filepath.Join(folder, name), []byte(code), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	code, _ := runcode.Write(cleared(variant.Single(corridor(t, 20))), "Cy")
	if err := os.WriteFile(filepath.Join(folder, "level"), []byte(code), 0o644); err != nil {
		t.Fatal(err)
	}
	d, player := start(t, data)
	send(d, ui.Key(clubKey))
	d.Expect("Endless, of all time: 2 runs", "Bob (same keys)", "Bartholomew Cubb *", "the same keys as Bob.", "this week")
	send(d, ui.ShiftTab)
	d.Expect("Normal game, of all time: nobody")
	joined, _ := club.Open(data, time.Now())
	if joined.Size() != 2 || player.Club.Trouble != nil {
		t.Errorf("%d files: %v", joined.Size(), player.Club.Trouble)
	}
}

// corridor is a maze that is cleared by going right.
func corridor(t *testing.T, pellets int) *levels.Level {
	t.Helper()
	wall := strings.Repeat("#", pellets+3)
	level, err := levels.Parse("", fmt.Appendf(nil, "Ann\nCorridor\n3\n%d\n%s\n#p%s#\n%[2]s\n", pellets+3, wall, strings.Repeat("s", pellets)))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func cleared(from variant.Source) replay.Playthrough {
	recorder := replay.NewRecorder(from, 7)
	for !recorder.Over() {
		recorder.Advance()
		recorder.Step('r')
	}
	return recorder.Playthrough()
}

func TestAFriendsRunOnALevelOrAPackComesBackAndOutlivesTheFile(t *testing.T) {
	maps := []*levels.Level{corridor(t, 20), corridor(t, 30)}
	file, _ := pack.New("Tour", maps).Marshal()
	for named, from := range map[string]variant.Source{
		`the pack "Tour"`: variant.Pack("Tour", maps), `the level "Corridor"`: variant.Single(maps[1]),
	} {
		data := home.Home(t.TempDir())
		code, err := runcode.Write(cleared(from), "Ann")
		if err != nil {
			t.Fatal(err)
		}
		d, _ := start(t, data)
		send(d, ui.Paste(code))
		d.Expect(named + ", which is not in")
		own, err := library.Of(data).Add("tour.pack", file)
		if err != nil {
			t.Fatal(err)
		}
		send(d, ui.Esc, ui.Paste(code))
		d.Expect("Ann scored", named)

		edited, _ := pack.New("Tour", []*levels.Level{corridor(t, 21)}).Marshal()
		if err := os.WriteFile(own.Path, edited, 0o644); err != nil {
			t.Fatal(err)
		}
		d, _ = start(t, data)
		send(d, ui.Paste(code))
		d.Expect("but not the version")
		send(d, ui.Esc, ui.Key('3'), ui.Right)
		d.Expect(from.Title, "1 friend", "Ann", "0 (G)")
		if send(d, ui.Key('c')); d.TakeCopied() != code {
			t.Error("the row has another code")
		}
		send(d, ui.Esc, ui.Key('r'))
		d.Expect("vs Ann")
		send(d, ui.Key(':'), ui.Key('q'), ui.Delete, ui.Key('y'))
		if kept, _ := filepath.Glob(data.Replays() + "/friend-*"); len(kept) != 0 {
			t.Errorf("the removed row has left %v", kept)
		}
	}
}

func TestAPuzzlesWinIsCopiedAndComesBack(t *testing.T) {
	puzzle := builtin.All()[1]
	d, player := start(t, home.Home(t.TempDir()))
	code, err := runcode.Write(replay.Record(puzzle.Level(), 0, puzzle.Solution), "Ann")
	if err != nil {
		t.Fatal(err)
	}
	send(d, ui.Paste(code))
	d.Expect("Ann solved", fmt.Sprint(len(puzzle.Solution)))
	d.Send(ui.Key('r'))
	d.ExpectNo("copy code")
	for _, move := range puzzle.Solution {
		d.Send(map[game.Input]ui.Key{'u': ui.Up, 'd': ui.Down, 'l': ui.Left, 'r': ui.Right}[move])
	}
	send(d, ui.Key('x'))
	own, err := runcode.Find(d.TakeCopied())
	if theirs, _ := runcode.Find(code); err != nil || own.ID() != theirs.ID() || len(player.Results()) != 2 {
		t.Errorf("%+v: %v", own, err)
	}
}

func TestALongSearchForALevelShowsAndCanBeCancelled(t *testing.T) {
	d, _ := start(t, home.Home(t.TempDir()))
	var held []ui.Job
	d.Hold = func(job ui.Job) { held = append(held, job) }
	d.Send(ui.Paste(codeOf(t, "Ann", 20)))
	d.Wait(time.Second)
	d.Expect("Checking Ann's run…", "Esc cancel")
	d.Hold = nil
	d.Send(ui.Esc)
	for _, job := range held {
		job.Start()
	}
	d.Settle()
	d.Expect("EXIT PACMAN")
}
