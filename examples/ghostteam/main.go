// Ghostteam is a bot for the ghosts. One sits on a pellet, so that Pac-Man must come
// to it in the end. The others close in, by leaving him as little room as they can.
//
//	pacmaze arena level2 --ghosts 'go run ./examples/ghostteam'
package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
)

type cell [2]int

type message struct {
	Type   string
	Level  struct{ Tiles [][]string }
	Player cell
	Ghosts []struct {
		At            cell
		Edible, Eaten bool
		Options       string
	}
	Changed []struct {
		At   cell
		Tile string
	}
}

const far = 1 << 20

type maze struct {
	tiles     [][]string
	distances map[cell][]int
}

// next is the cell that a letter leads to. The edges wrap around.
func (m maze) next(c cell, letter rune) cell {
	width, height := len(m.tiles[0]), len(m.tiles)
	step := [...]cell{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}[strings.IndexRune("udlr", letter)]
	return cell{(c[0] + step[0] + width) % width, (c[1] + step[1] + height) % height}
}

func (m maze) index(c cell) int { return c[1]*len(m.tiles[0]) + c[0] }

// stepsFrom returns the length of the shortest walk from one cell to every other, by index.
func (m maze) stepsFrom(start cell) []int {
	if known := m.distances[start]; known != nil {
		return known
	}
	steps := slices.Repeat([]int{far}, len(m.tiles)*len(m.tiles[0]))
	steps[m.index(start)] = 0
	for queue := []cell{start}; len(queue) > 0; queue = queue[1:] {
		for _, letter := range "udlr" {
			if to := m.next(queue[0], letter); !blocks(m.tiles[to[1]][to[0]]) && steps[m.index(to)] == far {
				steps[m.index(to)] = steps[m.index(queue[0])] + 1
				queue = append(queue, to)
			}
		}
	}
	m.distances[start] = steps
	return steps
}

func blocks(tile string) bool { return tile == "w" || tile == "m" || tile == "h" }

// room counts the cells that Pac-Man reaches before any of the hunters.
func (m maze) room(player cell, hunters map[int]cell) (count int) {
	his := slices.Clone(m.stepsFrom(player))
	for _, hunter := range hunters {
		for i, steps := range m.stepsFrom(hunter) {
			if steps <= his[i] {
				his[i] = far
			}
		}
	}
	for _, steps := range his {
		if steps < far {
			count++
		}
	}
	return count
}

// pelletToGuard returns the nearest pellet that a ghost would reach before Pac-Man.
func (m maze) pelletToGuard(ghost, player cell) (best cell, found bool) {
	own, his := m.stepsFrom(ghost), m.stepsFrom(player)
	for y, row := range m.tiles {
		for x, tile := range row {
			if i := m.index(cell{x, y}); tile == "pe" && own[i] < his[i] && (!found || own[i] < own[m.index(best)]) {
				best, found = cell{x, y}, true
			}
		}
	}
	return best, found
}

// steer lets each ghost take its cheapest step in turn, knowing where the others will be.
func (m maze) steer(step message) string {
	hunters := map[int]cell{}
	for i, ghost := range step.Ghosts {
		if !ghost.Edible && !ghost.Eaten {
			hunters[i] = ghost.At
		}
	}
	var answer string
	guarded := false
	for i, ghost := range step.Ghosts {
		cost := func(to cell) int {
			after := maps.Clone(hunters)
			after[i] = to
			return 4*m.room(step.Player, after) + m.stepsFrom(step.Player)[m.index(to)]
		}
		post, found := m.pelletToGuard(ghost.At, step.Player)
		if ghost.Edible {
			cost = func(to cell) int { return -m.stepsFrom(step.Player)[m.index(to)] }
		} else if found && !guarded && !ghost.Eaten {
			guarded = true
			cost = func(to cell) int { return m.stepsFrom(post)[m.index(to)] }
			if post == ghost.At {
				ghost.Options = ""
			}
		}
		letter := '.'
		if ghost.Options != "" {
			letter = slices.MinFunc([]rune(ghost.Options), func(a, b rune) int {
				return cost(m.next(ghost.At, a)) - cost(m.next(ghost.At, b))
			})
		}
		answer += string(letter)
		if letter != '.' && !ghost.Edible {
			hunters[i] = m.next(ghost.At, letter)
		}
	}
	return answer
}

func main() {
	var m maze
	for input := json.NewDecoder(os.Stdin); ; {
		var read message
		if input.Decode(&read) != nil {
			return
		}
		switch read.Type {
		case "level":
			m = maze{read.Level.Tiles, map[cell][]int{}}
		case "step":
			for _, change := range read.Changed {
				tile := &m.tiles[change.At[1]][change.At[0]]
				if blocks(*tile) != blocks(change.Tile) {
					clear(m.distances)
				}
				*tile = change.Tile
			}
			fmt.Println(m.steer(read))
		}
	}
}
