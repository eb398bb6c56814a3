package chamber

import (
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// AddLooseCrystals puts crystals where the solution would leave much floor unseen, as long as that takes it
// no more than so many moves further. A crystal only hinders, so the chamber still needs its set-asides.
func (c *Chamber) AddLooseCrystals(moves int) {
	const mostCrystals = 6
	most := len(c.Solution) + moves
	for range mostCrystals {
		// A branch must end in something.
		bare := c.section.Entry != nil && len(c.Following) == 0 && !slices.Contains(c.Tiles, levels.Crystal)
		at, found := c.findLookout(bare)
		if !found {
			return
		}
		before := c.Measurement
		if c.Tiles[at] = levels.Crystal; !c.search() || len(c.Solution) > most && !bare {
			c.Tiles[at], c.Measurement = levels.Floor, before
			return
		}
	}
}

// findLookout returns a cell from which he would see the floor that lies farthest from his path.
func (c *Chamber) findLookout(anyway bool) (_ pushing.Cell, found bool) {
	const sight, percentUnseen = 3, 12
	var path []pushing.Cell
	for at, use := range c.CellUses() {
		if use.Walked {
			path = append(path, pushing.Cell(at))
		}
	}
	c.Fill(pushing.ToWalls, path...)
	steps := slices.Clone(c.Steps)
	floor := slices.DeleteFunc(c.CellsWith(levels.Floor, c.Order), func(at pushing.Cell) bool { return !c.plan.IsFree(c.inPlan(at)) })
	unseen := slices.IndexFunc(floor, func(at pushing.Cell) bool { return steps[at] > sight })
	if len(floor) == 0 || !anyway && (unseen < 0 || 100*(len(floor)-unseen) <= percentUnseen*len(floor)) {
		return 0, false
	}
	farthest := floor[len(floor)-1]
	return c.Find(pushing.ToWalls, farthest, pushing.Far, func(at pushing.Cell) bool {
		return steps[at] <= max(steps[farthest]-sight+1, sight) && slices.Contains(floor, at)
	})
}
