package generator

import (
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/levels"
)

const chaser levels.AI = "chaser"

// casting finds places for ghosts where they will be in the player's way.
type casting struct {
	*draft
	trail   []spot                 // The commons that the plan walks over, once for each visit.
	boxWays map[spot]levels.DirSet // Along which lines the plan pushes boxes over a spot.
	// In reading order. A ghost with no AI of its own takes one from its number,
	// which a ghost put before it would change.
	lastUnnamed spot
}

func (d *draft) newCasting(level *levels.Level, plan game.Moves) casting {
	c := casting{draft: d, boxWays: map[spot]levels.DirSet{}, lastUnnamed: -1}
	w := walker{grid: newGrid(level), at: d.start}
	for _, move := range plan {
		dir := move.Dir()
		if box := w.next(w.at, dir); w.tiles[box] == levels.Box {
			for _, s := range [...]spot{box, w.beside(box, dir)} {
				c.boxWays[s] = c.boxWays[s].With(dir).With(dir.Reverse())
			}
		}
		if w.take([]levels.Dir{dir}); d.open[w.at] && d.site.bounds.Contains(d.cell(w.at)) {
			c.trail = append(c.trail, w.at)
		}
	}
	for _, ghost := range d.site.level.Ghosts {
		if !slices.Contains(ghosts.Names(), ghost.AI) {
			c.lastUnnamed = max(c.lastUnnamed, d.spot(ghost.Start))
		}
	}
	return c
}

// vacancies counts the ghosts still to be added.
func (c casting) vacancies() int {
	return min(c.aim.ghosts, levels.MaxGhosts-len(c.site.level.Ghosts)) - len(c.ghosts)
}

// addGhosts adds ghosts until there are as many as the draft aims at, or no place is found.
// In a puzzle they are patrols: a chaser at large catches anyone who stops to turn a box.
func (c casting) addGhosts() {
	const tries = 1500
	busy := map[levels.Cell]bool{c.cell(c.start): true}
	occupy := func(ghost levels.Ghost) {
		busy[ghost.Start] = true
		for _, cell := range ghost.Walk() {
			busy[cell] = true
		}
	}
	for _, ghost := range slices.Concat(c.site.level.Ghosts, c.ghosts) {
		occupy(ghost)
	}
	for try := 0; c.vacancies() > 0 && len(c.trail) > 0 && try < tries; try++ {
		through := c.cell(pick(c.dice, c.trail))
		ghost := levels.Ghost{AI: chaser, Start: through}
		if c.site.level.Mode == levels.Puzzle || len(c.ghosts)%2 == 1 {
			// Circuits fit less often than round trips, so they get the first tries.
			ghost = c.patrol(through, try < tries/30 && len(c.ghosts)%3 != 2)
		}
		if c.suits(ghost, busy) && (try > tries/2 || !c.meetsBoxHeadOn(ghost.Walk())) {
			occupy(ghost)
			c.ghosts, try = append(c.ghosts, ghost), -1
		}
	}
}

// patrol returns a patrol whose route leads through a cell, whatever else lies on it.
func (c casting) patrol(through levels.Cell, circuit bool) levels.Ghost {
	along := levels.Dirs()[c.IntN(4)]
	f := frame{through, along, turned(along)}
	length := c.between(2, 7)
	from := -c.IntN(length + 1)
	route := []levels.Cell{f.cell(levels.Cell{X: from}), f.cell(levels.Cell{X: from + length})}
	if circuit {
		depth := c.between(2, 4)
		route = append(route, f.cell(levels.Cell{X: from + length, Y: depth}), f.cell(levels.Cell{X: from, Y: depth}))
	}
	return levels.Ghost{AI: levels.Patrol, Start: route[0], Route: route}
}

func (c casting) suits(ghost levels.Ghost, busy map[levels.Cell]bool) bool {
	const headStart = 4
	barred := func(cell levels.Cell) bool {
		s := c.spot(cell)
		return !c.open[s] || c.tiles[s].Arrow() != levels.None || busy[cell] || !c.site.bounds.Contains(cell)
	}
	return !barred(ghost.Start) && !slices.ContainsFunc(ghost.Walk(), barred) &&
		ghost.Start.Distance(c.cell(c.start)) >= headStart && c.mayStart(ghost.Start)
}

// meetsBoxHeadOn reports whether a route runs along a box's way, rather than across
// it. The patrol would then wait in front of the box, often for good.
func (c casting) meetsBoxHeadOn(route []levels.Cell) bool {
	for i, from := range route {
		to := route[(i+1)%len(route)]
		if (c.boxWays[c.spot(from)] | c.boxWays[c.spot(to)]).Has(from.Toward(to)) {
			return true
		}
	}
	return false
}

func (c casting) mayStart(cell levels.Cell) bool {
	s := c.spot(cell)
	return s > c.lastUnnamed && (c.tiles[s] == levels.Floor || c.tiles[s] == levels.Pellet)
}

// addLurker puts a chaser into the last room, if that was built for one.
func (c casting) addLurker() {
	if room := c.lastRoom; room != nil && room.lair && c.mayStart(room.farCorner()) && c.vacancies() > 0 {
		c.ghosts = append(c.ghosts, levels.Ghost{AI: chaser, Start: room.farCorner()})
	}
}

// dismissNearest takes away the added ghost that comes closest to a cell.
func (c casting) dismissNearest(cell levels.Cell) {
	nearest, least := 0, unlimited
	for i, ghost := range c.ghosts {
		for _, at := range append(ghost.Walk(), ghost.Start) {
			if gap := at.Distance(cell); gap < least {
				nearest, least = i, gap
			}
		}
	}
	c.ghosts = slices.Delete(c.ghosts, nearest, nearest+1)
}
