// Package chase makes small mazes with patrols to time, and chasers to lure, wall in or shut behind doors. It tunes a
// sketch by searching the game itself, breadth first, with and without each ghost, until the ghosts force a long
// enough detour.
package chase

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/generator/dice"
	"pacmaze/internal/puzzle/generator/sketch"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/puzzle/solver/movesearch"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// Style builds the boards.
var Style = sketch.Style{Frame: levels.Size{Width: 13, Height: 9}, Ideas: len(ideas), Passes: passes}

// recipe is what a difficulty asks for.
type recipe struct {
	ghosts, crystals      int
	detour                int // The ghosts must lengthen the shortest solution by at least this many moves.
	leastMoves, mostMoves int
	mazes                 []levels.Size // The size is picked from these.
}

var recipes = map[spec.Difficulty]recipe{
	spec.Easy:   {1, 2, 6, 18, 50, []levels.Size{{Width: 7, Height: 5}, {Width: 9, Height: 5}}},
	spec.Normal: {2, 2, 10, 26, 70, []levels.Size{{Width: 7, Height: 5}, {Width: 9, Height: 5}, {Width: 7, Height: 7}}},
	spec.Hard:   {2, 3, 16, 38, 80, []levels.Size{{Width: 9, Height: 5}, {Width: 11, Height: 5}, {Width: 7, Height: 7}}},
}

const chaser levels.AI = "chaser"

// trap is how a chaser must be shut off.
type trap uint8

const (
	noTrap    trap = iota
	boxTrap        // It is shut in with a box.
	alleyTrap      // It is lured through a door into a blind alley.
)

// idea is what a board is about.
type idea struct {
	ghostKinds [2]levels.AI // An easy board has only the first.
	trap       trap
}

var ideas = []idea{
	{[2]levels.AI{levels.Patrol, levels.Patrol}, noTrap},
	{[2]levels.AI{chaser, chaser}, boxTrap},
	{[2]levels.AI{chaser, levels.Patrol}, noTrap},
	{[2]levels.AI{chaser, chaser}, alleyTrap},
	{[2]levels.AI{chaser, chaser}, noTrap},
}

type builder struct {
	*sketch.Sketch
	recipe
	idea
	trapRoom []pushing.Cell // Where a chaser that must be trapped starts.
	gaps     []pushing.Cell // The cells between two pillars, where a corridor can be closed.
}

func passes(s *sketch.Sketch, difficulty spec.Difficulty, idea int) []sketch.Pass {
	b := &builder{Sketch: s, recipe: recipes[difficulty], idea: ideas[idea]}
	if difficulty == spec.Hard && b.trap == boxTrap {
		b.trap = alleyTrap // With both chasers shut in, no ghost would be left to force a hard board's detour.
	}
	return []sketch.Pass{
		{Name: "maze", Run: b.digMaze},
		{Name: "crystals and exit", Run: b.placePieces},
		{Name: "ghosts", Run: b.placeGhosts},
		{Name: "tuning and proof", Run: b.tune},
	}
}

func (b *builder) tune() bool {
	const patience = 80
	change := func() {
		switch roll := b.IntN(10); {
		case roll < 4:
			b.ToggleWall(b.gaps)
		case roll < 8:
			b.MovePiece(b.Room)
		default:
			b.moveGhost(b.IntN(len(b.Ghosts)))
		}
	}
	if !b.Tune(patience, change, b.rate) {
		return false
	}
	b.WallOffPockets()
	return true
}

// digMaze digs corridors round a lattice of pillars, and closes some of them.
func (b *builder) digMaze() bool {
	size := dice.Pick(b.Dice, b.mazes)
	area := b.Place(size)
	for _, c := range b.Dig(area) {
		at := b.XY(c)
		switch (at.X-area.Min.X)%2 + (at.Y-area.Min.Y)%2 {
		case 1:
			b.gaps = append(b.gaps, c)
		case 2:
			b.Tiles[c] = levels.Wall
		}
	}
	if len(b.gaps) < size.Area()/3 || b.trap != noTrap && !b.buildTrap(area) {
		return false
	}
	b.Room = b.CellsWith(levels.Floor, b.Room)
	b.gaps = b.CellsWith(levels.Floor, b.gaps)
	return b.Scatter(levels.Wall, len(b.gaps)/5, b.gaps)
}

// buildTrap divides the trapRoom from the rest of the maze, by a wall with one gap.
func (b *builder) buildTrap(area plane.Area) bool {
	inward, x := levels.Left, area.Min.X+3
	if b.trap == alleyTrap && area.Size().Width > 7 {
		x += 2 * b.IntN(2)
	}
	if b.OneIn(2) {
		inward, x = levels.Right, area.Min.X+area.Max.X-x
	}
	wall := dice.Shuffled(b.Dice, lists.Filter(b.gaps, func(c pushing.Cell) bool { return b.XY(c).X == x }))
	if len(wall) < 2 {
		return false
	}
	b.SetTiles(levels.Wall, wall...)
	gap := wall[0]
	if b.trap == alleyTrap && !b.buildAlley(b.Next(wall[1], inward), inward) {
		return false
	}
	b.trapRoom = slices.Clone(b.Fill(pushing.InRoom, b.Next(gap, inward)))
	if b.trap == alleyTrap {
		b.Tiles[gap] = levels.Door(inward)
		return true
	}
	// The box stands beside the cell in front of the gap, so that one push blocks the gap.
	b.Tiles[gap] = levels.Floor
	mouth := b.Behind(gap, inward)
	return b.Scatter(levels.Box, 1, []pushing.Cell{b.Next(mouth, levels.Up), b.Next(mouth, levels.Down)})
}

// buildAlley makes one cell of the trapRoom a dead end behind a one-way door. A chaser that can't leave the room gets
// as near to the player as it can, so it walks in there if he stands on the other side of that wall.
func (b *builder) buildAlley(blind pushing.Cell, inward levels.Dir) bool {
	door := b.Next(blind, inward)
	if b.Tiles[blind] != levels.Floor || b.Tiles[door] != levels.Floor {
		return false
	}
	b.SetTiles(levels.Wall, b.Neighbours[blind][:]...)
	b.Tiles[door] = levels.Door(inward.Reverse())
	b.Room = slices.DeleteFunc(b.Room, func(c pushing.Cell) bool { return c == blind })
	return true
}

func (b *builder) placePieces() bool {
	outside := slices.DeleteFunc(slices.Clone(b.Room), func(c pushing.Cell) bool { return slices.Contains(b.trapRoom, c) })
	goals := outside
	if b.trap == alleyTrap {
		goals = b.trapRoom
	}
	return b.Scatter(levels.Player, 1, outside) && b.Scatter(levels.Exit, 1, goals) && b.Scatter(levels.Crystal, 1, goals) &&
		b.Scatter(levels.Crystal, b.crystals-1, b.Room)
}

func (b *builder) placeGhosts() bool {
	for i, ai := range b.ghostKinds[:b.ghosts] {
		b.Ghosts = append(b.Ghosts, levels.Ghost{AI: ai})
		b.moveGhost(i)
	}
	return true
}

// moveGhost puts a ghost somewhere else, and gives a patrol a route from there.
func (b *builder) moveGhost(i int) {
	floor := b.CellsWith(levels.Floor, b.Room)
	if b.trap == boxTrap || b.trap == alleyTrap && i == 0 {
		floor = b.CellsWith(levels.Floor, b.trapRoom)
	}
	if len(floor) == 0 {
		return
	}
	ghost := &b.Ghosts[i]
	ghost.Start = b.XY(dice.Pick(b.Dice, floor))
	if ghost.AI != levels.Patrol {
		return
	}
	// Of some random rectangles with a corner there, take the longest clear one. A line is walked to and fro.
	const tries = 24
	ghost.Route = []levels.Cell{ghost.Start}
	for range tries {
		from, to := ghost.Start, b.XY(dice.Pick(b.Dice, floor))
		corners := []levels.Cell{from, {X: to.X, Y: from.Y}, to, {X: from.X, Y: to.Y}}
		if from.X == to.X || from.Y == to.Y {
			corners = []levels.Cell{from, to}
		} else if b.OneIn(2) {
			slices.Reverse(corners[1:])
		}
		if walk := (levels.Ghost{Route: corners}).Walk(); b.isClear(walk) && len(walk) > len(ghost.Walk()) {
			ghost.Route = corners
		}
	}
}

func (b *builder) isClear(walk []levels.Cell) bool {
	return !slices.ContainsFunc(walk, func(c levels.Cell) bool {
		tile := b.Tiles[b.Cell(c)]
		return tile != levels.Floor && tile != levels.Crystal
	})
}

const (
	mostStates = 1500 // In one search. A sketch that takes more counts as unsolved.
	stateCost  = 3    // What one state costs from the budget, which counts in pushes.
	unsolved   = -100_000

	shortestRound = 6 // The fewest steps in a patrol's route.
	leastGap      = 3 // Between the player and a ghost at the start.
)

// rate returns Perfect if the sketch meets its recipe, and otherwise a negative number: the lower, the further it is
// off.
func (b *builder) rate() int {
	if !b.isWellFormed() {
		b.Spent += stateCost
		return sketch.Invalid
	}
	level := b.Level()
	alone := b.search(level, nil)
	if alone.Moves == nil {
		return 2*unsolved + alone.Crystals
	}
	found := b.search(level, b.Ghosts)
	b.Solution = found.Moves
	if found.Moves == nil {
		return unsolved + 100*found.Crystals + min(found.States, 50)
	}
	moves := len(found.Moves)
	// The last term penalizes long waiting, which a player does by stepping to and fro.
	misses := 2*max(b.detour-(moves-len(alone.Moves)), 0) + max(b.leastMoves-moves, moves-b.mostMoves, 0) +
		2*max(waitingMoves(found.Moves)-b.detour/4, 0)
	if b.trap != noTrap && !b.trapsChaser(level) {
		misses += 40
	}
	if misses > 0 {
		return -2 - misses
	}
	for i := range b.Ghosts {
		if without := b.search(level, slices.Delete(slices.Clone(b.Ghosts), i, i+1)); len(without.Moves) == moves {
			return -1 // That ghost makes no difference.
		}
	}
	return sketch.Perfect
}

// search finds the fewest moves that win the sketch with some of its ghosts.
func (b *builder) search(level *levels.Level, ghosts []levels.Ghost) movesearch.ShortestWin {
	level = level.Clone()
	level.Ghosts = ghosts
	found := movesearch.BreadthFirst(game.New(level, game.Setup{}), mostStates)
	b.Spent += found.States * stateCost
	return found
}

// isWellFormed reports whether walls cut off no piece, and every ghost has a start and a route that will do.
func (b *builder) isWellFormed() bool {
	if !b.IsConnected() {
		return false
	}
	for i, ghost := range b.Ghosts {
		start, walk := b.Cell(ghost.Start), ghost.Walk()
		switch {
		case b.Tiles[start] != levels.Floor, !b.Reached.Has(start), ghost.Start.Distance(b.XY(b.Player())) < leastGap,
			ghost.AI == levels.Patrol && (len(walk) < shortestRound || !b.isClear(walk)),
			slices.ContainsFunc(b.Ghosts[:i], func(other levels.Ghost) bool {
				// Patrols that met head on would stand there for ever.
				return other.Start == ghost.Start || shared(walk, other.Walk()) > 1
			}):
			return false
		}
	}
	return true
}

func shared(a, b []levels.Cell) (count int) {
	for i, c := range a {
		if slices.Index(a, c) == i && slices.Contains(b, c) {
			count++
		}
	}
	return count
}

// waitingMoves counts the moves that undo the one before, which itself undid one.
func waitingMoves(moves game.Moves) (count int) {
	for i := 2; i < len(moves); i++ {
		if moves[i] == moves[i-2] && moves[i].Dir() == moves[i-1].Dir().Reverse() {
			count++
		}
	}
	return count
}

// trapsChaser reports whether, for several moves of the solution, a chaser can't reach the player and has at most two
// thirds of the room that it once had.
func (b *builder) trapsChaser(level *levels.Level) bool {
	const goodWhile = 5
	state := game.New(level, game.Setup{})
	board := pushing.FromState(state)
	mostRoom, penned := make([]int, len(b.Ghosts)), make([]int, len(b.Ghosts))
	for _, move := range b.Solution {
		board.LoadState(state)
		for i, ghost := range state.Ghosts {
			room := len(board.Fill(pushing.GhostWalk, board.Cell(ghost.At)))
			mostRoom[i] = max(mostRoom[i], room)
			if 3*room <= 2*mostRoom[i] && !board.Reached.Has(board.Player) {
				penned[i]++
			}
		}
		state.Step(move)
	}
	return slices.Max(penned) >= goodWhile
}
