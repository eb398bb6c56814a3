package profile

import (
	"pacmaze/internal/game"
	"pacmaze/internal/race"
	"pacmaze/internal/replay"
	"pacmaze/internal/source"
	"pacmaze/internal/standings"
	"pacmaze/scores"
)

// Keeper is what the screen of a game gets its records from, and leaves its
// results with. A Profile keeps them all; see TestPlay and ReplayOnly for the others.
type Keeper interface {
	Terms() Terms
	Standings() standings.Book
	Rival(from source.Source, seed uint64, done func(*race.Rival)) (cancel func())
	Attempt(puzzle scores.Table) (saved Saved, waits bool)

	Save(what string, done func(error), changes ...scores.Change)
	NewSlot() Slot
	Finish(played replay.Recording, tally game.Tally, done func(Ranking))
	KeepReplay(played replay.Recording)
	CopyCode(played replay.Recording)
}

// Terms is what a screen tells the player about its keeper.
type Terms struct {
	Unranked string // Why the game enters no table and can't be continued. Empty if it does and can.
	Draft    bool   // The level is the editor's, which is where leaving leads.
}

// Terms are those of the player's own games.
func (p *Profile) Terms() Terms { return Terms{} }

// TestPlay returns a keeper that has no records and keeps nothing.
func TestPlay() Keeper { return nothing{Terms{Unranked: "A test-play is not ranked.", Draft: true}} }

type nothing struct{ terms Terms }

func (n nothing) Terms() Terms                     { return n.terms }
func (nothing) Standings() standings.Book          { return standings.Book{} }
func (nothing) Attempt(scores.Table) (Saved, bool) { return Saved{}, false }

func (nothing) Save(_ string, done func(error), _ ...scores.Change)         { done(nil) }
func (nothing) Rival(source.Source, uint64, func(*race.Rival)) func()       { return func() {} }
func (nothing) NewSlot() Slot                                               { return noSlot{} }
func (nothing) Finish(_ replay.Recording, _ game.Tally, done func(Ranking)) { done(Ranking{}) }
func (nothing) KeepReplay(replay.Recording)                                 {}
func (nothing) CopyCode(replay.Recording)                                   {}

type noSlot struct{}

func (noSlot) Update(Unfinished)   {}
func (noSlot) Hurry()              {}
func (noSlot) Leave()              {}
func (noSlot) Clear()              {}
func (noSlot) Solved(scores.Table) {}

// ReplayOnly returns a keeper that stores a game's replay and nothing else.
// The reason is a sentence for the game's last screen.
func (p *Profile) ReplayOnly(reason string) Keeper {
	return replayOnly{nothing{Terms{Unranked: reason}}, p}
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
