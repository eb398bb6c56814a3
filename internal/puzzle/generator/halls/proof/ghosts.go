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

// ghostPlacer finds places for ghosts where they will be in the player's way.
type ghostPlacer struct {
	*site.Draft
	wanted  int                            // How many to add.
	walked  []pushing.Cell                 // The open floor that the plan walks over, once for each visit.
	boxWays map[pushing.Cell]levels.DirSet // Along which lines the plan pushes boxes over a cell.
	// lastUnnamed is the last cell, in reading order, with a ghost that has no AI of its own. Such a ghost gets its
	// AI from its place in that order, so new ghosts must start after it.
	lastUnnamed pushing.Cell
}

func newGhostPlacer(d *site.Draft, level *levels.Level, plan game.Moves, wanted int) ghostPlacer {
	p := ghostPlacer{Draft: d, wanted: wanted, boxWays: map[pushing.Cell]levels.DirSet{}, lastUnnamed: -1}
	board := d.Site.Board(level, d.Start)
	for _, move := range plan {
		dir := move.Dir()
		if box := board.Next(board.Player, dir); board.Tiles[box] == levels.Box {
			for _, s := range [...]pushing.Cell{box, board.Ahead(box, dir)} {
				p.boxWays[s] = p.boxWays[s].With(dir).With(dir.Reverse())
			}
		}
		board.Play(move)
		if d.Open[board.Player] && d.Site.Bounds.Contains(d.XY(board.Player)) {
			p.walked = append(p.walked, board.Player)
		}
	}
	for _, ghost := range d.Site.Level.Ghosts {
		if !slices.Contains(ghosts.Names(), ghost.AI) {
			p.lastUnnamed = max(p.lastUnnamed, d.Cell(ghost.Start))
		}
	}
	return p
}

// missing counts the ghosts still to be added.
func (p ghostPlacer) missing() int {
	return min(p.wanted, levels.MaxGhosts-len(p.Site.Level.Ghosts)) - len(p.Ghosts)
}

// addGhosts adds ghosts until there are as many as are wanted, or no place is found. In a puzzle they are all
// patrols, since a free chaser would catch a player who walks round a box.
func (p ghostPlacer) addGhosts() {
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
	for try := 0; p.missing() > 0 && len(p.walked) > 0 && try < tries; try++ {
		through := p.XY(dice.Pick(p.Dice, p.walked))
		ghost := levels.Ghost{AI: chaser, Start: through}
		if p.Site.Level.Mode == levels.Puzzle || len(p.Ghosts)%2 == 1 {
			// Circuits fit less often than round trips, so they get the first tries.
			ghost = p.patrol(through, try < tries/30 && len(p.Ghosts)%3 != 2)
		}
		if p.fits(ghost, busy) && (try > tries/2 || !p.meetsBoxHeadOn(ghost.Walk())) {
			occupy(ghost)
			p.Ghosts = append(p.Ghosts, ghost)
			try = -1 // The next ghost gets all its tries.
		}
	}
}

// patrol returns a patrol with a random route through a cell. It does not check that the route is free.
func (p ghostPlacer) patrol(through levels.Cell, circuit bool) levels.Ghost {
	along := levels.Dirs()[p.IntN(4)]
	f := canvas.Placement{Origin: through, Right: along, Down: canvas.TurnedLeft(along)}
	length := p.Between(2, 7)
	from := -p.IntN(length + 1)
	route := []levels.Cell{f.Cell(levels.Cell{X: from}), f.Cell(levels.Cell{X: from + length})}
	if circuit {
		depth := p.Between(2, 4)
		route = append(route, f.Cell(levels.Cell{X: from + length, Y: depth}), f.Cell(levels.Cell{X: from, Y: depth}))
	}
	return levels.Ghost{AI: levels.Patrol, Start: route[0], Route: route}
}

func (p ghostPlacer) fits(ghost levels.Ghost, busy map[levels.Cell]bool) bool {
	const headStart = 4
	barred := func(cell levels.Cell) bool {
		s := p.Cell(cell)
		return !p.Open[s] || pushing.OneWay(p.Tiles[s]) || busy[cell] || !p.Site.Bounds.Contains(cell)
	}
	return !barred(ghost.Start) && !slices.ContainsFunc(ghost.Walk(), barred) &&
		ghost.Start.Distance(p.XY(p.Start)) >= headStart && p.mayStart(ghost.Start)
}

// meetsBoxHeadOn reports whether a route runs along a box's way, rather than across
// it. The patrol would then wait in front of the box, often for good.
func (p ghostPlacer) meetsBoxHeadOn(route []levels.Cell) bool {
	for i, from := range route {
		to := route[(i+1)%len(route)]
		if (p.boxWays[p.Cell(from)] | p.boxWays[p.Cell(to)]).Has(from.Toward(to)) {
			return true
		}
	}
	return false
}

func (p ghostPlacer) mayStart(cell levels.Cell) bool {
	s := p.Cell(cell)
	return s > p.lastUnnamed && (p.Tiles[s] == levels.Floor || p.Tiles[s] == levels.Pellet)
}

// addExitRoomChaser puts a chaser into the exit room, if that was built for one.
func (p ghostPlacer) addExitRoomChaser(room *layout.ExitRoom) {
	if room != nil && room.HasChaser && p.mayStart(room.FarCorner()) && p.missing() > 0 {
		p.Ghosts = append(p.Ghosts, levels.Ghost{AI: chaser, Start: room.FarCorner()})
	}
}

// removeNearest takes away the added ghost that comes closest to a cell.
func (p ghostPlacer) removeNearest(cell levels.Cell) {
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
