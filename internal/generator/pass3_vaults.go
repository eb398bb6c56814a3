package generator

import (
	"context"
	"slices"

	"pacmaze/internal/plane"
	"pacmaze/levels"
)

// vault is a protected crystal, at the end of a straight lane of holes.
type vault struct {
	holes  []spot // From the outside in.
	runway spot   // Where a box stands before it goes in.
	fed    int    // How many of its holes have a box.
}

const longestLane = 3

// buildVaults shares the crystals and their holes out among the stores, and
// builds each vault where the boxes of its store can get to it.
func (d *draft) buildVaults(ctx context.Context) bool {
	d.got.vaults, d.got.holes = 0, 0
	for i, source := range d.stores {
		for _, lane := range d.lanes(share(d.aim.vaults, len(d.stores), i), share(d.aim.holes, len(d.stores), i)) {
			if ctx.Err() == nil && len(source.feeds) < source.capacity {
				d.buildVault(lane, source)
			}
		}
	}
	// The rest may lie anywhere, since their boxes are put near them.
	const mostFailures = 2
	for failures := 0; failures < mostFailures && ctx.Err() == nil; {
		holes := d.aim.holes - d.got.holes
		vaults := max(d.aim.vaults-d.got.vaults, (holes+longestLane-1)/longestLane)
		if vaults <= 0 || d.got.vaults == d.recipe.vaults*mostScale {
			break
		}
		if !d.buildVault(d.lanes(vaults, holes)[0], nil) {
			failures++
		}
	}
	d.got.doors = d.doors
	return len(d.vaults) > 0
}

// lanes deals holes out to vaults, the longest lane first while there is most room.
func (d *draft) lanes(vaults, holes int) []int {
	lanes := slices.Repeat([]int{1}, vaults)
	for spare := min(holes, vaults*longestLane) - vaults; spare > 0; {
		if i := d.IntN(vaults); lanes[i] < longestLane {
			lanes[i]++
			spare--
		}
	}
	slices.Sort(lanes)
	slices.Reverse(lanes)
	return lanes
}

// buildVault asks for less with each try: a plainer chamber, and at last a shorter lane.
func (d *draft) buildVault(lane int, source *store) bool {
	const fancyTries, plainTries = 2, 2
	var others []levels.Cell
	for _, v := range d.vaults {
		others = append(others, d.cell(v.runway))
	}
	for try := 0; lane > 0; try++ {
		chamber := chambers[0]
		switch {
		case try < fancyTries && (d.doors < d.wanted.doors || d.site.hunted):
			chamber = throughChambers[try]
		case try < fancyTries:
			chamber = pick(d.dice, chambers)
		}
		window := windowIn(d.site.bounds, d.awayFrom(others))
		if source != nil {
			window = source.surroundings(d.site.bounds, try == 0)
		}
		if d.placeVault(lane, chamber, source, window) {
			return true
		}
		if try+1 >= fancyTries+plainTries {
			lane--
		}
	}
	return false
}

func (d *draft) placeVault(lane int, chamber shape, source *store, window plane.Area) bool {
	f, placed := d.place(vaultShape(lane, chamber), window, func(f frame) bool {
		return source == nil || d.linkToStore(source, d.spot(f.origin))
	})
	if !placed {
		return false
	}
	v := &vault{runway: d.spotIn(f, levels.Cell{Y: -1})}
	for y := range lane {
		v.holes = append(v.holes, d.spotIn(f, levels.Cell{Y: y}))
		if source != nil && len(source.feeds) < source.capacity {
			source.feeds = append(source.feeds, v)
		}
	}
	for _, p := range chamber.inside {
		if p.tile == levels.Crystal {
			d.prizes = append(d.prizes, d.spotIn(f, levels.Cell{X: p.at.X, Y: p.at.Y + lane}))
		}
	}
	d.doors += len(chamber.gates)
	d.vaults = append(d.vaults, v)
	d.got.vaults, d.got.holes = d.got.vaults+1, d.got.holes+lane
	return true
}

// linkToStore reports whether a box from the store can be sunk in a hole, and if
// so keeps its way free.
func (d *draft) linkToStore(source *store, hole spot) bool {
	mouth, apron := d.spotIn(source.frame, source.mouth), d.spotIn(source.frame, source.apron())
	h, found := d.findHaul(mouth, apron, hole, planningLimit)
	if found {
		d.keepHaulPassable(mouth, h)
	}
	return found
}

// chambers lists what can lie behind a lane, which comes down onto 0,0. The first is the smallest.
var chambers = []shape{
	{inside: []part{{levels.Cell{}, levels.Crystal}}},
	{inside: []part{{levels.Cell{}, levels.Crystal}}},
	{inside: []part{{levels.Cell{}, levels.Floor}, {levels.Cell{X: 1}, levels.Crystal}}},
	{inside: []part{{levels.Cell{}, levels.Floor}, {levels.Cell{X: 1}, levels.Crystal}, {levels.Cell{X: -1}, levels.Bonus}}},
	{inside: []part{{levels.Cell{}, levels.Floor}, {levels.Cell{X: 1}, levels.Floor}, {levels.Cell{Y: 1}, levels.Floor}, {levels.Cell{X: 1, Y: 1}, levels.Crystal}}},
}

// throughChambers have a one-way door out, since a dead end is death to a hunted player.
var throughChambers = []shape{
	{inside: chambers[0].inside, gates: []part{{levels.Cell{Y: 1}, levels.DoorDown}}, clear: []levels.Cell{{Y: 2}}},
	{inside: chambers[0].inside, gates: []part{{levels.Cell{X: 1}, levels.DoorRight}}, clear: []levels.Cell{{X: 2}}},
}

// vaultShape has its first hole at the origin, and above it room for a box and the player.
func vaultShape(lane int, chamber shape) shape {
	s := shape{gates: []part{{levels.Cell{}, levels.Hole}}, clear: []levels.Cell{{Y: -1}, {Y: -2}}}
	for y := 1; y < lane; y++ {
		s.inside = append(s.inside, part{levels.Cell{Y: y}, levels.Hole})
	}
	behindLane := frame{levels.Cell{Y: lane}, levels.Right, levels.Down}
	for _, p := range chamber.inside {
		s.inside = append(s.inside, part{behindLane.cell(p.at), p.tile})
	}
	for _, p := range chamber.gates {
		s.gates = append(s.gates, part{behindLane.cell(p.at), p.tile})
	}
	for _, at := range chamber.clear {
		s.clear = append(s.clear, behindLane.cell(at))
	}
	return s.walledIn()
}
