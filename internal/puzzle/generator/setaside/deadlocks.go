package setaside

import (
	"slices"

	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// deadlocks recognizes lost positions: too few boxes can still reach a hole, or frozen boxes, which can
// never move again, bar the way. The solver's detector sees more, but it may be retuned, and that must
// not change a seed's board.
type deadlocks struct {
	needed  []pushing.Cell // The holes that every solution fills.
	pushes  []int32        // From each cell to the nearest of them, or Far.
	counter *pushing.PushCounter
	links   *pushing.Links // The steps that walls allow.

	// frozenSets has, one after another, each set of frozen boxes that the search has come to.
	frozenSets pushing.Set
	frozen     pushing.Set // Scratch memory, as is suspects.
	suspects   []pushing.Cell
}

// outlook is what is known of a position's boxes. A search carries it from one position to the next.
type outlook struct {
	spare  int32 // How many more boxes can reach a needed hole than there are such holes. Below zero, it is lost.
	frozen int32 // Where its frozen boxes begin in frozenSets.
}

// load prepares for a search from a board.
func (d *deadlocks) load(b *pushing.Board) {
	if d.counter == nil || d.counter.Grid != b.Grid {
		d.counter = pushing.NewPushCounter(b.Grid)
		d.frozen = pushing.NewSet(b.Len())
	}
	d.links = b.Links(pushing.ToWalls)
	clear(d.frozen)
	d.frozenSets = append(d.frozenSets[:0], d.frozen...)
	d.needed = d.needed[:0]
	for _, hole := range b.ItemsWith(levels.Hole, b.Ground) {
		d.frozen.Add(hole)
		if !d.canWinAround(b, d.frozen) {
			d.needed = append(d.needed, hole)
		}
		d.frozen.Remove(hole)
	}
	d.counter.Load(b.Ground, b.Player)
	d.pushes = d.counter.PushesTo(d.needed, d.pushes)
}

// canWinAround reports whether the player could reach enough crystals and an exit, if nothing
// but walls and some blocked cells were in his way.
func (d *deadlocks) canWinAround(b *pushing.Board, blocked pushing.Set) bool {
	clear(b.Reached)
	d.links.Spread(b.Reached, blocked, b.Player)
	crystals := lists.Count(b.Items, func(item pushing.Item) bool {
		return b.Ground[item.At] == levels.Crystal && b.Reached.Has(item.At)
	})
	return crystals >= b.GoalsLeft.Crystals && (len(b.Exits) == 0 || slices.ContainsFunc(b.Exits, b.Reached.Has))
}

// atStart returns the outlook of the board before any move.
func (d *deadlocks) atStart(b *pushing.Board) outlook {
	o := outlook{spare: -int32(len(d.needed))}
	for _, box := range b.Boxes {
		o.spare += d.usable(box)
	}
	return d.freeze(b, o, b.Boxes...)
}

// usable returns 1 if a box on a cell could reach a needed hole, and else 0.
func (d *deadlocks) usable(c pushing.Cell) int32 {
	if d.pushes[c] < pushing.Far {
		return 1
	}
	return 0
}

// beforePush returns what the outlook will be after a push, provided that no box freezes.
func (d *deadlocks) beforePush(b *pushing.Board, o outlook, from, to pushing.Cell) outlook {
	o.spare -= d.usable(from)
	if b.Tiles[to] != levels.Hole || d.pushes[to] == 0 { // A box that fills a needed hole has been put to use.
		o.spare += d.usable(to)
	}
	return o
}

// afterPush completes the outlook from beforePush, once the box has moved to a cell. A push can freeze other boxes
// only by freezing its own.
func (d *deadlocks) afterPush(b *pushing.Board, o outlook, box pushing.Cell) outlook {
	if b.Tiles[box] != levels.Box || hasFreeLine(b.Entrances(pushing.ToWallsAndBoxes, box)) {
		return o
	}
	next := d.freeze(b, o, box)
	if next.spare >= 0 && next.frozen != o.frozen && !d.canWinAround(b, d.frozen) {
		next.spare = -1
	}
	return next
}

// freeze finds which of some boxes, and of those that adjoin them, are newly frozen. It supposes that all
// are, and then frees each that has both sides of a row or column clear of walls and of frozen boxes.
func (d *deadlocks) freeze(b *pushing.Board, o outlook, boxes ...pushing.Cell) outlook {
	copy(d.frozen, d.frozenSets[o.frozen:])
	suspects := d.suspects[:0]
	suspect := func(cells []pushing.Cell) {
		for _, c := range cells {
			if b.Tiles[c] == levels.Box && !d.frozen.Has(c) {
				d.frozen.Add(c)
				suspects = append(suspects, c)
			}
		}
	}
	suspect(boxes)
	for i := 0; i < len(suspects); i++ { //nolint:intrange // It grows meanwhile.
		suspect(b.Neighbours[suspects[i]][:])
	}
	for count := -1; count != len(suspects); {
		count = len(suspects)
		suspects = slices.DeleteFunc(suspects, func(box pushing.Cell) bool {
			free := hasFreeLine(b.Entrances(pushing.ToWalls, box) &^ d.frozen.Among(&b.Neighbours[box]))
			if free {
				d.frozen.Remove(box)
			}
			return free
		})
	}
	d.suspects = suspects
	if len(suspects) > 0 {
		o.frozen = int32(len(d.frozenSets))
		d.frozenSets = append(d.frozenSets, d.frozen...)
	}
	for _, box := range suspects {
		o.spare -= d.usable(box)
	}
	return o
}

// hasFreeLine reports whether two of a box's free sides are opposite each other.
func hasFreeLine(free levels.DirSet) bool { return free&pushing.Reversed(free) != 0 }
