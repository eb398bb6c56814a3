package layout

import (
	"context"
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

const longestLane = 3

// VaultOrder asks for vaults: protected crystals, each at the end of a lane of holes.
type VaultOrder struct {
	Vaults, Holes int
	MostVaults    int
	Doors         int // While the board has fewer, a vault gets one.
}

// BuildVaults shares the crystals and their holes out among the stores, and
// builds each vault where the boxes of its store can get to it.
func (l *Layout) BuildVaults(ctx context.Context, d *site.Draft, order VaultOrder) {
	for i, source := range l.Stores {
		for _, lane := range lanes(d, share(order.Vaults, len(l.Stores), i), share(order.Holes, len(l.Stores), i)) {
			if ctx.Err() == nil && len(source.Feeds) < source.capacity {
				l.buildVault(d, lane, source, order.Doors)
			}
		}
	}
	// The rest may lie anywhere, since their boxes are put near them.
	const mostFailures = 2
	for failures := 0; failures < mostFailures && ctx.Err() == nil; {
		built, holes := l.CountVaults()
		holes = order.Holes - holes
		vaults := max(order.Vaults-built, (holes+longestLane-1)/longestLane)
		if vaults <= 0 || built == order.MostVaults {
			break
		}
		if !l.buildVault(d, lanes(d, vaults, holes)[0], nil, order.Doors) {
			failures++
		}
	}
}

// CountVaults counts the vaults that have holes, and those.
func (l *Layout) CountVaults() (vaults, holes int) {
	for _, v := range l.Vaults {
		vaults, holes = vaults+min(len(v.Holes), 1), holes+len(v.Holes)
	}
	return vaults, holes
}

// lanes deals holes out to vaults, the longest lane first while there is most room.
func lanes(d *site.Draft, vaults, holes int) []int {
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
func (l *Layout) buildVault(d *site.Draft, lane int, source *Store, doors int) bool {
	const fancyTries, plainTries = 2, 2
	var others []levels.Cell
	for _, v := range l.Vaults {
		others = append(others, d.XY(v.Runway))
	}
	for try := 0; lane > 0; try++ {
		chamber := chambers[0]
		switch {
		case try < fancyTries && (l.Doors.Placed < doors || d.Site.Hunted):
			chamber = throughChambers[try]
		case try < fancyTries:
			chamber = dice.Pick(d.Dice, chambers)
		}
		area := d.Site.Screenful(d.AwayFrom(others))
		if source != nil {
			area = source.surroundings(d.Site, try == 0)
		}
		if l.placeVault(d, lane, chamber, source, area) {
			return true
		}
		if try+1 >= fancyTries+plainTries {
			lane--
		}
	}
	return false
}

func (l *Layout) placeVault(d *site.Draft, lane int, chamber canvas.Shape, source *Store, area plane.Area) bool {
	f, placed := d.Place(d.Dice, vaultShape(lane, chamber), area, func(f canvas.Frame) bool {
		return source == nil || source.link(d, d.Cell(f.Origin))
	})
	if !placed {
		return false
	}
	v := &site.Lane{Runway: d.CellIn(f, levels.Cell{Y: -1})}
	for y := range lane {
		v.Holes = append(v.Holes, d.CellIn(f, levels.Cell{Y: y}))
		if source != nil && len(source.Feeds) < source.capacity {
			source.Feeds = append(source.Feeds, v)
		}
	}
	for _, p := range chamber.Inside {
		if p.Tile == levels.Crystal {
			d.Prizes = append(d.Prizes, d.CellIn(f, levels.Cell{X: p.At.X, Y: p.At.Y + lane}))
		}
	}
	l.Doors.Placed += len(chamber.Gates)
	l.Vaults = append(l.Vaults, v)
	return true
}

// chambers lists what can lie behind a lane, which comes down onto 0,0. The first is the smallest.
var chambers = []canvas.Shape{
	{Inside: []canvas.Part{{At: levels.Cell{}, Tile: levels.Crystal}}},
	{Inside: []canvas.Part{{At: levels.Cell{}, Tile: levels.Crystal}}},
	{Inside: []canvas.Part{{At: levels.Cell{}, Tile: levels.Floor}, {At: levels.Cell{X: 1}, Tile: levels.Crystal}}},
	{Inside: []canvas.Part{{At: levels.Cell{}, Tile: levels.Floor}, {At: levels.Cell{X: 1}, Tile: levels.Crystal}, {At: levels.Cell{X: -1}, Tile: levels.Bonus}}},
	{Inside: []canvas.Part{{At: levels.Cell{}, Tile: levels.Floor}, {At: levels.Cell{X: 1}, Tile: levels.Floor}, {At: levels.Cell{Y: 1}, Tile: levels.Floor}, {At: levels.Cell{X: 1, Y: 1}, Tile: levels.Crystal}}},
}

// throughChambers have a one-way door out, since a dead end is death to a hunted player.
var throughChambers = []canvas.Shape{
	{Inside: chambers[0].Inside, Gates: []canvas.Part{{At: levels.Cell{Y: 1}, Tile: levels.DoorDown}}, Clear: []levels.Cell{{Y: 2}}},
	{Inside: chambers[0].Inside, Gates: []canvas.Part{{At: levels.Cell{X: 1}, Tile: levels.DoorRight}}, Clear: []levels.Cell{{X: 2}}},
}

// vaultShape has its first hole at the origin, and above it room for a box and the player.
func vaultShape(lane int, chamber canvas.Shape) canvas.Shape {
	s := canvas.Shape{Gates: []canvas.Part{{At: levels.Cell{}, Tile: levels.Hole}}, Clear: []levels.Cell{{Y: -1}, {Y: -2}}}
	for y := 1; y < lane; y++ {
		s.Inside = append(s.Inside, canvas.Part{At: levels.Cell{Y: y}, Tile: levels.Hole})
	}
	behindLane := canvas.Frame{Origin: levels.Cell{Y: lane}, Right: levels.Right, Down: levels.Down}
	for _, p := range chamber.Inside {
		s.Inside = append(s.Inside, canvas.Part{At: behindLane.Cell(p.At), Tile: p.Tile})
	}
	for _, p := range chamber.Gates {
		s.Gates = append(s.Gates, canvas.Part{At: behindLane.Cell(p.At), Tile: p.Tile})
	}
	for _, at := range chamber.Clear {
		s.Clear = append(s.Clear, behindLane.Cell(at))
	}
	return s.WalledIn()
}
