// Package setaside measures how much thought a box puzzle takes, and finds places for
// boxes that take much. It leaves ghosts out, and takes boards of up to 64 boxes.
//
// A set-aside is pushing one box while the box pushed before it still stands on the
// board. A puzzle needs N if no solution has fewer.
package setaside

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Measurement is what a search found.
type Measurement struct {
	// SetAsides is proved: no solution has fewer set-asides. Solution has exactly so many.
	SetAsides int
	Solution  game.Moves // Nil if none was found.
	Progress  int        // The most holes filled and crystals collected in any position.
	Tried     int        // Pushes. If that is the limit, there may be a solution yet.
}

// Fewest tries every way to play with no set-aside, then every way with one, and so on,
// until one wins or it has tried limit pushes. The board is not changed.
func Fewest(root *pushing.Board, limit int) Measurement {
	l := newLayers(root)
	b, deadlocks := l.board, findDeadlocks(l.board)
	var answer Measurement
	var pushes []pushing.Action
	for this := range l.steps(limit) {
		if apply(b, this.act); deadlocks.doom(b, this.held) {
			continue
		}
		if b.CollectSafeGoals() {
			answer.Solution = l.solution(this)
			break
		}
		first, worthwhile := l.arrive(this, slices.Min(b.Returnable))
		if !worthwhile {
			continue
		}
		done := 0
		for _, item := range b.Items {
			if b.Ground[item.At] != item.Tile {
				done++
			} else if b.Tiles[item.At].IsGoal() && b.Reached.Has(item.At) { // There is no way back from it.
				l.queue(pushing.Action{At: item.At}, this.held, false, first)
			}
		}
		answer.Progress, pushes = max(answer.Progress, done), b.AppendPushes(pushes[:0])
		for _, push := range pushes {
			l.queue(push, b.Ahead(push.At, push.Dir), b.Tiles[this.held] == levels.Box && this.held != push.At, first)
		}
	}
	answer.SetAsides, answer.Tried = l.setAsides, l.tried
	return answer
}

func apply(b *pushing.Board, act pushing.Action) {
	if act.Dir != levels.None {
		b.Push(act.At, act.Dir)
		return
	}
	b.Player = act.At
	b.Collect(act.At)
}

// solution puts the walks back in: to each push, and to the goals that were swept up.
func (l *layers) solution(last step) game.Moves {
	acts := pushing.Plan{last.act}
	for id := last.from; id >= 0; id = l.positions[id].from {
		acts = append(acts, l.positions[id].act)
	}
	var plan pushing.Plan
	b := l.board
	b.CopyFrom(l.root)
	for _, act := range slices.Backward(acts) {
		apply(b, act)
		plan = append(append(plan, act), b.OrderSafeGoals()...)
		b.CollectSafeGoals()
	}
	b.CopyFrom(l.root)
	moves, _ := b.PlayPlan(nil, plan)
	return moves
}
