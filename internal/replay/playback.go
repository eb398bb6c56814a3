package replay

import (
	"errors"
	"fmt"
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// Playback plays a recording step by step.
type Playback struct {
	*game.Campaign

	recording Recording
	position  int // In the inputs.
	chosen    int // In the choices.
	broken    bool
}

// NewPlayback starts at the beginning of a recording.
func NewPlayback(recording Recording) *Playback {
	return &Playback{Campaign: game.NewCampaign(recording.Levels, recording.Seed), recording: recording}
}

// Position counts the inputs played.
func (p *Playback) Position() int { return p.position }

// Done reports whether there is nothing left to play.
func (p *Playback) Done() bool { return p.broken || p.position == len(p.recording.Inputs) }

// Step plays the next input, on the next level if this one is won.
func (p *Playback) Step() game.Outcome {
	if p.Done() {
		return game.Outcome{}
	}
	p.Advance()
	in := p.recording.Inputs[p.position]
	p.position++
	if in == game.CheatOn || in == game.CheatOff {
		p.broken = p.Over()
		return p.Campaign.Step(in)
	}
	if p.broken = p.chosen+len(p.Ghosts) > len(p.recording.Choices); p.broken {
		return game.Outcome{}
	}
	choices := append([]levels.Dir{}, p.recording.Choices[p.chosen:p.chosen+len(p.Ghosts)]...)
	p.chosen += len(choices)
	outcome := p.StepWith(in, choices)
	p.broken = !outcome.Stepped || !slices.Equal(appendChoices(nil, p.State, outcome), choices)
	return outcome
}

// Seek goes to just after some number of inputs.
func (p *Playback) Seek(position int) {
	if position < p.position {
		*p.Campaign, p.position, p.chosen = *game.NewCampaign(p.recording.Levels, p.recording.Seed), 0, 0
	}
	for p.position < position && !p.Done() {
		p.Step()
	}
}

// Verify plays a recording through, and checks that every step is legal and
// that the game ends as the recording says.
func Verify(recording Recording) error {
	_, err := playThrough(recording)
	return err
}

func playThrough(recording Recording) (*Playback, error) {
	p := NewPlayback(recording)
	p.Seek(len(recording.Inputs))
	if p.broken {
		return nil, fmt.Errorf("step %d breaks the rules", p.position)
	}
	if p.chosen != len(recording.Choices) {
		return nil, errors.New("the ghosts have more steps than the player")
	}
	if p.Number() < recording.Summary.Level { // Saved during a level's READY.
		p.Advance()
	}
	if got, claimed := summarize(p.Campaign), recording.Summary; got != claimed {
		return nil, fmt.Errorf("it claims %v, but its steps give %v", claimed, got)
	}
	return p, nil
}

func (s Summary) String() string {
	return fmt.Sprintf("score %d, level %d, lives %d, %s", s.Score, s.Level, s.Lives, s.Result)
}
