package site

import (
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Draft is one try at a board.
type Draft struct {
	canvas.Canvas
	dice.Dice
	Site *Site

	Start    pushing.Cell
	Crystals []pushing.Cell // Those that were added on the open floor or in vaults.
	Ghosts   []levels.Ghost // Those that were added.
}

// NewDraft starts from the map as its author left it.
func (s *Site) NewDraft(d dice.Dice) *Draft {
	return &Draft{Canvas: s.Clone(), Dice: d, Site: s, Start: s.Start}
}

// Screenful returns about 400 cells of the bounds round a centre. Things that belong together are built inside one,
// which spares both the search and the player long walks on a large board.
func (s *Site) Screenful(centre levels.Cell) plane.Area {
	const cells, side = 400, 20
	a, whole := s.Bounds, s.Bounds.Size()
	width := min(whole.Width, cells/min(whole.Height, side))
	height := min(whole.Height, cells/width)
	corner := levels.Cell{
		X: max(a.Min.X, min(centre.X-width/2, a.Max.X-width+1)),
		Y: max(a.Min.Y, min(centre.Y-height/2, a.Max.Y-height+1)),
	}
	return plane.At(corner, levels.Size{Width: width, Height: height})
}

// RandomCell returns a cell of the part that may be built on.
func (d *Draft) RandomCell() levels.Cell { return d.XY(dice.Pick(d.Dice, d.Site.VacantCells)) }

// AwayFrom returns a random cell that tends to lie far from all the given ones.
func (d *Draft) AwayFrom(others []levels.Cell) levels.Cell {
	const choices = 6
	var best levels.Cell
	widest := -1
	for range choices {
		cell, gap := d.RandomCell(), pushing.Far
		for _, other := range others {
			gap = min(gap, cell.Distance(other))
		}
		if gap > widest {
			best, widest = cell, gap
		}
	}
	return best
}

// WithChanges returns a copy of level with the tiles of after that differ from those of before.
func (d *Draft) WithChanges(level *levels.Level, before, after []levels.Tile) *levels.Level {
	level = level.Clone()
	for s, tile := range after {
		if tile != before[s] {
			level.SetTile(d.XY(pushing.Cell(s)), tile)
		}
	}
	// SetTile also redraws walls that touch a new wall only at a corner. Those get the author's letter back.
	authors := d.Site.Level
	for _, wall := range authors.Find(levels.Wall) {
		joined := false
		for _, dir := range levels.Dirs() {
			joined = joined || level.Tile(wall.Add(dir)) == levels.Wall && authors.Tile(wall.Add(dir)) != levels.Wall
		}
		if !joined {
			level.SetLetter(wall, authors.Letter(wall))
		}
	}
	return level
}

// AddPlayerAndGhosts adds to a level what the canvas does not hold: the player, the new ghosts, and the raised quota
// of crystals. It returns the same level.
func (d *Draft) AddPlayerAndGhosts(level *levels.Level) *levels.Level {
	level.SetTile(d.XY(d.Start), levels.Player)
	if _, authored := d.Site.Level.Start(); authored {
		level.SetLetter(d.XY(d.Start), d.Site.Level.Letter(d.XY(d.Start)))
	}
	level.Ghosts = append(level.Ghosts, d.Ghosts...)
	if level.RequiredCrystals.Given {
		level.RequiredCrystals.Value = d.Site.quota + len(level.Find(levels.Crystal)) - len(d.Site.Level.Find(levels.Crystal))
	}
	return level
}

// ToLevel returns the draft as a level that can be played. It is quicker than WithChanges, since it does not choose
// the walls' letters to fit their neighbours.
func (d *Draft) ToLevel() *levels.Level {
	level := d.Site.Level.Clone()
	for s, tile := range d.Tiles {
		if tile != d.Site.Tiles[s] {
			level.SetLetter(d.XY(pushing.Cell(s)), tile.Letter())
		}
	}
	return d.AddPlayerAndGhosts(level)
}
