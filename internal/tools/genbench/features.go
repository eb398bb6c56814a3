package main

import (
	"slices"

	"pacmaze/levels"
)

// features counts what a board holds.
type features struct {
	protected   int // Crystals to which every way crosses a hole.
	neededHoles int // Holes on every way to some crystal or to the exit.
	depots      int
	doors       int
}

func featuresOf(level *levels.Level) features {
	crystals, holes := level.Find(levels.Crystal), level.Find(levels.Hole)
	f := features{protected: cutOff(level, holes, crystals), depots: countDepots(level.Find(levels.Box))}
	goals := slices.Concat(crystals, level.Find(levels.Exit))
	for _, hole := range holes {
		if cutOff(level, []levels.Cell{hole}, goals) > 0 {
			f.neededHoles++
		}
	}
	for _, d := range levels.Dirs() {
		f.doors += len(level.Find(levels.Door(d)))
	}
	return f
}

// cutOff counts the goals that would be out of reach if some cells were walls.
func cutOff(level *levels.Level, walls, goals []levels.Cell) int {
	walled := level.Clone()
	for _, cell := range walls {
		walled.SetLetter(cell, levels.Wall.Letter())
	}
	start, _ := walled.Start()
	reached, lost := walled.Reachable(start), 0
	for _, goal := range goals {
		if !reached[level.Size().Index(goal)] {
			lost++
		}
	}
	return lost
}

// countDepots counts the clusters of three or more boxes that touch, if only at a corner.
func countDepots(boxes []levels.Cell) int {
	const fewestBoxes = 3
	depots := 0
	for len(boxes) > 0 {
		cluster := []levels.Cell{boxes[0]}
		boxes = boxes[1:]
		for i := 0; i < len(cluster); i++ {
			boxes = slices.DeleteFunc(boxes, func(box levels.Cell) bool {
				dx, dy := box.X-cluster[i].X, box.Y-cluster[i].Y
				touches := dx*dx <= 1 && dy*dy <= 1
				if touches {
					cluster = append(cluster, box)
				}
				return touches
			})
		}
		if len(cluster) >= fewestBoxes {
			depots++
		}
	}
	return depots
}
