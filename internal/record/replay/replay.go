// Package replay records games and plays them back. A recording holds the
// levels and the ghosts' choices as well as the inputs, so it plays whoever made
// the levels or steered the ghosts. A saved game is a recording that isn't over.
package replay

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/levels"
)

// Recording is a game from its start.
type Recording struct {
	ID     string // Tells this game from every other, across saving and continuing.
	Source variant.Source
	Rules  game.Rules
	Seed   uint64
	Inputs game.Moves
	// Choices has a step for each of the level's ghosts, for each input that took time.
	Choices game.Moves
	Summary Summary
	Cast    Players
	// Resigned says that the player ended the game before the rules did.
	Resigned bool

	resumed Verdict // On the part that came from a saved game, which anyone can write.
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
func (r Recording) Cheated() bool { return slices.Contains(r.Inputs, game.CheatOn) }

func (r Recording) start() *game.Campaign {
	return game.NewCampaign(r.Source, game.Setup{Seed: r.Seed, Rules: r.Rules, Number: r.Cast.Skipped + 1})
}

// Recorder is a game that is being recorded.
type Recorder struct {
	*game.Campaign

	recording Recording
}

// NewRecorder starts a game that one person plays in earnest.
func NewRecorder(from variant.Source, seed uint64) *Recorder { return Players{}.Start(from, seed) }

// Restart returns a recorder of the same game, before its first step.
func (r Recording) Restart() *Recorder {
	r.Inputs, r.Choices = nil, nil
	return &Recorder{r.start(), r}
}

// Resume returns a recorder that goes on from where a recording ends, by the recording's rules.
func Resume(recording Recording) (*Recorder, error) {
	playback, err := playThrough(recording)
	if err != nil {
		return nil, err
	}
	recording.Inputs, recording.Choices = slices.Clip(recording.Inputs), slices.Clip(recording.Choices)
	recording.resumed = Judge(recording)
	return &Recorder{playback.Campaign, recording}, nil
}

// Step plays an input, with the ghosts left to their brains, and records it.
func (r *Recorder) Step(in game.Input) game.Outcome { return r.Play(game.Orders{Player: in}) }

// Play takes a step and records it.
func (r *Recorder) Play(orders game.Orders) game.Outcome {
	if r.Result != game.Playing {
		return game.Outcome{}
	}
	r.holdLevel()
	outcome := r.Campaign.Play(orders)
	if outcome.Stepped || orders.Player.IsSwitch() {
		r.recording.Inputs = append(r.recording.Inputs, orders.Player)
	}
	if outcome.Stepped {
		r.recording.Choices = appendChoices(r.recording.Choices, r.State, outcome)
	}
	return outcome
}

// holdLevel keeps a generated level, once it is reached, and any that were skipped.
func (r *Recorder) holdLevel() {
	from := &r.recording.Source
	for number := len(from.Levels) + 1; number <= r.Number(); number++ {
		level := r.Level()
		if number < r.Number() {
			level = from.Level(number)
		}
		from.Levels = append(slices.Clip(from.Levels), level)
	}
}

func appendChoices(choices game.Moves, after *game.State, outcome game.Outcome) game.Moves {
	if outcome.Death != nil {
		after = outcome.Death
	}
	for _, ghost := range after.Ghosts {
		choices = append(choices, game.Move(ghost.Stepped))
	}
	return choices
}

// Recording returns the game so far. Later steps don't change it, so another goroutine may have it.
func (r *Recorder) Recording() Recording {
	r.holdLevel()
	recording := r.recording
	recording.Summary = summarize(r.Campaign)
	return recording
}

// Record plays moves on one level and returns their recording.
func Record(level *levels.Level, seed uint64, moves game.Moves) Recording {
	recorder := NewRecorder(variant.Single(level), seed)
	for _, in := range moves {
		recorder.Step(in)
	}
	return recorder.Recording()
}
