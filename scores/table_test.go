package scores

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/levels"
	"pacmaze/scores/store"
)

var (
	daily, endless = variant.DailyKind.Variant().Category(), variant.EndlessKind.Variant().Category()
	noon           = time.Date(2030, time.March, 14, 12, 0, 0, 0, time.UTC)
)

// play files a run as a finished game does: with an entry only if it ranks.
func play(b Book, of variant.Category, seed uint64, drawn bool, score int) Book {
	games := b.Totals().Games
	run := Run{ID: fmt.Sprint("game", games), Category: of, Seed: seed, RandomSeed: drawn, Name: "Ada", Date: noon.Add(time.Duration(games) * time.Minute)}
	run.Score = score
	return b.With(b.Add(run, b.Rank(run))...)
}

func expect(t *testing.T, b Book, table Table, want ...int) {
	t.Helper()
	var got []int
	for _, run := range b.Top(table) {
		got = append(got, run.Score)
	}
	if !slices.Equal(got, want) {
		t.Errorf("%+v has %v, not %v", table, got, want)
	}
}

func TestEachDateHasItsOwnFiveBesideTheAllTimeOne(t *testing.T) {
	var b Book
	for day := range 6 {
		b = play(b, daily, 20300301+uint64(day), false, 1000-day)
	}
	b = play(b, daily, 20300306, false, 10)
	expect(t, b, AllTime(daily), 1000, 999, 998, 997, 996)
	expect(t, b, Main(daily, 20300306), 995, 10)
	expect(t, b, Main(daily, 20300314)) // The day on which they were all played.
	if seeds := b.Seeds(daily); len(seeds) != 6 || seeds[0].Seed != 20300306 {
		t.Errorf("seeds: %v", seeds)
	}
}

func TestARandomSeedGetsATableOnceItIsPlayedAgain(t *testing.T) {
	var b Book
	for seed := range uint64(6) {
		b = play(b, endless, seed, true, 100-int(seed))
	}
	if expect(t, b, OnMazes(endless, 5)); len(b.Seeds(endless)) != 0 {
		t.Errorf("seeds: %v", b.Seeds(endless))
	}
	b = play(b, endless, 5, false, 20)
	expect(t, b, OnMazes(endless, 5), 95, 20)
	expect(t, b, Main(endless, 5), 100, 99, 98, 97, 96)
}

func TestARemovedRunLeavesEveryTableButNotTheTotals(t *testing.T) {
	b := play(play(Book{}, daily, 20300314, false, 50), daily, 20300314, false, 70)
	before, best := b.Totals(), b.Top(AllTime(daily))[0]
	b = b.With(b.Remove(best)...)
	for _, b := range []Book{b, reread(b)} {
		expect(t, b, AllTime(daily), 50)
		if expect(t, b, OnMazes(daily, 20300314), 50); b.Totals() != before || !b.Rank(best).Repeat {
			t.Errorf("totals %+v, not %+v", b.Totals(), before)
		}
	}
}

func TestTheNextBestMovesUpWhenARunIsRemoved(t *testing.T) {
	var b Book
	for seed := range uint64(6) {
		b = play(b, endless, seed, true, 100-int(seed))
	}
	b = play(b, endless, 7, false, 20) // It has an entry, for its seed's table, and the 95 has none.
	b = b.With(b.Remove(b.Top(AllTime(endless))[0])...)
	expect(t, b, AllTime(endless), 99, 98, 97, 96, 95)
}

func TestAScoreOfUnknownSeedStandsInTheAllTimeTableAlone(t *testing.T) {
	b := Book{}.With(store.Put(entryKey(endless, "old"), entry{ID: "old", Name: "Zoë", Score: 30, Level: 2, Date: noon}))
	b = play(b, endless, 0, false, 10)
	expect(t, b, AllTime(endless), 30, 10)
	expect(t, b, OnMazes(endless, 0), 10)
}

// A book that has followed the changes one by one is the one that is read at the next start.
func TestABookIsTheSameHoweverItWasBuilt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var b Book
		for range rapid.IntRange(1, 20).Draw(t, "changes") {
			seed := rapid.Uint64Range(0, 2).Draw(t, "seed")
			if top := b.Top(OnMazes(endless, seed)); len(top) > 0 && rapid.IntRange(0, 4).Draw(t, "deed") == 0 {
				b = b.With(b.Remove(rapid.SampledFrom(top).Draw(t, "removed"))...)
			} else {
				b = play(b, endless, seed, rapid.Bool().Draw(t, "drawn"), rapid.IntRange(0, 5).Draw(t, "score"))
			}
		}
		fresh := reread(b)
		for _, table := range append(fresh.Seeds(endless), AllTime(endless)) {
			if !reflect.DeepEqual(b.Top(table), fresh.Top(table)) {
				t.Fatalf("%+v is %v, and when read %v", table, b.Top(table), fresh.Top(table))
			}
		}
	})
}

func TestOutlastingTheClockIsNoWin(t *testing.T) {
	recorder := replay.NewRecorder(variant.BlitzKind.Variant().Source(7), 7)
	for !recorder.Over() {
		recorder.Step(game.Move(levels.Dirs()[recorder.Ticks/8%4]))
	}
	run := NewRun(recorder.Playthrough(), time.Now())
	book := Book{}.With(run.putFigures())
	if top := book.Top(OnMazes(run.Category, 7)); len(top) != 1 || top[0].Level != 1 || book.Totals().Wins != 0 {
		t.Errorf("the table is %+v, with %d wins", top, book.Totals().Wins)
	}
}

// reread decodes a book's records afresh, as the next start of the program does.
func reread(b Book) Book { return Book{}.With(b.records.Since(store.Snapshot{})...) }

func TestAGameThatTwoWindowsFinishHasOneRowWithItsBetterScore(t *testing.T) {
	for _, others := range [][]int{nil, {900, 800, 700, 600, 500}} { // In the top five, and short of it.
		for _, order := range [][]int{{30, 50}, {50, 30}} {
			var b Book
			for _, score := range others {
				b = play(b, endless, 1, true, score)
			}
			for _, score := range order {
				run := Run{ID: "twice", Category: endless, RandomSeed: true, Date: noon, Figures: Figures{Score: score}}
				b = b.With(b.Add(run, b.Rank(run))...)
			}
			b = reread(b.With(b.Rename("twice", "Bo")...))
			if run, _ := b.Find("twice"); run.Score != 50 || run.Name != "Bo" || b.Totals().Games != len(others)+1 {
				t.Errorf("%v: %+v, among %d games", order, run, b.Totals().Games)
			}
		}
	}
}

func TestRemovingARowSparesABetterFinishOfItsGame(t *testing.T) {
	b := play(Book{}, endless, 1, false, 30)
	shown := b.Top(AllTime(endless))[0]
	better := shown
	better.Score = 50
	b = b.With(b.Add(better, b.Rank(better))...)
	expect(t, b.With(b.Remove(shown)...), AllTime(endless), 50)
}
