package profile

import (
	"context"
	"slices"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/race"
	"pacmaze/scores"
)

// mostRivalsTried bounds how many of the player's own replays are loaded in the search for a rival.
const mostRivalsTried = 30

// Rival finds the default rival of a game in the background, and gives it to done, or nil if there is none.
// It calls done again if the player's club had yet to be read. The store must be one that Ranks.
func (s ResultStore) Rival(from variant.Source, seed uint64, done func(*race.Rival)) (cancel func()) {
	p, table := s.player, scores.OnMazes(from.Category(), seed)
	cancelled, stop := false, func() {}
	search := func() {
		if cancelled {
			return
		}
		stop()
		candidates := p.rivalCandidates(table)
		stop = p.app.Go(func(context.Context) func() {
			rival := p.firstFinished(candidates)
			return func() { done(rival) }
		})
	}
	p.databaseQueue.add(func() func() { return search }) // The queue may still be storing the game before this one.
	if from.Variant().BuiltIn() && !from.RandomSeed {
		p.WatchClubTable(table, func() {
			if p.Club != nil {
				search()
			}
		})
	}
	return func() {
		cancelled = true
		stop()
	}
}

// rivalCandidates returns the runs that can be the default rival in a table, in order of preference: those of
// club members and friends above the player's best, the nearest first, and then the player's own, the best first.
func (p *Profile) rivalCandidates(table scores.Table) []scores.Run {
	best := 0
	if own := p.Scores.Leaders(table); len(own) > 0 {
		best = own[0].Score
	}
	others, own := p.ClubRows(table)
	if own >= 0 {
		others = slices.Delete(others, own, own+1)
	}
	others = append(others, p.Scores.Friends(table)...)
	others = slices.DeleteFunc(others, func(run scores.Run) bool { return run.Score <= best })
	slices.SortStableFunc(others, func(a, b scores.Run) int { return a.Score - b.Score })
	return append(others, p.Scores.NotResigned(table, mostRivalsTried)...)
}

// firstFinished returns the first run that loads and was not given up. It has to look at the game itself,
// because Run.Resigned is not set for a club member's run, or for one that an earlier release stored.
func (p *Profile) firstFinished(runs []scores.Run) *race.Rival {
	for _, run := range runs {
		if played, err := run.Load(p.replays); err == nil && played.End.Over() {
			rival := played.AsRival(run.Name)
			rival.Path = nil // Only a chosen rival is drawn.
			return rival
		}
	}
	return nil
}
