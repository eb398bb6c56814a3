// Package game holds the rules of both modes, arcade and puzzle.
//
// A [State] is one level in play. [State.Play] advances it by one step: it takes [Orders] (the player's [Input], and
// optionally one for each ghost), moves the player, then the ghosts, then the timers, and returns an [Outcome] with
// the [Event]s that screens draw and sound. Playing, undo, replays, bots and the solver's checks all go through it.
// It reads no clock and no terminal, and its random numbers are a function of the seed and the step, so the same
// inputs give the same game on every machine.
//
// A [Campaign] plays several levels in a row, and carries the score and the lives from one to the next. A
// [Controller] supplies orders: the keyboard, the autopilot, a recording and an outside program are each one.
// [Rules] numbers the versions of the rules, so that an old replay is played by the rules that it was recorded with.
//
// Below this package, variant has the table of game types and their medals, maze draws arcade mazes, endless and
// blitz make levels of those mazes, and autopilot has the computer's players.
package game

import (
	"cmp"
	"slices"

	"pacmaze/levels"
)

// Status says whether a level is still being played and, if not, how it ended.
type Status string

// In arcade mode Fell and Caught are set only when the last life is lost.
const (
	Playing Status = "playing"
	Won     Status = "won"
	Fell    Status = "fell"
	Caught  Status = "caught"
)

// State is one level in play. Its fields are for reading: only Play changes them.
type State struct {
	Status Status
	Player levels.Cell
	// Facing is the direction of the player's last move. In arcade mode he keeps moving that way.
	Facing levels.Dir
	Ghosts []Ghost // In the level's order.

	Score, Lives  int
	Moves, Pushes int
	Ticks         int // Steps taken, whether he moved or not.
	Crystals      int // Collected.
	Pellets       int // Left, power pellets included.
	Power         int // Ticks left.
	Cheating      bool
	Blitz         Blitz

	board        *board
	tiles        []levels.Tile // What is on top, in reading order.
	hidden       []hiddenTile  // What boxes cover, other than floor.
	lifeTicks    int           // Ticks since this life began, which time the ghosts' release.
	scatterClock int           // Like lifeTicks, but paused while power lasts. It times scattering and hunting.
	ghostPoints  int           // What the next ghost eaten scores.
	fruit        timedFruit
	door         shutDoor
	events       []Event
	occupancy    occupancy // A buffer that each step reuses. Its content means nothing between steps.
}

type hiddenTile struct {
	at   levels.Cell
	tile levels.Tile
}

// Setup is what a level starts with. The zero value is a lone level with seed 0.
type Setup struct {
	Seed         uint64
	Rules        Rules // Zero means LatestRules.
	Number       int   // Of the level in its game, from 1.
	Score, Lives int   // Carried over from the level before.
	Cheating     bool
	Timed        bool // The level is played by the rules of BLITZ.
}

// New starts a level, which must have passed its checks and must not change afterwards.
func New(level *levels.Level, setup Setup) *State {
	s := &State{
		Status:      Playing,
		Score:       setup.Score,
		Lives:       cmp.Or(setup.Lives, StartingLives),
		Cheating:    setup.Cheating,
		board:       newBoard(level, setup),
		tiles:       make([]levels.Tile, 0, level.Size().Area()),
		ghostPoints: firstGhostPoints,
	}
	if level.Mode == levels.Puzzle {
		s.Lives = 1
	}
	for _, tile := range level.Cells() {
		if tile == levels.Player || tile == levels.Fruit && s.board.fruit.ticks > 0 {
			tile = levels.Floor
		} else if tile.IsPellet() {
			s.Pellets++
		}
		s.tiles = append(s.tiles, tile)
	}
	if s.Timed() {
		s.startBlitz()
	}
	s.board.pellets = s.Pellets
	s.placeEveryone()
	if s.GoalsMet() {
		s.openExits()
	}
	return s
}

// Clone returns a copy that can be stepped without changing the original.
func (s *State) Clone() *State {
	clone := new(State)
	clone.CopyFrom(s)
	return clone
}

// CopyFrom makes s a copy of source, like Clone, but reuses the memory that s has.
func (s *State) CopyFrom(source *State) {
	old := *s
	*s = *source
	s.tiles = append(old.tiles[:0], source.tiles...)
	s.Ghosts = append(old.Ghosts[:0], source.Ghosts...)
	s.hidden = append(old.hidden[:0], source.hidden...)
	s.events = old.events[:0]
	s.occupancy = old.occupancy
}

// Level returns the level as it was at the start.
func (s *State) Level() *levels.Level { return s.board.level }

// Start returns the cell where the player began.
func (s *State) Start() levels.Cell { return s.board.start }

// Seed returns the seed of the ghosts' random choices.
func (s *State) Seed() uint64 { return s.board.seed }

// Tiles returns what is on top in each cell, in reading order. It is not a copy.
func (s *State) Tiles() []levels.Tile { return s.tiles }

// Number returns the level's number in its game, from 1.
func (s *State) Number() int { return s.board.number }

// PelletsEaten returns the share of the level's pellets that is gone, from 0 to 1.
func (s *State) PelletsEaten() float64 {
	return 1 - float64(s.Pellets)/float64(max(s.board.pellets, 1))
}

// Quota returns how many crystals must be collected.
func (s *State) Quota() int { return s.board.quota }

// PowerTicks returns how long a power pellet lasts.
func (s *State) PowerTicks() int { return s.board.powerTicks }

// GoalsMet reports whether the pellets and the required crystals are collected.
func (s *State) GoalsMet() bool { return !s.Timed() && s.Pellets == 0 && s.Crystals >= s.board.quota }

// Tile returns what is on top at c. Everything off the board is wall.
func (s *State) Tile(c levels.Cell) levels.Tile {
	if !s.board.size.Contains(c) {
		return levels.Wall
	}
	return s.tiles[s.board.size.Index(c)]
}

// Beneath returns the tile at c as it would be without a box on it.
func (s *State) Beneath(c levels.Cell) levels.Tile {
	if tile := s.Tile(c); tile != levels.Box {
		return tile
	}
	if i := slices.IndexFunc(s.hidden, func(h hiddenTile) bool { return h.at == c }); i >= 0 {
		return s.hidden[i].tile
	}
	return levels.Floor
}

// Boxes returns the boxes' cells in reading order.
func (s *State) Boxes() []levels.Cell {
	var boxes []levels.Cell
	for i, tile := range s.tiles {
		if tile == levels.Box {
			boxes = append(boxes, s.board.size.Cell(i))
		}
	}
	return boxes
}

func (s *State) setTile(c levels.Cell, tile levels.Tile) { s.tiles[s.board.size.Index(c)] = tile }

func (s *State) placeBox(c levels.Cell) {
	if tile := s.Tile(c); tile != levels.Floor {
		s.hidden = append(s.hidden, hiddenTile{c, tile})
	}
	s.setTile(c, levels.Box)
}

func (s *State) liftBox(c levels.Cell) {
	s.setTile(c, s.Beneath(c))
	s.hidden = slices.DeleteFunc(s.hidden, func(h hiddenTile) bool { return h.at == c })
}
