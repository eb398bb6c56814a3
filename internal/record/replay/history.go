package replay

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/levels"
)

// undoStride trades memory for the moves that an undo has to play again.
const undoStride = 32

// History is a puzzle that is being recorded, with unlimited undo and redo. An undo plays a few
// recorded steps from a checkpoint, in which no ghost thinks, however long the game is.
type History struct {
	line
	retried line         // As it was before the last retry, until a new move is made.
	undone  []game.Moves // The steps that can be redone, the next last. A retry has no moves.
}

// line is one way through a puzzle.
type line struct {
	*Recorder
	checkpoints []*game.Campaign // Before every undoStride-th move.
	steps       []span           // Those of more than one move.
}

// span is the moves from one number up to another.
type span struct{ from, to int }

// NewHistory starts a puzzle.
func NewHistory(level *levels.Level, seed uint64) *History {
	return startHistory(NewRecorder(variant.Single(level), seed))
}

func startHistory(r *Recorder) *History {
	return &History{line: line{Recorder: r, checkpoints: []*game.Campaign{r.Clone()}}}
}

// ResumeHistory returns the history of a puzzle's recording, which must have been verified.
// The ghosts follow their brains, whatever it says, since a win will count.
func ResumeHistory(recording Recording) *History {
	h := startHistory(recording.Restart())
	for _, in := range recording.Inputs {
		h.play(game.Orders{Player: in})
	}
	return h
}

// Start returns the state before the first move.
func (h *History) Start() *game.State { return h.checkpoints[0].State }

// Played returns the moves so far. Later ones don't change them.
func (h *History) Played() game.Moves { return slices.Clip(h.recording.Inputs) }

// Move plays a move, unless it is blocked.
func (h *History) Move(in game.Input) game.Outcome {
	outcome := h.play(game.Orders{Player: in})
	if outcome.Stepped {
		h.undone = nil
	}
	return outcome
}

// Join makes the last few moves one step to undo.
func (h *History) Join(moves int) {
	if made := len(h.recording.Inputs); moves > 1 {
		h.steps = append(h.steps, span{made - moves, made})
	}
}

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
	ghosts := len(r.GhostMoves) / len(r.Inputs)
	return game.Orders{Player: r.Inputs[i], Ghosts: r.GhostMoves[i*ghosts : (i+1)*ghosts]}
}

// Undo takes back a step, or a retry that nothing has followed, and reports whether there was one.
func (h *History) Undo() bool {
	if moves := len(h.recording.Inputs); moves > 0 {
		last := span{moves - 1, moves}
		if len(h.steps) > 0 && h.steps[len(h.steps)-1].to == moves {
			last = h.steps[len(h.steps)-1]
		}
		h.GoBack(last.to - last.from)
	} else if h.retried.Recorder != nil {
		h.line, h.retried, h.undone = h.retried, line{}, append(h.undone, nil)
	} else {
		return false
	}
	return true
}

// GoBack takes back some moves, as one step to redo.
func (h *History) GoBack(moves int) {
	kept := len(h.recording.Inputs) - moves
	h.undone = append(h.undone, slices.Clone(h.recording.Inputs[kept:]))
	h.rewind(kept)
}

// Redo makes the step that was last taken back, and reports whether there was one.
func (h *History) Redo() bool {
	if len(h.undone) == 0 {
		return false
	}
	step, rest := h.undone[len(h.undone)-1], h.undone[:len(h.undone)-1]
	if step == nil {
		h.Retry()
	}
	for _, in := range step {
		h.Move(in)
	}
	h.Join(len(step))
	h.undone = rest
	return true
}

// Retry goes back to the start, and reports whether a move had been made.
func (h *History) Retry() bool {
	before := h.line
	if len(before.recording.Inputs) == 0 {
		return false
	}
	h.rewind(0)
	h.retried, h.undone = before, nil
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
	old.Inputs, old.GhostMoves = slices.Clip(old.Inputs[:moves]), slices.Clip(old.GhostMoves[:moves*len(h.Ghosts)])
	steps := h.steps
	for len(steps) > 0 && steps[len(steps)-1].to > moves {
		steps = steps[:len(steps)-1]
	}
	h.line = line{&Recorder{Campaign: campaign, recording: old, verdict: h.verdict}, slices.Clip(h.checkpoints[:last+1]), slices.Clip(steps)}
}
