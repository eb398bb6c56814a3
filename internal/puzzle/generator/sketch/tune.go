package sketch

import (
	"math"
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/setaside"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// The lowest and the highest rating of a sketch.
const (
	Invalid = math.MinInt
	Perfect = math.MaxInt
)

// Tune is a hill climb: it keeps each random change that rates no worse, until the sketch is Perfect. It gives up, and
// reports false, after patience changes in a row that rate no better, or when the budget is used up.
func (s *Sketch) Tune(patience int, change func(), rate func() int) bool {
	best := rate()
	tiles, ghosts := slices.Clone(s.Tiles), slices.Clone(s.Ghosts)
	for stale := 0; best != Perfect; stale++ {
		if stale == patience || s.Exhausted() {
			return false
		}
		for range s.Between(1, 2) {
			change()
		}
		rating := rate()
		if rating < best {
			copy(s.Tiles, tiles)
			copy(s.Ghosts, ghosts)
			continue
		}
		if rating > best {
			stale = -1
		}
		best = rating
		copy(tiles, s.Tiles)
		copy(ghosts, s.Ghosts)
	}
	return true
}

// ToggleWall turns floor into wall or wall into floor, on one of some cells.
func (s *Sketch) ToggleWall(among []pushing.Cell) {
	s.changeOne(among, func(c pushing.Cell) bool {
		switch s.Tiles[c] {
		case levels.Floor:
			s.Tiles[c] = levels.Wall
		case levels.Wall:
			s.Tiles[c] = levels.Floor
		default:
			return false
		}
		return true
	})
}

// MovePiece picks one of some cells that is neither floor nor wall, and swaps its tile with that of another: half the
// time a neighbour. A door also gets a random direction.
func (s *Sketch) MovePiece(among []pushing.Cell) {
	s.changeOne(among, func(c pushing.Cell) bool {
		piece := s.Tiles[c]
		if piece == levels.Floor || piece == levels.Wall {
			return false
		}
		to := s.Next(c, s.AnyDir())
		if s.OneIn(2) || !slices.Contains(among, to) {
			to = dice.Pick(s.Dice, among)
		}
		if pushing.OneWay(piece) {
			piece = levels.Door(s.AnyDir())
		}
		s.Tiles[c], s.Tiles[to] = s.Tiles[to], piece
		return true
	})
}

// ChangeWallOrPiece makes one random change, a little more often to a piece than to a wall.
func (s *Sketch) ChangeWallOrPiece(wallCells, pieceCells []pushing.Cell) {
	if s.IntN(5) < 2 {
		s.ToggleWall(wallCells)
	} else {
		s.MovePiece(pieceCells)
	}
}

// changeOne calls change with random ones of some cells, until it reports that it changed one.
func (s *Sketch) changeOne(among []pushing.Cell, change func(pushing.Cell) bool) {
	for range 4 * len(among) {
		if change(dice.Pick(s.Dice, among)) {
			return
		}
	}
}

// Target is what a difficulty asks of a box puzzle.
type Target struct {
	LeastSetAsides, MostSetAsides int // How many set-asides the puzzle should need.
	LeastMoves, MostMoves         int
	MostPushes                    int // The search's limit. A sketch that takes more counts as unsolved.
}

// Rate searches the sketch, stores the Measurement, and returns a rating for Tune. If the sketch can be won, it calls
// flaws, which counts what else the style finds wrong with it.
func (s *Sketch) Rate(target Target, flaws func() int) int {
	found := setaside.Fewest(s.Board(), target.MostPushes)
	s.Spent += found.Tried + searchCost
	s.Measurement = found
	if s.Solution == nil {
		if found.Tried == target.MostPushes {
			return unsolved // It is too open to search. Any sketch that can be searched rates higher.
		}
		// Among sketches that can't be won, one that allows more pushes is nearer to being winnable.
		return unsolved + 100*found.Progress + min(found.Tried, 50)
	}
	misses := 12*distanceOutside(found.SetAsides, target.LeastSetAsides, target.MostSetAsides) + 8*flaws() +
		(distanceOutside(len(s.Solution), target.LeastMoves, target.MostMoves)+3)/4
	if misses == 0 {
		return Perfect
	}
	return -misses
}

const (
	unsolved   = -100_000 // Below any rating of a sketch that can be won.
	searchCost = 20       // What setting up a search costs from the budget, which counts in pushes.
)

// distanceOutside returns how far a number lies outside a range.
func distanceOutside(n, least, most int) int { return max(least-n, n-most, 0) }
