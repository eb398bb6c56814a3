package game

import (
	"fmt"
	"strings"
	"unicode"

	"pacmaze/levels"
)

// Input is what the player does in one step. Its value is its letter in a list of moves.
type Input byte

// The inputs other than the four directions, which Move returns. A puzzle takes only the directions.
const (
	NoKey      Input = '.' // Pac-Man keeps going the way that he faces.
	MissedTurn Input = '_' // He stands still while the ghosts move.
	GiveUp     Input = '!' // He gives up a life.

	// These turn the cheat on and off, and take no time. Replays hold them, but ParseMoves doesn't accept them.
	CheatOn  Input = '+'
	CheatOff Input = '-'
)

const moveLetters = ".uldr" // By direction.

// Move returns the input that steers along d.
func Move(d levels.Dir) Input { return Input(moveLetters[d]) }

// Dir returns the direction that the input steers in, if any.
func (in Input) Dir() levels.Dir {
	return levels.Dir(max(strings.IndexByte(moveLetters, byte(in)), 0))
}

// DirLetters returns a set of directions as letters, in the order "udlr".
func DirLetters(dirs levels.DirSet) string {
	var letters Moves
	for _, in := range Moves("udlr") {
		if dirs.Has(in.Dir()) {
			letters = append(letters, in)
		}
	}
	return letters.String()
}

// IsCheatSwitch reports whether the input turns the cheat on or off.
func (in Input) IsCheatSwitch() bool { return in == CheatOn || in == CheatOff }

// Moves is a list of inputs.
type Moves []Input

func (m Moves) String() string { return string(m) }

// ParseMoves reads one letter a step, in either case. White space is skipped.
func ParseMoves(letters string, mode levels.Mode) (Moves, error) {
	allowed, advice := "udlr", "a puzzle takes u, d, l and r"
	if mode == levels.Arcade {
		allowed, advice = "udlr._!", "use u, d, l, r, . (no key), _ (missed turn) or ! (give up a life)"
	}
	moves := make(Moves, 0, len(letters))
	for _, r := range letters {
		switch lower := unicode.ToLower(r); {
		case strings.ContainsRune(allowed, lower):
			moves = append(moves, Input(lower))
		case !unicode.IsSpace(r):
			return nil, fmt.Errorf("move %d is %q: %s", len(moves)+1, r, advice)
		}
	}
	return moves, nil
}

// Orders holds the inputs for one step. The rules check every order alike, whether a person or a program gave it: an
// illegal one counts as NoKey.
type Orders struct {
	Player Input
	// Ghosts has an input for each ghost in the level's order: a direction, or NoKey to wait. A ghost whose input is
	// NoOrder, or that the slice is too short for, is moved by its own AI.
	Ghosts Moves
}

// NoOrder is the input that lets a ghost's own AI move it.
const NoOrder Input = 0

// Controller steers Pac-Man, some ghosts, or all of them. The keyboard, the autopilot, a recording and an outside
// program are each one.
type Controller interface {
	// Steer is asked before each step, and fills in its part of the orders.
	Steer(s *State, orders *Orders)
}

// CollectOrders collects the controllers' orders for the next step.
func (s *State) CollectOrders(controllers ...Controller) Orders {
	orders := Orders{Player: NoKey, Ghosts: make(Moves, len(s.Ghosts))}
	for _, controller := range controllers {
		controller.Steer(s, &orders)
	}
	return orders
}

// LegalMoves returns the steps that Pac-Man can take now, those into a hole included.
func (s *State) LegalMoves() levels.DirSet {
	var options levels.DirSet
	for _, d := range levels.Dirs() {
		if s.Try(d) != Blocked {
			options = options.With(d)
		}
	}
	return options
}

// LegalGhostMoves returns the directions in which the i-th ghost may move in the next tick, or none if it can't move in
// that tick. The player moves first, and that may still change them.
func (s *State) LegalGhostMoves(i int) levels.DirSet {
	if !s.mayMove(i, s.fleesOn(s.Ticks+1)) {
		return 0
	}
	occupied := s.appendOccupancy(nil)
	occupied.lift(s, i)
	return s.viewOf(i, s.maze(occupied)).Options
}
