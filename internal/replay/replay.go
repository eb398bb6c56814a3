// Package replay records games and plays them back. A recording holds the
// levels and the ghosts' choices as well as the inputs, so it stays true after
// an AI or a built-in maze is retuned. A saved game is a recording that isn't over.
package replay

import (
	"crypto/rand"
	"strings"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// Recording is a game from its start.
type Recording struct {
	ID     string // Tells this game from every other, across saving and continuing.
	Seed   uint64
	Levels []*levels.Level
	Inputs game.Moves
	// Choices has a direction for each of the level's ghosts, for each input that took time.
	Choices []levels.Dir
	Summary Summary
}

// Summary is how a game stood when its recording ended.
type Summary struct {
	Result game.Result `json:"result"`
	Score  int         `json:"score"`
	Level  int         `json:"level"`
	Lives  int         `json:"lives"`
}

func summarize(c *game.Campaign) Summary { return Summary{c.Result, c.Score, c.Number(), c.Lives} }

// Cheated reports whether the cheat was ever on.
func (r Recording) Cheated() bool { return strings.ContainsRune(r.Inputs.String(), rune(game.CheatOn)) }

// Recorder is a game that is being recorded.
type Recorder struct {
	*game.Campaign

	recording Recording
}

// NewRecorder starts a game of one level or several.
func NewRecorder(maps []*levels.Level, seed uint64) *Recorder {
	id := strings.ToLower(rand.Text()[:12])
	return &Recorder{game.NewCampaign(maps, seed), Recording{ID: id, Seed: seed, Levels: maps}}
}

// Resume returns a recorder that goes on from where a recording ends.
func Resume(recording Recording) (*Recorder, error) {
	playback, err := playThrough(recording)
	if err != nil {
		return nil, err
	}
	return &Recorder{playback.Campaign, recording}, nil
}

// Step plays an input and records it.
func (r *Recorder) Step(in game.Input) game.Outcome {
	if r.Result != game.Playing {
		return game.Outcome{}
	}
	outcome := r.Campaign.Step(in)
	if outcome.Stepped || in == game.CheatOn || in == game.CheatOff {
		r.recording.Inputs = append(r.recording.Inputs, in)
	}
	if outcome.Stepped {
		r.recording.Choices = appendChoices(r.recording.Choices, r.State, outcome)
	}
	return outcome
}

func appendChoices(choices []levels.Dir, after *game.State, outcome game.Outcome) []levels.Dir {
	if outcome.Death != nil {
		after = outcome.Death
	}
	for _, ghost := range after.Ghosts {
		choices = append(choices, ghost.Stepped)
	}
	return choices
}

// Recording returns the game so far.
func (r *Recorder) Recording() Recording {
	recording := r.recording
	recording.Summary = summarize(r.Campaign)
	return recording
}

// Record plays moves on one level and returns their recording.
func Record(level *levels.Level, seed uint64, moves game.Moves) Recording {
	recorder := NewRecorder([]*levels.Level{level}, seed)
	for _, in := range moves {
		recorder.Step(in)
	}
	return recorder.Recording()
}
