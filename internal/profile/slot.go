package profile

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"pacmaze/internal/game/variant"
)

const (
	// saveDelay is the most that a state waits to be written, and so about what a crash can lose.
	saveDelay = 2 * time.Second
	// remindEvery is how many failures in a row get one notice, which a player in a chase may miss.
	remindEvery = 10
)

// Slot keeps one window's game for CONTINUE. None of its methods waits for the disk.
type Slot interface {
	// Update gives it the game's latest state, which is written within saveDelay.
	// If that fails the player is told, and it is tried again until it works.
	Update(game Unfinished)
	// Flush writes that state now, for a loss that a kill must not undo.
	Flush()
	// Leave writes that state now, if it is new. It replaces other attempts at its puzzle,
	// even one that another window has put in its place meanwhile.
	Leave()
	// Clear removes the game, in which there is nothing to go on with.
	Clear()
	// Solved is Clear for the win of a puzzle, whose other attempts go too.
	Solved(puzzle variant.Category)
}

// NewSlot returns the slot for a new game.
func (p *Profile) NewSlot() Slot { return &slot{player: p} }

// slot writes from a timer of its own, so that a pause, a help screen or a stalled terminal delays nothing.
type slot struct {
	player *Profile
	played Saved  // The game, once this window has changed it.
	last   *dated // Its latest state, until it is cleared or left.

	failures int // In a row.

	lock    sync.Mutex
	latest  *dated // Not yet written.
	timer   *time.Timer
	trouble error // With the latest write.

	disk sync.Mutex // Held while writing, and for file.
	file saveFile
}

type dated struct {
	Unfinished
	date    time.Time
	cleared bool // There is no game.
}

func (s *slot) Update(game Unfinished) {
	if s.played.Game == "" {
		s.played = describe(game, time.Time{})
	}
	s.last = &dated{Unfinished: game, date: s.player.App.Now()}
	s.put(s.last)
	s.schedule()
}

func (s *slot) schedule() {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.timer == nil {
		s.timer = time.AfterFunc(saveDelay, func() {
			_ = s.flush() // The report has its error.
			s.player.App.Post(s.report)
		})
	}
}

func (s *slot) Flush() {
	s.player.files.add(func() func() {
		_ = s.flush() // The report has its error.
		return s.report
	})
}

// report tells the player when saving has begun to fail, and when it works again.
func (s *slot) report() {
	s.lock.Lock()
	trouble := s.trouble
	s.lock.Unlock()
	switch {
	case s.last == nil: // The game has been left, or is over.
	case trouble != nil:
		if s.failures%remindEvery == 0 {
			s.player.App.Notify(fmt.Sprint("The game is not being saved: ", cmp.Or(errors.Unwrap(trouble), trouble), "."))
		}
		s.failures++
		s.schedule()
	case s.failures > 0:
		s.failures = 0
		s.player.App.Notify("The game is being saved again.")
	}
}

func (s *slot) put(state *dated) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.latest = state
}

// due stops the timer, and returns the state that it was to write.
func (s *slot) due() *dated {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.timer != nil {
		s.timer.Stop()
		s.timer = nil
	}
	return s.latest
}

// settle notes how a state's write went, and forgets the state if it is written and no later one has come.
func (s *slot) settle(state *dated, err error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.trouble = err
	if err == nil && s.latest == state {
		s.latest = nil
	}
}

func (s *slot) flush() (err error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	state := s.due()
	if state == nil {
		return nil
	}
	if state.cleared {
		_ = s.file.remove() // If it stays, its id still keeps it from ranking twice.
		s.file = saveFile{}
	} else {
		s.file, err = s.player.saves.put(state.Unfinished, state.date, s.file)
	}
	s.settle(state, err)
	return err
}

func (s *slot) Leave() {
	var err error
	played, last := s.played, s.last
	s.last = nil
	s.player.withSaves(func() {
		if last != nil && s.player.saves.displaced(played) {
			s.put(last)
		}
		if err = s.flush(); err == nil && s.stands() {
			s.player.saves.removeAttempts(played.Puzzle, played.Game)
		}
	}, func() { s.player.failed("the game", err) })
}

// stands reports whether the slot's file is there. Another window may have played on from it.
func (s *slot) stands() bool {
	s.disk.Lock()
	defer s.disk.Unlock()
	_, err := os.Stat(s.file.path)
	return err == nil
}

func (s *slot) Clear() { s.Solved("") }

func (s *slot) Solved(puzzle variant.Category) {
	s.last = nil
	s.put(&dated{cleared: true})
	game := s.played.Game
	s.player.withSaves(func() {
		_ = s.flush() // Only the write of a later state can fail, and Leave tries that again.
		s.player.saves.removeAttempts(puzzle, game)
	}, func() {})
}
