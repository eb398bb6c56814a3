package profile

import (
	"cmp"
	"slices"

	"pacmaze/internal/source"
	"pacmaze/scores"
)

// Table is a top five that the player has scored in.
type Table struct {
	scores.Table
	Title string
}

// Tables reads the scores anew, and gives done every top five that has an entry.
// A level or a pack is filed by its content, so its title comes from a replay.
func (p *Profile) Tables(done func([]Table)) {
	changes := slices.Clone(p.changes)
	p.database.add(func() func() {
		snapshot, err := p.store.Load()
		all := snapshot
		for _, change := range changes {
			all = all.With(change)
		}
		var others []Table
		for _, table := range all.Tables() {
			if top := all.Top(table); len(top) > 0 && !source.GameOf(table).BuiltIn() {
				others = append(others, Table{table, p.titleOf(top)})
			}
		}
		slices.SortStableFunc(others, func(a, b Table) int { return cmp.Compare(a.Title, b.Title) })
		var modes []Table
		for _, g := range source.Games() {
			if len(all.Top(g.Table())) > 0 {
				modes = append(modes, Table{g.Table(), g.Title})
			}
		}
		return func() {
			p.adopt(snapshot, err)
			done(append(modes, others...))
		}
	})
}

func (p *Profile) titleOf(top []scores.Entry) string {
	for _, entry := range slices.Backward(top) { // The lowest score is likely the shortest to verify.
		if recording, err := p.loadReplay(entry); err == nil && recording.Source.Title != "" {
			return recording.Source.Title
		}
	}
	return "Untitled"
}

// Totals is all that a player has done.
type Totals struct {
	Run           // The sums of the figures.
	Games, Wins   int
	PuzzlesSolved int
}

// Totals adds up the finished games and the puzzles.
func (p *Profile) Totals() (t Totals) {
	for _, run := range p.Runs() {
		t.Games++
		t.Score, t.Mazes, t.Pellets = t.Score+run.Score, t.Mazes+run.Mazes, t.Pellets+run.Pellets
		t.Ghosts, t.Fruit, t.Seconds = t.Ghosts+run.Ghosts, t.Fruit+run.Fruit, t.Seconds+run.Seconds
		if run.Won {
			t.Wins++
		}
	}
	for _, table := range p.Scores.Tables() {
		if _, won := p.Scores.Best(table); won {
			t.PuzzlesSolved++
		}
	}
	return t
}
