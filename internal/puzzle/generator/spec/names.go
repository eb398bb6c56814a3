package spec

import (
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/text"
)

// Style is a kind of board.
type Style string

// The styles.
const (
	Tight  Style = "tight"
	Depot  Style = "depot"
	Chase  Style = "chase"
	Rooms  Style = "rooms"
	Halls  Style = "halls"
	Vaults Style = "vaults"
)

// Styles lists the styles, in the order in which to offer them.
func Styles() []Style { return []Style{Tight, Depot, Chase, Rooms, Halls, Vaults} }

// OnlyAdds reports whether a style keeps a map's pellets, ghosts and mode. The others turn it into a turn-based puzzle.
func (s Style) OnlyAdds() bool { return s == Halls || s == Vaults }

// Summary says in a few words what a style is.
func Summary(style Style) string {
	return map[Style]string{
		Tight:  "a few boxes in each other's way",
		Depot:  "a field of boxes, to cross and to harvest",
		Chase:  "ghosts to time, to lure and to trap",
		Rooms:  "small puzzles that lead on, room by room",
		Halls:  "wide rooms and long hauls",
		Vaults: "crystals to raid among your ghosts, in real time",
	}[style]
}

// Difficulty says how much a board holds, and how tangled its depots are.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
)

// Difficulties lists the difficulties, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Normal, Hard} }

// ParseStyle reads a style's name, in either case.
func ParseStyle(s string) (Style, error) { return parse("style", s, Styles()) }

// ParseDifficulty reads a difficulty's name, in either case.
func ParseDifficulty(s string) (Difficulty, error) { return parse("difficulty", s, Difficulties()) }

func parse[Name ~string](what, s string, names []Name) (Name, error) {
	name := Name(strings.ToLower(strings.TrimSpace(s)))
	if !slices.Contains(names, name) {
		return "", fmt.Errorf("there is no %s %s: use %s", what, text.Excerpt(s), text.Choices(names))
	}
	return name, nil
}
