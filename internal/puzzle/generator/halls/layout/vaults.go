package layout

import (
	"context"
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

const mostHolesInLine = 3

// VaultRequest asks for vaults: crystals that each lie behind a line of holes.
type VaultRequest struct {
	Vaults, Holes int
	MostVaults    int
	Doors         int // While the board has fewer one-way doors than this, vaults get one.
}

// BuildVaults shares the vaults and their holes out among the depot rooms, and builds each where that room's boxes
// can reach it.
func (l *Layout) BuildVaults(ctx context.Context, d *site.Draft, request VaultRequest) {
	for i, source := range l.DepotRooms {
		for _, length := range holesPerVault(d, share(request.Vaults, len(l.DepotRooms), i), share(request.Holes, len(l.DepotRooms), i)) {
			if ctx.Err() == nil && len(source.Targets) < source.capacity {
				l.buildVault(d, length, source, request.Doors)
			}
		}
	}
	// The remaining vaults may lie anywhere, since lone boxes will be put near them.
	const mostFailures = 2
	for failures := 0; failures < mostFailures && ctx.Err() == nil; {
		built, holes := l.CountVaults()
		holes = request.Holes - holes
		vaults := max(request.Vaults-built, (holes+mostHolesInLine-1)/mostHolesInLine)
		if vaults <= 0 || built == request.MostVaults {
			break
		}
		if !l.buildVault(d, holesPerVault(d, vaults, holes)[0], nil, request.Doors) {
			failures++
		}
	}
}

// CountVaults counts the vaults that still have a hole, and all their holes.
func (l *Layout) CountVaults() (vaults, holes int) {
	for _, v := range l.Vaults {
		vaults += min(len(v.Holes), 1)
		holes += len(v.Holes)
	}
	return vaults, holes
}

// holesPerVault shares holes out among vaults at random. The largest share comes first, so that it is built while
// there is most room.
func holesPerVault(d *site.Draft, vaults, holes int) []int {
	lengths := slices.Repeat([]int{1}, vaults)
	for spare := min(holes, vaults*mostHolesInLine) - vaults; spare > 0; {
		if i := d.IntN(vaults); lengths[i] < mostHolesInLine {
			lengths[i]++
			spare--
		}
	}
	slices.Sort(lengths)
	slices.Reverse(lengths)
	return lengths
}

// buildVault builds a vault for the boxes of source, which may be nil. After two failures it tries the smallest
// chamber, and after two more a shorter line of holes.
func (l *Layout) buildVault(d *site.Draft, length int, source *DepotRoom, doors int) bool {
	const variedTries, plainTries = 2, 2
	others := lists.Map(l.Vaults, func(v *site.HoleLine) levels.Cell { return d.XY(v.Approach) })
	for try := 0; length > 0; try++ {
		chamber := chambers[0]
		switch {
		case try < variedTries && (l.Doors.Placed < doors || d.Site.HasChasers):
			chamber = chambersWithDoor[try]
		case try < variedTries:
			chamber = dice.Pick(d.Dice, chambers)
		}
		area := d.Site.Screenful(d.AwayFrom(others))
		if source != nil {
			area = source.vaultArea(d.Site, try == 0)
		}
		if l.placeVault(d, length, chamber, source, area) {
			return true
		}
		if try+1 >= variedTries+plainTries {
			length--
		}
	}
	return false
}

func (l *Layout) placeVault(d *site.Draft, length int, chamber canvas.Shape, source *DepotRoom, area plane.Area) bool {
	f, placed := d.Place(d.Dice, vaultShape(length, chamber), area, func(f canvas.Placement) bool {
		return source == nil || source.reserveHaul(d, d.Cell(f.Origin))
	})
	if !placed {
		return false
	}
	v := &site.HoleLine{Approach: d.CellIn(f, levels.Cell{Y: -1})}
	for y := range length {
		v.Holes = append(v.Holes, d.CellIn(f, levels.Cell{Y: y}))
		if source != nil && len(source.Targets) < source.capacity {
			source.Targets = append(source.Targets, v)
		}
	}
	for _, p := range chamber.Inside {
		if p.Tile == levels.Crystal {
			d.Crystals = append(d.Crystals, d.CellIn(f, levels.Cell{X: p.At.X, Y: p.At.Y + length}))
		}
	}
	l.Doors.Placed += len(chamber.Openings)
	l.Vaults = append(l.Vaults, v)
	return true
}

// chambers lists the rooms that can lie behind a line of holes, which leads down to 0,0. The first is the smallest,
// and is listed twice to make it more likely.
var chambers = []canvas.Shape{
	{Inside: []canvas.Part{part(0, 0, levels.Crystal)}},
	{Inside: []canvas.Part{part(0, 0, levels.Crystal)}},
	{Inside: []canvas.Part{part(0, 0, levels.Floor), part(1, 0, levels.Crystal)}},
	{Inside: []canvas.Part{part(0, 0, levels.Floor), part(1, 0, levels.Crystal), part(-1, 0, levels.Bonus)}},
	{Inside: []canvas.Part{part(0, 0, levels.Floor), part(1, 0, levels.Floor), part(0, 1, levels.Floor), part(1, 1, levels.Crystal)}},
}

func part(x, y int, tile levels.Tile) canvas.Part {
	return canvas.Part{At: levels.Cell{X: x, Y: y}, Tile: tile}
}

// chambersWithDoor have a one-way door out, since a player who is chased into a dead end is caught.
var chambersWithDoor = []canvas.Shape{
	{Inside: chambers[0].Inside, Openings: []canvas.Part{part(0, 1, levels.DoorDown)}, Access: []levels.Cell{{Y: 2}}},
	{Inside: chambers[0].Inside, Openings: []canvas.Part{part(1, 0, levels.DoorRight)}, Access: []levels.Cell{{X: 2}}},
}

// vaultShape has its first hole at the origin, and above it room for a box and the player.
func vaultShape(length int, chamber canvas.Shape) canvas.Shape {
	s := canvas.Shape{Openings: []canvas.Part{part(0, 0, levels.Hole)}, Access: []levels.Cell{{Y: -1}, {Y: -2}}}
	for y := 1; y < length; y++ {
		s.Inside = append(s.Inside, part(0, y, levels.Hole))
	}
	behindHoles := canvas.Placement{Origin: levels.Cell{Y: length}, Right: levels.Right, Down: levels.Down}
	moved := func(p canvas.Part) canvas.Part { return canvas.Part{At: behindHoles.Cell(p.At), Tile: p.Tile} }
	s.Inside = append(s.Inside, lists.Map(chamber.Inside, moved)...)
	s.Openings = append(s.Openings, lists.Map(chamber.Openings, moved)...)
	s.Access = append(s.Access, lists.Map(chamber.Access, behindHoles.Cell)...)
	return s.WalledIn()
}
