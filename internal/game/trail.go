package game

import "pacmaze/levels"

// A side is a half of the maze. The middle column is in neither, and holds no trail.
type side int

const (
	leftHalf side = iota
	rightHalf
	middle
)

func (b *board) sideOf(c levels.Cell) side {
	switch mirrored := b.size.Width - 1 - c.X; {
	case c.X < mirrored:
		return leftHalf
	case c.X > mirrored:
		return rightHalf
	}
	return middle
}

func (h side) other() side { return rightHalf - h }

// A trail is one line of pellets. Its head is bare: the fruit that is earned in the other half appears there.
type trail struct {
	head    levels.Cell
	pellets []levels.Cell // In the order in which to eat them.
	powers  int           // How many of them are power pellets.
}

// tile spaces the power pellets evenly.
func (t trail) tile(i int) levels.Tile {
	for power := range t.powers {
		if i == len(t.pellets)*(2*power+1)/(2*t.powers) {
			return levels.PowerPellet
		}
	}
	return levels.Pellet
}

// half is how far one side has got through its trails.
type half struct {
	laid    int
	head    levels.Cell // Of the latest.
	pellets int         // Left of it.
}

func (s *State) layTrail(in side) {
	trails, h := s.board.trails[in], &s.Blitz.halves[in]
	if len(trails) == 0 {
		return
	}
	t := trails[h.laid%len(trails)]
	h.laid, h.head = h.laid+1, t.head
	for i, cell := range t.pellets {
		if s.Tile(cell) == levels.Floor { // A fruit may still be waiting there.
			s.setTile(cell, t.tile(i))
			h.pellets++
			s.Pellets++
		}
	}
	s.report(Event{Kind: TrailLaid, At: t.head})
}

// tendTrails keeps him crossing: a cleared half puts a fruit in the other, and that fruit fills it again.
func (s *State) tendTrails(eaten levels.Tile) {
	in := s.board.sideOf(s.Player)
	if in == middle {
		return
	}
	here, there := &s.Blitz.halves[in], &s.Blitz.halves[in.other()]
	if eaten == levels.Fruit {
		s.layTrail(in.other())
	} else if here.pellets--; here.pellets == 0 && there.laid > 0 {
		s.setTile(there.head, levels.Fruit)
		s.report(Event{Kind: FruitAppeared, At: there.head, Tile: levels.Fruit})
	}
}

// Trails counts those that have been laid.
func (b *Blitz) Trails() int { return b.halves[leftHalf].laid + b.halves[rightHalf].laid }
