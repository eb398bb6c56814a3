// Package maze draws arcade mazes.
//
// [Generate] lays a coarse lattice of lines over the board; a rectangle between the lines is a plot. It places the
// pen, the tunnels and the places where the outer wall juts in, and covers the other plots with wall pieces (bars,
// Ls, Ts, crosses), mirrored about the middle. The lines between different pieces become the corridors, so there are
// no dead ends and no open spaces. Then it adds the player, the pellets and any doors or box. A maze that breaks a
// rule of shape is thrown away and drawn again.
//
// Seeds are shared, so neither the mazes nor the order in which random numbers are drawn may change.
package maze

import (
	"math/rand/v2"

	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// The shape rules, in steps. A run is the corridor between two junctions.
const (
	longestRun   = 18
	shortestLoop = 12
	// Bounds of a run's mean length, in tenths of a step. Short runs leave no time to choose,
	// and long ones few choices.
	leastMeanRun, mostMeanRun = 46, 58
	// leastPellets applies from the default size up. It is above the 150 that a maze needs, since puzzle tiles
	// remove some.
	leastPellets = 170
)

// DefaultSize is the largest maze that fits 80 × 24 beside the panel.
func DefaultSize() levels.Size { return levels.Size{Width: 27, Height: 21} }

// CheckSize says why no maze has a size, or returns nil.
func CheckSize(size levels.Size) error {
	return plane.CheckSize("a maze", size, levels.Size{Width: 15, Height: 13})
}

// Maze is an arcade level with walls, pellets, a fruit and the player, but no ghosts yet.
type Maze struct {
	*levels.Level
	Ring         plane.Area // The pen, with the corridor around it.
	TunnelLength int        // The cells from the shortest tunnel's mouth to its junction.

	reserved []run           // Runs that puzzle tiles may block.
	exits    []levels.DirSet // By cell.
	random   *rand.Rand
}

// Generate draws a maze of a size that passed CheckSize. The same random numbers give the same maze on every
// machine. A maze that has no room for the puzzle tiles goes without them.
func Generate(size levels.Size, puzzles Puzzles, random *rand.Rand) *Maze {
	// Local faults are avoided as each piece is placed, so a large maze needs no more tries than a small one.
	for triesLeft := triesForPuzzles; ; {
		l := newLattice(size, random)
		if !l.placePen() {
			continue
		}
		l.shapeOutline()
		if !l.tile() || !l.isVaried() {
			continue
		}
		m := l.carve()
		if !m.meanRunInBounds(l.isFullSize()) || !m.addContents() {
			continue
		}
		triesLeft--
		if m.addPuzzleTiles(puzzles) || triesLeft == 0 {
			m.finishWalls()
			return m
		}
	}
}

// between returns a number from least to most.
func between(random *rand.Rand, least, most int) int { return least + random.IntN(most-least+1) }

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func shuffle[T any](random *rand.Rand, list []T) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
