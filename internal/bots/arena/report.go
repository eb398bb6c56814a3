package arena

import (
	"cmp"
	"math"
	"slices"

	"pacmaze/internal/bots"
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
}

// Summarize reports on one game or more.
func Summarize(games []Game) Report {
	ranked := slices.SortedStableFunc(slices.Values(games), func(a, b Game) int { return cmp.Compare(a.Score, b.Score) })
	n := len(games)
	r := Report{Games: n, Results: games}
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

// Extremes returns a side's worst game and its best. A fault is worse than any
// other end, and a win counts before the score. Among equals the first is taken.
func (r Report) Extremes(side bots.Role) (worst, best Game) {
	only := func(result game.Result, g Game) int {
		if g.Result == result {
			return 1
		}
		return 0
	}
	order := func(a, b Game) int {
		forPacMan := cmp.Or(only(game.Won, a)-only(game.Won, b), a.Score-b.Score)
		if side == bots.Ghosts {
			forPacMan = -forPacMan
		}
		return cmp.Or(only(Faulted, b)-only(Faulted, a), forPacMan)
	}
	return slices.MinFunc(r.Results, order), slices.MaxFunc(r.Results, order)
}

// AllAlike reports whether several games were played out, and differ in nothing but their seeds.
func (r Report) AllAlike() bool {
	return r.Games > 1 && r.Faults == 0 && !slices.ContainsFunc(r.Results, func(g Game) bool {
		g.Seed = r.Results[0].Seed
		return g != r.Results[0]
	})
}
