package endless

import (
	"flag"
	"testing"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/levels"
)

var proofSeeds = flag.Uint64("seeds", 2, "how many runs to search for traps")

// A position is all that moves can change, once pellets and ghosts are left out.
type position struct {
	player, box levels.Cell
	filled      bool
}

// explore plays every move from every position, in the game itself. It returns
// where each leads, and a state for each place of the box.
func explore(level *levels.Level) (moves map[position][]position, layouts map[levels.Cell]*game.State) {
	// With no ghosts and one pellet, which is in the pen, nothing ends the game.
	bare := level.Clone()
	for cell, tile := range level.Cells() {
		if tile.IsPellet() {
			bare.SetLetter(cell, levels.Floor.Letter())
		}
	}
	bare.SetLetter(level.Ghosts[0].Start, levels.Pellet.Letter())
	bare.Ghosts = nil

	type node struct {
		position
		state *game.State
	}
	first := node{state: game.New(bare, game.Setup{})}
	first.player = first.state.Player
	for _, box := range level.Find(levels.Box) {
		first.box = box
	}
	moves, layouts = map[position][]position{first.position: nil}, map[levels.Cell]*game.State{}
	for queue := []node{first}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		layouts[here.box] = here.state
		for _, d := range levels.Dirs() {
			if attempt := here.state.Try(d); attempt == game.Blocked || attempt == game.Fall {
				continue
			}
			next := node{here.position, here.state.Clone()}
			for _, event := range next.state.Step(game.Move(d)).Events {
				if event.Kind == game.Pushed || event.Kind == game.HoleFilled {
					next.box, next.filled = event.At, event.Kind == game.HoleFilled
				}
			}
			next.player = next.state.Player
			moves[here.position] = append(moves[here.position], next.position)
			if _, seen := moves[next.position]; !seen {
				moves[next.position], queue = nil, append(queue, next)
			}
		}
	}
	return moves, layouts
}

// flood returns the positions that some lead to.
func flood(moves map[position][]position, from ...position) map[position]bool {
	reached := map[position]bool{}
	for len(from) > 0 {
		last := from[len(from)-1]
		if from = from[:len(from)-1]; !reached[last] {
			reached[last], from = true, append(from, moves[last]...)
		}
	}
	return reached
}

// From every position the player can get back to the start, and from there, wherever
// the box then is, walk to every pellet. Nor is there a cell in which a ghost can't move.
func TestNoPushIsATrap(t *testing.T) {
	eachMaze(t, *proofSeeds, func(t *testing.T, level *levels.Level, seed uint64, s stage) {
		moves, layouts := explore(level)
		start, _ := level.Start()
		back, walks := map[position][]position{}, map[position][]position{}
		var homes []position
		visited := map[levels.Cell]bool{}
		for from, tos := range moves {
			if visited[from.player] = true; from.player == start {
				homes = append(homes, from)
			}
			for _, to := range tos {
				if back[to] = append(back[to], from); to.box == from.box {
					walks[from] = append(walks[from], to)
				}
			}
		}
		if free := flood(back, homes...); len(free) != len(moves) {
			t.Errorf("seed %d: %d positions shut the player in", seed, len(moves)-len(free))
		}
		for _, home := range homes {
			reached := flood(walks, home)
			for cell, tile := range level.Cells() {
				if tile.IsPellet() && !reached[position{cell, home.box, home.filled}] {
					t.Fatalf("seed %d: the box at %v cuts off the pellet at %v", seed, home.box, cell)
				}
			}
		}
		for _, crystal := range level.Find(levels.Crystal) {
			if !visited[crystal] {
				t.Errorf("seed %d: nothing leads to the crystal", seed)
			}
		}
		for box, state := range layouts {
			var tiles []levels.Tile
			for cell := range level.Cells() {
				tiles = append(tiles, state.Tile(cell))
			}
			for cell := range visited {
				if state.Tile(cell).HoldsGhost() && ghosts.NewMaze(level.Size(), tiles, true, nil).Exits(cell) == 0 {
					t.Errorf("seed %d: the box at %v shuts a ghost in at %v", seed, box, cell)
				}
			}
		}
	})
}
