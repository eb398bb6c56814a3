// Package maze draws arcade mazes. It lays a coarse lattice over the board and
// tiles it with wall pieces, mirrored about the middle. The borders between the
// pieces are the corridors, so there are no dead ends and no open spaces.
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
	// The mean run, in tenths. Short ones leave no time to choose, and long ones no choice.
	leastMeanRun, mostMeanRun = 46, 58
	// leastPellets holds from the default size up, and leaves some to spare for puzzle tiles.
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
	ring         plane.Area      // The pen, with the corridor around it.
	spared       []run           // What puzzle tiles may block.
	exits        []levels.DirSet // By cell.
	tunnelLength int
	chance       *rand.Rand
}

// Generate draws a maze of a size that passed CheckSize. The same chance gives
// the same maze on every machine. One that is too small goes without puzzle tiles.
func Generate(size levels.Size, puzzles Puzzles, chance *rand.Rand) *Maze {
	// What could go wrong anywhere is settled piece by piece, so a large maze needs no more tries than a small one.
	for patience := triesForPuzzles; ; {
		l := newLattice(size, chance)
		if !l.placePen() {
			continue
		}
		l.shapeOutline()
		if !l.tile() || !l.isPleasing() {
			continue
		}
		m := l.carve()
		if !m.hasGoodRuns(l.isRoomy()) || !m.furnish() {
			continue
		}
		patience--
		if m.add(puzzles) || patience == 0 {
			m.raiseWalls()
			return m
		}
	}
}

// between returns a number from least to most.
func between(chance *rand.Rand, least, most int) int { return least + chance.IntN(most-least+1) }

func pick[T any](chance *rand.Rand, from ...T) T { return from[chance.IntN(len(from))] }

func shuffle[T any](chance *rand.Rand, list []T) {
	chance.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
