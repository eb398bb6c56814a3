package replay

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/source"
	"pacmaze/levels"
)

// undoStride trades memory for the moves that an undo has to play again.
const undoStride = 32

// History is a puzzle that is being recorded, with unlimited undo. An undo plays a few
// recorded steps from a checkpoint, in which no ghost thinks, however long the game is.
type History struct {
	line
	retried line // As it was before the last retry, until a new move is made.
}

// line is one way through a puzzle.
type line struct {
	*Recorder
	checkpoints []*game.Campaign // Before every undoStride-th move.
}

// NewHistory starts a puzzle.
func NewHistory(level *levels.Level, seed uint64) *History {
	return startHistory(NewRecorder(source.Single(level), seed))
}

func startHistory(r *Recorder) *History {
	return &History{line: line{r, []*game.Campaign{r.Clone()}}}
}

// ResumeHistory returns the history of a puzzle's recording, which must have been verified.
func ResumeHistory(recording Recording) *History {
	fresh := recording
	fresh.Inputs, fresh.Choices = nil, nil
	h := startHistory(&Recorder{fresh.start(), fresh})
	for i := range recording.Inputs {
		h.play(recording.orders(i))
	}
	return h
}

// Start returns the state before the first move.
func (h *History) Start() *game.State { return h.checkpoints[0].State }

// Played returns the moves so far. Later ones don't change them.
func (h *History) Played() game.Moves { return slices.Clip(h.recording.Inputs) }

// Move plays a move, unless it is blocked.
func (h *History) Move(in game.Input) game.Outcome { return h.play(game.Orders{Player: in}) }

func (h *History) play(orders game.Orders) game.Outcome {
	outcome := h.Play(orders)
	if outcome.Stepped {
		h.retried = line{}
		if len(h.recording.Inputs)%undoStride == 0 {
			h.checkpoints = append(h.checkpoints, h.Clone())
		}
	}
	return outcome
}

// orders returns the i-th step of a puzzle's recording.
func (r Recording) orders(i int) game.Orders {
	ghosts := len(r.Choices) / len(r.Inputs)
	return game.Orders{Player: r.Inputs[i], Ghosts: r.Choices[i*ghosts : (i+1)*ghosts]}
}

// Undo takes back a move, or a retry that nothing has followed, and reports whether there was one.
func (h *History) Undo() bool {
	if moves := len(h.recording.Inputs); moves > 0 {
		h.rewind(moves - 1)
	} else if h.retried.Recorder != nil {
		h.line, h.retried = h.retried, line{}
	} else {
		return false
	}
	return true
}

// Retry goes back to the start, and reports whether a move had been made.
func (h *History) Retry() bool {
	before := h.line
	if len(before.recording.Inputs) == 0 {
		return false
	}
	h.rewind(0)
	h.retried = before
	return true
}

// Retried returns the game before the last retry, while that can be undone.
func (h *History) Retried() (recording Recording, can bool) {
	if h.retried.Recorder == nil {
		return recording, false
	}
	return h.retried.Recording(), true
}

// rewind makes a new line, and writes over nothing that the old one or its recordings hold.
func (h *History) rewind(moves int) {
	old, last := h.recording, moves/undoStride
	campaign := h.checkpoints[last].Clone()
	for i := last * undoStride; i < moves; i++ {
		campaign.Play(old.orders(i))
	}
	old.Inputs, old.Choices = slices.Clip(old.Inputs[:moves]), slices.Clip(old.Choices[:moves*len(h.Ghosts)])
	h.line = line{&Recorder{campaign, old}, slices.Clip(h.checkpoints[:last+1])}
}
