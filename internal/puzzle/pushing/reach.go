package pushing

import (
	"slices"

	"pacmaze/levels"
)

// Links is the steps that a Rule allows on some tiles, compiled to bit masks. Its flood fill
// takes 64 cells at a time, and so is several times as fast as a Terrain's. But it finds only
// which cells are reached, and no distances or paths. It never changes.
type Links struct {
	width   int
	steps   []stepMasks // For each word of a Set.
	tunnels []tunnel
}

// stepMasks has, for each direction in the order of levels.Dirs, the cells from which that step is allowed.
type stepMasks [4]uint64

// tunnel is a step that leaves the board on one side and comes back on the other.
type tunnel struct{ from, to Cell }

// Links compiles the terrain's tiles, as they are now.
func (t *Terrain) Links(rule *Rule) *Links {
	l := &Links{width: t.Size.Width, steps: make([]stepMasks, (t.Len()+63)/64)}
	for c, tile := range t.Tiles {
		if tile == levels.Wall {
			continue
		}
		from := Cell(c)
		for side, to := range &t.Neighbours[from] {
			allowed := rule.leaves[tile] & rule.enters[t.Tiles[to]]
			switch {
			case !allowed.Has(levels.Dir(side+1)) || !t.IsOpen(to):
			case to == from+t.strides[side]:
				l.steps[from>>6][side] |= 1 << (from & 63)
			default:
				l.tunnels = append(l.tunnels, tunnel{from, to})
			}
		}
	}
	return l
}

// Spread adds a cell to reached, with all that can be reached from it without entering a blocked cell.
func (l *Links) Spread(reached, blocked Set, from Cell) {
	reached.Add(from)
	l.spreadFromWord(reached, blocked, int(from>>6))
	for again := len(l.tunnels) > 0; again; {
		again = false
		for _, t := range l.tunnels {
			if reached.Has(t.from) && !reached.Has(t.to) && !blocked.Has(t.to) {
				reached.Add(t.to)
				l.spreadFromWord(reached, blocked, int(t.to>>6))
				again = true
			}
		}
	}
}

// spreadFromWord is Spread without tunnels. A step sideways is a shift by one bit, and a step up or down
// a shift by the board's width. It fills one word as far as it can, and then carries the bits that
// were shifted out of it into the words that they belong to, which are filled in their turn.
func (l *Links) spreadFromWord(reached, blocked Set, first int) {
	var buffer [16]int
	pending := append(buffer[:0], first)
	carry := func(word int, cells uint64) {
		if uint(word) < uint(len(reached)) {
			cells &^= reached[word] | blocked[word]
			if cells != 0 {
				reached[word] |= cells
				pending = append(pending, word)
			}
		}
	}
	rowWords, rowBits := l.width/64, uint(l.width)%64
	for len(pending) > 0 {
		i := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		steps := &l.steps[i]
		cells := steps.fillWord(reached[i], blocked[i], uint(l.width))
		reached[i] = cells
		up, down := cells&steps[levels.Up-1], cells&steps[levels.Down-1]
		before, after := (cells&steps[levels.Left-1])<<63, (cells&steps[levels.Right-1])>>63
		if rowWords == 0 {
			before |= up << (64 - rowBits)
			after |= down >> (64 - rowBits)
		} else {
			carry(i-rowWords-1, up<<(64-rowBits))
			carry(i-rowWords, up>>rowBits)
			carry(i+rowWords, down<<rowBits)
			carry(i+rowWords+1, down>>(64-rowBits))
		}
		carry(i-1, before)
		carry(i+1, after)
	}
}

// fillWord returns the cells with all that they lead to inside one word.
func (m *stepMasks) fillWord(cells, blocked uint64, width uint) uint64 {
	// Each mask is cut down to the steps that end on a free cell of this word.
	free := ^blocked
	left, right := m[levels.Left-1]&(free<<1), m[levels.Right-1]&(free>>1)
	up, down := m[levels.Up-1]&(free<<width), m[levels.Down-1]&(free>>width)
	for {
		rightwards := (cells&right + right) ^ right // The carry of an addition runs along a whole corridor at once.
		grown := cells | rightwards | (cells&left)>>1 | (cells&up)>>(width&63) | (cells&down)<<(width&63)
		if grown == cells {
			return cells
		}
		cells = grown
	}
}

// walls is what no move of a game changes, compiled for the fills that a search makes after every push.
type walls struct {
	walk, walkBack *Links // With boxes, holes and exits taken for floor.
	doors, exits   Set
	holes          []Cell // Filled or not.
}

// compiled returns the walls. Many boards are only played on, so they are compiled when first needed.
func (b *Board) compiled() *walls {
	if b.walls == nil {
		b.walls = b.compile()
	}
	return b.walls
}

func (b *Board) compile() *walls {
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
	return w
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
	clear(b.Reached)
	links.Spread(b.Reached, b.Obstacles(), b.Player)
}

// ReachBack sets Reached, but not Order or Steps, to the cells from which the player could have walked to his own.
func (b *Board) ReachBack() { b.reach(b.compiled().walkBack) }

// findReturnable sets Reached and Returnable.
func (b *Board) findReturnable() {
	w := b.compiled()
	b.reach(w.walk)
	if b.Reached.Intersects(w.doors) {
		for i, reached := range b.Reached {
			b.blocked[i] = ^reached
		}
		clear(b.Returnable)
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
