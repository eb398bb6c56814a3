package depot

import (
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/layout"
)

// design is the contents of a depot room, with the way to clear it.
type design struct {
	boxes, walls mask
	moves        []haul
	idleDoor     bool // The depot room has a door, but the depot can be cleared without it.
	rating       int
}

// setAsides counts the hauls that take no box out.
func (p design) setAsides() int { return len(p.moves) - p.boxes.count() }

func (p design) shortfall(leastAsides int) int {
	missing := max(leastAsides-p.setAsides(), 0)
	if p.idleDoor {
		missing++
	}
	return missing
}

// designer looks for a depot that is hard to clear, by making small random changes and keeping those that rate no
// worse.
type designer struct {
	dice.Dice
	room, opening, door mask
	boxes               int
	wantedSetAsides     int
}

const (
	lightSquares mask = 0xaa55aa55aa55aa55

	mostStrayWalls    = 4
	pointsPerSetAside = 4
	pointsForDoor     = 5
)

// designDepot returns the best depot that it finds for a depot room. It can be cleared, and if possible needs the wanted
// number of set-asides.
func designDepot(chance dice.Dice, s *layout.DepotRoom, wantedAsides int) (design, bool) {
	const tries, patience = 1500, 150
	if len(s.Targets) < 2 {
		return design{}, false
	}
	des := designer{Dice: chance, opening: bit(s.Opening), boxes: len(s.Targets), wantedSetAsides: wantedAsides}
	for _, at := range s.Cells() {
		des.room |= bit(at)
	}
	perfect := 1 + wantedAsides*pointsPerSetAside
	if s.HasDoor {
		des.door = bit(s.Door)
		perfect += pointsForDoor
	}
	var best, current design
	for try, stale := 0, 0; try < tries && best.rating < perfect; try++ {
		stale++
		if stale > patience {
			current, stale = design{}, 0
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

// propose returns a variation of a depot that looksRight, or a fresh depot if from can't be cleared.
func (des *designer) propose(from design) design {
	const tries = 40
	for range tries {
		next := des.varied(from)
		if from.rating == 0 {
			next = des.fresh()
		}
		if des.looksRight(next) {
			return next
		}
	}
	return design{}
}

// anyOf returns one random cell of a mask.
func (des *designer) anyOf(m mask) mask {
	if m == 0 {
		return 0
	}
	for range des.IntN(m.count()) {
		m &= m - 1
	}
	return m & -m
}

// fresh grows a chequered cluster from one box, and drops walls beside it.
func (des *designer) fresh() design {
	live := newBitboard(des.room, des.opening, des.door).live & des.room
	boxes := des.anyOf(live)
	squares := lightSquares
	if boxes&squares == 0 {
		squares = ^squares
	}
	for range des.boxes - 1 {
		free := boxes.grownDiagonally() & live &^ boxes
		if free&squares != 0 {
			free &= squares
		}
		boxes |= des.anyOf(free)
	}
	walls := des.anyOf(boxes.grownDiagonally() & des.room &^ boxes)
	return design{boxes: boxes, walls: walls | des.anyOf(des.room&^boxes)}
}

func (des *designer) varied(from design) design {
	next := design{boxes: from.boxes, walls: from.walls}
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

// looksRight reports whether the boxes form one cluster, chequered but for one box at most, with a wall beside it, and
// whether the walls cut off no floor and leave the door clear.
func (des *designer) looksRight(p design) bool {
	light := (p.boxes & lightSquares).count()
	if p.boxes.count() != des.boxes || min(light, des.boxes-light) > 1 ||
		p.walls.count() > mostStrayWalls || p.walls&p.boxes.grownDiagonally() == 0 {
		return false
	}
	cluster := p.boxes & -p.boxes
	for range des.boxes {
		cluster = cluster.grownDiagonally() & p.boxes
	}
	b := newBitboard(des.room&^p.walls, des.opening, 0)
	return cluster == p.boxes && b.reach(b.opening, 0) == b.floor && p.walls&des.door.grown() == 0
}

// rate returns the depot with its hauls and rating. That is 0 if it can't be cleared, and otherwise has points for
// each set-aside and for a door that the solution needs.
func (des *designer) rate(p design) design {
	b := newBitboard(des.room&^p.walls, des.opening, des.door)
	if p.boxes == 0 || p.boxes&^b.live != 0 ||
		slices.ContainsFunc(slices.Collect(p.boxes.each()), func(box mask) bool { return b.isFrozen(box, p.boxes) }) {
		return p
	}
	var end clearability
	if p.moves, end = b.clear(p.boxes); end != cleared {
		return p
	}
	p.rating = 1 + min(p.setAsides(), des.wantedSetAsides)*pointsPerSetAside
	p.idleDoor = des.door != 0
	if p.idleDoor && p.setAsides() > 0 {
		doorless := newBitboard(des.room&^p.walls, des.opening, 0)
		if _, end = doorless.clear(p.boxes); end == stuck {
			p.rating += pointsForDoor
			p.idleDoor = false
		}
	}
	return p
}
