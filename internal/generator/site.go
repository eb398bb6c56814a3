package generator

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/plane"
	"pacmaze/levels"
)

var errFlawed = errors.New("the map has a problem that filling can't mend")

// site is the author's map, with what may be built on it. All drafts start from it.
type site struct {
	canvas
	level  *levels.Level
	bounds plane.Area
	plots  []spot // The vacant spots.
	start  spot   // Off the board if the player is still to be placed.
	quota  int    // How many of the author's own crystals are required.

	errand  errand
	adopted []vault // The author's holes that need a box.

	empty     bool // It has no walls inside its edge, so it can take an outline.
	needsExit bool
	hunted    bool // Ghosts will follow the player about.
}

func survey(ctx context.Context, level *levels.Level, bounds plane.Area) (*site, error) {
	s := &site{canvas: canvas{grid: newGrid(level)}, level: level, bounds: bounds}
	s.claims = make([]claim, len(s.tiles))
	s.quota = min(level.Quota(), len(level.Find(levels.Crystal)))
	walls, whole := level.Find(levels.Wall), plane.Whole(level.Size())
	s.empty = bounds == whole && CheckSize(level.Size()) == nil && !slices.ContainsFunc(walls, whole.Grown(-1).Contains)
	// An arcade maze is won by its pellets, and an exit would change that.
	s.needsExit = !slices.Contains(s.tiles, levels.Exit) && (level.Mode == levels.Puzzle || !slices.ContainsFunc(s.tiles, isPellet))
	for i := range level.Ghosts {
		s.hunted = s.hunted || ghosts.KindOf(level, i).Name != levels.Patrol
	}
	commons, err := s.findCommons(ctx)
	if err != nil {
		return nil, err
	}
	s.stakeOut(commons)
	if s.start != s.offBoard() {
		s.keepErrandClear()
	}
	s.keepClear(len(walls) > 0 || !s.empty) // A blank map's open edges are no tunnels that anyone meant.
	s.routes = newRouteGuard(level)
	s.plots = slices.DeleteFunc(commons, func(at spot) bool { return !s.vacant(at) })
	if len(s.plots) == 0 {
		return nil, errNoRoom
	}
	slices.Sort(s.plots)
	return s, nil
}

// findCommons returns the floor to build on. It settles the player's start too,
// unless that can wait for the last pass.
func (s *site) findCommons(ctx context.Context) ([]spot, error) {
	var region []spot
	start, hasPlayer := s.level.Start()
	if s.start = s.spot(start); hasPlayer {
		region = s.region(s.start)
	} else {
		var selected []spot
		for cell := range s.bounds.All() {
			selected = append(selected, s.spot(cell))
		}
		if region = s.largestRegion(selected); len(region) == 0 {
			return nil, errNoRoom
		}
		s.start = region[0]
	}
	if err := s.checkLevel(); err != nil {
		return nil, err
	}
	switch {
	case s.needsErrand(region):
		if err := s.findErrand(ctx, region); err != nil {
			return nil, err
		}
	case !hasPlayer:
		s.start = s.offBoard()
		return region, nil
	case !slices.Contains(s.tiles, levels.Exit):
		s.strollToRoom()
	}
	s.errand.startRegion = region
	return s.pauseErrand(), nil
}

// largestRegion returns the region with most room among those of the given spots.
// Its first spot is free to stand on.
func (s *site) largestRegion(among []spot) []spot {
	var largest []spot
	mostRoom, unseen := 0, s.unfenced()
	for _, at := range among {
		if !unseen.open[at] || !s.buildable(at) || s.haunted(at) {
			continue
		}
		region := unseen.region(at)
		for _, member := range region {
			unseen.open[member] = false
		}
		if room := s.roomIn(region); room > mostRoom {
			largest, mostRoom = region, room
		}
	}
	return largest
}

func (s *site) haunted(at spot) bool {
	return slices.ContainsFunc(s.level.Ghosts, func(g levels.Ghost) bool { return s.spot(g.Start) == at })
}

func (s *site) buildable(at spot) bool {
	cell := s.cell(at)
	tile := s.level.Tile(cell)
	return s.bounds.Contains(cell) && (tile == levels.Floor || tile == levels.Pellet)
}

func (s *site) roomIn(region []spot) int {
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
func (s *site) checkLevel() error {
	free := slices.DeleteFunc(s.around(s.start, outward, unlimited), func(at spot) bool { return at == s.start })
	mended := s.level.Clone()
	mended.SetTile(s.cell(s.start), levels.Player)
	mended.RequiredCrystals = levels.Number{Value: s.quota, Given: true}
	if s.quota == 0 && !slices.Contains(s.tiles, levels.Exit) && !slices.ContainsFunc(s.tiles, isPellet) {
		if len(free) == 0 {
			return errNoRoom
		}
		mended.SetTile(s.cell(free[0]), levels.Pellet)
	}
	if problems := mended.Check(ghosts.Names()).Problems; len(problems) > 0 {
		return fmt.Errorf("%w: %s", errFlawed, problems[0].Message)
	}
	return nil
}

// stakeOut opens the commons, and in them the floor that may be built on.
func (s *site) stakeOut(commons []spot) {
	clear(s.open)
	for _, at := range commons {
		s.open[at] = true
		if s.buildable(at) {
			s.claims[at] = unclaimed
		}
	}
	for _, lane := range s.adopted {
		for _, near := range s.links[lane.runway][levels.Up:] {
			s.keepPassable(near)
		}
	}
}
