package puzzle

import (
	"context"
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/puzzle/solver/search"
	"pacmaze/levels"
)

const (
	// movesBeforeWarning is how long a player may go on in a lost position before being told,
	// unless they enter a door or fill a hole sooner. Telling at once would spoil the puzzle.
	movesBeforeWarning = 20
	// The limits of one attempt to prove a position lost. The limit on states is scaled down for a large board.
	lostProofStates = 20_000
	lostProofTime   = 2 * time.Second
)

// lossWatch records which positions in the player's moves so far are known to be lost. A position is identified by the
// number of moves that lead to it. Every position after a lost one is lost too, so checked and lost suffice.
type lossWatch struct {
	moves   game.Moves
	checked int  // No position up to this one was proved lost, so none of them needs another search.
	lost    int  // This position is proved lost. It is 0 if none is.
	warned  bool // The player has been told, and is told again at once if they undo to a position that is still lost.
}

// at returns what still holds for another line of play: the facts about the moves that the two share.
func (w lossWatch) at(moves game.Moves) lossWatch {
	shared := 0
	for shared < min(len(w.moves), len(moves)) && w.moves[shared] == moves[shared] {
		shared++
	}
	w.moves = moves
	w.checked = min(w.checked, shared)
	if w.lost > shared {
		w.lost = 0
	}
	w.warned = w.warned && len(moves) > w.checked
	return w
}

func (w lossWatch) warns() bool { return w.warned && w.lost > 0 }

// examine returns the watch with its warning set, if one is due. now is the position after all its moves.
// It may search, so it runs in the background.
func (w lossWatch) examine(ctx context.Context, start, now *game.State) lossWatch {
	last := len(w.moves)
	due := last // The warning is due if this position is lost.
	if !w.warned {
		due = max(last-movesBeforeWarning, beforeLastIrreversible(start.Level(), w.moves))
	}
	if due <= w.checked {
		return w
	}
	// The present position is tried first: if it isn't lost, the next twenty moves need no search.
	if w.lost == 0 {
		if !provedLost(ctx, now) {
			return lossWatch{moves: w.moves, checked: last}
		}
		w.lost = last
	}
	if due < w.lost {
		earlier := start.Clone()
		for i := 0; i < due && ctx.Err() == nil; i++ {
			earlier.Step(w.moves[i])
		}
		if !provedLost(ctx, earlier) {
			w.checked = due
			return w
		}
		w.lost = due
	}
	w.warned = true
	return w
}

// beforeLastIrreversible returns how many moves came before the last one that entered a door or filled a hole, or 0.
func beforeLastIrreversible(level *levels.Level, moves game.Moves) (before int) {
	s := solver.AfterWithoutGhosts(level, nil)
	for i, move := range moves {
		filled := slices.ContainsFunc(s.Step(move).Events, func(e game.Event) bool { return e.Kind == game.HoleFilled })
		if filled || s.Tile(s.Player).Arrow() != levels.None {
			before = i
		}
	}
	return before
}

func provedLost(ctx context.Context, s *game.State) bool {
	ctx, stop := context.WithTimeout(ctx, lostProofTime)
	defer stop()
	limits := solver.Options{AnySolution: true, MaxStates: search.ScaleToSize(lostProofStates, s.Level().Size())}
	return solver.Solve(ctx, s, limits).Result == solver.Unsolvable
}

// watchForLoss is called when the position has changed. It starts a background check, unless one
// is running already: that one is left to finish, and then looks at the position again.
func (p *puzzle) watchForLoss() {
	watch := p.loss.at(p.game.Played())
	p.loss = watch
	if !p.app.Options.LostWarning || p.cancelLossCheck != nil || p.game.Status != game.Playing ||
		watch.warns() || len(watch.moves) <= watch.checked {
		return
	}
	start, now := p.game.Start(), p.game.State.Clone()
	p.cancelLossCheck = p.app.Go(func(ctx context.Context) func() {
		found := watch.examine(ctx, start, now)
		return func() {
			p.cancelLossCheck = nil
			p.loss = found
			if !slices.Equal(found.moves, p.game.Played()) {
				p.watchForLoss()
			}
		}
	})
}
