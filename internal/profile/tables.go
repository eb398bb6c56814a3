package profile

import (
	"context"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/race"
	"pacmaze/scores"
	"pacmaze/scores/store"
)

// Titles reads the scores anew, and gives done the title of every table that has a row.
func (p *Profile) Titles(done func(map[variant.Category]string)) {
	titles := map[variant.Category]string{}
	p.update("the scores", func(book scores.Book) []store.Change {
		for _, table := range book.Scored() {
			titles[table] = book.Title(table, p.Home)
		}
		return nil
	}, func(error) { done(titles) })
}

// Rival works out whom a game is played against, and gives that to done unless it is cancelled
// first: the player's best on the same mazes, or else the greedy player.
func (p *Profile) Rival(from variant.Source, seed uint64, done func(*race.Rival)) (cancel func()) {
	cancelled, stop := false, func() {}
	p.database.add(func() func() { // A game that was given up for this one is stored first.
		return func() {
			if book := p.Scores; !cancelled {
				stop = p.App.Go(func(ctx context.Context) func() {
					rival := p.rivalIn(ctx, book, from, seed)
					return func() { done(rival) }
				})
			}
		}
	})
	return func() {
		cancelled = true
		stop()
	}
}

func (p *Profile) rivalIn(ctx context.Context, book scores.Book, from variant.Source, seed uint64) *race.Rival {
	for _, run := range book.Leaders(scores.OnMazes(from.Category(), seed)) {
		if recording, err := run.Load(p.Home); err == nil {
			return race.Of(run.Name, recording)
		}
	}
	return race.Greedy(ctx, from, seed)
}
