// Package setaside measures how much thought a box puzzle takes, and finds places for
// boxes that take much. It leaves ghosts out, and takes boards of up to 64 boxes.
//
// A set-aside is pushing one box while the box pushed before it still stands on the
// board. A puzzle needs N set-asides if no solution has fewer. Fewest finds N by searching
// forwards from the start, and Scramble searches backwards from the win. Both are a
// breadth-first search in which only a set-aside counts as a step.
package setaside

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Measurement is what Fewest found.
type Measurement struct {
	// SetAsides is proved: no solution has fewer, and Solution has exactly that number.
	SetAsides int
	Solution  game.Moves // Nil if none was found.
	Progress  int        // The most holes filled and crystals collected in any position.
	Tried     int        // Pushes. If that is the limit, there may be a solution yet.
}

// Fewest tries every way to play with no set-aside, then every way with one, and so on,
// until one wins or it has tried limit pushes. The board is not changed.
func Fewest(root *pushing.Board, limit int) Measurement {
	s := newSearcher(root, limit)
	defer s.close()
	b, deadlocks := s.board, &s.deadlocks
	deadlocks.load(b)
	appendPushes := func(steps []step, from int32, box pushing.Cell) []step {
		for d := range pushing.Each(b.PushDirs(box)) {
			to := b.Ahead(box, d)
			next := deadlocks.beforePush(b, s.positions[from].outlook, box, to)
			steps = append(steps, step{from, pushing.Action{At: box, Dir: d}, to, next})
		}
		return steps
	}
	s.queued[0].outlook = deadlocks.atStart(b)
	var found Measurement
	for this := range s.steps(appendPushes) {
		if this.spare < 0 {
			continue
		}
		s.load(this)
		apply(b, this.action)
		this.outlook = deadlocks.afterPush(b, this.outlook, this.lastBox)
		if this.spare < 0 {
			continue
		}
		if b.CollectSafeGoals() {
			found.Solution = s.solution(this)
			break
		}
		id, fresh, worthGoingOn := s.arrive(this, b.Returnable.First())
		if !worthGoingOn {
			continue
		}
		found.Progress = max(found.Progress, s.queueGoals(id))
		if b.Tiles[this.lastBox] != levels.Box {
			for _, box := range b.Boxes {
				s.queued = appendPushes(s.queued, id, box)
			}
			continue
		}
		s.queued = appendPushes(s.queued, id, this.lastBox)
		if fresh {
			s.deferred = append(s.deferred, id)
		}
	}
	found.SetAsides, found.Tried = s.setAsides, s.tried
	return found
}

// queueGoals queues a walk to each goal that was not safe to collect, because there is no way
// back from it. It returns how many holes and goals are gone already.
func (s *searcher) queueGoals(from int32) (gone int) {
	b, last := s.board, s.positions[from]
	for _, item := range b.Items {
		if b.Ground[item.At] != item.Tile {
			gone++
		} else if b.Reached.Has(item.At) {
			s.queued = append(s.queued, step{from, pushing.Action{At: item.At}, last.lastBox, last.outlook})
		}
	}
	return gone
}

func apply(b *pushing.Board, action pushing.Action) {
	if action.Dir != levels.None {
		b.Push(action.At, action.Dir)
		return
	}
	b.Player = action.At
	b.Collect(action.At)
}

// solution returns the moves that lead up to a winning step. The search kept only the
// pushes, so this puts back the walks to them and to the goals that were collected between.
func (s *searcher) solution(last step) game.Moves {
	actions := pushing.Plan{last.action}
	for id := last.from; id >= 0; id = s.positions[id].from {
		actions = append(actions, s.positions[id].action)
	}
	plan := make(pushing.Plan, 0, len(actions)+len(s.root.Items))
	b := s.board
	b.CopyFrom(s.root)
	for _, action := range slices.Backward(actions) {
		apply(b, action)
		goals := b.OrderSafeGoals()
		plan = append(append(plan, action), goals...)
		if len(goals) > 0 {
			b.CollectSafeGoals()
		}
	}
	b.CopyFrom(s.root)
	moves, _ := b.PlayPlan(nil, plan)
	return moves
}

// Scrambled is a start that was found by playing backwards.
type Scrambled struct {
	Boxes     []pushing.Cell // Nil if not all would come out of the holes.
	Player    pushing.Cell
	SetAsides int // An estimate, since crystals are left out of account.
	Tried     int // Pulls.
}

// Scramble plays a board backwards from its win: it pulls a box out of every hole, and then
// pulls the boxes about. So one search compares all the places where the boxes might start. It
// returns those that need the most set-asides, up to enough, after trying at most limit pulls.
// The boxes and the player of root are where they stand at the win.
func Scramble(root *pushing.Board, enough, limit int) Scrambled {
	s := newSearcher(root, limit)
	defer s.close()
	b := s.board
	holes := root.ItemsWith(levels.Hole, root.Ground)
	for _, hole := range holes {
		b.SetGround(hole, levels.Floor)
	}
	var best Scrambled
	for this := range s.steps(s.appendPulls) {
		if s.setAsides > enough {
			break
		}
		s.load(this)
		if this.from >= 0 {
			pull(b, this.action)
		}
		b.ReachBack()
		id, fresh, worthGoingOn := s.arrive(this, b.Reached.First())
		if !worthGoingOn {
			continue
		}
		if fresh {
			s.deferred = append(s.deferred, id)
		}
		if fresh && len(b.Boxes) == len(root.Boxes)+len(holes) && b.Tiles[b.Player] == levels.Floor {
			best = Scrambled{Boxes: append(best.Boxes[:0], b.Boxes...), Player: b.Player, SetAsides: s.setAsides}
		}
		if b.Tiles[this.lastBox] == levels.Box {
			s.queued = s.appendPulls(s.queued, id, this.lastBox)
		}
		for _, hole := range holes {
			if b.Tiles[hole] == levels.Floor {
				s.queued = s.appendPulls(s.queued, id, hole)
			}
		}
	}
	best.Tried = s.tried
	return best
}

// appendPulls appends a step for each way to pull a box off a cell, or out of the filled hole there.
func (s *searcher) appendPulls(steps []step, from int32, at pushing.Cell) []step {
	b := s.board
	for d := range pushing.Each(b.Reached.Among(&b.Neighbours[at])) {
		if to := b.Ahead(at, d); b.Tiles[to] == levels.Floor && pushing.StandsOn(b.Tiles[b.Next(to, d)]) {
			steps = append(steps, step{from: from, action: pushing.Action{At: at, Dir: d}, lastBox: to})
		}
	}
	return steps
}

// pull draws a box along the action's direction, or one out of the filled hole there.
func pull(b *pushing.Board, action pushing.Action) {
	to := b.Ahead(action.At, action.Dir)
	if b.Tiles[action.At] == levels.Box {
		b.Push(action.At, action.Dir)
	} else {
		i, _ := slices.BinarySearch(b.Boxes, to)
		b.Boxes = slices.Insert(b.Boxes, i, to)
		b.Tiles[to] = levels.Box
		b.SetGround(action.At, levels.Hole)
	}
	b.Player = b.Next(to, action.Dir)
}
