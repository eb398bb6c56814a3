package proof

import (
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/halls/canvas"
	"pacmaze/internal/puzzle/generator/halls/layout"
	"pacmaze/internal/puzzle/generator/halls/site"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

const chaser levels.AI = "chaser"

// placer finds places for ghosts where they will be in the player's way.
type placer struct {
	*site.Draft
	aim     int                            // How many to add.
	trail   []pushing.Cell                 // The commons that the plan walks over, once for each visit.
	boxWays map[pushing.Cell]levels.DirSet // Along which lines the plan pushes boxes over a cell.
	// In reading order. A ghost with no AI of its own takes one from its number,
	// which a ghost put before it would change.
	lastUnnamed pushing.Cell
}

func newPlacer(d *site.Draft, level *levels.Level, plan game.Moves, aim int) placer {
	p := placer{Draft: d, aim: aim, boxWays: map[pushing.Cell]levels.DirSet{}, lastUnnamed: -1}
	board := d.Site.Board(level, d.Start)
	for _, move := range plan {
		dir := move.Dir()
		if box := board.Next(board.Player, dir); board.Tiles[box] == levels.Box {
			for _, s := range [...]pushing.Cell{box, board.Ahead(box, dir)} {
				p.boxWays[s] = p.boxWays[s].With(dir).With(dir.Reverse())
			}
		}
		if board.Play(move); d.Open[board.Player] && d.Site.Bounds.Contains(d.XY(board.Player)) {
			p.trail = append(p.trail, board.Player)
		}
	}
	for _, ghost := range d.Site.Level.Ghosts {
		if !slices.Contains(ghosts.Names(), ghost.AI) {
			p.lastUnnamed = max(p.lastUnnamed, d.Cell(ghost.Start))
		}
	}
	return p
}

// vacancies counts the ghosts still to be added.
func (p placer) vacancies() int {
	return min(p.aim, levels.MaxGhosts-len(p.Site.Level.Ghosts)) - len(p.Ghosts)
}

// addGhosts adds ghosts until there are as many as are aimed at, or no place is found.
// In a puzzle they are patrols: a chaser at large catches anyone who stops to turn a box.
func (p placer) addGhosts() {
	const tries = 1500
	busy := map[levels.Cell]bool{p.XY(p.Start): true}
	occupy := func(ghost levels.Ghost) {
		busy[ghost.Start] = true
		for _, cell := range ghost.Walk() {
			busy[cell] = true
		}
	}
	for _, ghost := range slices.Concat(p.Site.Level.Ghosts, p.Ghosts) {
		occupy(ghost)
	}
	for try := 0; p.vacancies() > 0 && len(p.trail) > 0 && try < tries; try++ {
		through := p.XY(dice.Pick(p.Dice, p.trail))
		ghost := levels.Ghost{AI: chaser, Start: through}
		if p.Site.Level.Mode == levels.Puzzle || len(p.Ghosts)%2 == 1 {
			// Circuits fit less often than round trips, so they get the first tries.
			ghost = p.patrol(through, try < tries/30 && len(p.Ghosts)%3 != 2)
		}
		if p.suits(ghost, busy) && (try > tries/2 || !p.meetsBoxHeadOn(ghost.Walk())) {
			occupy(ghost)
			p.Ghosts, try = append(p.Ghosts, ghost), -1
		}
	}
}

// patrol returns a patrol whose route leads through a cell, whatever else lies on it.
func (p placer) patrol(through levels.Cell, circuit bool) levels.Ghost {
	along := levels.Dirs()[p.IntN(4)]
	f := canvas.Frame{Origin: through, Right: along, Down: canvas.Turned(along)}
	length := p.Between(2, 7)
	from := -p.IntN(length + 1)
	route := []levels.Cell{f.Cell(levels.Cell{X: from}), f.Cell(levels.Cell{X: from + length})}
	if circuit {
		depth := p.Between(2, 4)
		route = append(route, f.Cell(levels.Cell{X: from + length, Y: depth}), f.Cell(levels.Cell{X: from, Y: depth}))
	}
	return levels.Ghost{AI: levels.Patrol, Start: route[0], Route: route}
}

func (p placer) suits(ghost levels.Ghost, busy map[levels.Cell]bool) bool {
	const headStart = 4
	barred := func(cell levels.Cell) bool {
		s := p.Cell(cell)
		return !p.Open[s] || p.Tiles[s].Arrow() != levels.None || busy[cell] || !p.Site.Bounds.Contains(cell)
	}
	return !barred(ghost.Start) && !slices.ContainsFunc(ghost.Walk(), barred) &&
		ghost.Start.Distance(p.XY(p.Start)) >= headStart && p.mayStart(ghost.Start)
}

// meetsBoxHeadOn reports whether a route runs along a box's way, rather than across
// it. The patrol would then wait in front of the box, often for good.
func (p placer) meetsBoxHeadOn(route []levels.Cell) bool {
	for i, from := range route {
		to := route[(i+1)%len(route)]
		if (p.boxWays[p.Cell(from)] | p.boxWays[p.Cell(to)]).Has(from.Toward(to)) {
			return true
		}
	}
	return false
}

func (p placer) mayStart(cell levels.Cell) bool {
	s := p.Cell(cell)
	return s > p.lastUnnamed && (p.Tiles[s] == levels.Floor || p.Tiles[s] == levels.Pellet)
}

// addLurker puts a chaser into the last room, if that was built for one.
func (p placer) addLurker(room *layout.LastRoom) {
	if room != nil && room.Lair && p.mayStart(room.FarCorner()) && p.vacancies() > 0 {
		p.Ghosts = append(p.Ghosts, levels.Ghost{AI: chaser, Start: room.FarCorner()})
	}
}

// dismissNearest takes away the added ghost that comes closest to a cell.
func (p placer) dismissNearest(cell levels.Cell) {
	nearest, least := 0, pushing.Far
	for i, ghost := range p.Ghosts {
		for _, at := range append(ghost.Walk(), ghost.Start) {
			if gap := at.Distance(cell); gap < least {
				nearest, least = i, gap
			}
		}
	}
	p.Ghosts = slices.Delete(p.Ghosts, nearest, nearest+1)
}
