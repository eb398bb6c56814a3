package profile

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/scores"
	"pacmaze/scores/store"
)

// Ranking is what became of a finished game.
type Ranking struct {
	// Rename changes the Name that it has ranked under. It is nil unless the game entered a top five.
	Rename func(name string, done func(error))
	Name   string

	Table     scores.Table // The one that it entered, or else came nearest to.
	Place, Of int          // Among all that table's games. Zero if it doesn't count.
	Record    bool         // It has beaten all earlier games, on any seed.
	Repeat    bool         // It had been ranked before.
	Result    string       // A line to pass on, if its mazes were generated.
	Err       error        // Why it could not be stored.
	Notice    string       // Any other trouble with the player's data.
}

// Finish stores a finished game's replay, its figures, and its score if that ranks, under the
// name last used: before anyone is asked for one. Done gets the outcome on the app's goroutine.
func (p *Profile) Finish(played replay.Recording, tally game.Tally, done func(Ranking)) {
	run := scores.NewRun(played, tally, p.App.Now())
	var ranking Ranking
	var replayErr error
	p.update("the score", func(book scores.Book) []store.Change {
		run.Name = book.LastUsed().Name
		ranking = Ranking{Name: run.Name, Table: scores.Main(run.Table, run.Seed), Repeat: book.Ranked(run.Table, run.ID)}
		counts := !ranking.Repeat && played.Unranked() == ""
		ranks := false
		if counts {
			ranks = ranking.place(book, run)
		}
		run.Replay, replayErr = p.storeReplay(played, run.Date, ranks)
		if !counts {
			return nil
		}
		changes := append(streakOf(run), run.Note(), scores.LastUsed{Name: run.Name, Table: ranking.Table}.Put())
		if ranks {
			ranking.Rename = p.renamer(book, run, ranking.Table)
			changes = append(changes, book.PutLatest(run.Table, run.Entry()))
		}
		return changes
	}, func(err error) {
		p.failed("the replay", replayErr)
		if ranking.Place > 0 && played.Source.Generated() {
			ranking.Result = p.share(run)
		}
		if ranking.Rename != nil {
			p.VisitClub()
		}
		ranking.Err, ranking.Notice = err, p.Notice
		done(ranking)
	})
}

// place finds a new run's table and its place there, and reports whether it enters a top five.
func (r *Ranking) place(book scores.Book, run scores.Run) bool {
	allTime, onMazes := scores.AllTime(run.Table), scores.OnMazes(run.Table, run.Seed)
	if !run.Drawn && !book.Enters(allTime, run) || !book.Enters(r.Table, run) && book.Enters(onMazes, run) {
		r.Table = onMazes
	}
	r.Place, r.Of = book.Place(r.Table, run)
	place, of := book.Place(allTime, run)
	r.Record = place == 1 && of > 1
	return book.Enters(allTime, run) || book.Enters(onMazes, run)
}

func (p *Profile) renamer(before scores.Book, run scores.Run, table scores.Table) func(string, func(error)) {
	return func(name string, done func(error)) {
		run.Name = name
		p.Save("the score", done, before.PutLatest(run.Table, run.Entry()), scores.LastUsed{Name: name, Table: table}.Put())
	}
}

// Remove takes a run, the player's or a friend's, out of every table.
func (p *Profile) Remove(run scores.Run) {
	p.Save("the removal", func(error) {}, p.Scores.Remove(run)...)
}

// streakOf adds a run to its game's streak on its own day, or on the next if it ran late.
func streakOf(r scores.Run) []store.Change {
	g, inTime := variant.OfCategory(r.Table), r.Seed == variant.DateSeed(r.Date) || r.Seed == variant.DateSeed(r.Date.AddDate(0, 0, -1))
	if day, _ := g.PeriodOf(r.Seed); g.Streak != "" && inTime && r.Score > 0 {
		return []store.Change{Series(g.Streak).Day(day).Put()}
	}
	return nil
}

// Result returns a generated run's line to pass on.
func (p *Profile) Result(run scores.Run) string {
	line := variant.Line{Variant: variant.OfCategory(run.Table), Seed: run.Seed, Score: run.Score, Mazes: run.Mazes, Seconds: run.Seconds}
	day, _ := line.Variant.PeriodOf(run.Seed)
	if streak := p.Streak(Series(line.Variant.Streak), day); streak.Today {
		line.Streak = streak.Days
	}
	return line.String()
}

// share returns a run's Result, and keeps it for Results if it is the best of its game so far.
func (p *Profile) share(run scores.Run) string {
	i := slices.IndexFunc(p.shared, func(other scores.Run) bool { return other.Table == run.Table })
	if i < 0 {
		p.shared = append(p.shared, run)
	} else if run.Score > p.shared[i].Score {
		p.shared[i] = run
	}
	return p.Result(run)
}

// Results returns each game's best Result since the program started, and the run codes that were copied.
// They are printed when it ends, where the mouse is free to copy them.
func (p *Profile) Results() (lines []string) {
	for _, run := range p.shared {
		lines = append(lines, p.Result(run))
	}
	return append(lines, p.copiedLines()...)
}
