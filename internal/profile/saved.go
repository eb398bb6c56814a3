package profile

import (
	"cmp"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/saves"
)

// SavedGames is the games that wait under CONTINUE.
// Its methods work in the background, renew the List, and then call done.
type SavedGames struct {
	List []saves.Header // The latest first.

	player *Profile
	folder saves.Folder
}

// afterWork queues work on the folder, and after it renews the List and calls done.
func (s *SavedGames) afterWork(work, done func()) *job {
	return s.player.fileQueue.add(func() func() {
		work()
		list := s.folder.List()
		return func() {
			s.List = list
			done()
		}
	})
}

// Refresh picks up the games that other windows have saved.
func (s *SavedGames) Refresh(done func()) { s.afterWork(func() {}, done) }

// Remove deletes a saved game.
func (s *SavedGames) Remove(header saves.Header, done func()) {
	var err error
	s.afterWork(func() { err = s.folder.Remove(header) }, func() {
		if err != nil {
			s.player.addNotice("Could not give the game up: " + err.Error())
		}
		done()
	})
}

// Resume loads a saved game, and gives it to done.
func (s *SavedGames) Resume(header saves.Header, done func(saves.Resumed, error)) {
	var resumed saves.Resumed
	var err error
	s.afterWork(func() { resumed, err = s.folder.Resume(header) }, func() { done(resumed, err) })
}

const (
	// saveDelay is the longest that a state waits to be written, and so about what a crash can lose.
	saveDelay = 2 * time.Second
	// remindEvery is how many failures in a row get one notice. It is repeated because a player in a chase may miss it.
	remindEvery = 10
)

// Autosave keeps one window's game for CONTINUE. None of its methods waits for the disk. A nil one does nothing.
// It writes from a timer of its own, so a pause, a help screen or a stalled terminal delays no save.
type Autosave struct {
	player *Profile
	slot   *saves.Slot

	scheduled atomic.Bool // The timer is running.
	playing   bool        // Update has been called since the last Leave or Clear.
	failures  int         // In a row.
}

// Autosave returns nil unless the store Ranks. The slot is that of a resumed game, or nil for a new game.
func (s ResultStore) Autosave(slot *saves.Slot) *Autosave {
	if !s.Ranks() {
		return nil
	}
	return &Autosave{player: s.player, slot: cmp.Or(slot, s.player.Saves.folder.NewSlot())}
}

// Update gives it the game's latest state, which is written within saveDelay.
// If that fails the player is told, and it is tried again until it works.
func (a *Autosave) Update(recording replay.Recording, screen saves.ScreenState) {
	if a != nil {
		a.playing = true
		a.slot.Set(&saves.Game{Recording: recording, Screen: screen, Date: a.player.app.Now()})
		a.schedule()
	}
}

func (a *Autosave) schedule() {
	if !a.scheduled.Swap(true) {
		time.AfterFunc(saveDelay, func() {
			a.scheduled.Store(false)
			a.player.app.Post(a.write())
		})
	}
}

// Flush writes the latest state now. It is for a lost life, which killing the program must not undo.
func (a *Autosave) Flush() {
	if a != nil {
		a.player.fileQueue.add(a.write)
	}
}

// write runs in the background. The function that it returns tells the player
// when saving begins to fail, and when it works again.
func (a *Autosave) write() (report func()) {
	err := a.slot.Write()
	return func() {
		switch {
		case !a.playing:
		case err != nil:
			if a.failures%remindEvery == 0 {
				a.player.app.Notify(fmt.Sprint("The game is not being saved: ", cmp.Or(errors.Unwrap(err), err), "."))
			}
			a.failures++
			a.schedule()
		case a.failures > 0:
			a.failures = 0
			a.player.app.Notify("The game is being saved again.")
		}
	}
}

// Leave writes the latest state now, for a game whose screen is closed. It replaces other attempts at the same puzzle.
func (a *Autosave) Leave() {
	if a != nil {
		a.playing = false
		var err error
		a.player.Saves.afterWork(func() { err = a.slot.Leave() }, func() { a.player.failed("the game", err) })
	}
}

// Clear removes the game, because there is nothing in it to go on with.
func (a *Autosave) Clear() { a.Solved("") }

// Solved is Clear for the win of a puzzle, whose other attempts are removed too.
func (a *Autosave) Solved(puzzle variant.Category) {
	if a == nil {
		return
	}
	a.playing = false
	a.slot.Set(nil)
	a.player.Saves.afterWork(func() {
		_ = a.slot.Write() // A removal reports no error. The write of a later state that fails is tried again.
		if puzzle != "" {
			a.slot.RemoveOtherAttempts(puzzle)
		}
	}, func() {})
}
