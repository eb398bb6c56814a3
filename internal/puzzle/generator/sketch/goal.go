package sketch

import "pacmaze/internal/puzzle/generator/setaside"

// Target is what a difficulty asks of a box puzzle.
type Target struct {
	LeastSetAsides, MostSetAsides int // That it needs.
	LeastMoves, MostMoves         int
	MostPushes                    int // For the search to try. A sketch that takes more is passed over.
}

// Rate searches the sketch, keeps its Solution, and rates it for Tune. For a sketch that
// can be won, flaws counts what else the style finds wrong with it.
func (s *Sketch) Rate(goal Target, flaws func() int) int {
	answer := setaside.Fewest(s.Board(), goal.MostPushes)
	s.Charge(answer.Tried + searchCost)
	if s.Measurement = answer; s.Solution == nil {
		if answer.Tried == goal.MostPushes {
			return unsolved // More walls will mend that, and any sketch with them rates higher.
		}
		// More to push is a sign that the boxes are coming free.
		return unsolved + 100*answer.Progress + min(answer.Tried, 50)
	}
	misses := 12*distanceOutside(answer.SetAsides, goal.LeastSetAsides, goal.MostSetAsides) + 8*flaws() +
		(distanceOutside(len(s.Solution), goal.LeastMoves, goal.MostMoves)+3)/4
	if misses == 0 {
		return Perfect
	}
	return -misses
}

const (
	unsolved   = -100_000 // Below any rating of a sketch that can be won.
	searchCost = 20       // Setting up a search takes as long as so many pushes.
)

// distanceOutside returns how far a number lies outside a range.
func distanceOutside(n, least, most int) int { return max(least-n, n-most, 0) }
