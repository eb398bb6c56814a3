package replay

import (
	"errors"
	"fmt"
	"slices"

	"pacmaze/internal/game"
)

// checkpointEvery trades memory for the steps that a seek has to play again.
const checkpointEvery = 256

// Playback plays a recording step by step. It is the recording's game.Controller.
type Playback struct {
	*game.Campaign
	cursor

	recording   Recording
	checkpoints []checkpoint // One for every checkpointEvery-th input that a Seek or a Step has passed.
}

type cursor struct {
	position int // In the inputs.
	chosen   int // In the choices.
	broken   bool
}

type checkpoint struct {
	campaign *game.Campaign
	cursor   cursor
}

// NewPlayback starts at the beginning of a recording.
func NewPlayback(recording Recording) *Playback {
	return &Playback{Campaign: recording.start(), recording: recording}
}

// Position counts the inputs played.
func (p *Playback) Position() int { return p.position }

// Done reports whether there is nothing left to play.
func (p *Playback) Done() bool { return p.broken || p.position == len(p.recording.Inputs) }

// Steer gives the next orders of the recording.
func (p *Playback) Steer(_ *game.State, orders *game.Orders) {
	orders.Player = p.recording.Inputs[p.position]
	p.position++
	if !orders.Player.IsSwitch() {
		p.chosen += copy(orders.Ghosts, p.recording.Choices[p.chosen:])
	}
}

// Step plays the next input, on the next level if this one is won.
func (p *Playback) Step() game.Outcome {
	if !p.Done() && p.position == len(p.checkpoints)*checkpointEvery {
		p.checkpoints = append(p.checkpoints, checkpoint{p.Clone(), p.cursor})
	}
	return p.step()
}

func (p *Playback) step() game.Outcome {
	if p.Done() {
		return game.Outcome{}
	}
	p.Advance()
	orders := p.Ask(p)
	outcome := p.Play(orders)
	if orders.Player.IsSwitch() {
		p.broken = p.Over()
	} else { // A step that the rules overruled, or that is missing, comes out different.
		p.broken = !outcome.Stepped || !slices.Equal(appendChoices(nil, p.State, outcome), orders.Ghosts)
	}
	return outcome
}

// Seek goes to just after some number of inputs, from the nearest checkpoint.
func (p *Playback) Seek(position int) {
	if i := min(position/checkpointEvery, len(p.checkpoints)-1); i >= 0 && (position < p.position || i*checkpointEvery > p.position) {
		*p.Campaign, p.cursor = *p.checkpoints[i].campaign.Clone(), p.checkpoints[i].cursor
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
	for !p.Done() {
		p.step()
	}
	if p.broken {
		return nil, fmt.Errorf("step %d breaks the rules", p.position)
	}
	if p.chosen != len(recording.Choices) {
		return nil, errors.New("the ghosts have more steps than the player")
	}
	if p.Number() < recording.Summary.Level { // Saved during a level's READY.
		p.Advance()
	}
	if p.Number() > len(recording.Source.Levels) {
		return nil, fmt.Errorf("it lacks level %d", p.Number())
	}
	if got, claimed := summarize(p.Campaign), recording.Summary; got != claimed {
		return nil, fmt.Errorf("it claims %v, but its steps give %v", claimed, got)
	}
	return p, nil
}

func (s Summary) String() string {
	return fmt.Sprintf("score %d, level %d, lives %d, %s", s.Score, s.Level, s.Lives, s.Result)
}
