package pushing

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/lists"
	"pacmaze/levels"
)

// Action is a push of the box on a cell or, if it has no direction, a walk to the goal on that cell.
type Action struct {
	At  Cell
	Dir levels.Dir
}

// Plan is a solution's pushes and goals. The walks between them, and the last walk to the exit, are left out.
type Plan []Action

// PushDirs returns the directions in which a box can be pushed from a cell that the latest fill reached.
func (b *Board) PushDirs(box Cell) levels.DirSet {
	return Reversed(b.Reached.Among(&b.Neighbours[box])) & b.Entrances(boxMoves, box) &^ b.tunnels[box]
}

// AppendPushes appends the pushes that start from a cell that the latest fill reached.
func (b *Board) AppendPushes(pushes []Action) []Action {
	for _, box := range b.Boxes {
		for d := range Each(b.PushDirs(box)) {
			pushes = append(pushes, Action{box, d})
		}
	}
	return pushes
}

// OrderSafeGoals returns a plan for the goals that CollectSafeGoals would collect, always going on to the nearest. It
// collects none, but leaves the player on the last.
func (b *Board) OrderSafeGoals() Plan {
	if b.Ground[b.Player] == levels.OpenExit {
		return nil
	}
	b.findReturnable()
	isSafeGoal := func(c Cell) bool { return b.Tiles[c].IsGoal() && b.Returnable.Has(c) }
	plan := make(Plan, lists.Count(b.Items, func(item Item) bool { return isSafeGoal(item.At) }))
	for i := range plan {
		b.Player, _ = b.Find(Walk, b.Player, Far, isSafeGoal)
		b.Returnable.Remove(b.Player)
		plan[i].At = b.Player
	}
	return plan
}

// PlayPlan plays a plan by the shortest walks, and then walks to an exit. It appends the moves, and reports whether
// they win.
func (b *Board) PlayPlan(moves game.Moves, plan Plan) (_ game.Moves, wins bool) {
	ok := true
	for i := 0; i < len(plan) && ok && !b.Won(); i++ {
		if action := plan[i]; action.Dir != levels.None {
			moves, ok = b.walkAndPush(moves, action)
		} else if b.Ground[action.At].IsGoal() { // Otherwise it was collected on the way to something else.
			moves, ok = b.WalkTo(moves, Far, func(c Cell) bool { return c == action.At })
		}
	}
	if !ok || b.Won() {
		return moves, ok
	}
	return b.WalkTo(moves, Far, func(c Cell) bool { return b.Tiles[c] == levels.OpenExit })
}

func (b *Board) walkAndPush(moves game.Moves, push Action) (_ game.Moves, ok bool) {
	if b.Tiles[push.At] != levels.Box {
		return moves, false
	}
	stand := b.Behind(push.At, push.Dir)
	if moves, ok = b.WalkTo(moves, Far, func(c Cell) bool { return c == stand }); !ok || b.Won() {
		return moves, ok
	}
	if !b.CanPush(push.At, push.Dir) {
		return moves, false
	}
	b.Push(push.At, push.Dir)
	return append(moves, game.Move(push.Dir)), true
}

// WalkTo walks to the nearest wanted cell, looking at no more than limit cells, and appends the moves. It stops early
// if the game is won on the way.
func (b *Board) WalkTo(moves game.Moves, limit int, wanted func(Cell) bool) (_ game.Moves, found bool) {
	target, found := b.Find(Walk, b.Player, limit, wanted)
	if !found {
		return moves, false
	}
	start := len(moves)
	moves = b.AppendPath(moves, target)
	for i := start; i < len(moves); i++ {
		b.Play(moves[i])
		if b.Won() {
			return moves[:i+1], true
		}
	}
	return moves, true
}

// SplitIntoHauls cuts a plan into pieces, each of which is a walk to a goal or a run of pushes of one box.
func (g *Grid) SplitIntoHauls(plan Plan) []Plan {
	var hauls []Plan
	start := 0
	for i, action := range plan {
		if i+1 == len(plan) || action.Dir == levels.None || plan[i+1].Dir == levels.None ||
			plan[i+1].At != g.Ahead(action.At, action.Dir) {
			hauls = append(hauls, slices.Clip(plan[start:i+1]))
			start = i + 1
		}
	}
	return hauls
}
