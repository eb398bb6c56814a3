package arena

import (
	"cmp"
	"math"
	"slices"

	"pacmaze/internal/game"
)

// Report sums a match up. Scripts rely on the JSON names.
type Report struct {
	Games       int     `json:"games"`
	Won         int     `json:"won"`
	Faults      int     `json:"faults"`
	MeanScore   float64 `json:"mean_score"`
	MedianScore float64 `json:"median_score"`
	Deviation   float64 `json:"score_deviation"` // The standard deviation.
	Results     []Game  `json:"results"`

	Lowest, Highest Game `json:"-"` // By score, and among equals by seed.
}

// Summarize reports on one game or more.
func Summarize(games []Game) Report {
	ranked := slices.SortedStableFunc(slices.Values(games), func(a, b Game) int { return cmp.Compare(a.Score, b.Score) })
	n := len(games)
	r := Report{Games: n, Results: games, Lowest: ranked[0], Highest: ranked[n-1]}
	r.MedianScore = float64(ranked[(n-1)/2].Score+ranked[n/2].Score) / 2
	total := 0
	for _, g := range games {
		total += g.Score
		switch g.Result {
		case game.Won:
			r.Won++
		case Faulted:
			r.Faults++
		}
	}
	r.MeanScore = float64(total) / float64(n)
	for _, g := range games {
		r.Deviation += math.Pow(float64(g.Score)-r.MeanScore, 2)
	}
	r.Deviation = math.Sqrt(r.Deviation / float64(n))
	return r
}
