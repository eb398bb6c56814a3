package menu

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/greedy"
	"pacmaze/internal/ui"
	"pacmaze/scores"
	"pacmaze/scores/club"
)

// lostCode is the run code of a daily game that was played to its end, with some score.
func lostCode(t *testing.T, name string, date uint64, score int) string {
	t.Helper()
	recorder, greedy := replay.NewRecorder(variant.DailyKind.Variant().Source(date), date), greedy.New(1)
	for recorder.Score < score {
		recorder.Step(greedy.Next(recorder.State))
	}
	for !recorder.Over() {
		recorder.Step(game.GiveUp)
	}
	code, err := runcode.Write(recorder.Playthrough(), name)
	if err != nil {
		t.Fatal(err)
	}
	return code
}

func TestDailyShowsTheClubAndRacesWhoeverIsNextAbove(t *testing.T) {
	data, folder := home.Home(t.TempDir()), t.TempDir()
	d, player := start(t, data)
	d.ExpectNo("f club")
	if _, err := club.Join(t.Context(), data, club.Membership{Folder: folder, Name: "Ann"}, scores.Book{}, d.Now()); err != nil {
		t.Fatal(err)
	}
	for name, code := range map[string]string{
		"Low": lostCode(t, "Low", 20300314, 10), "Quitter": codeOf(t, "Quitter", 40), "Next": lostCode(t, "Next", 20300314, 50),
		"Top": lostCode(t, "Top", 20300314, 100), "Early": lostCode(t, "Early", 20300313, 20),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(code), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	play := func(rival string) {
		t.Helper()
		send(d, ui.Enter)
		d.Wait(time.Second)
		d.Settle()
		d.Expect("vs " + rival)
		send(d, ui.Key(':'), ui.Key('q'), ui.Key('x'))
	}
	send(d, ui.Key('d'))
	d.Expect("Club", "1  Top")
	d.ExpectNo("Wed 13")
	rankToday(d, player, 30)
	d.Expect("Wed 13", "you are 4 of 5. Next up is Quitter, with 40.", "Play today to start a streak.")
	play("Next")
	send(d, ui.Left)
	d.Expect("1  Early")
	play("Early")
	send(d, ui.Esc)
	d.Expect("f club")
}
