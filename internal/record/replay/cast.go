package replay

import (
	"crypto/rand"
	"strings"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
)

// Machine is a program that steers in a person's place.
type Machine string

// The machines. Replays store these names.
const (
	Bot       Machine = "bot"
	Autopilot Machine = "autopilot"
)

// Players says who played a game. The zero value is one person, in earnest, against
// the ghosts' own brains; it is also all that formats 1 and 2 can say.
type Players struct {
	Name   string  `json:"name,omitempty"` // As a run code gave it.
	PacMan Machine `json:"pacman,omitempty"`
	Ghosts Machine `json:"ghosts,omitempty"`
	// Versus is the ghost that a second player steered, counted from 1.
	Versus   int  `json:"versus,omitempty"`
	Practice bool `json:"practice,omitempty"`
	Skipped  int  `json:"skipped,omitempty"` // The levels before the one on which a practice began.
	Speed    int  `json:"speed,omitempty"`   // In per cent, if a practice was slowed.
}

// Start begins a game that this cast plays.
func (c Players) Start(from variant.Source, seed uint64) *Recorder {
	return Recording{ID: strings.ToLower(rand.Text()[:12]), Source: from, Rules: game.LatestRules, Seed: seed, Cast: c}.Restart()
}

// Pace returns how fast the game's clock runs: 1, unless a practice was slowed.
func (c Players) Pace() float64 {
	if c.Speed <= 0 || c.Speed > 100 {
		return 1
	}
	return float64(c.Speed) / 100
}

// InEarnest reports whether a game is no practice, or one of a single maze at its own speed, which ranks.
func (c Players) InEarnest(from variant.Source) bool {
	return c.Speed == 0 && c.Skipped == 0 && (!c.Practice || from.Kind == variant.SingleKind)
}

// Unranked says why a game enters no table and has no run code, in a sentence, or returns "".
func (r Recording) Unranked() string {
	switch c := r.Cast; {
	case r.Cheated():
		return "This game used the cheat."
	case c.PacMan == Autopilot:
		return "The autopilot played this game."
	case c.PacMan != "":
		return "A bot played this game."
	case c.Ghosts != "":
		return "A bot steered the ghosts."
	case c.Versus != 0:
		return "A second player steered a ghost."
	case !c.InEarnest(r.Source):
		return "This game was PRACTICE."
	}
	return r.resumed.Objection()
}
