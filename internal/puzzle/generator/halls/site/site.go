// Package site surveys an author's map, or a blank one, for what may be built on it.
package site

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/spec"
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
	Level  *levels.Level
	Bounds plane.Area
	Plots  []pushing.Cell // The vacant cells.
	Start  pushing.Cell   // Off the board if the player is still to be placed.
	quota  int            // How many of the author's own crystals are required.

	Walkthrough Walkthrough
	Adopted     []Lane // The author's holes that need a box.

	Empty     bool // It has no walls inside its edge, so it can take an outline.
	NeedsExit bool
	Hunted    bool // Ghosts will follow the player about.
}

// Lane is a straight line of holes.
type Lane struct {
	Holes  []pushing.Cell // From the outside in.
	Runway pushing.Cell   // Where a box stands before it goes in.
	Fed    int            // How many of its holes have a box.
}

// Survey returns the site for building inside the bounds.
func Survey(ctx context.Context, level *levels.Level, bounds plane.Area) (*Site, error) {
	s := &Site{Level: level, Bounds: bounds}
	s.Terrain = pushing.NewGrid(level).AllWalls()
	for cell, tile := range level.Cells() {
		if s.Tiles[s.Cell(cell)] = tile; tile == levels.Player {
			s.Tiles[s.Cell(cell)] = levels.Floor
		}
	}
	s.Claims = make([]canvas.Claim, s.Len())
	s.quota = min(level.Quota(), len(level.Find(levels.Crystal)))
	walls, whole := level.Find(levels.Wall), plane.Whole(level.Size())
	s.Empty = bounds == whole && spec.CheckSize(level.Size()) == nil && !slices.ContainsFunc(walls, whole.Grown(-1).Contains)
	// An arcade maze is won by its pellets, and an exit would change that.
	s.NeedsExit = !slices.Contains(s.Tiles, levels.Exit) && (level.Mode == levels.Puzzle || !slices.ContainsFunc(s.Tiles, levels.Tile.IsPellet))
	for i := range level.Ghosts {
		s.Hunted = s.Hunted || ghosts.KindOf(level, i).Name != levels.Patrol
	}
	commons, err := s.findCommons(ctx)
	if err != nil {
		return nil, err
	}
	s.stakeOut(commons)
	if s.Start != s.Outside {
		s.keepWalkthroughClear()
	}
	s.keepClear(len(walls) > 0 || !s.Empty) // A blank map's open edges are no tunnels that anyone meant.
	s.Routes = canvas.NewRouteGuard(level)
	s.Plots = slices.DeleteFunc(commons, func(at pushing.Cell) bool { return !s.Vacant(at) })
	if len(s.Plots) == 0 {
		return nil, ErrNoRoom
	}
	slices.Sort(s.Plots)
	return s, nil
}

// findCommons returns the floor to build on. It settles the player's start too,
// unless that can wait for the last pass.
func (s *Site) findCommons(ctx context.Context) ([]pushing.Cell, error) {
	var region []pushing.Cell
	start, hasPlayer := s.Level.Start()
	if s.Start = s.Cell(start); hasPlayer {
		region = slices.Clone(s.FillReturnable(s.Start))
	} else {
		var selected []pushing.Cell
		for cell := range s.Bounds.All() {
			selected = append(selected, s.Cell(cell))
		}
		if region = s.largestRegion(selected); len(region) == 0 {
			return nil, ErrNoRoom
		}
		s.Start = region[0]
	}
	if err := s.checkLevel(); err != nil {
		return nil, err
	}
	switch {
	case s.needsWalkthrough(region):
		if err := s.findWalkthrough(ctx, region); err != nil {
			return nil, err
		}
	case !hasPlayer:
		s.Start = s.Outside
		return region, nil
	case !slices.Contains(s.Tiles, levels.Exit):
		s.strollToRoom()
	}
	s.Walkthrough.StartRegion = region
	return s.pauseWalkthrough(), nil
}

// largestRegion returns the region with most room among those of the given cells.
// Its first cell is free to stand on.
func (s *Site) largestRegion(among []pushing.Cell) []pushing.Cell {
	var largest []pushing.Cell
	mostRoom, unseen := 0, s.Terrain
	unseen.Open = slices.Repeat([]bool{true}, s.Len())
	for _, at := range among {
		if !unseen.Open[at] || !s.buildable(at) || s.haunted(at) {
			continue
		}
		region := unseen.FillReturnable(at)
		for _, member := range region {
			unseen.Open[member] = false
		}
		if room := s.roomIn(region); room > mostRoom {
			largest, mostRoom = slices.Clone(region), room
		}
	}
	return largest
}

func (s *Site) haunted(at pushing.Cell) bool {
	return slices.ContainsFunc(s.Level.Ghosts, func(g levels.Ghost) bool { return s.Cell(g.Start) == at })
}

func (s *Site) buildable(at pushing.Cell) bool {
	cell := s.XY(at)
	tile := s.Level.Tile(cell)
	return s.Bounds.Contains(cell) && (tile == levels.Floor || tile == levels.Pellet)
}

func (s *Site) roomIn(region []pushing.Cell) int {
	room := 0
	for _, at := range region {
		if s.buildable(at) {
			room++
		}
	}
	return room
}

// checkLevel reports a problem that filling would not mend, as it does a missing
// player or a lack of goals.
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

// stakeOut opens the commons, and in them the floor that may be built on.
func (s *Site) stakeOut(commons []pushing.Cell) {
	s.Open = make([]bool, s.Len())
	for _, at := range commons {
		s.Open[at] = true
		if s.buildable(at) {
			s.Claims[at] = canvas.Unclaimed
		}
	}
	for _, lane := range s.Adopted {
		for _, near := range s.Neighbours[lane.Runway][:] {
			s.KeepPassable(near)
		}
	}
}
