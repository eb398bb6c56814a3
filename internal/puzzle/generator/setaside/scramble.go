package setaside

import (
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// Scrambled is a start that was found by playing backwards.
type Scrambled struct {
	Boxes  []pushing.Cell // Nil if not all would come out of the holes.
	Player pushing.Cell
	Needs  int // An estimate, since crystals are left out of account.
	Tried  int // Pulls.
}

// Scramble plays a board backwards from its win: it pulls a box out of every hole, and
// then about. One such search weighs all the places where the boxes might start, and
// returns those that need the most set-asides, up to enough. The board's own boxes
// and player are where they end up.
func Scramble(root *pushing.Board, enough, limit int) Scrambled {
	l := newLayers(root)
	b := l.board
	holes := slices.DeleteFunc(slices.Clone(root.Items), func(item pushing.Item) bool { return item.Tile != levels.Hole })
	for _, hole := range holes {
		b.SetGround(hole.At, levels.Floor)
	}
	var best Scrambled
	for this := range l.steps(limit) {
		if l.setAsides > enough {
			break
		}
		if this.from >= 0 {
			pull(b, this.act)
		}
		first, worthwhile := l.arrive(this, slices.Min(b.Fill(pushing.WalkBack, b.Player)))
		if !worthwhile {
			continue
		}
		if first && len(b.Boxes) == len(root.Boxes)+len(holes) && b.Tiles[b.Player] == levels.Floor {
			best = Scrambled{Boxes: append(best.Boxes[:0], b.Boxes...), Player: b.Player, Needs: l.setAsides}
		}
		for _, box := range b.Boxes {
			l.queuePulls(box, this.held != box, first)
		}
		for _, hole := range holes {
			if b.Tiles[hole.At] == levels.Floor {
				l.queuePulls(hole.At, false, first)
			}
		}
	}
	best.Tried = l.tried
	return best
}

func (l *layers) queuePulls(from pushing.Cell, setAside, first bool) {
	b := l.board
	for _, d := range levels.Dirs() {
		if to := b.Ahead(from, d); b.Reached.Has(to) && b.Tiles[to] == levels.Floor && pushing.StandsOn(b.Tiles[b.Next(to, d)]) {
			l.queue(pushing.Action{At: from, Dir: d}, to, setAside, first)
		}
	}
}

// pull draws a box along the act's direction, or one out of the filled hole there.
func pull(b *pushing.Board, act pushing.Action) {
	to := b.Ahead(act.At, act.Dir)
	if b.Tiles[act.At] == levels.Box {
		b.Push(act.At, act.Dir)
	} else {
		i, _ := slices.BinarySearch(b.Boxes, to)
		b.Boxes, b.Tiles[to] = slices.Insert(b.Boxes, i, to), levels.Box
		b.SetGround(act.At, levels.Hole)
	}
	b.Player = b.Next(to, act.Dir)
}
