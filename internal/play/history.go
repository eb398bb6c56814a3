package play

import "pacmaze/internal/game"

// checkpointEvery trades memory for the moves that an undo has to play again.
const checkpointEvery = 32

// history is a puzzle in play, with unlimited undo.
type history struct {
	*game.State
	moves       game.Moves
	checkpoints []*game.State // The state before every checkpointEvery-th move.
	retried     game.Moves    // The moves before the last retry, until a new one is made.
}

func newHistory(start *game.State) history {
	return history{State: start.Clone(), checkpoints: []*game.State{start}}
}

func (h *history) start() *game.State { return h.checkpoints[0] }

func (h *history) move(in game.Input) game.Outcome {
	outcome := h.Step(in)
	if !outcome.Stepped {
		return outcome
	}
	h.moves, h.retried = append(h.moves, in), nil
	if len(h.moves)%checkpointEvery == 0 {
		h.checkpoints = append(h.checkpoints, h.Clone())
	}
	return outcome
}

// undo takes back a move, or a retry that nothing has followed.
func (h *history) undo() {
	if len(h.moves) > 0 {
		h.rewind(len(h.moves) - 1)
		return
	}
	for _, in := range h.retried {
		h.move(in)
	}
}

func (h *history) retry() {
	if len(h.moves) > 0 {
		h.retried = append(game.Moves{}, h.moves...)
		h.rewind(0)
	}
}

func (h *history) rewind(count int) {
	last := count / checkpointEvery
	h.moves, h.checkpoints, h.State = h.moves[:count], h.checkpoints[:last+1], h.checkpoints[last].Clone()
	for _, in := range h.moves[last*checkpointEvery:] {
		h.Step(in)
	}
}
