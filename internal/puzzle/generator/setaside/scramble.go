package setaside

import (
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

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
	holes := slices.DeleteFunc(slices.Clone(root.Items), func(item pushing.Item) bool { return item.Tile != levels.Hole })
	for _, hole := range holes {
		b.SetGround(hole.At, levels.Floor)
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
		if b.Tiles[this.held] == levels.Box {
			s.queued = s.appendPulls(s.queued, id, this.held)
		}
		for _, hole := range holes {
			if b.Tiles[hole.At] == levels.Floor {
				s.queued = s.appendPulls(s.queued, id, hole.At)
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
			steps = append(steps, step{from: from, action: pushing.Action{At: at, Dir: d}, held: to})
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
