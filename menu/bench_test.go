package menu

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/scores"
	"pacmaze/scores/store"
)

// veteran stores 20,000 games, a third each of the normal game, endless seeds and a thousand dates. One in five has an entry.
func veteran(b *testing.B) home.Home {
	b.Helper()
	data, chance := home.Home(b.TempDir()), rand.New(rand.NewPCG(1, 2))
	var changes []store.Change
	for i := range 20_000 {
		date := time.Date(2027, time.June, 1+i/20, 12, i%20, 0, 0, time.UTC)
		run := scores.Run{ID: fmt.Sprintf("%012x", chance.Uint64N(1<<48)), Category: variant.BuiltIn()[i%3].Category(), Seed: uint64(i), Name: "Ada", Date: date, Level: 3}
		if run.Figures = (scores.Figures{Score: chance.IntN(30_000), Mazes: 2, Pellets: 500, Seconds: 200}); variant.OfCategory(run.Category).Period != nil {
			run.Seed = variant.DateSeed(date)
		}
		if changes = append(changes, store.Put("note/run/"+run.ID, run)); i%5 == 0 {
			entry := map[string]any{"game": run.ID, "name": run.Name, "score": run.Score, "level": run.Level, "date": run.Date, "replay": ""}
			changes = append(changes, store.Put(store.ScorePrefix+string(run.Category)+"/"+run.ID, entry))
		}
	}
	if err := store.Store(data.Database()).Update(func(store.Snapshot) []store.Change { return changes }); err != nil {
		b.Fatal(err)
	}
	return data
}

func BenchmarkVeteran(b *testing.B) {
	d, data := uitest.New(b), veteran(b)
	player := profile.Open(d.App, data)
	d.Push(New(d.App, player, data))
	d.Settle()
	for name, do := range map[string]func(){
		"first read": func() {
			again := uitest.New(b)
			profile.Open(again.App, data)
			again.Settle()
		},
		"game's end": func() {
			recorder := replay.NewRecorder(variant.Normal(), 0)
			recorder.Step('l')
			player.Ranked().Finish(recorder.Playthrough(), func(profile.Report) {})
			player.Ranked().NameSettled()
		},
		"high scores": func() { d.Send(ui.Key('3'), ui.Right, ui.Esc) },
		"daily":       func() { d.Send(ui.Key('d'), ui.Esc) },
		"players":     func() { d.Send(ui.Key('3'), ui.Key('p'), ui.Down, ui.Esc) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.ReportAllocs(); b.Loop(); d.Settle() {
				do()
			}
		})
	}
}
