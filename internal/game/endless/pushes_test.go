package endless

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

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

func TestNoPushIsATrap(t *testing.T) {
	eachMaze(uint64(seeded.Cases(2)), func(name string, level *levels.Level, _ difficulty) {
		moves, layouts := explore(level)
		visited := map[levels.Cell]bool{}
		for from := range moves {
			visited[from.player] = true
		}
		if err := errors.Join(trapsPlayer(level, moves), trapsGhost(layouts, visited)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		for _, crystal := range level.Find(levels.Crystal) {
			if !visited[crystal] {
				t.Errorf("%s: nothing leads to the crystal", name)
			}
		}
	})
}

func TestTheSearchFindsTraps(t *testing.T) {
	for grid, want := range map[string]string{
		"#g#ps>s#": "shut the player in",
		"#g#pm s#": "cuts off the pellet",
	} {
		level := leveltest.Parse(t, grid)
		moves, _ := explore(level)
		if err := trapsPlayer(level, moves); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", grid, err)
		}
	}
}

// trapsPlayer checks that from every position he can get back to the start, and
// from there, wherever the box then is, walk to every pellet.
func trapsPlayer(level *levels.Level, moves map[position][]position) error {
	start, _ := level.Start()
	back, walks := map[position][]position{}, map[position][]position{}
	var homes []position
	for from, tos := range moves {
		if from.player == start {
			homes = append(homes, from)
		}
		for _, to := range tos {
			if back[to] = append(back[to], from); to.box == from.box {
				walks[from] = append(walks[from], to)
			}
		}
	}
	if free := flood(back, homes...); len(free) != len(moves) {
		return fmt.Errorf("%d positions shut the player in", len(moves)-len(free))
	}
	for _, home := range homes {
		reached := flood(walks, home)
		for cell, tile := range level.Cells() {
			if tile.IsPellet() && !reached[position{cell, home.box, home.filled}] {
				return fmt.Errorf("the box at %v cuts off the pellet at %v", home.box, cell)
			}
		}
	}
	return nil
}

// trapsGhost looks for a cell in which a ghost can't move.
func trapsGhost(layouts map[levels.Cell]*game.State, cells map[levels.Cell]bool) error {
	for box, state := range layouts {
		var tiles []levels.Tile
		for cell := range state.Level().Cells() {
			tiles = append(tiles, state.Tile(cell))
		}
		view := ghosts.NewMaze(state.Level().Size(), tiles, true, nil)
		for cell := range cells {
			if state.Tile(cell).HoldsGhost() && view.Exits(cell) == 0 {
				return fmt.Errorf("the box at %v shuts a ghost in at %v", box, cell)
			}
		}
	}
	return nil
}
