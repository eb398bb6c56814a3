package game

import (
	"pacmaze/ghosts"
	"pacmaze/levels"
)

// crowd is the tiles with a wall on each ghost, since in a puzzle they block each other.
// A list of their cells would make a step cost the square of their number.
// It is empty where no ghost can block another.
type crowd []levels.Tile

func (s *State) appendCrowd(c crowd) crowd {
	if !s.board.arcade && len(s.Ghosts) > 1 {
		c = append(c, s.tiles...)
		for i := range s.Ghosts {
			c.put(s, i)
		}
	}
	return c
}

func (c crowd) put(s *State, i int) {
	if g := &s.Ghosts[i]; len(c) > 0 && !g.Eaten {
		c[s.board.size.Index(g.At)] = levels.Wall
	}
}

// lift takes the i-th ghost out of its own way.
func (c crowd) lift(s *State, i int) {
	if len(c) == 0 {
		return
	}
	g := &s.Ghosts[i]
	for j := 0; g.At == g.role.start && j < len(s.Ghosts); j++ { // Only there can two stand together.
		if other := &s.Ghosts[j]; j != i && !other.Eaten && other.At == g.At {
			return
		}
	}
	c[s.board.size.Index(g.At)] = s.Tile(g.At)
}

// maze returns the board as the ghosts see it.
func (s *State) maze(c crowd) ghosts.Maze {
	tiles := s.tiles
	if len(c) > 0 {
		tiles = c
	}
	var taken []levels.Cell
	if door, shut := s.ShutDoor(); shut {
		taken = append(taken, door)
	}
	return ghosts.NewMaze(s.board.size, tiles, s.board.arcade, taken)
}
