package game

import (
	"iter"

	"pacmaze/levels"
)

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
	line   []levels.Cell // The head, and then the pellets.
	powers int           // How many of them are power pellets.
}

// tile spaces the power pellets evenly.
func (t trail) tile(i int) levels.Tile {
	for power := range t.powers {
		if i == len(t.line)*(2*power+1)/(2*t.powers) {
			return levels.PowerPellet
		}
	}
	return levels.Pellet
}

// half is how far one side has got through its trails.
type half struct {
	laid    int
	line    []levels.Cell // Of the latest.
	since   int           // The tick at which it was laid.
	pellets int           // Left of it.
}

func (s *State) layTrail(in side) {
	trails, h := s.board.trails[in], &s.Blitz.halves[in]
	if len(trails) == 0 {
		return
	}
	t := trails[h.laid%len(trails)]
	h.laid, h.line, h.since = h.laid+1, t.line, s.Ticks
	for i, cell := range t.line[1:] {
		if s.Tile(cell) == levels.Floor { // A fruit may still be waiting there.
			s.setTile(cell, t.tile(i))
			h.pellets++
			s.Pellets++
		}
	}
	s.report(Event{Kind: TrailLaid, At: t.line[0]})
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
		return
	}
	here.pellets--
	if here.pellets == 0 && there.laid > 0 {
		s.setTile(there.line[0], levels.Fruit)
		s.report(Event{Kind: FruitAppeared, At: there.line[0], Tile: levels.Fruit})
	}
}

// Trails yields the latest trail of each half as it was laid, head first, and its age in steps.
func (s *State) Trails() iter.Seq2[[]levels.Cell, int] {
	return func(yield func([]levels.Cell, int) bool) {
		for _, h := range s.Blitz.halves {
			if !yield(h.line, s.Ticks-h.since) {
				return
			}
		}
	}
}

// TrailsLaid counts them all.
func (b *Blitz) TrailsLaid() int { return b.halves[leftHalf].laid + b.halves[rightHalf].laid }
