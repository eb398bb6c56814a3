package replay

import (
	"slices"

	"pacmaze/internal/game"
)

// Verdict is how a legal game differs from the one that its name and its seed give everybody.
type Verdict struct {
	OtherMazes    bool // It has a built-in game's name, but not that game's mazes or rules.
	SteeredGhosts bool // They made a move that their brains would not have.
	OtherLuck     bool // Its mazes come from one seed, and its ghosts' luck from another.
}

// Judge plays a verified recording again, with the ghosts left to their brains.
func Judge(r Recording) Verdict {
	again := r.Restart()
	for _, in := range r.Inputs {
		again.Advance()
		again.Step(in)
	}
	return Verdict{
		OtherMazes:    !r.OwnMazes(),
		SteeredGhosts: !slices.Equal(again.recording.Choices, r.Choices),
		OtherLuck:     r.Source.Generated() && r.Seed != r.Source.Seed,
	}
}

// drafts has, by seed, the first mazes of two games that were released as samples of format 2. They are honest,
// and stored games must go on passing, but they were played before the table of pressure was settled: against a ghost more.
var drafts = map[uint64]string{20261225: "900494f60247c3a6bc8939fc", 4711: "861a7ba5fe00c695ed73af29"}

// OwnMazes reports whether the levels are those of the built-in game that the recording names, if it names one.
func (r Recording) OwnMazes() bool {
	held, row := r.Source, r.Source.Variant()
	if !row.BuiltIn() {
		return true
	}
	// The first rules keep patrols in their pen, and are older than any generated maze.
	if row.CheckSeed(held.Seed) != nil || row.Generated() && r.Rules == game.FirstRules {
		return false
	}
	own := row.Source(held.Seed)
	if own.Count() != held.Count() || own.Seed != held.Seed {
		return false
	}
	for i, level := range held.Levels {
		if got := level.Fingerprint(); got != own.Level(i+1).Fingerprint() && (i > 0 || got != drafts[held.Seed]) {
			return false
		}
	}
	return true
}

// Objection says in a sentence why such a game can't be compared with others, or returns "".
func (v Verdict) Objection() string {
	switch {
	case v.OtherMazes:
		return "These are not the game's own mazes."
	case v.SteeredGhosts:
		return "The ghosts were steered."
	case v.OtherLuck:
		return "The ghosts' luck had another seed than the mazes."
	}
	return ""
}
