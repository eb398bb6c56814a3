package game

import (
	"slices"

	"pacmaze/ghosts"
	"pacmaze/levels"
)

// Ghost is a ghost in play.
type Ghost struct {
	At      levels.Cell // Its start, while it is eaten.
	Heading levels.Dir  // Its last step, or None if it has waited since.
	Stepped levels.Dir  // The step that it took in the latest tick, if any.
	Dashed  bool        // It was rushing, and took that step twice.
	Slowed  bool        // It is in a tunnel, and skips the next tick.
	Edible  bool
	Eaten   bool // Off the board until it comes back.

	spec       *ghostSpec
	routeIndex int  // For a patrol: the index of the cell that it has reached on its route.
	returnIn   int  // Steps until it may come back.
	turnBack   bool // It reverses at its next step: a fright or a change between scattering and hunting has come.
}

func (spec *ghostSpec) spawn(edible bool) Ghost {
	return Ghost{At: spec.start, Edible: edible, spec: spec}
}

// Kind returns the ghost's AI.
func (g *Ghost) Kind() *ghosts.Kind { return &g.spec.kind }

// NextOnRoute returns the cell that a patrol will enter next, if it is walking its route.
func (g *Ghost) NextOnRoute() (levels.Cell, bool) {
	route := g.spec.route
	if len(route) < 2 || g.Eaten || g.Edible || g.At != route[g.routeIndex] {
		return levels.Cell{}, false
	}
	return route[(g.routeIndex+1)%len(route)], true
}

// Released reports whether the i-th ghost may leave its start.
func (s *State) Released(i int) bool {
	if s.Blitz.Out > 0 || !s.Awake(i) {
		return false
	}
	return !s.board.arcade || s.lifeTicks >= s.board.waitTicks+i*s.board.releaseTicks
}

func (s *State) ghostAt(c levels.Cell) bool {
	return slices.ContainsFunc(s.Ghosts, func(g Ghost) bool { return !g.Eaten && g.At == c })
}

// collide eats the i-th ghost or catches the player, if the two share a cell.
func (s *State) collide(i int) {
	switch g := &s.Ghosts[i]; {
	case g.Eaten || g.At != s.Player:
	case g.Edible:
		s.score(Event{Kind: GhostEaten, At: g.At, Points: s.ghostPoints, Ghost: i})
		most := mostGhostPoints
		if s.Timed() {
			most = mostChainPoints
			s.Blitz.Chain++
		}
		s.ghostPoints = min(2*s.ghostPoints, most)
		stepped := g.Stepped
		*g = g.spec.spawn(false)
		g.Eaten = true
		g.Stepped = stepped
		g.returnIn = RespawnTicks
	default:
		s.Status = Caught
		s.report(Event{Kind: PlayerCaught, At: s.Player, Ghost: i})
	}
}

func (s *State) frighten() {
	if s.Blitz.Chain == 0 {
		s.ghostPoints = firstGhostPoints
	}
	for i := range s.Ghosts {
		if g := &s.Ghosts[i]; !g.Eaten {
			g.turnBack = g.turnBack || !g.Edible
			g.Edible = true
		}
	}
}

func (s *State) endFrightIfPowerless() {
	if s.Power > 0 || s.Cheating {
		return
	}
	s.Blitz.Chain = 0
	for i := range s.Ghosts {
		s.Ghosts[i].Edible = false
	}
}

// respawn counts down an eaten ghost's absence, and then puts it back as soon as its start is free.
func (s *State) respawn(g *Ghost) {
	switch {
	case !g.Eaten:
	case g.returnIn > 0:
		g.returnIn--
	case s.Player != g.At && s.Tile(g.At) != levels.Box && (s.board.arcade || !s.ghostAt(g.At)):
		*g = g.spec.spawn(s.Cheating)
	}
}

func (s *State) moveGhosts(orders Moves) {
	// Edible ghosts move on every other tick, and not in the step in which the power pellet is eaten.
	fleeing := s.fleesOn(s.Ticks) && (s.Cheating || !s.atePowerPellet())
	s.occupancy = s.appendOccupancy(s.occupancy[:0])
	maze := s.maze(s.occupancy)
	if s.board.arcade { // In a puzzle each ghost's step changes the maze, so they can't share searches.
		maze = maze.Shared()
	}
	for _, i := range s.board.moveOrder {
		order := NoOrder
		if i < len(orders) {
			order = orders[i]
		}
		if s.mayMove(i, fleeing) {
			s.occupancy.lift(s, i)
			s.moveGhost(i, order, maze)
			s.occupancy.put(s, i)
		} else {
			s.Ghosts[i].Slowed = false
		}
		if s.Status != Playing {
			return
		}
	}
	for i := range s.Ghosts {
		s.respawn(&s.Ghosts[i])
	}
}

func (s *State) mayMove(i int, fleeing bool) bool {
	g := &s.Ghosts[i]
	return !g.Eaten && !g.Slowed && s.Released(i) && (!g.Edible || fleeing)
}

// fleesOn reports whether edible ghosts move in a tick. They do in every other one, which is half speed.
func (s *State) fleesOn(tick int) bool {
	if s.Cheating {
		return tick%2 == 0
	}
	return (s.board.powerTicks-s.Power)%2 == 0
}

func (s *State) moveGhost(i int, order Input, maze ghosts.Maze) {
	g, view := &s.Ghosts[i], s.viewOf(i, maze)
	d := order.Dir()
	if order == NoOrder {
		d = s.choose(g, view)
	}
	to, open := view.Step(g.At, d)
	if !open || !view.Options.Has(d) {
		to, d = g.At, levels.None
	}
	g.At = to
	g.Heading, g.Stepped = d, d
	g.turnBack = false
	if route := g.spec.route; len(route) > 0 && view.At == view.Post && to == view.Waypoint {
		g.routeIndex = (g.routeIndex + 1) % len(route)
	}
	s.collide(i)
	if s.dashes(g, view.Maze) {
		g.At = g.At.Add(d)
		g.Dashed = true
		s.collide(i)
	}
	g.Slowed = g.Stepped != levels.None && !g.Edible && !g.Eaten && s.board.inTunnel(g.At)
}

// choose returns the step of a ghost that has no order: it flees, reverses, scatters, or asks its AI.
func (s *State) choose(g *Ghost, view ghosts.View) levels.Dir {
	switch back := g.Heading.Reverse(); {
	case g.Edible:
		return view.Away()
	case g.spec.route != nil || !s.board.arcade || s.Rushing(g):
	case g.turnBack && view.Options.Has(back):
		return back // Reversing shows the player that scattering has begun or ended.
	case s.Scattering():
		if d := view.Toward(g.spec.corner); d != levels.None {
			return d
		}
		return view.Options.First() // It circles its corner.
	}
	d := g.spec.kind.Brain.Choose(view)
	if d == levels.None && s.board.doorTicks > 0 && g.spec.route == nil {
		return view.Options.First() // A ghost that a shut door has cut off from the player keeps moving.
	}
	return d
}

// viewOf returns what the i-th ghost's AI is told, with the steps that the rules allow it.
func (s *State) viewOf(i int, maze ghosts.Maze) ghosts.View {
	g := &s.Ghosts[i]
	view := ghosts.View{
		Maze:         maze,
		At:           g.At,
		Heading:      g.Heading,
		Player:       s.Player,
		PlayerFacing: s.Facing,
		Chaser:       g.At,
		Luck:         s.board.random(s.Ticks, i),
	}
	if first := s.board.chaser; first >= 0 && !s.Ghosts[first].Eaten {
		view.Chaser = s.Ghosts[first].At
	}
	view.Options = view.Exits(g.At)
	route := g.spec.route
	if len(route) > 0 {
		view.Post, view.Waypoint = route[g.routeIndex], route[(g.routeIndex+1)%len(route)]
	}
	if onRoute := len(route) > 0 && !g.Edible; s.board.arcade && !g.turnBack && !onRoute {
		view.Options = view.Onward()
	}
	return view
}

// rushingAI is the AI that rush_pellets applies to.
const rushingAI levels.AI = "chaser"

// Rushing reports whether a ghost is a chaser and only the last rush_pellets pellets are left. A rushing ghost no
// longer scatters, and now and then takes two steps in a tick.
func (s *State) Rushing(g *Ghost) bool {
	fewLeft := s.board.rushPellets > 0 && s.Pellets <= s.board.rushPellets
	return fewLeft && g.spec.kind.Name == rushingAI && !g.Edible && !g.Eaten
}

// dashes reports whether a rushing ghost that has just stepped takes a second step. It does so only in a straight
// corridor, where it has no choice to make, so a bot still gives it one order a tick.
func (s *State) dashes(g *Ghost, maze ghosts.Maze) bool {
	if !s.Rushing(g) || s.Status != Playing || g.Stepped == levels.None || s.board.inTunnel(g.At) {
		return false
	}
	every := dashEvery
	if 2*s.Pellets <= s.board.rushPellets {
		every = lastDashEvery
	}
	onward := maze.Exits(g.At).Without(g.Stepped.Reverse())
	return s.Ticks%every == 0 && onward == levels.DirSet(0).With(g.Stepped) && s.board.size.Contains(g.At.Add(g.Stepped))
}

func (b *board) inTunnel(c levels.Cell) bool { return b.tunnel != nil && b.tunnel[b.size.Index(c)] }

// tunnelCells marks the cells in which ghosts are slow: tunnel_cells of them in a straight line inwards from each
// mouth of a tunnel.
func tunnelCells(level *levels.Level) []bool {
	depth, size := level.TunnelCells.Or(0), level.Size()
	if depth == 0 {
		return nil
	}
	marked := make([]bool, size.Area())
	for mouth := range level.Cells() {
		for _, out := range levels.Dirs() {
			if facing, ok := level.Next(mouth, out); !ok || facing == mouth.Add(out) || !level.Tile(facing).HoldsGhost() {
				continue
			}
			for i, cell := 0, mouth; i < depth && level.Tile(cell).HoldsGhost(); i, cell = i+1, cell.Add(out.Reverse()) {
				marked[size.Index(cell)] = true
			}
		}
	}
	return marked
}

// occupancy is a copy of the tiles with a wall wherever a ghost stands, because in a puzzle ghosts block each other.
// Checking a list of their cells instead would make a step quadratic in their number. It is empty in arcade mode,
// and when there is only one ghost.
type occupancy []levels.Tile

func (s *State) appendOccupancy(c occupancy) occupancy {
	if !s.board.arcade && len(s.Ghosts) > 1 {
		c = append(c, s.tiles...)
		for i := range s.Ghosts {
			c.put(s, i)
		}
	}
	return c
}

// put marks the i-th ghost's cell as taken.
func (c occupancy) put(s *State, i int) {
	if g := &s.Ghosts[i]; len(c) > 0 && !g.Eaten {
		c[s.board.size.Index(g.At)] = levels.Wall
	}
}

// lift frees the i-th ghost's cell before that ghost moves, unless another ghost stands there too.
func (c occupancy) lift(s *State, i int) {
	if len(c) == 0 {
		return
	}
	g := &s.Ghosts[i]
	// Two ghosts can share a cell only on their start.
	for j := 0; g.At == g.spec.start && j < len(s.Ghosts); j++ {
		if other := &s.Ghosts[j]; j != i && !other.Eaten && other.At == g.At {
			return
		}
	}
	c[s.board.size.Index(g.At)] = s.Tile(g.At)
}

// maze returns the board as the ghosts see it.
func (s *State) maze(c occupancy) ghosts.Maze {
	tiles := s.tiles
	if len(c) > 0 {
		tiles = c
	}
	var taken []levels.Cell
	if door, shut := s.ShutDoor(); shut {
		taken = append(taken, door)
	}
	return ghosts.NewMaze(s.board.size, tiles, s.board.arcade, taken)
}
