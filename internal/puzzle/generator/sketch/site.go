package sketch

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/follow"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Site is a map that a puzzle is set into. A nil Site is solid wall with no edges.
type Site struct {
	Cleared bool // Something of the author's was taken off it.

	isAuthors    bool          // It is an author's map, and not from SolidSite.
	goalsOutside bool          // There are goals or an exit outside the area, so the puzzle needs a way out.
	ground       *levels.Level // The map, with only walls and floor left in the area.
	area         plane.Area    // The part that may be changed.
	free         []bool        // By cell: the puzzle's floor may lie there.
	freeCells    []levels.Cell // The same, as a list.
}

// SolidSite returns a site that is all wall, to dig in.
func SolidSite(size levels.Size) *Site {
	site := &Site{ground: levels.New(size, levels.Puzzle), area: plane.Whole(size), free: make([]bool, size.Area())}
	for c := range site.ground.Cells() {
		site.ground.SetTile(c, levels.Wall)
	}
	for c := range plane.Whole(size).Grown(-1).All() {
		site.markFree(c)
	}
	return site
}

// NewSite clears an area of an author's map for a puzzle. Walls stay. Pellets, fruit and ghosts in the area go, and so
// does the player, wherever he is, since he will start in the puzzle.
func NewSite(level *levels.Level, area plane.Area) (*Site, error) {
	site := &Site{isAuthors: true, area: area, free: make([]bool, level.Size().Area())}
	site.ground, site.Cleared = WithoutPelletsAndGhosts(level, area)
	for c, tile := range site.ground.Cells() {
		switch {
		case tile == levels.Wall || tile == levels.Floor:
		case tile == levels.Player:
			site.ground.SetTile(c, levels.Floor)
		case !area.Contains(c):
			site.goalsOutside = site.goalsOutside || tile.IsGoal() || tile == levels.Exit
		case slices.Contains([]levels.Tile{levels.Crystal, levels.Box, levels.Hole, levels.Exit}, tile) || pushing.OneWay(tile):
			return nil, fmt.Errorf("the %s at %v would have to go: only the styles rooms and halls build around a puzzle's pieces", tile, c)
		default:
			site.ground.SetTile(c, levels.Floor)
			site.Cleared = true
		}
	}
	for c := range area.Within(plane.Whole(level.Size()).Grown(-1)).All() {
		// The wall round the puzzle must lie in the area too.
		strays := func(near levels.Cell) bool { return !area.Contains(near) && level.Tile(near) != levels.Wall }
		if level.Tile(c) != levels.Wall && !slices.ContainsFunc(plane.Span(c, c).Grown(1).Cells(), strays) {
			site.markFree(c)
		}
	}
	if len(site.freeCells) == 0 {
		return nil, ErrNoRoom
	}
	return site, nil
}

func (s *Site) markFree(c levels.Cell) {
	s.free[s.ground.Size().Index(c)] = true
	s.freeCells = append(s.freeCells, c)
}

func (s *Site) isFree(c levels.Cell) bool {
	return s == nil || s.ground.Size().Contains(c) && s.free[s.ground.Size().Index(c)]
}

func (s *Site) freeIn(area plane.Area) int { return lists.Count(area.Cells(), s.isFree) }

// shifted returns where a cell of a sketch lies in the site, if the sketch's top left corner is at origin.
func shifted(c, origin levels.Cell) levels.Cell {
	return levels.Cell{X: c.X + origin.X, Y: c.Y + origin.Y}
}

// Place returns an area in the middle of the sketch. If there is a site, it also chooses where in it the sketch lies:
// of some random places, the one that puts that area most on free floor and near the middle.
func (s *Sketch) Place(size levels.Size) plane.Area {
	const tries, cellWorth = 30, 20
	corner := levels.Cell{X: (s.Size.Width - size.Width) / 2, Y: (s.Size.Height - size.Height) / 2}
	if site := s.site; site != nil {
		whole, best := site.ground.Size(), Invalid
		middle := levels.Cell{X: (whole.Width - size.Width) / 2, Y: (whole.Height - size.Height) / 2}
		for range tries {
			at := dice.Pick(s.Dice, site.freeCells)
			if worth := cellWorth*site.freeIn(plane.At(at, size)) - at.Distance(middle); worth > best {
				best, s.origin = worth, levels.Cell{X: at.X - corner.X, Y: at.Y - corner.Y}
			}
		}
	}
	return plane.At(corner, size)
}

// centre returns the origin at which a finished puzzle fits nearest to the middle of the area, so that it looks placed
// on purpose. Left and right count for more than up and down. The given origin is one where it fits.
func (s *Site) centre(puzzle *levels.Level, origin levels.Cell) levels.Cell {
	box := bounds(puzzle)
	open := slices.DeleteFunc(box.Cells(), func(c levels.Cell) bool { return puzzle.Tile(c) == levels.Wall })
	offCentre := func(o levels.Cell) int {
		dx := 2*o.X + box.Min.X + box.Max.X - s.area.Min.X - s.area.Max.X
		dy := 2*o.Y + box.Min.Y + box.Max.Y - s.area.Min.Y - s.area.Max.Y
		return 16*dx*dx + dy*dy
	}
	for corner := range s.area.All() {
		o := levels.Cell{X: corner.X - box.Min.X, Y: corner.Y - box.Min.Y}
		taken := func(c levels.Cell) bool { return !s.isFree(shifted(c, o)) }
		if offCentre(o) < offCentre(origin) && !slices.ContainsFunc(open, taken) {
			origin = o
		}
	}
	return origin
}

// withPuzzle returns a copy of the site's map with a puzzle in it at an origin, and wall round the puzzle.
func (s *Site) withPuzzle(puzzle *levels.Level, origin levels.Cell) *levels.Level {
	level := s.ground.Clone()
	moved := func(c levels.Cell) levels.Cell { return shifted(c, origin) }
	for c := range bounds(puzzle).Grown(1).All() {
		at, tile := moved(c), puzzle.Tile(c)
		if s.area.Contains(at) && (tile == levels.Wall || s.isFree(at)) && level.Tile(at) != tile {
			level.SetTile(at, tile)
		}
	}
	for _, ghost := range puzzle.Ghosts {
		ghost.Start = moved(ghost.Start)
		ghost.Route = lists.Map(ghost.Route, moved)
		level.Ghosts = append(level.Ghosts, ghost)
		level.Mode = levels.Puzzle
	}
	if exits := puzzle.Find(levels.Exit); s.goalsOutside && len(exits) > 0 && len(puzzle.Find(levels.Player)) > 0 {
		s.digWayOut(level, moved(exits[0]))
	}
	optional := max(len(s.ground.Find(levels.Crystal))-s.ground.Quota(), 0) // The author's spare crystals stay spare.
	level.RequiredCrystals = levels.Number{Value: len(level.Find(levels.Crystal)) - optional, Given: true}
	return level
}

// HasPelletsOrGhosts reports whether a level has pellets or ghosts.
func HasPelletsOrGhosts(level *levels.Level) bool {
	return len(level.Ghosts)+len(level.Find(levels.Pellet))+len(level.Find(levels.PowerPellet)) > 0
}

// ClearedNote is the note on a board whose map had pellets or ghosts taken off.
const ClearedNote = "the map's own pellets and ghosts taken off"

// WithoutPelletsAndGhosts returns a copy of a level with no pellets or ghosts in an area, since they would make a
// puzzle long, and reports whether there were any. The copy is turn-based, unless some are left outside the area.
func WithoutPelletsAndGhosts(level *levels.Level, area plane.Area) (_ *levels.Level, cleared bool) {
	bare := level.Clone()
	bare.Ghosts = slices.DeleteFunc(bare.Ghosts, func(g levels.Ghost) bool { return area.Contains(g.Start) })
	cleared = len(bare.Ghosts) < len(level.Ghosts)
	for c := range area.All() {
		if bare.Tile(c).IsPellet() {
			bare.SetTile(c, levels.Floor)
			cleared = true
		}
	}
	if !HasPelletsOrGhosts(bare) {
		bare.Mode = levels.Puzzle
	}
	return bare, cleared
}

// ErrUnproved says that a puzzle was made, but that the whole map can't be shown to be winnable with it.
var ErrUnproved = errors.New("found no way to win both the puzzle and the rest of the map")

// Prove returns moves that have been replayed to a win of the level. They begin with an opening, which solves the
// generated puzzle. The solver adds whatever the rest of the author's map needs, and in a turn-based level the walks
// are then changed to get past the ghosts.
func Prove(ctx context.Context, level *levels.Level, opening game.Moves) (game.Moves, error) {
	if problems := level.Check(ghosts.Names()).Problems; len(problems) > 0 {
		return nil, fmt.Errorf("%w: %s", ErrUnproved, problems[0].Message)
	}
	moves := opening
	if state := solver.AfterWithoutGhosts(level, opening); state.Status == game.Playing {
		rest := solver.Solve(ctx, state, solver.ForGenerator())
		moves = slices.Concat(opening, rest.Moves)
	}
	if !solver.Wins(solver.WithoutGhosts(level), moves) {
		return nil, fmt.Errorf("%w: select another part, or use halls", ErrUnproved)
	}
	if !solver.Wins(level, moves) {
		moves = follow.Plan(ctx, solver.Start(level), moves).Moves
		if !solver.Wins(level, moves) {
			return nil, fmt.Errorf("%w, turn by turn among its ghosts: select them too, or use halls", ErrUnproved)
		}
	}
	return moves, nil
}

// digWayOut removes a puzzle's exit, and digs a passage from there, or from as near as it can, to the map outside the
// area. The passage touches the puzzle at one cell only, so it opens no short cut.
func (s *Site) digWayOut(level *levels.Level, exit levels.Cell) {
	level.SetTile(exit, levels.Floor)
	t := pushing.NewGrid(level).TerrainOf(level)
	inside := slices.Clone(t.Fill(pushing.ToWalls, t.Cell(exit)))
	touches := make([]int, t.Len())
	for _, c := range inside {
		touches[c] += 2
		for _, near := range t.Neighbours[c] {
			touches[near]++
		}
	}
	t.Tiles = t.TerrainOf(s.ground).Tiles
	t.Open = lists.Map(touches, func(count int) bool { return count == 0 })
	for _, c := range inside {
		for _, at := range t.Neighbours[c] {
			if touches[at] != 1 || t.Tiles[at] == levels.Wall {
				continue
			}
			isOutside := func(c pushing.Cell) bool { return !s.area.Contains(t.XY(c)) }
			if out, found := t.Find(pushing.Walk, at, pushing.Far, isOutside); found {
				for _, move := range t.AppendPath(nil, out) {
					level.SetTile(t.XY(at), levels.Floor)
					at = t.Next(at, move.Dir())
				}
				return
			}
		}
	}
}
