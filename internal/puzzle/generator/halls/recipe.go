package halls

import (
	"fmt"
	"strings"

	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// recipe is what a difficulty asks of a board of the default size.
type recipe struct {
	counts
	depotBoxes int // In one depot, at most.
	// A depot's boxes are varied until clearing it needs the wanted number of set-asides. It is too easy below the
	// least.
	leastSetAsides, wantedSetAsides int
	strayRuns                       int // How many straight runs of pushes a lone box should need to reach its hole.
	percentRock                     int // How much of the rectangle the outline may cut away.
}

var recipes = map[spec.Difficulty]recipe{
	spec.Easy: {
		counts:    counts{vaults: 2, holes: 2},
		strayRuns: 3, percentRock: 36,
	},
	spec.Normal: {
		counts:     counts{vaults: 3, holes: 4, depots: 1, doors: 1},
		depotBoxes: 4, leastSetAsides: 2, wantedSetAsides: 2,
		strayRuns: 3, percentRock: 28,
	},
	spec.Hard: {
		counts:     counts{vaults: 4, holes: 7, depots: 1, doors: 2},
		depotBoxes: 6, leastSetAsides: 4, wantedSetAsides: 5,
		strayRuns: 4, percentRock: 22,
	},
}

// counts is how much of each feature a board holds, or should hold.
type counts struct{ vaults, holes, depots, doors, ghosts int }

// mostScale is how many times the count in a recipe a large board may have.
const mostScale = 10

// scale adapts a count for the default size to another area, to the nearest whole.
func scale(count, area int) int {
	standard := spec.DefaultSize().Area()
	return min((count*area+standard/2)/standard, count*mostScale)
}

func (r recipe) countsFor(size levels.Size) counts {
	area := size.Area()
	c := counts{vaults: max(scale(r.vaults, area), 1), depots: scale(r.depots, area), doors: scale(r.doors, area)}
	c.holes = max(scale(r.holes, area), c.vaults)
	return c
}

// shortfall returns a weighted sum of what is missing. Ghosts, which the user asked for, and protected crystals weigh
// most.
func (c counts) shortfall(wanted counts) int {
	return 4*max(wanted.vaults-c.vaults, 0) + 2*max(wanted.holes-c.holes, 0) + 3*max(wanted.depots-c.depots, 0) +
		max(wanted.doors-c.doors, 0) + 8*max(wanted.ghosts-c.ghosts, 0)
}

// note says what is missing from wanted, if anything is.
func (c counts) note(wanted counts) string {
	var missing []string
	mention := func(placed, asked int, noun string) {
		if placed < asked {
			missing = append(missing, fmt.Sprintf("%d of %s", placed, text.Count(asked, noun)))
		}
	}
	mention(c.vaults, wanted.vaults, "protected crystal")
	mention(c.holes, wanted.holes, "hole")
	mention(c.depots, wanted.depots, "depot")
	mention(c.doors, wanted.doors, "door")
	mention(c.ghosts, wanted.ghosts, "ghost")
	if len(missing) == 0 {
		return ""
	}
	return "too little room: placed " + strings.Join(missing, ", ")
}
