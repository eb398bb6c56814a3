// Package site works out what may be built on in an author's map, or in a blank one.
//
// Survey returns a Site: a canvas on which the ghosts' homes and routes, the tunnels, and the cells round exits,
// boxes, holes and doors are claimed. If the author has begun a puzzle, the solver solves it and the cells of that
// solution are claimed too. Each try at a board is a Draft, which builds on a copy of the site's canvas.
package site

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// The reasons for refusing a map.
var (
	ErrNoRoom = errors.New("there is no room for a protected crystal: it takes four cells of floor or pellets in a line, " +
		"in the player's reach and clear of ghosts' homes, routes, tunnels and the ways of the map's own boxes")
	ErrFlawed     = errors.New("the map has a problem that filling can't mend")
	ErrUnwinnable = errors.New("the map can't be won as it stands, and more boxes would not help: mend it first")
	ErrUnproved   = errors.New("found no way to win the map as it stands, so nothing added to it could be proved")
)

// Site is the author's map, with what may be built on it. All drafts start from it.
type Site struct {
	canvas.Canvas
	Level       *levels.Level
	Bounds      plane.Area
	VacantCells []pushing.Cell // The open floor that may be built on.
	Start       pushing.Cell   // Outside if the player is still to be placed.
	quota       int            // How many of the author's own crystals are required.

	AuthorSolution    AuthorSolution
	HolesWithoutBoxes []HoleLine // The author's holes for which the generator must add boxes.

	Blank      bool // It has no walls inside its edge, so the generator may shape its outline.
	NeedsExit  bool
	HasChasers bool // Some ghost is not a patrol.
}

// HoleLine is a straight line of holes, which boxes are pushed into from one end.
type HoleLine struct {
	Holes       []pushing.Cell // From the outside in.
	Approach    pushing.Cell   // The floor in front of the first hole.
	BoxesPlaced int            // For its holes, so far.
}

// Survey returns the site for building inside the bounds.
func Survey(ctx context.Context, level *levels.Level, bounds plane.Area) (*Site, error) {
	s := &Site{Level: level, Bounds: bounds}
	s.Terrain = pushing.NewGrid(level).AllWalls()
	for cell, tile := range level.Cells() {
		if tile == levels.Player {
			tile = levels.Floor
		}
		s.Tiles[s.Cell(cell)] = tile
	}
	s.Claims = make([]canvas.Claim, s.Len())
	s.quota = min(level.Quota(), len(level.Find(levels.Crystal)))
	walls, whole := level.Find(levels.Wall), plane.Whole(level.Size())
	s.Blank = bounds == whole && spec.CheckSize(level.Size()) == nil && !slices.ContainsFunc(walls, whole.Grown(-1).Contains)
	// An arcade maze is won by its pellets, and an exit would change that.
	wonByPellets := level.Mode != levels.Puzzle && slices.ContainsFunc(s.Tiles, levels.Tile.IsPellet)
	s.NeedsExit = !wonByPellets && !slices.Contains(s.Tiles, levels.Exit)
	for i := range level.Ghosts {
		s.HasChasers = s.HasChasers || ghosts.KindOf(level, i).Name != levels.Patrol
	}
	floor, err := s.findOpenFloor(ctx)
	if err != nil {
		return nil, err
	}
	s.markOpenFloor(floor)
	if s.Start != s.Outside {
		s.keepSolutionClear()
	}
	s.keepClear(len(walls) > 0 || !s.Blank) // The open edges of a map with no walls are not meant as tunnels.
	s.Routes = canvas.NewRouteGuard(level)
	s.VacantCells = slices.DeleteFunc(floor, func(at pushing.Cell) bool { return !s.Vacant(at) })
	if len(s.VacantCells) == 0 {
		return nil, ErrNoRoom
	}
	slices.Sort(s.VacantCells)
	return s, nil
}

// findOpenFloor returns the floor to build on. It also sets Start: to the author's player, to where a solution of the
// author's puzzle begins, or to Outside if the player can be placed last.
func (s *Site) findOpenFloor(ctx context.Context) ([]pushing.Cell, error) {
	var region []pushing.Cell
	start, hasPlayer := s.Level.Start()
	if s.Start = s.Cell(start); hasPlayer {
		region = s.FillReturnable(s.Start)
	} else {
		if region = s.largestRegion(lists.Map(s.Bounds.Cells(), s.Cell)); len(region) == 0 {
			return nil, ErrNoRoom
		}
		s.Start = region[0]
	}
	if err := s.checkLevel(); err != nil {
		return nil, err
	}
	switch {
	case s.needsSolving(region):
		if err := s.solveAuthorsMap(ctx, region); err != nil {
			return nil, err
		}
	case !hasPlayer:
		s.Start = s.Outside
		return region, nil
	case !slices.Contains(s.Tiles, levels.Exit):
		s.walkToLargestRegion()
	}
	s.AuthorSolution.StartRegion = region
	return s.choosePause(), nil
}

// largestRegion returns, of the regions that hold any of the given cells, the one with most cells to build on. A
// region is the floor that the player can walk to and come back from. Its first cell is free to stand on.
func (s *Site) largestRegion(among []pushing.Cell) []pushing.Cell {
	var largest []pushing.Cell
	mostRoom, unseen := 0, s.Terrain
	unseen.Open = slices.Repeat([]bool{true}, s.Len())
	for _, at := range among {
		if !unseen.Open[at] || !s.buildable(at) || s.hasGhost(at) {
			continue
		}
		region := unseen.FillReturnable(at)
		for _, member := range region {
			unseen.Open[member] = false
		}
		if room := lists.Count(region, s.buildable); room > mostRoom {
			largest, mostRoom = region, room
		}
	}
	return largest
}

func (s *Site) hasGhost(at pushing.Cell) bool {
	return slices.ContainsFunc(s.Level.Ghosts, func(g levels.Ghost) bool { return s.Cell(g.Start) == at })
}

func (s *Site) buildable(at pushing.Cell) bool {
	cell := s.XY(at)
	tile := s.Level.Tile(cell)
	return s.Bounds.Contains(cell) && (tile == levels.Floor || tile == levels.Pellet)
}

// checkLevel returns the map's first problem, other than a missing player or a lack of goals, which filling mends.
func (s *Site) checkLevel() error {
	free := s.Fill(pushing.Walk, s.Start)[1:]
	mended := s.Level.Clone()
	mended.SetTile(s.XY(s.Start), levels.Player)
	mended.RequiredCrystals = levels.Number{Value: s.quota, Given: true}
	if s.quota == 0 && !slices.Contains(s.Tiles, levels.Exit) && !slices.ContainsFunc(s.Tiles, levels.Tile.IsPellet) {
		if len(free) == 0 {
			return ErrNoRoom
		}
		mended.SetTile(s.XY(free[0]), levels.Pellet)
	}
	if problems := mended.Check(ghosts.Names()).Problems; len(problems) > 0 {
		return fmt.Errorf("%w: %s", ErrFlawed, problems[0].Message)
	}
	return nil
}

// markOpenFloor marks some cells as the open floor, and those of them that may be built on as unclaimed.
func (s *Site) markOpenFloor(floor []pushing.Cell) {
	s.Open = make([]bool, s.Len())
	for _, at := range floor {
		s.Open[at] = true
		if s.buildable(at) {
			s.Claims[at] = canvas.Unclaimed
		}
	}
	for _, line := range s.HolesWithoutBoxes {
		s.KeepPassable(s.Neighbours[line.Approach][:]...)
	}
}

// keepClear claims the floor that the author's exits, boxes, holes, doors, ghosts and tunnels need. It is still open
// floor, so nothing that is built can cut it off.
func (s *Site) keepClear(tunnels bool) {
	for cell, tile := range s.Level.Cells() {
		at := s.Cell(cell)
		if plain := pushing.Plain(tile); tile != levels.Wall && plain != levels.Floor && !plain.IsGoal() { // Exits, boxes, holes and doors.
			s.takeAll(s.Neighbours[at][:])
		}
		for _, d := range levels.Dirs() {
			if across := s.Next(at, d); tunnels && across != s.Ahead(at, d) && pushing.StandsOn(tile) && !s.IsWall(across) {
				s.keepTunnelClear(at, d.Reverse())
			}
		}
	}
	for i, ghost := range s.Level.Ghosts {
		s.takeAll(s.homeOf(s.Cell(ghost.Start)))
		s.takeAll(lists.Map(ghosts.Route(s.Level, i), s.Cell))
	}
}

func (s *Site) takeAll(cells []pushing.Cell) {
	for _, at := range cells {
		s.Claims[at] = canvas.Taken
	}
}

// keepTunnelClear claims a tunnel from the edge of the map inwards, up to and including the first junction.
func (s *Site) keepTunnelClear(at pushing.Cell, inward levels.Dir) {
	for ; !s.IsWall(at); at = s.Ahead(at, inward) {
		s.Claims[at] = canvas.Taken
		if side := canvas.TurnedLeft(inward); !s.IsWall(s.Ahead(at, side)) || !s.IsWall(s.Ahead(at, side.Reverse())) {
			return
		}
	}
}

// homeOf returns a ghost's home: the cells nearest its start and, in an arcade maze, the patch of floor without
// pellets round it, with that patch's neighbours. A patch too large to be a pen is left out.
func (s *Site) homeOf(start pushing.Cell) []pushing.Cell {
	const cellsNearby = 13
	largestHome := min(80, s.Size.Area()/4)
	bare := s.Terrain
	bare.Open = nil
	nearby := slices.Clone(bare.Nearest(pushing.GhostWalk, cellsNearby, start))
	if s.Level.Mode == levels.Puzzle {
		return nearby
	}
	bare.Open = lists.Map(bare.Tiles, func(tile levels.Tile) bool { return !tile.IsPellet() })
	patch := bare.Nearest(pushing.GhostWalk, largestHome+1, start)
	if len(patch) > largestHome {
		return nearby
	}
	home := slices.Concat(nearby, patch)
	for _, at := range patch {
		home = append(home, s.Neighbours[at][:]...)
	}
	return home
}
