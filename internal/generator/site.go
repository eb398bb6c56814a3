package generator

import (
	"context"
	"fmt"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/levels"
)

// site is the author's map, with what may be built on it. All drafts start from it.
type site struct {
	canvas
	level  *levels.Level
	bounds Area
	plots  []spot // The vacant spots.
	start  spot   // Off the board if the player is still to be placed.
	quota  int    // The author's own crystals that are required.

	empty     bool // It has no walls inside its edge, so it can take an outline.
	needsExit bool
	hunted    bool // Ghosts will follow the player about.
}

func survey(_ context.Context, level *levels.Level, bounds Area) (*site, error) {
	s := &site{canvas: canvas{grid: newGrid(level)}, level: level, bounds: bounds}
	s.claims = make([]claim, len(s.tiles))
	s.quota = min(level.Quota(), len(level.Find(levels.Crystal)))
	walls, inner := level.Find(levels.Wall), wholeOf(level.Size()).grown(-1)
	s.empty = bounds == wholeOf(level.Size()) && CheckSize(level.Size()) == nil && !slices.ContainsFunc(walls, inner.contains)
	s.needsExit = !slices.Contains(s.tiles, levels.Exit) && (level.Mode == levels.Puzzle || !slices.ContainsFunc(s.tiles, isPellet))
	for i := range level.Ghosts {
		s.hunted = s.hunted || ghosts.KindOf(level, i).Name != levels.Patrol
	}
	s.start = s.offBoard()
	var commons []spot
	if start, found := level.Start(); found {
		s.start = s.spot(start)
		commons = s.region(s.start)
	} else {
		commons = s.largestRegion()
	}
	if err := s.checkDraft(commons); err != nil {
		return nil, err
	}
	s.stakeOut(commons)
	s.keepClear(len(walls) > 0 || !s.empty)
	for _, at := range commons {
		if s.vacant(at) {
			s.plots = append(s.plots, at)
		}
	}
	if len(s.plots) == 0 {
		return nil, errNoRoom
	}
	slices.Sort(s.plots)
	return s, nil
}

// largestRegion finds the floor on which a map with no player is best played.
func (s *site) largestRegion() []spot {
	var largest []spot
	unseen := s.grid.clone()
	for cell := range s.bounds.cells() {
		if at := s.spot(cell); unseen.open[at] && s.buildable(at) {
			region := unseen.region(at)
			for _, member := range region {
				unseen.open[member] = false
			}
			if len(region) > len(largest) {
				largest = region
			}
		}
	}
	return largest
}

func (s *site) buildable(at spot) bool {
	cell := s.cell(at)
	tile := s.level.Tile(cell)
	return s.bounds.contains(cell) && (tile == levels.Floor || tile == levels.Pellet)
}

// checkDraft reports a problem of the map that no filling can mend.
func (s *site) checkDraft(commons []spot) error {
	bare := slices.DeleteFunc(slices.Clone(commons), func(at spot) bool {
		return !s.buildable(at) || slices.ContainsFunc(s.level.Ghosts, func(g levels.Ghost) bool { return g.Start == s.cell(at) })
	})
	if len(bare) < 2 {
		return errNoRoom
	}
	mended := s.level.Clone()
	if s.start == s.offBoard() {
		mended.SetTile(s.cell(bare[0]), levels.Player)
	}
	mended.SetTile(s.cell(bare[1]), levels.Pellet)
	mended.RequiredCrystals = levels.Number{Value: s.quota, Given: true}
	if problems := mended.Check(ghosts.Names()).Problems; len(problems) > 0 {
		return fmt.Errorf("the map can't be won, whatever is added: %s", problems[0].Message)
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
}
