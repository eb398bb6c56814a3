package game

import (
	"fmt"
	"strings"
	"unicode"

	"pacmaze/levels"
)

// Input is what the player does in one step. Its value is its letter in a list of moves.
type Input byte

// The inputs other than the four directions, which Move gives, and which are all that a puzzle takes.
const (
	NoKey      Input = '.' // Pac-Man runs on.
	MissedTurn Input = '_' // He stands still while the ghosts move.
	GiveUp     Input = '!' // He gives up a life.

	// The cheat's switches take no time. Only replays spell them out.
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

// Spell returns a set of directions as letters.
func Spell(dirs levels.DirSet) string {
	var letters Moves
	for _, in := range Moves("udlr") {
		if dirs.Has(in.Dir()) {
			letters = append(letters, in)
		}
	}
	return letters.String()
}

// IsSwitch reports whether the input turns the cheat on or off.
func (in Input) IsSwitch() bool { return in == CheatOn || in == CheatOff }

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
