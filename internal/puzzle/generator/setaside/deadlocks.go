package setaside

import (
	"slices"

	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// deadlocks knows a lost position: too few boxes can still reach a hole, or frozen ones bar the way.
// The solver's detector sees more, but may be retuned, and that must not change a seed's board.
type deadlocks struct {
	needed []pushing.Cell // The holes that every solution fills.
	pushes []int32        // From each cell to the nearest of them, or Far.
}

func findDeadlocks(b *pushing.Board) deadlocks {
	var d deadlocks
	bare := b.Terrain
	bare.Tiles = slices.Clone(b.Ground)
	for _, item := range b.Items {
		if item.Tile != levels.Hole {
			continue
		}
		bare.Tiles[item.At] = levels.Wall
		if bare.Fill(pushing.ToWalls, b.Player); !canWin(b) {
			d.needed = append(d.needed, item.At)
		}
		bare.Tiles[item.At] = levels.Hole
	}
	puller := pushing.NewPushCounter(b.Grid)
	puller.Load(b.Ground, b.Player)
	d.pushes = puller.PushesTo(d.needed)
	return d
}

// canWin reports whether the latest fill reached the crystals that are wanted, and an exit.
func canWin(b *pushing.Board) bool {
	crystals := 0
	for _, item := range b.Items {
		if b.Ground[item.At] == levels.Crystal && b.Reached.Has(item.At) {
			crystals++
		}
	}
	return crystals >= b.GoalsLeft.Crystals && (len(b.Exits) == 0 || slices.ContainsFunc(b.Exits, b.Reached.Has))
}

// doom reports whether a position is lost. Pushed is the box that has just moved, if any.
func (d deadlocks) doom(b *pushing.Board, pushed pushing.Cell) bool {
	wallUpFrozen(b)
	spare := 0
	for _, box := range b.Boxes {
		if b.Tiles[box] == levels.Box && d.pushes[box] < pushing.Far {
			spare++
		}
	}
	for _, hole := range d.needed {
		if b.Ground[hole] == levels.Hole {
			spare--
		}
	}
	lost := spare < 0
	if !lost && pushed != b.Outside && b.Tiles[pushed] == levels.Wall {
		b.Fill(pushing.ToWalls, b.Player)
		lost = !canWin(b)
	}
	for _, box := range b.Boxes {
		b.Tiles[box] = levels.Box
	}
	return lost
}

// wallUpFrozen turns the boxes that can never move again into walls.
func wallUpFrozen(b *pushing.Board) {
	tiles := b.Tiles
	for _, box := range b.Boxes {
		tiles[box] = levels.Wall
	}
	for thawed := true; thawed; {
		thawed = false
		for _, box := range b.Boxes {
			near := &b.Neighbours[box]
			if tiles[box] == levels.Wall && (tiles[near[0]] != levels.Wall && tiles[near[2]] != levels.Wall ||
				tiles[near[1]] != levels.Wall && tiles[near[3]] != levels.Wall) {
				tiles[box], thawed = levels.Box, true
			}
		}
	}
}
