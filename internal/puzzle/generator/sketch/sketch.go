// Package sketch is what the styles tight, depot, chase and rooms share. A Sketch is a small board that starts as
// solid wall. A style digs rooms in it and scatters pieces at random, and then calls Tune, which makes random changes
// until a search rates the board good enough.
//
// Style.Build draws sketches until one comes through all of a style's passes. It sets that into a Site, which is solid
// wall or an author's map, and Prove makes sure that the whole can be won.
package sketch

import (
	"context"
	"slices"

	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/setaside"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Sketch is a puzzle in the making. The player is one of its tiles.
type Sketch struct {
	dice.Dice
	pushing.Terrain
	*Budget
	Ghosts []levels.Ghost
	Room   []pushing.Cell // The cells that tuning may change.
	// Measurement is the result of the latest search. A style's last pass must leave a Solution in it.
	setaside.Measurement

	site   *Site
	origin levels.Cell // Where its top left corner lies in the site.
}

// New returns a sketch of solid wall that belongs to no site. Call Allow before Tune.
func New(ctx context.Context, chance dice.Dice, size levels.Size) *Sketch {
	return &Sketch{Dice: chance, Terrain: pushing.NewGrid(levels.New(size, levels.Puzzle)).AllWalls(), Budget: &Budget{ctx: ctx}}
}

// AnyDir returns a random direction.
func (s *Sketch) AnyDir() levels.Dir { return levels.Up + levels.Dir(s.IntN(4)) }

// Dig turns the cells of an area into floor, where mayDig allows it. It adds them to Room, and returns them.
func (s *Sketch) Dig(area plane.Area) []pushing.Cell {
	start := len(s.Room)
	for cell := range area.All() {
		if c := s.Cell(cell); s.mayDig(c) {
			s.Tiles[c] = levels.Floor
			s.Room = append(s.Room, c)
		}
	}
	return slices.Clip(s.Room[start:])
}

// mayDig reports whether a cell is wall that was never dug, is not on the sketch's edge, and is free in the site.
func (s *Sketch) mayDig(c pushing.Cell) bool {
	return s.Tiles[c] == levels.Wall && !slices.Contains(s.Neighbours[c][:], s.Outside) &&
		!slices.Contains(s.Room, c) && s.site.isFree(shifted(s.XY(c), s.origin))
}

// Scatter puts a tile on count random floor cells among those given, and reports whether there were enough.
func (s *Sketch) Scatter(tile levels.Tile, count int, among []pushing.Cell) bool {
	for range count {
		floor := s.CellsWith(levels.Floor, among)
		if len(floor) == 0 {
			return false
		}
		s.Tiles[dice.Pick(s.Dice, floor)] = tile
	}
	return true
}

// Count returns how many cells hold a tile.
func (s *Sketch) Count(tile levels.Tile) int {
	return lists.Count(s.Tiles, func(t levels.Tile) bool { return t == tile })
}

// Board returns the position at the start. Every crystal is required.
func (s *Sketch) Board() *pushing.Board {
	t, player := s.Copy(), s.Player()
	t.Tiles[player] = levels.Floor
	return pushing.New(t, player, s.Count(levels.Crystal))
}

// Level returns the sketch as a level of its own, for the game to play.
func (s *Sketch) Level() *levels.Level {
	level := levels.New(s.Size, levels.Puzzle)
	for c, tile := range s.Tiles[:s.Outside] {
		level.SetLetter(s.Size.Cell(c), tile.Letter())
	}
	level.Ghosts = slices.Clone(s.Ghosts)
	return level
}

// CellUse says what a solution does with a cell.
type CellUse struct {
	Walked            bool // The player is on it.
	Boxed, PushedFrom bool // A box is pushed onto it, and off it.
}

// CellUses plays the Solution, and returns its use of every cell.
func (s *Sketch) CellUses() []CellUse {
	b, uses := s.Board(), make([]CellUse, s.Len())
	uses[b.Player].Walked = true
	for _, move := range s.Solution {
		to := b.Next(b.Player, move.Dir())
		uses[to].Walked = true
		if b.Tiles[to] == levels.Box {
			uses[to].PushedFrom = true
			uses[b.Ahead(to, move.Dir())].Boxed = true
		}
		b.Play(move)
	}
	return uses
}

// IsWalkedThrough reports whether the solution walks on a cell and on two of its neighbours.
func (s *Sketch) IsWalkedThrough(c pushing.Cell, uses []CellUse) bool {
	return uses[c].Walked && lists.Count(s.Neighbours[c][:], func(near pushing.Cell) bool { return uses[near].Walked }) >= 2
}

// WallOffPockets turns into wall the floor that walls cut off from the player. That has no effect on play.
func (s *Sketch) WallOffPockets() {
	s.Fill(pushing.ToWalls, s.Player())
	s.SetTiles(levels.Wall, slices.DeleteFunc(slices.Clone(s.Room), s.Reached.Has)...)
}

// IsConnected reports whether every piece could be reached by the player if only walls were in his way.
func (s *Sketch) IsConnected() bool {
	s.Fill(pushing.ToWalls, s.Player())
	for c, tile := range s.Tiles {
		if tile != levels.Wall && tile != levels.Floor && !s.Reached.Has(pushing.Cell(c)) {
			return false
		}
	}
	return true
}

// Player returns the player's cell.
func (s *Sketch) Player() pushing.Cell { return pushing.Cell(slices.Index(s.Tiles, levels.Player)) }

// DigVault digs a dead end that leads off one of some cells. It holds a straight row of holes and then the prizes,
// which may lie round a corner. It reports whether there was room.
func (s *Sketch) DigVault(from []pushing.Cell, holes int, prizes ...levels.Tile) bool {
	const tries = 40
	tiles := append(slices.Repeat([]levels.Tile{levels.Hole}, holes), prizes...)
	for try := 0; try < tries && len(from) > 0; try++ {
		mouth, d := dice.Pick(s.Dice, from), s.AnyDir()
		if holes > 0 && (!s.isDug(mouth) || !s.isDug(s.Behind(mouth, d))) {
			continue // No box could be pushed in.
		}
		if passage := s.planPassage(mouth, d, holes, len(tiles)); passage != nil {
			for i, c := range passage {
				s.Tiles[c] = tiles[i]
			}
			return true
		}
	}
	return false
}

func (s *Sketch) isDug(c pushing.Cell) bool { return s.Tiles[c] != levels.Wall }

// planPassage returns the cells for a dead end of some length, or nil. They leave the mouth along d, and touch no other
// floor. The first straight of them lie in a line.
func (s *Sketch) planPassage(mouth pushing.Cell, d levels.Dir, straight, length int) []pushing.Cell {
	passage := []pushing.Cell{mouth}
	for i := range length {
		if i >= max(straight, 1) && !s.OneIn(4) {
			d = (d+levels.Dir(2*s.IntN(2)))%4 + 1 // To the left or to the right.
		}
		last := passage[i]
		c := s.Next(last, d)
		leaks := func(near pushing.Cell) bool {
			return near != last && (s.isDug(near) || slices.Contains(s.Room, near) || slices.Contains(passage, near))
		}
		if !s.mayDig(c) || slices.ContainsFunc(s.Neighbours[c][:], leaks) {
			return nil
		}
		passage = append(passage, c)
	}
	return passage[1:]
}

// DigVaults shares holes among vaults, each with a crystal, and puts the exit at the end of one of them or in a dead
// end of its own.
func (s *Sketch) DigVaults(from []pushing.Cell, holes, vaults int) bool {
	if vaults < 1 {
		return false
	}
	exitInVault := !s.OneIn(3)
	for ; vaults > 0; vaults-- {
		share, prizes := holes/vaults, []levels.Tile{levels.Crystal}
		if vaults == 1 && exitInVault {
			prizes = append(prizes, levels.Exit)
		}
		holes -= share
		if !s.DigVault(from, share, prizes...) {
			return false
		}
	}
	return exitInVault || s.DigVault(from, 0, levels.Exit)
}
