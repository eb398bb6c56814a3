package game

import "pacmaze/levels"

// MoveKind is the kind of move that the player would make by steering in some direction.
type MoveKind uint8

// The kinds of move.
const (
	Blocked MoveKind = iota
	Walk
	Push
	Fall
)

// Try returns the kind of move that steering along d would make, and changes nothing.
func (s *State) Try(d levels.Dir) MoveKind {
	to, ok := s.board.level.Next(s.Player, d)
	if !ok {
		return Blocked
	}
	switch tile := s.Tile(to); {
	case tile.Admits(d):
		return Walk
	case tile == levels.Hole:
		return Fall
	case tile == levels.Box && s.Tile(to.Add(d)).TakesBox() && !s.ghostAt(to.Add(d)):
		return Push // Add, not Next: boxes don't go through tunnels.
	}
	return Blocked
}

func (s *State) movePlayer(in Input) {
	switch d := in.Dir(); {
	case in == GiveUp:
		s.end(Caught, PlayerGaveUp)
	case in == MissedTurn:
		s.report(Event{Kind: TurnMissed, At: s.Player})
	case s.Try(d) != Blocked:
		s.advance(d)
	case s.Try(s.Facing) == Walk: // With no usable key he keeps going, but never pushes or falls that way.
		s.advance(s.Facing)
	}
}

func (s *State) advance(d levels.Dir) {
	to, _ := s.board.level.Next(s.Player, d)
	if s.Tile(to) == levels.Box {
		s.push(to, to.Add(d))
	}
	s.shutDoorBehind(d)
	s.Player, s.Facing = to, d
	s.Moves++
	if s.Tile(to) == levels.Hole {
		s.end(Fell, PlayerFell)
		return
	}
	for i := 0; i < len(s.Ghosts) && s.Status == Playing; i++ {
		s.collide(i)
	}
	if s.Status == Playing {
		s.collect()
	}
}

func (s *State) push(from, to levels.Cell) {
	s.Pushes++
	s.liftBox(from)
	if s.Tile(to) == levels.Hole {
		s.setTile(to, levels.Floor)
		s.report(Event{Kind: HoleFilled, At: to})
		return
	}
	s.placeBox(to)
	s.report(Event{Kind: Pushed, At: to})
}

// collect takes the item on the player's cell, or wins if that is an open exit.
func (s *State) collect() {
	tile := s.Tile(s.Player)
	if tile == levels.OpenExit {
		s.end(Won, LevelWon)
	}
	points := tile.Points()
	if points == 0 {
		return
	}
	metBefore := s.GoalsMet()
	if tile.IsPellet() {
		s.Pellets--
	}
	switch tile {
	case levels.PowerPellet:
		s.Power = s.board.powerTicks
		if s.Power > 0 || s.Cheating {
			s.frighten()
		}
	case levels.Fruit:
		points = s.board.fruit.points
		s.fruit.ticksLeft = 0
	case levels.Crystal:
		points = s.board.crystalPoints
		s.Crystals++
	}
	s.setTile(s.Player, levels.Floor)
	s.score(Event{Kind: Collected, At: s.Player, Tile: tile, Points: points * s.Blitz.Gear()})
	switch {
	case s.Timed():
		s.eatInBlitz(tile)
	case metBefore || !s.GoalsMet():
	case len(s.board.exits) == 0:
		s.end(Won, LevelWon)
	default:
		s.openExits()
		s.report(Event{Kind: ExitsOpened, At: s.board.exits[0]})
	}
}

func (s *State) openExits() {
	for _, exit := range s.board.exits {
		s.setTile(exit, levels.OpenExit)
	}
}

// score reports an event, adds its points, and gives any extra life that they earn.
func (s *State) score(event Event) {
	s.report(event)
	earnedBefore := s.Score / ExtraLifeEvery
	s.Score += event.Points
	if s.board.arcade && !s.Timed() && s.Score/ExtraLifeEvery > earnedBefore {
		s.Lives += s.Score/ExtraLifeEvery - earnedBefore
		s.report(Event{Kind: ExtraLife, At: s.Player})
	}
}

func (s *State) end(result Status, why EventKind) {
	s.Status = result
	s.report(Event{Kind: why, At: s.Player})
}

// shutDoor is the one-way door that the player passed last, which is closed to ghosts for some ticks. Otherwise a
// door would never stop a pursuer, since a ghost can enter it the same way as the player did.
type shutDoor struct {
	at        levels.Cell
	ticksLeft int
}

// ShutDoor returns the door that is shut to the ghosts just now, if there is one.
func (s *State) ShutDoor() (levels.Cell, bool) { return s.door.at, s.door.ticksLeft > 0 }

// shutDoorBehind shuts the door that the player stands on, if any, as he leaves it along d. Leaving against its
// arrow keeps it open.
func (s *State) shutDoorBehind(d levels.Dir) {
	if arrow := s.Tile(s.Player).Arrow(); arrow != levels.None && d != arrow.Reverse() {
		s.door = shutDoor{s.Player, s.board.doorTicks}
	}
}
