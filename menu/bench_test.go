package menu

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"pacmaze/internal/home"
	"pacmaze/internal/profile"
	"pacmaze/internal/replay"
	"pacmaze/internal/source"
	"pacmaze/internal/standings"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// veteran stores 20,000 games, a third each of the normal game, endless seeds and a thousand dates. One in five has an entry.
func veteran(b *testing.B) home.Home {
	b.Helper()
	data, chance := home.Home(b.TempDir()), rand.New(rand.NewPCG(1, 2))
	var changes []scores.Change
	for i := range 20_000 {
		date := time.Date(2027, time.June, 1+i/20, 12, i%20, 0, 0, time.UTC)
		run := standings.Run{Game: fmt.Sprintf("%012x", chance.Uint64N(1<<48)), Table: source.Games()[i%3].Table(), Seed: uint64(i), Name: "Ada", Date: date, Level: 3}
		if run.Figures = (standings.Figures{Score: chance.IntN(30_000), Mazes: 2, Pellets: 500, Seconds: 200}); source.GameOf(run.Table).Period != nil {
			run.Seed = source.DateSeed(date)
		}
		if changes = append(changes, run.Note()); i%5 == 0 {
			changes = append(changes, scores.PutEntry(run.Table, run.Entry()))
		}
	}
	if _, err := scores.Store(data.Database()).Update(func(scores.Snapshot) []scores.Change { return changes }); err != nil {
		b.Fatal(err)
	}
	return data
}

func BenchmarkVeteran(b *testing.B) {
	d, data := uitest.New(b), veteran(b)
	player := profile.Open(d.App, data)
	d.Push(New(player))
	d.Settle()
	for name, do := range map[string]func(){
		"first read": func() {
			again := uitest.New(b)
			profile.Open(again.App, data)
			again.Settle()
		},
		"game's end": func() {
			recorder := replay.NewRecorder(source.Normal(), 0)
			recorder.Step('l')
			player.Finish(recorder.Recording(), recorder.Tally, func(profile.Ranking) {})
		},
		"high scores": func() { d.Send(ui.Key('3'), ui.Right, ui.Esc) },
		"daily":       func() { d.Send(ui.Key('d'), ui.Esc) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.ReportAllocs(); b.Loop(); d.Settle() {
				do()
			}
		})
	}
}
