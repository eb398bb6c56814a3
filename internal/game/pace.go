package game

import (
	"pacmaze/ghosts"
	"pacmaze/levels"
)

// rusher is the AI that rush_pellets applies to.
const rusher levels.AI = "chaser"

// Rushing reports whether a ghost is a chaser over the last pellets, who no longer scatters and gains speed.
func (s *State) Rushing(g *Ghost) bool {
	return s.board.rushPellets > 0 && s.Pellets <= s.board.rushPellets && g.role.kind.Name == rusher && !g.Edible && !g.Eaten
}

// dashes reports whether a ghost that has stepped takes the step again. It does so
// only in a straight corridor: there is nothing to decide, so one order a tick is enough.
func (s *State) dashes(g *Ghost, maze ghosts.Maze) bool {
	if !s.Rushing(g) || s.Result != Playing || g.Stepped == levels.None || s.board.inTunnel(g.At) {
		return false
	}
	every := dashEvery
	if 2*s.Pellets <= s.board.rushPellets {
		every = lastDashEvery
	}
	onward := maze.Exits(g.At).Without(g.Stepped.Reverse())
	return s.Ticks%every == 0 && onward == levels.DirSet(0).With(g.Stepped) && s.board.size.Contains(g.At.Add(g.Stepped))
}

func (b *board) inTunnel(c levels.Cell) bool { return b.tunnel != nil && b.tunnel[b.size.Index(c)] }

// tunnelCells marks the cells that lie straight in from each mouth of a tunnel, as many as the level says.
func tunnelCells(level *levels.Level) []bool {
	depth, size := level.TunnelCells.Or(0), level.Size()
	if depth == 0 {
		return nil
	}
	marked := make([]bool, size.Area())
	for mouth := range level.Cells() {
		for _, out := range levels.Dirs() {
			if facing, ok := level.Next(mouth, out); !ok || facing == mouth.Add(out) || !level.Tile(facing).HoldsGhost() {
				continue
			}
			for i, cell := 0, mouth; i < depth && level.Tile(cell).HoldsGhost(); i, cell = i+1, cell.Add(out.Reverse()) {
				marked[size.Index(cell)] = true
			}
		}
	}
	return marked
}
