package club

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/greedy"
	"pacmaze/scores"
)

// fill gives a folder the greedy player's games under 30 names, until it has 10,000.
func fill(b *testing.B, folder string) {
	b.Helper()
	const members, files = 30, 10_000
	games := variant.BuiltIn()
	for i := len(must(os.ReadDir(folder))); i < files; i++ {
		name, g, date := fmt.Sprint("Member ", i%members), games[i/members%len(games)], time.Now().AddDate(0, 0, -i/members/len(games))
		seed := uint64(i)
		if g.Period != nil {
			seed = g.Period.SeedAt(date)
		}
		recorder, greedy := replay.NewRecorder(g.Source(seed), seed), greedy.New(uint64(i))
		for !recorder.Over() {
			recorder.Advance()
			recorder.Step(greedy.Next(recorder.State))
		}
		path := filepath.Join(folder, fileName(scores.NewRun(recorder.Playthrough(), date), name))
		if err := os.WriteFile(path, []byte(must(runcode.Write(recorder.Playthrough(), name))), 0o644); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkVisit opens all of the high-score screen's tables in a large club.
// Its games take minutes to make: $CLUB names a folder in which to keep them.
func BenchmarkVisit(b *testing.B) {
	folder := os.Getenv("CLUB")
	if folder == "" {
		folder = b.TempDir()
	}
	fill(b, folder)
	data := must(Join(b.Context(), home.Home(b.TempDir()), Membership{Folder: folder, Name: "Ann"}, scores.Book{}, time.Now())).data
	visit := func() {
		c := must(Open(data, time.Now()))
		must(c.Sync(b.Context(), scores.Book{}))
		c.Boards(b.Context())
		if err := c.Close(); err != nil {
			b.Fatal(err)
		}
	}
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			_ = os.Remove(cachePath(data))
			visit()
		}
	})
	b.Run("later", func(b *testing.B) {
		visit()
		for b.Loop() {
			visit()
		}
	})
}
