package game

import "pacmaze/levels"

// shutDoor is the one-way door that the player passed last. Without it no door
// could shake off a pursuer, since a ghost can go wherever he has just been.
type shutDoor struct {
	at        levels.Cell
	ticksLeft int
}

// ShutDoor returns the door that is shut to the ghosts just now, if there is one.
func (s *State) ShutDoor() (levels.Cell, bool) { return s.door.at, s.door.ticksLeft > 0 }

// shutDoorBehind is called as the player leaves his cell along d. Backing out of a door leaves it open.
func (s *State) shutDoorBehind(d levels.Dir) {
	if arrow := s.Tile(s.Player).Arrow(); arrow != levels.None && d != arrow.Reverse() {
		s.door = shutDoor{s.Player, s.board.doorTicks}
	}
}
