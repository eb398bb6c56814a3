package vaults

import (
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

func (s symmetry) imageOfFrame(f canvas.Frame) canvas.Frame {
	origin := s.image(f.Origin)
	imageOfDir := func(d levels.Dir) levels.Dir { return origin.Toward(s.image(f.Origin.Add(d))) }
	return canvas.Frame{Origin: origin, Right: imageOfDir(f.Right), Down: imageOfDir(f.Down)}
}

// centres reports whether a design lies in the middle of the map, to within half a cell.
func (s symmetry) centres(d *design, f canvas.Frame) bool {
	a, b := f.Cell(d.extent.Min), f.Cell(d.extent.Max)
	return plane.Span(a, b).Min.Distance(plane.Span(s.image(a), s.image(b)).Min) <= 1
}

// layout is one try at placing vaults on the map.
type layout struct {
	*site.Draft
	symmetry     symmetry
	designs      []*design
	sparePellets int    // How many more pellets may be built over.
	missing      int    // How many more vaults are wanted.
	kinds        []kind // Of the vaults built.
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
	} else if l.missing%2 == 1 || kinds[0] == depot {
		arrangements = []arrangement{centred, paired}
	}
	for _, how := range arrangements {
		for _, k := range kinds {
			if slices.ContainsFunc(l.bestSpots(k, how), l.build) {
				return true
			}
		}
	}
	return false
}

// spot is a design with a place for it, or two places for a pair.
type spot struct {
	design *design
	frames []canvas.Frame
	score  int
}

// bestSpots returns the spots where a kind of vault fits, the best first. On a large map it looks at a sample of the floor.
func (l *layout) bestSpots(k kind, how arrangement) []spot {
	const mostOrigins, mostSpots = 500, 150
	const designLuck, spotLuck = 12, 6 // Added to scores at random, so that seeds differ.
	origins := dice.Shuffled(l.Dice, l.Site.Plots)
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
				s := spot{design: d, frames: []canvas.Frame{f}}
				if how == paired {
					s.frames = append(s.frames, l.symmetry.imageOfFrame(f))
				}
				if (how != paired || l.fits(d, s.frames[1])) && l.affords(s) {
					s.score = l.score(s) + luck + l.IntN(spotLuck)
					spots = append(spots, s)
				}
			}
		}
	}
	slices.SortStableFunc(spots, func(a, b spot) int { return b.score - a.score })
	return spots[:min(len(spots), mostSpots)]
}

// orientations returns the four turns of a frame, and their mirror images.
func orientations(origin levels.Cell) (frames [8]canvas.Frame) {
	for i, right := range levels.Dirs() {
		frames[2*i] = canvas.Frame{Origin: origin, Right: right, Down: canvas.Turned(right)}
		frames[2*i+1] = canvas.Frame{Origin: origin, Right: right, Down: canvas.Turned(right).Reverse()}
	}
	return frames
}

// fits reports whether each cell of a design finds what it needs.
func (l *layout) fits(d *design, f canvas.Frame) bool {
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
	for _, f := range s.frames {
		for _, part := range s.design.parts {
			if l.Tiles[l.CellIn(f, part.At)] == levels.Pellet {
				pellets++
			}
		}
	}
	return pellets
}

func (l *layout) affords(s spot) bool { return l.pelletsUnder(s) <= l.sparePellets }

// score favours spots that lie far from the start and from other vaults, and that use the map's own walls.
func (l *layout) score(s spot) int {
	const cornerPenalty = 6
	f, size := s.frames[0], l.Site.Bounds.Size()
	gap := min((size.Width+size.Height)/4, 2*f.Origin.Distance(l.XY(l.Start)))
	for _, crystal := range l.Prizes {
		gap = min(gap, f.Origin.Distance(l.XY(crystal)))
	}
	for _, image := range s.frames[1:] {
		gap = min(gap, f.Origin.Distance(image.Origin))
	}
	score := 2 * gap
	for _, part := range s.design.parts {
		at := l.CellIn(f, part.At)
		if l.IsWall(at) {
			continue
		}
		score--
		for _, d := range levels.Dirs() {
			// A new wall that meets an old one only at a corner looks like an accident.
			ahead, beside := l.Ahead(at, d), l.Ahead(at, canvas.Turned(d))
			if part.Tile == levels.Wall && l.Open[ahead] && l.Open[beside] && l.IsWall(l.Ahead(ahead, canvas.Turned(d))) {
				score -= cornerPenalty
			}
		}
	}
	return score
}

// build builds the vaults of a spot. It changes nothing if they would cut off some floor or make a dead end.
func (l *layout) build(s spot) bool {
	pellets, before := l.pelletsUnder(s), l.Clone()
	for _, f := range s.frames {
		if !l.fits(s.design, f) || !l.buildOne(s.design, f) { // The second of a pair may overlap the first.
			l.Canvas = before
			return false
		}
	}
	for _, f := range s.frames {
		l.Prizes = append(l.Prizes, l.Cell(f.Origin))
		l.kinds = append(l.kinds, s.design.kind)
	}
	l.sparePellets -= pellets
	l.missing -= len(s.frames)
	return true
}

func (l *layout) buildOne(d *design, f canvas.Frame) bool {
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

// isDeadEnd reports whether a cell outside the vaults has only one way out. Pushing a box into a hole is a way out.
func (l *layout) isDeadEnd(at pushing.Cell) bool {
	ways := 0
	for _, d := range levels.Dirs() {
		next := l.Next(at, d)
		if l.Tiles[next].Admits(d) || l.Tiles[next] == levels.Box && l.Tiles[l.Ahead(next, d)] == levels.Hole {
			ways++
		}
	}
	return l.Open[at] && ways < 2
}
