package vaults

import (
	"cmp"
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// symmetry is how the floor of an area maps onto itself: flipped left to right, top to bottom, both, or not at all.
type symmetry struct {
	area         plane.Area
	flipX, flipY bool
}

// findSymmetry looks at the floor inside the site's bounds. It overlooks a few cells that differ.
func findSymmetry(s *site.Site) symmetry {
	floor := slices.DeleteFunc(s.Bounds.Cells(), func(c levels.Cell) bool { return !s.Open[s.Cell(c)] })
	area := plane.Around(floor)
	for _, candidate := range []symmetry{{area, true, false}, {area, false, true}, {area, true, true}} {
		unmatched := 0
		for _, cell := range floor {
			if s.IsWall(s.Cell(candidate.image(cell))) {
				unmatched++
			}
		}
		if unmatched <= len(floor)/25 {
			return candidate
		}
	}
	return symmetry{}
}

func (s symmetry) exists() bool { return s.flipX || s.flipY }

func (s symmetry) image(c levels.Cell) levels.Cell {
	if s.flipX {
		c.X = s.area.Min.X + s.area.Max.X - c.X
	}
	if s.flipY {
		c.Y = s.area.Min.Y + s.area.Max.Y - c.Y
	}
	return c
}

func (s symmetry) imageOfPlacement(f canvas.Placement) canvas.Placement {
	origin := s.image(f.Origin)
	imageOfDir := func(d levels.Dir) levels.Dir { return origin.Toward(s.image(f.Origin.Add(d))) }
	return canvas.Placement{Origin: origin, Right: imageOfDir(f.Right), Down: imageOfDir(f.Down)}
}

// centres reports whether a design lies in the middle of the map, to within half a cell.
func (s symmetry) centres(d *design, f canvas.Placement) bool {
	a, b := f.Cell(d.extent.Min), f.Cell(d.extent.Max)
	return plane.Span(a, b).Min.Distance(plane.Span(s.image(a), s.image(b)).Min) <= 1
}

// layout is one try at placing vaults on the map.
type layout struct {
	*site.Draft
	symmetry     symmetry
	designs      []*design
	sparePellets int // How many more pellets may be built over.
	missing      int // How many more vaults are wanted. A pair can take it below zero.
	spotsScored  int // A measure of the work done.

	// The vaults built so far.
	crystals []levels.Cell
	kinds    []kind
}

// arrangement says how vaults keep a symmetric map balanced.
type arrangement int

const (
	anywhere arrangement = iota // One vault, on a map that has no symmetry.
	centred                     // One vault in the middle.
	paired                      // A vault and its mirror image.
)

// add builds a vault of the first kind that fits, or on a symmetric map perhaps a pair of them.
func (l *layout) add(kinds ...kind) bool {
	arrangements := []arrangement{paired, centred}
	if !l.symmetry.exists() {
		arrangements = []arrangement{anywhere}
	} else if l.missing%2 == 1 || kinds[0] == depot && l.OneIn(2) {
		arrangements = []arrangement{centred, paired}
	}
	for _, how := range arrangements {
		for _, k := range kinds {
			for _, s := range l.bestSpots(k, how) {
				if built, ok := l.with(s); ok {
					*l = *built
					return true
				}
			}
		}
	}
	return false
}

// spot is a design with a place for it, or two places for a pair.
type spot struct {
	design *design
	places []canvas.Placement
	score  int
}

// bestSpots returns the spots where a kind of vault fits, the best first. On a large map it looks at a sample of the floor.
func (l *layout) bestSpots(k kind, how arrangement) []spot {
	const mostOrigins, mostSpots = 500, 150
	const designLuck, spotLuck = 20, 8 // Added to scores at random, so that seeds differ.
	origins := dice.Shuffled(l.Dice, l.Site.VacantCells)
	origins = origins[:min(len(origins), mostOrigins)]
	var spots []spot
	for _, d := range l.designs {
		if d.kind != k {
			continue
		}
		luck := l.IntN(designLuck)
		for _, origin := range origins {
			for _, f := range orientations(l.XY(origin)) {
				if how == centred && !l.symmetry.centres(d, f) || !l.fits(d, f) {
					continue
				}
				s := spot{design: d, places: []canvas.Placement{f}}
				if how == paired {
					s.places = append(s.places, l.symmetry.imageOfPlacement(f))
				}
				if (how != paired || l.fits(d, s.places[1])) && l.pelletsUnder(s) <= l.pelletAllowance(s) {
					s.score = l.position(s, l.XY(origins[0])) + l.looks(s) + luck + l.IntN(spotLuck)
					spots = append(spots, s)
				}
			}
		}
	}
	l.spotsScored += len(spots)
	slices.SortStableFunc(spots, func(a, b spot) int { return b.score - a.score })
	return spots[:min(len(spots), mostSpots)]
}

// orientations returns the four turns of a design round its origin, and their mirror images.
func orientations(origin levels.Cell) (places [8]canvas.Placement) {
	for i, right := range levels.Dirs() {
		places[2*i] = canvas.Placement{Origin: origin, Right: right, Down: canvas.TurnedLeft(right)}
		places[2*i+1] = canvas.Placement{Origin: origin, Right: right, Down: canvas.TurnedLeft(right).Reverse()}
	}
	return places
}

// fits reports whether each cell of a design finds what it needs.
func (l *layout) fits(d *design, f canvas.Placement) bool {
	// Off the board counts as wall, but in an arcade level a tunnel may lead there.
	isWall := func(at pushing.Cell) bool { return at != l.Outside && l.IsWall(at) }
	for _, at := range d.access {
		if !l.Open[l.CellIn(f, at)] {
			return false
		}
	}
	for _, part := range d.parts {
		if at := l.CellIn(f, part.At); !l.Vacant(at) && (part.Tile != levels.Wall || !isWall(at)) {
			return false
		}
	}
	return !slices.ContainsFunc(d.oldWalls, func(at levels.Cell) bool { return !isWall(l.CellIn(f, at)) })
}

// pelletsUnder counts the pellets that a spot would build over.
func (l *layout) pelletsUnder(s spot) int {
	pellets := 0
	for _, f := range s.places {
		for _, part := range s.design.parts {
			if l.Tiles[l.CellIn(f, part.At)] == levels.Pellet {
				pellets++
			}
		}
	}
	return pellets
}

// pelletAllowance returns how many pellets a spot may build over, so that enough are left for the smallest vaults after it.
func (l *layout) pelletAllowance(s spot) int {
	const smallestVault = 4
	if s.design.kind == plain || s.design.kind == deadEnd {
		return l.sparePellets
	}
	return max(l.sparePellets-smallestVault*max(l.missing-len(s.places), 0), 0)
}

// position scores a spot by where it lies: far from the start and from other vaults, in balance with
// them, and near a cell that was picked at random.
func (l *layout) position(s spot, picked levels.Cell) int {
	const imbalancePenalty = 50
	crystal, size := s.places[0].Origin, l.Site.Bounds.Size()
	crystals := slices.Clone(l.crystals)
	for _, f := range s.places {
		crystals = append(crystals, f.Origin)
	}
	gap := min((size.Width+size.Height)/4, 2*crystal.Distance(l.XY(l.Start)))
	lean := 0 // How many more crystals lie in one half of a symmetric map than in the other.
	for _, other := range crystals {
		if other != crystal {
			gap = min(gap, crystal.Distance(other))
		}
		lean += cmp.Compare(l.Cell(other), l.Cell(l.symmetry.image(other)))
	}
	score := 2*gap - crystal.Distance(picked)
	if lean < -1 || lean > 1 {
		score -= imbalancePenalty
	}
	if len(s.places) == 1 {
		score -= crystal.Distance(l.symmetry.image(crystal))
	}
	return score
}

// looks scores a spot by how its new walls meet the old ones.
func (l *layout) looks(s spot) int {
	const freeTouches, perTouch, perCorner = 2, 4, 6
	score, touches := 0, 0
	for _, part := range s.design.parts {
		at := l.CellIn(s.places[0], part.At)
		if part.Tile != levels.Wall || l.IsWall(at) {
			continue
		}
		for _, d := range levels.Dirs() {
			ahead, beside := l.Ahead(at, d), l.Ahead(at, canvas.TurnedLeft(d))
			switch {
			case l.IsWall(ahead): // The ends of a wall may join another, but walls side by side merge into a lump.
				touches++
			case !l.IsWall(beside) && l.IsWall(l.Ahead(ahead, canvas.TurnedLeft(d))): // They meet only at a corner.
				score -= perCorner
			}
		}
	}
	return score - perTouch*max(touches-freeTouches, 0) - l.pelletsUnder(s)/(2*len(s.places))
}

// with returns a copy of the layout with a spot's vaults built, unless they would cut off some floor or make a dead end.
func (l *layout) with(s spot) (*layout, bool) {
	built, draft := *l, *l.Draft
	draft.Canvas = l.Clone()
	built.Draft = &draft
	built.sparePellets -= l.pelletsUnder(s)
	for _, f := range s.places {
		if !built.fits(s.design, f) || !built.build(s.design, f) { // The second of a pair may overlap the first.
			return nil, false
		}
		if s.design.kind != shortcut {
			built.crystals = append(slices.Clip(built.crystals), f.Origin)
			built.kinds = append(slices.Clip(built.kinds), s.design.kind)
			built.missing--
		}
	}
	return &built, true
}

// build is the part of with that builds one vault. If it fails, the layout is of no further use.
func (l *layout) build(d *design, f canvas.Placement) bool {
	var pieces []canvas.Piece
	for _, part := range d.parts {
		if at := l.CellIn(f, part.At); !l.IsWall(at) {
			pieces = append(pieces, canvas.Piece{At: at, Tile: f.Tile(part.Tile)})
		}
	}
	if _, built := l.Build(pieces...); !built {
		return false
	}
	for _, at := range d.access {
		l.KeepPassable(l.CellIn(f, at))
	}
	return !slices.ContainsFunc(pieces, func(p canvas.Piece) bool {
		return slices.ContainsFunc(l.Neighbours[p.At][:], l.isDeadEnd)
	})
}

// waysOut counts the steps that lead on from a cell. Pushing a box into a hole is one.
func (l *layout) waysOut(at pushing.Cell) int {
	ways := 0
	for _, d := range levels.Dirs() {
		next := l.Next(at, d)
		if l.Tiles[next].Admits(d) || l.Tiles[next] == levels.Box && l.Tiles[l.Ahead(next, d)] == levels.Hole {
			ways++
		}
	}
	return ways
}

// isDeadEnd reports whether a cell is the end of a blind alley, one or two cells wide.
func (l *layout) isDeadEnd(at pushing.Cell) bool {
	if !l.Open[at] || l.waysOut(at) > 2 {
		return false
	}
	for _, f := range orientations(l.XY(at)) {
		beside := l.Ahead(at, f.Right)
		if l.Open[beside] && l.waysOut(beside) == 2 && l.Open[l.Ahead(at, f.Down)] && l.Open[l.Ahead(beside, f.Down)] {
			return true
		}
	}
	return l.waysOut(at) < 2
}

// risk estimates how easily ghosts can corner the player: it is the sum, over the pellets,
// of the squared distance to the nearest junction.
func (l *layout) risk() int {
	var junctions []pushing.Cell
	for at := range pushing.Cell(l.Len()) {
		if l.Open[at] && l.waysOut(at) > 2 {
			junctions = append(junctions, at)
		}
	}
	risk := 0
	for _, at := range l.Fill(pushing.WalkBack, junctions...) {
		if steps := int(l.Steps[at]); l.Tiles[at].IsPellet() {
			risk += steps * steps
		}
	}
	return risk
}
