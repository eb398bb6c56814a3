package generator

import "slices"

// depot is the contents of a store, with the way to clear it.
type depot struct {
	boxes, walls mask
	moves        []depotMove
	idleDoor     bool // The store has a door, but the depot can be cleared without it.
	rating       int
}

// asides counts the moves that bring no box out.
func (p depot) asides() int { return len(p.moves) - p.boxes.count() }

func (p depot) shortfall(leastAsides int) int {
	missing := max(leastAsides-p.asides(), 0)
	if p.idleDoor {
		missing++
	}
	return missing
}

// depotDesigner looks for a depot that is hard to clear, by small changes to the best so far.
type depotDesigner struct {
	dice
	room, mouth, door mask
	boxes             int
	wantedAsides      int
}

const (
	lightSquares mask = 0xaa55aa55aa55aa55

	mostStrayWalls = 4
	pointsPerAside = 4
	pointsForDoor  = 5
)

// designDepot returns a depot for the store that can be cleared, and that takes
// the wanted number of moves aside if it finds one that does.
func designDepot(chance dice, s *store, wantedAsides int) (depot, bool) {
	const tries, patience = 1500, 150
	if len(s.feeds) < 2 {
		return depot{}, false
	}
	des := depotDesigner{dice: chance, mouth: bit(s.mouth), boxes: len(s.feeds), wantedAsides: wantedAsides}
	for _, at := range s.cells() {
		des.room |= bit(at)
	}
	perfect := 1 + wantedAsides*pointsPerAside
	if s.hasDoor {
		des.door, perfect = bit(s.door), perfect+pointsForDoor
	}
	var best, current depot
	for try, stale := 0, 0; try < tries && best.rating < perfect; try++ {
		if stale++; stale > patience {
			current, stale = depot{}, 0
		}
		next := des.rate(des.propose(current))
		if next.rating > current.rating {
			stale = 0
		}
		if next.rating >= current.rating {
			current = next
		}
		if next.rating > best.rating {
			best = next
		}
	}
	return best, best.rating > 0
}

// propose returns a tidy variation of a depot, or a fresh one if that is no good.
func (des *depotDesigner) propose(from depot) depot {
	const tries = 40
	for range tries {
		next := des.varied(from)
		if from.rating == 0 {
			next = des.fresh()
		}
		if des.tidy(next) {
			return next
		}
	}
	return depot{}
}

func (des *depotDesigner) anyOf(m mask) mask {
	if m == 0 {
		return 0
	}
	for range des.IntN(m.count()) {
		m &= m - 1
	}
	return m & -m
}

// fresh grows a chequered cluster from one box, and drops walls beside it.
func (des *depotDesigner) fresh() depot {
	live := newYard(des.room, des.mouth, des.door).live & des.room
	boxes := des.anyOf(live)
	squares := lightSquares
	if boxes&squares == 0 {
		squares = ^squares
	}
	for range des.boxes - 1 {
		free := boxes.halo() & live &^ boxes
		if free&squares != 0 {
			free &= squares
		}
		boxes |= des.anyOf(free)
	}
	walls := des.anyOf(boxes.halo() & des.room &^ boxes)
	return depot{boxes: boxes, walls: walls | des.anyOf(des.room&^boxes)}
}

func (des *depotDesigner) varied(from depot) depot {
	next := depot{boxes: from.boxes, walls: from.walls}
	free := des.anyOf(des.room &^ from.boxes &^ from.walls)
	switch des.IntN(5) {
	case 0:
		next.walls |= free
	case 1:
		next.walls &^= des.anyOf(from.walls)
	case 2:
		next.walls = from.walls&^des.anyOf(from.walls) | free
	default:
		next.boxes = from.boxes&^des.anyOf(from.boxes) | free
	}
	return next
}

// tidy reports whether a depot looks the part: one cluster, chequered but for one
// box at most, with a stray wall beside it, in a room with no sealed corner.
func (des *depotDesigner) tidy(p depot) bool {
	light := (p.boxes & lightSquares).count()
	if p.boxes.count() != des.boxes || min(light, des.boxes-light) > 1 ||
		p.walls.count() > mostStrayWalls || p.walls&p.boxes.halo() == 0 {
		return false
	}
	cluster := p.boxes & -p.boxes
	for range des.boxes {
		cluster = cluster.halo() & p.boxes
	}
	y := newYard(des.room&^p.walls, des.mouth, 0)
	return cluster == p.boxes && y.reach(y.mouth, 0) == y.floor && p.walls&des.door.spread() == 0
}

// rate gives 0 to a depot that can't be cleared, and points for each move aside
// and for a door that can't be done without.
func (des *depotDesigner) rate(p depot) depot {
	y := newYard(des.room&^p.walls, des.mouth, des.door)
	if p.boxes == 0 || p.boxes&^y.live != 0 ||
		slices.ContainsFunc(slices.Collect(p.boxes.each()), func(box mask) bool { return y.jammed(box, p.boxes) }) {
		return p
	}
	var outcome verdict
	if p.moves, outcome = y.clear(p.boxes); outcome != cleared {
		return p
	}
	p.rating = 1 + min(p.asides(), des.wantedAsides)*pointsPerAside
	if p.idleDoor = des.door != 0; p.idleDoor && p.asides() > 0 {
		doorless := newYard(des.room&^p.walls, des.mouth, 0)
		if _, outcome = doorless.clear(p.boxes); outcome == stuck {
			p.rating, p.idleDoor = p.rating+pointsForDoor, false
		}
	}
	return p
}
