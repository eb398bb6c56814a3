package rooms

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
)

// breakUpLongWalks puts a crystal in the way of each long walk, where nothing has passed before. The moves still win.
func (a *attempt) breakUpLongWalks(moves game.Moves) {
	const longest = 20
	board, passed := pushing.FromLevel(a.toLevel()), make([]bool, a.plan.Len())
	var fresh []pushing.Cell // On this stroll.
	stroll := 0
	for _, move := range moves {
		to := board.Next(board.Player, move.Dir())
		if stroll++; endsWalk(board.Tiles[to]) {
			stroll, fresh = 0, fresh[:0]
			if board.Tiles[to] == levels.Box {
				passed[board.Ahead(to, move.Dir())] = true
			}
		} else if !passed[to] && a.plan.IsFree(to) {
			fresh = append(fresh, to)
		}
		if passed[to] = true; stroll > longest && len(fresh) > 0 {
			at := len(fresh) * 2 / 3
			a.plan.Tiles[fresh[at]], stroll, fresh = levels.Crystal, len(fresh)-at, fresh[:0]
		}
		board.Play(move)
	}
}

// measureShortfall says how far the board is from what is wanted: the moves that its solution has too many, for the
// map, for the thought that it takes or in one stroll, and the cells too many that lie out of sight of its path.
func (a *attempt) measureShortfall() int {
	const longestStroll, sight = 30, 3
	board := pushing.FromLevel(a.board.Level)
	path, stroll, longest := []pushing.Cell{board.Player}, 0, 0
	for _, move := range a.board.Solution {
		if stroll++; endsWalk(board.Tiles[board.Next(board.Player, move.Dir())]) {
			stroll = 0
		}
		board.Play(move)
		path, longest = append(path, board.Player), max(longest, stroll)
	}
	floor := board.Fill(pushing.ToWalls, slices.Compact(slices.Sorted(slices.Values(path)))...)
	unseen := len(slices.DeleteFunc(slices.Clone(floor), func(c pushing.Cell) bool { return board.Steps[c] <= sight }))
	return max(len(a.board.Solution)-min(a.moves, a.setAsides()*a.movesPerSetAside), 0) + max(longest-longestStroll, 0) + max(unseen-len(floor)/4, 0)
}

func endsWalk(tile levels.Tile) bool { return tile == levels.Box || tile.IsGoal() }
