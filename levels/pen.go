package levels

import (
	"fmt"
	"slices"

	"pacmaze/internal/text"
)

// checkPens points out the ghosts that can get to nowhere that the player must be.
// A patrol with a route goes where its author sent it.
func (l *Level) checkPens(report *Report, start Cell, reached []bool) {
	if len(l.Ghosts) == 0 {
		return
	}
	wanted := []Cell{start}
	for cell, tile := range l.Cells() {
		if reached[l.size.Index(cell)] && (tile.IsGoal() || tile == Exit) {
			wanted = append(wanted, cell)
		}
	}
	free := l.ghostsWaysTo(wanted)
	var penned []Cell
	for _, ghost := range l.Ghosts {
		if at := ghost.Start; len(ghost.Route) == 0 && l.Tile(at) != Wall && !free[l.size.Index(at)] {
			penned = append(penned, at)
		}
	}
	const remedy = "put a ghost door (=) in its wall"
	if len(penned) == 1 {
		report.warning(fmt.Sprintf("the ghost at %v can never leave its pen: %s", penned[0], remedy), penned...)
	} else if len(penned) > 1 {
		report.warning(fmt.Sprintf("%s can never leave their pen, the first at %v: %s", text.Count(len(penned), "ghost"), penned[0], remedy), penned...)
	}
}

// ghostsWaysTo marks the cells from which a ghost could reach one of some others if no box or hole stood in the way.
func (l *Level) ghostsWaysTo(cells []Cell) []bool {
	leads := make([]bool, l.size.Area())
	for pending := slices.Clone(cells); len(pending) > 0; {
		to := pending[len(pending)-1]
		pending, leads[l.size.Index(to)] = pending[:len(pending)-1], true
		tile := l.Tile(to)
		for _, d := range Dirs() {
			from, ok := l.Next(to, d.Reverse())
			if ok && !leads[l.size.Index(from)] && (tile == Box || tile == Hole || tile == Exit || tile.AdmitsGhost(d)) {
				pending, leads[l.size.Index(from)] = append(pending, from), true
			}
		}
	}
	return leads
}
