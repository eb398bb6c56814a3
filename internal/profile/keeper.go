package profile

import (
	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/race"
	"pacmaze/internal/record/replay"
	"pacmaze/scores"
	"pacmaze/scores/store"
)

// ResultStore is what the screen of a game gets its records from, and leaves its
// results with. A Profile keeps them all; see TestPlay and ReplayOnly for the others.
type ResultStore interface {
	RankingPolicy() RankingPolicy
	Standings() scores.Book
	Rival(from variant.Source, seed uint64, done func(*race.Rival)) (cancel func())
	Attempt(puzzle variant.Category) (saved Saved, waits bool)

	Save(what string, done func(error), changes ...store.Change)
	NewSlot() Slot
	Finish(played replay.Recording, tally game.Tally, done func(Ranking))
	KeepReplay(played replay.Recording)
	CopyCode(played replay.Recording)
}

// RankingPolicy is what a screen tells the player about its keeper.
type RankingPolicy struct {
	Unranked string // Why the game enters no table and can't be continued. Empty if it does and can.
	Draft    bool   // The level is the editor's, which is where leaving leads.
}

// RankingPolicy are those of the player's own games.
func (p *Profile) RankingPolicy() RankingPolicy { return RankingPolicy{} }

// TestPlay returns a keeper that has no records and keeps nothing.
func TestPlay() ResultStore {
	return nothing{RankingPolicy{Unranked: "A test-play is not ranked.", Draft: true}}
}

type nothing struct{ terms RankingPolicy }

func (n nothing) RankingPolicy() RankingPolicy         { return n.terms }
func (nothing) Standings() scores.Book                 { return scores.Book{} }
func (nothing) Attempt(variant.Category) (Saved, bool) { return Saved{}, false }

func (nothing) Save(_ string, done func(error), _ ...store.Change)          { done(nil) }
func (nothing) Rival(variant.Source, uint64, func(*race.Rival)) func()      { return func() {} }
func (nothing) NewSlot() Slot                                               { return noSlot{} }
func (nothing) Finish(_ replay.Recording, _ game.Tally, done func(Ranking)) { done(Ranking{}) }
func (nothing) KeepReplay(replay.Recording)                                 {}
func (nothing) CopyCode(replay.Recording)                                   {}

type noSlot struct{}

func (noSlot) Update(Unfinished)       {}
func (noSlot) Flush()                  {}
func (noSlot) Leave()                  {}
func (noSlot) Clear()                  {}
func (noSlot) Solved(variant.Category) {}

// ReplayOnly returns a keeper that stores a game's replay and nothing else.
// The reason is a sentence for the game's last screen.
func (p *Profile) ReplayOnly(reason string) ResultStore {
	return replayOnly{nothing{RankingPolicy{Unranked: reason}}, p}
}

type replayOnly struct {
	nothing
	player *Profile
}

func (r replayOnly) KeepReplay(played replay.Recording) { r.player.KeepReplay(played) }

func (r replayOnly) Finish(played replay.Recording, _ game.Tally, done func(Ranking)) {
	r.KeepReplay(played)
	done(Ranking{})
}
