package pushing

import "pacmaze/levels"

// Plain returns the tile that stands for another where neither ghosts nor points
// count: a power pellet is a pellet, fruit is floor, and a ghost door is a wall.
func Plain(tile levels.Tile) levels.Tile { return facts[tile].plain }

// StandsOn reports whether the player can be on a tile and play on from there.
func StandsOn(tile levels.Tile) bool { return facts[tile].standsOn }

// OneWay reports whether a tile is a one-way door.
func OneWay(tile levels.Tile) bool { return facts[tile].oneWay }

// EverTakesBox is TakesBox for a Plain tile once crystals are collected and exits open.
func EverTakesBox(tile levels.Tile) bool { return tile != levels.Wall && !OneWay(tile) }

// EverStandsOn is StandsOn once holes are filled.
func EverStandsOn(tile levels.Tile) bool { return tile == levels.Hole || StandsOn(tile) }

// tiles are those of a game in play.
var tiles = append(levels.Tiles(), levels.OpenExit)

// facts spares the searches' inner loops working these out from the table of tiles.
var facts = func() (facts [256]struct {
	plain            levels.Tile
	standsOn, oneWay bool
}) {
	for _, tile := range tiles {
		f := &facts[tile]
		f.oneWay = tile.Arrow() != levels.None
		f.standsOn = f.oneWay || tile.Admits(levels.Up) && tile != levels.OpenExit
		switch {
		case f.oneWay, tile == levels.Box, tile == levels.Hole, tile == levels.Crystal, tile == levels.Exit, tile == levels.OpenExit:
			f.plain = tile
		case tile.IsGoal():
			f.plain = levels.Pellet
		case f.standsOn:
			f.plain = levels.Floor
		default:
			f.plain = levels.Wall
		}
	}
	return facts
}()

// Rule says which steps a flood fill takes: those that both leave one tile and enter the next.
type Rule struct{ leaves, enters [256]levels.DirSet }

// The rules.
var (
	// Walk goes where the player can walk without pushing. An open exit ends the walk.
	Walk = newRule(func(t levels.Tile, _ levels.Dir) bool { return t != levels.OpenExit }, levels.Tile.Admits)
	// WalkBack goes to where he can walk from. One-way doors make the two differ.
	WalkBack = newRule(func(t levels.Tile, d levels.Dir) bool { return t.Admits(d.Reverse()) },
		func(t levels.Tile, _ levels.Dir) bool { return StandsOn(t) })
	// InRoom is Walk without passing a one-way door.
	InRoom = newRule(func(t levels.Tile, _ levels.Dir) bool { return !OneWay(t) },
		func(t levels.Tile, _ levels.Dir) bool { return StandsOn(t) && !OneWay(t) })
	// ToWalls is stopped by walls alone.
	ToWalls = newRule(always, func(t levels.Tile, _ levels.Dir) bool { return t != levels.Wall })
	// ToWallsAndBoxes is stopped by those alone.
	ToWallsAndBoxes = newRule(always, func(t levels.Tile, _ levels.Dir) bool { return t != levels.Wall && t != levels.Box })
	OnFloor         = newRule(always, func(t levels.Tile, _ levels.Dir) bool { return t == levels.Floor })
	// boxMoves goes where a box could be pushed, if the player were behind it.
	boxMoves = newRule(always, func(t levels.Tile, _ levels.Dir) bool { return t.TakesBox() })
	// GhostWalk goes where a ghost can, on tiles that have not been made Plain.
	GhostWalk = newRule(always, levels.Tile.AdmitsGhost)
)

func always(levels.Tile, levels.Dir) bool { return true }

func newRule(leaves, enters func(levels.Tile, levels.Dir) bool) *Rule {
	var rule Rule
	for _, tile := range tiles {
		for _, d := range levels.Dirs() {
			if leaves(tile, d) {
				rule.leaves[tile] = rule.leaves[tile].With(d)
			}
			if enters(tile, d) {
				rule.enters[tile] = rule.enters[tile].With(d)
			}
		}
	}
	return &rule
}
