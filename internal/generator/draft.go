package generator

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// draft is one try at a board.
type draft struct {
	*job
	canvas
	aim counts // What it sets out to place, which varies a little from what is wanted.
	// got starts as the aim, and each pass corrects the counts that it settles.
	// So a draft that is bound to lose is given up early.
	got      counts
	untangle int // By how much the best depot is easier than the recipe asks.

	stores   []*store
	vaults   []*vault
	strays   []stray
	lastRoom *lastRoom
	doors    int
	prizes   []spot // The crystals that were added in the commons or in vaults.
	start    spot
	ghosts   []levels.Ghost // Those that were added.

	stages   [][]levels.Tile // After each pass.
	solution game.Moves
}

func (j *job) newDraft() *draft {
	d := &draft{job: j, canvas: j.site.clone(), aim: j.wanted, start: j.site.start}
	if j.wanted.holes < j.recipe.holes*mostScale && j.wanted.holes >= j.recipe.holes && d.oneIn(3) {
		d.aim.holes++
	}
	if d.aim.depots == 1 && d.aim.holes > j.recipe.depotBoxes+1 && d.oneIn(2) {
		d.aim.depots++
	}
	d.aim.holes = max(d.aim.holes, d.aim.depots*fewestDepotBoxes)
	if d.aim.depots == 0 && d.wantsTangle() {
		d.aim.depots, d.aim.holes = 1, max(d.aim.holes, d.between(2, fewestDepotBoxes))
	}
	d.got = d.aim
	return d
}

// wantsTangle reports whether some boxes should be in each other's way. A board too
// small to be asked for a depot still gets one, if it has holes for two boxes.
func (j *job) wantsTangle() bool { return j.recipe.depots > 0 && j.wanted.holes > 1 }

// lowerAim halves what the draft tries to place, some number of times. Little is
// easier to prove, among ghosts above all.
func (d *draft) lowerAim(halvings int) {
	if halvings > 0 {
		vaults := max(d.aim.vaults>>halvings, 1)
		d.aim = counts{vaults: vaults, holes: vaults, ghosts: d.aim.ghosts}
	}
	if halvings > 3 {
		d.routes = nil // The old routes stay clear, though the patrols may now choose others.
	}
}

// flaws weighs all that keeps the draft from being what was asked for.
func (d *draft) flaws() int { return d.got.shortfall(d.wanted) + d.untangle }

// randomCell returns a cell of the part that may be built on.
func (d *draft) randomCell() levels.Cell { return d.cell(pick(d.dice, d.site.plots)) }

// awayFrom returns a random cell that tends to lie far from all the given ones.
func (d *draft) awayFrom(others []levels.Cell) levels.Cell {
	const choices = 6
	var best levels.Cell
	widest := -1
	for range choices {
		cell, gap := d.randomCell(), unlimited
		for _, other := range others {
			gap = min(gap, cell.Distance(other))
		}
		if gap > widest {
			best, widest = cell, gap
		}
	}
	return best
}

// paint returns a copy of level with the tiles that differ between two stages.
func (d *draft) paint(level *levels.Level, before, after []levels.Tile) *levels.Level {
	level = level.Clone()
	for s, tile := range after {
		if tile != before[s] {
			level.SetTile(d.cell(spot(s)), tile)
		}
	}
	// SetTile also redraws walls that touch a new one only at a corner.
	authors := d.site.level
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

// populate adds what is no tile of the canvas: the player, the ghosts and the quota.
func (d *draft) populate(level *levels.Level) *levels.Level {
	level.SetTile(d.cell(d.start), levels.Player)
	if _, authored := d.site.level.Start(); authored {
		level.SetLetter(d.cell(d.start), d.site.level.Letter(d.cell(d.start)))
	}
	level.Ghosts = append(level.Ghosts, d.ghosts...)
	if level.RequiredCrystals.Given {
		level.RequiredCrystals.Value = d.site.quota + len(level.Find(levels.Crystal)) - len(d.site.level.Find(levels.Crystal))
	}
	return level
}

// sketch returns the level as it stands, fit to play but with its walls not joined.
func (d *draft) sketch() *levels.Level {
	level := d.site.level.Clone()
	for s, tile := range d.tiles {
		if tile != d.site.tiles[s] {
			level.SetLetter(d.cell(spot(s)), tile.Letter())
		}
	}
	return d.populate(level)
}

func (d *draft) board() Board {
	board := Board{Solution: d.solution, Note: d.got.note(d.wanted)}
	level, before := d.site.level, d.site.tiles
	for i, after := range d.stages {
		if i == len(passes)-1 || !slices.Equal(before, after) {
			level, before = d.paint(level, before, after), after
			board.Passes = append(board.Passes, Pass{passes[i].name, level})
		}
	}
	board.Level = d.populate(level).Clone()
	return board
}
