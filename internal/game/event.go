package game

import (
	"time"

	"pacmaze/levels"
)

// EventKind says what happened.
type EventKind uint8

// The things that a step can report.
const (
	Collected EventKind = iota // Tile says what.
	Pushed
	HoleFilled
	ExitsOpened
	GhostEaten
	ExtraLife
	TurnMissed
	PlayerFell
	PlayerCaught
	PlayerGaveUp
	LevelWon
	FruitAppeared
	TrailLaid // At is its head.
	GearShifted
	TimeUp
)

// Event is something that happened in a step, for screens to show.
type Event struct {
	Kind   EventKind
	At     levels.Cell
	Tile   levels.Tile
	Points int
	Ghost  int // The index of the one that was eaten.
}

// Outcome is what a step reports.
type Outcome struct {
	// Stepped is false if no time passed: for a blocked move in a puzzle, the
	// cheat's switches, and any input after the end.
	Stepped bool
	// Took is the game time that the step lasts: none in a puzzle.
	Took time.Duration
	// Events is valid until the next step.
	Events []Event
	// Death is set when a life was lost and another remains. The game has then
	// put everyone back already; Death is the scene just before, for showing.
	Death *State
}

func (s *State) report(event Event) { s.events = append(s.events, event) }
