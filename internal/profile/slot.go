package profile

import (
	"os"
	"sync"
	"time"

	"pacmaze/scores"
)

// saveDelay is the most that a state waits to be written, and so about what a crash can lose.
const saveDelay = 2 * time.Second

// Slot keeps one window's game for CONTINUE. None of its methods waits for the disk.
type Slot interface {
	// Update gives it the game's latest state, which is written within saveDelay.
	Update(game Unfinished)
	// Leave writes that state now, if it is new. It replaces other attempts at its puzzle,
	// even one that another window has put in its place meanwhile.
	Leave()
	// Clear removes the game, in which there is nothing to go on with.
	Clear()
	// Solved is Clear for the win of a puzzle, whose other attempts go too.
	Solved(puzzle scores.Table)
}

// NewSlot returns the slot for a new game.
func (p *Profile) NewSlot() Slot { return &slot{player: p} }

// slot writes from a timer of its own, so that a pause, a help screen or a stalled terminal delays nothing.
type slot struct {
	player *Profile
	played Saved  // The game, once this window has changed it.
	last   *dated // Its latest state, unless it has been cleared.

	lock   sync.Mutex
	latest *dated // Not yet written.
	timer  *time.Timer

	disk sync.Mutex // Held while writing, and for path.
	path string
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
	s.lock.Lock()
	defer s.lock.Unlock()
	s.latest = s.last
	if s.timer == nil {
		s.timer = time.AfterFunc(saveDelay, func() { _ = s.flush() }) // Leave tries again, and tells.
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

// settle forgets a state, unless a later one has come.
func (s *slot) settle(state *dated) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.latest == state {
		s.latest = nil
	}
}

func (s *slot) flush() error {
	s.disk.Lock()
	defer s.disk.Unlock()
	state := s.due()
	if state == nil {
		return nil
	}
	if state.cleared {
		_ = os.Remove(s.path) // If it stays, its id still keeps it from ranking twice.
		s.path = ""
		s.settle(state)
		return nil
	}
	path, err := s.player.saves.put(state.Unfinished, state.date, s.path)
	if err == nil {
		s.path = path
		s.settle(state)
	}
	return err
}

func (s *slot) Leave() {
	var err error
	played, last := s.played, s.last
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
	_, err := os.Stat(s.path)
	return err == nil
}

func (s *slot) Clear() { s.Solved("") }

func (s *slot) Solved(puzzle scores.Table) {
	s.last = nil
	s.put(&dated{cleared: true})
	game := s.played.Game
	s.player.withSaves(func() {
		_ = s.flush() // Only the write of a later state can fail, and Leave tries that again.
		s.player.saves.removeAttempts(puzzle, game)
	}, func() {})
}

// displaced reports whether there is an attempt at a game's puzzle, and nothing of that game.
func (s saveFolder) displaced(game Saved) (displaced bool) {
	for _, saved := range s.list() {
		if saved.Game == game.Game {
			return false
		}
		displaced = displaced || game.Puzzle != "" && saved.Puzzle == game.Puzzle
	}
	return displaced
}

// removeAttempts removes the attempts at a puzzle, but for what any window has made of one game.
func (s saveFolder) removeAttempts(puzzle scores.Table, keep string) {
	if puzzle == "" {
		return
	}
	for _, saved := range s.list() {
		if saved.Puzzle == puzzle && saved.Game != keep {
			_ = os.Remove(saved.path)
		}
	}
}
