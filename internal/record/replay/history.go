package replay

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/levels"
)

// undoStride is how many moves lie between two stored states, and so the most that an undo has to play again.
const undoStride = 32

// History is a puzzle that is being recorded, with unlimited undo and redo. An undo goes back to the last
// stored state and plays the recorded moves from there, so it is quick however long the game is.
type History struct {
	branch
	retried branch       // The game before the last retry. It is dropped at the next move.
	undone  []game.Moves // A stack of what can be redone. Each item is the moves of one undo, or nil for a retry.
}

// branch is a sequence of moves from the puzzle's start.
type branch struct {
	*Recorder
	checkpoints []*game.Campaign // The state before every undoStride-th move.
	groups      []span           // The moves that are undone together, such as those of one click.
}

// span is the moves Inputs[from:to].
type span struct{ from, to int }

// NewHistory starts a puzzle.
func NewHistory(level *levels.Level, seed uint64) *History {
	return startHistory(NewRecorder(variant.Single(level), seed))
}

func startHistory(r *Recorder) *History {
	return &History{branch: branch{Recorder: r, checkpoints: []*game.Campaign{r.Clone()}}}
}

// ResumeHistory returns the history of a puzzle's recording, which need not be verified: it makes the
// player's moves again and leaves the ghosts to their brains, so an edited file gains nothing.
func ResumeHistory(recording Recording) *History {
	h := startHistory(recording.Restart())
	for _, in := range recording.Inputs {
		if !in.IsCheatSwitch() { // A puzzle has no cheat.
			h.Move(in)
		}
	}
	return h
}

// LastPuzzle returns the history of the puzzle that a game has reached, which in a pack
// need not be the first. It plays that puzzle's moves again, which can be slow.
func (p Playthrough) LastPuzzle() *History {
	h := NewHistory(p.End.Level(), p.Seed)
	for _, move := range p.Inputs[max(len(p.Inputs)-p.End.Ticks, 0):] {
		h.Move(move)
	}
	return h
}

// Start returns the state before the first move.
func (h *History) Start() *game.State { return h.checkpoints[0].State }

// Played returns the moves so far. Later ones don't change them.
func (h *History) Played() game.Moves { return slices.Clip(h.recording.Inputs) }

// Move plays a move, unless it is blocked.
func (h *History) Move(in game.Input) game.Outcome {
	outcome := h.Step(in)
	if outcome.Stepped {
		h.undone, h.retried = nil, branch{}
		if len(h.recording.Inputs)%undoStride == 0 {
			h.checkpoints = append(h.checkpoints, h.Clone())
		}
	}
	return outcome
}

// Join groups the last few moves, so that one undo takes them all back.
func (h *History) Join(moves int) {
	if made := len(h.recording.Inputs); moves > 1 {
		h.groups = append(h.groups, span{made - moves, made})
	}
}

// Undo takes back the last move or group, or a retry that no move has followed. It reports whether there was one.
func (h *History) Undo() bool {
	if moves := len(h.recording.Inputs); moves > 0 {
		last := span{moves - 1, moves}
		if len(h.groups) > 0 && h.groups[len(h.groups)-1].to == moves {
			last = h.groups[len(h.groups)-1]
		}
		h.GoBack(last.to - last.from)
	} else if h.retried.Recorder != nil {
		h.branch, h.retried = h.retried, branch{}
		h.undone = append(h.undone, nil)
	} else {
		return false
	}
	return true
}

// GoBack takes back some moves, which one redo makes again.
func (h *History) GoBack(moves int) {
	kept := len(h.recording.Inputs) - moves
	h.undone = append(h.undone, slices.Clone(h.recording.Inputs[kept:]))
	h.rewind(kept)
}

// Redo makes again what was last taken back, and reports whether there was anything.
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
	before := h.branch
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

// rewind goes back to just after some number of moves. It clips the slices that it keeps, so that
// later moves overwrite nothing in the retried branch, or in a recording that has been handed out.
func (h *History) rewind(moves int) {
	old, last := h.recording, moves/undoStride
	campaign, ghosts := h.checkpoints[last].Clone(), len(h.Ghosts)
	for i := last * undoStride; i < moves; i++ {
		campaign.Play(game.Orders{Player: old.Inputs[i], Ghosts: old.GhostMoves[i*ghosts:][:ghosts]})
	}
	old.Inputs = slices.Clip(old.Inputs[:moves])
	old.GhostMoves = slices.Clip(old.GhostMoves[:moves*ghosts])
	groups := h.groups
	for len(groups) > 0 && groups[len(groups)-1].to > moves {
		groups = groups[:len(groups)-1]
	}
	recorder := &Recorder{Campaign: campaign, recording: old, verdict: h.verdict}
	h.branch = branch{recorder, slices.Clip(h.checkpoints[:last+1]), slices.Clip(groups)}
}
