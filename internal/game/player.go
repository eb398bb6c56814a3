package game

import "pacmaze/levels"

// Attempt is what a step of the player's in some direction would be.
type Attempt uint8

// The attempts.
const (
	Blocked Attempt = iota
	Walk
	Push
	Fall
)

// Try says what a step along d would be, without taking it.
func (s *State) Try(d levels.Dir) Attempt {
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
	case s.Try(s.Facing) == Walk: // Running on never pushes and never falls.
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
	for i := 0; i < len(s.Ghosts) && s.Result == Playing; i++ {
		s.meet(i)
	}
	if s.Result == Playing {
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
		points, s.fruit.ticksLeft = s.board.fruit.points, 0
	case levels.Crystal:
		points = s.board.crystalPoints
		s.Crystals++
	}
	s.setTile(s.Player, levels.Floor)
	s.score(Event{Kind: Collected, At: s.Player, Tile: tile, Points: points * s.Blitz.Gear()})
	switch {
	case s.Timed():
		s.feed(tile)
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

func (s *State) score(event Event) {
	s.report(event)
	earnedBefore := s.Score / ExtraLifeEvery
	s.Score += event.Points
	if s.board.arcade && !s.Timed() && s.Score/ExtraLifeEvery > earnedBefore {
		s.Lives += s.Score/ExtraLifeEvery - earnedBefore
		s.report(Event{Kind: ExtraLife, At: s.Player})
	}
}

func (s *State) end(result Result, why EventKind) {
	s.Result = result
	s.report(Event{Kind: why, At: s.Player})
}
