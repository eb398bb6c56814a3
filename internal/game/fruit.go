package game

import (
	"slices"

	"pacmaze/levels"
)

// fruitPlan is what a level says about fruit.
type fruitPlan struct {
	points int
	ticks  int           // How long a timed fruit stays. With 0 the level's fruit is there from the start.
	cells  []levels.Cell // Where timed ones appear, in turn.
}

func (b *board) planFruit() {
	b.fruit.ticks = b.level.FruitTicks.Or(0)
	if b.fruit.ticks == 0 {
		return
	}
	b.fruit.cells = b.level.Find(levels.Fruit)
	if len(b.fruit.cells) == 0 {
		b.fruit.cells = []levels.Cell{b.start}
	}
}

// timedFruit is the state of a level's timed fruit: how many have appeared, and how long the latest will stay.
type timedFruit struct {
	appeared  int
	ticksLeft int
}

func (s *State) fruitCell() levels.Cell {
	return s.board.fruit.cells[(s.fruit.appeared-1)%len(s.board.fruit.cells)]
}

// updateFruit removes a fruit whose time is up, and puts out one that is due as soon as its cell is free.
func (s *State) updateFruit() {
	plan := &s.board.fruit
	eaten := s.board.pellets - s.Pellets
	switch {
	case plan.ticks == 0:
	case s.fruit.ticksLeft == 1:
		s.removeFruit()
	case s.fruit.ticksLeft > 0:
		s.fruit.ticksLeft--
	case s.fruit.appeared < len(fruitAt) && 100*eaten >= fruitAt[s.fruit.appeared]*s.board.pellets:
		if cell := plan.cells[s.fruit.appeared%len(plan.cells)]; s.Tile(cell) == levels.Floor && cell != s.Player {
			s.fruit = timedFruit{s.fruit.appeared + 1, plan.ticks}
			s.setTile(cell, levels.Fruit)
			s.report(Event{Kind: FruitAppeared, At: cell, Tile: levels.Fruit})
		}
	}
}

func (s *State) removeFruit() {
	if s.fruit.ticksLeft == 0 {
		return
	}
	cell := s.fruitCell()
	s.fruit.ticksLeft = 0
	s.hidden = slices.DeleteFunc(s.hidden, func(h hiddenTile) bool { return h.at == cell })
	if s.Tile(cell) == levels.Fruit {
		s.setTile(cell, levels.Floor)
	}
}
