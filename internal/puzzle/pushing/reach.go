package pushing

import (
	"slices"

	"pacmaze/levels"
)

// walls is what no move of a game changes, compiled for the fills that a search makes after every push.
type walls struct {
	walk, walkBack *Links // With boxes, holes and exits taken for floor.
	doors, exits   Set
	holes          []Cell // Filled or not.
}

// compiled returns the walls. Many boards are only played on, so they are compiled when first needed.
func (b *Board) compiled() *walls {
	if b.walls == nil {
		b.compile()
	}
	return b.walls
}

func (b *Board) compile() {
	w := &walls{doors: NewSet(b.Len()), exits: NewSet(b.Len())}
	bare := b.Terrain
	bare.Tiles = slices.Clone(b.Ground)
	for _, item := range b.Items {
		if item.Tile == levels.Hole {
			w.holes = append(w.holes, item.At)
			bare.Tiles[item.At] = levels.Floor
		}
	}
	for _, exit := range b.Exits {
		w.exits.Add(exit)
		bare.Tiles[exit] = levels.Floor
	}
	for c, tile := range bare.Tiles {
		if OneWay(tile) {
			w.doors.Add(Cell(c))
		}
	}
	w.walk = bare.Links(Walk)
	w.walkBack = w.walk
	if w.doors.Count() > 0 {
		w.walkBack = bare.Links(WalkBack)
	}
	b.walls = w
}

// WalkLinks returns the steps that the player could take if boxes, holes and exits were floor.
func (b *Board) WalkLinks() *Links { return b.compiled().walk }

// Obstacles returns the cells with a box, a hole or an exit. The set is valid until the board's next fill.
func (b *Board) Obstacles() Set {
	w := b.compiled()
	copy(b.blocked, w.exits)
	for _, box := range b.Boxes {
		b.blocked.Add(box)
	}
	for _, hole := range w.holes {
		if b.Ground[hole] == levels.Hole {
			b.blocked.Add(hole)
		}
	}
	return b.blocked
}

// reach sets Reached to the cells that some links lead to from the player, round the Obstacles.
func (b *Board) reach(links *Links) {
	b.Reached.Clear()
	links.Spread(b.Reached, b.Obstacles(), b.Player)
}

// ReachBack sets Reached, but not Order or Steps, to the cells from which the player could have walked to where he is.
func (b *Board) ReachBack() { b.reach(b.compiled().walkBack) }

// findReturnable sets Reached and Returnable.
func (b *Board) findReturnable() {
	w := b.compiled()
	b.reach(w.walk)
	if b.Reached.Intersects(w.doors) {
		for i, reached := range b.Reached {
			b.blocked[i] = ^reached
		}
		b.Returnable.Clear()
		w.walkBack.Spread(b.Returnable, b.blocked, b.Player)
	} else {
		copy(b.Returnable, b.Reached)
	}
}

// CollectSafeGoals collects every goal that the player can walk to and back from, and reports whether he
// can then walk to a win. Without ghosts collecting never hurts: it only makes room for boxes and opens exits.
// Unless it wins, it sets Reached and Returnable, but not Order or Steps.
func (b *Board) CollectSafeGoals() (wins bool) {
	if b.Won() {
		return true
	}
	b.findReturnable()
	for _, item := range b.Items {
		if b.Ground[item.At] != levels.Floor && b.Returnable.Has(item.At) {
			b.Collect(item.At)
		}
	}
	return b.Won() || b.GoalsLeft.Total() == 0 && slices.ContainsFunc(b.Exits, func(exit Cell) bool {
		return b.Tiles[exit] == levels.OpenExit && slices.ContainsFunc(b.Neighbours[exit][:], b.Reached.Has)
	})
}
