package solver

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// act is a push of the box on a cell or, with no direction, a walk to the goal there.
type act struct {
	at  cell
	dir levels.Dir
}

// plan is a solution without its walks, the last one to the exit included.
type plan []act

// performer turns plans into moves.
type performer struct {
	*walker
	root, work *position
	moves      game.Moves
}

func newPerformer(root *position) *performer {
	return &performer{walker: newWalker(root.grid), root: root, work: root.clone()}
}

// perform reports whether the plan wins, and leaves its moves in f.moves.
func (f *performer) perform(acts plan) bool {
	p := f.work
	p.copyFrom(f.root)
	f.moves = f.moves[:0]
	for _, a := range acts {
		if p.won() {
			break
		}
		if !f.do(a) {
			return false
		}
	}
	if p.won() {
		return true
	}
	exit, found := f.find(p.tiles, p.player, func(c cell) bool { return p.tiles[c] == levels.OpenExit })
	if found {
		f.walkTo(exit)
	}
	return found
}

func (f *performer) do(a act) bool {
	p, stand := f.work, a.at
	if a.dir != levels.None {
		stand = p.behind(a.at, a.dir)
	} else if !isGoal(p.ground[a.at]) {
		return true // It lay on the way to something else.
	}
	if a.dir != levels.None && p.tiles[a.at] != levels.Box || !f.reach(p.tiles, p.player, stand) {
		return false
	}
	if f.walkTo(stand); p.won() || a.dir == levels.None {
		return true
	}
	if !p.canPush(a.at, a.dir) {
		return false
	}
	p.push(a.at, a.dir)
	f.moves = append(f.moves, game.Move(a.dir))
	return true
}

func (f *performer) walkTo(target cell) {
	p, start := f.work, len(f.moves)
	f.moves = f.appendWay(f.moves, target)
	for i := start; i < len(f.moves); i++ {
		p.player = p.next(p.player, f.moves[i].Dir())
		if p.collect(p.player); p.won() {
			f.moves = f.moves[:i+1]
		}
	}
}

// cellsPerState is how many cells a walk looks at in the time that a state takes.
const cellsPerState = 60

// shorten drops and moves the errands of a winning plan while that saves moves.
func (f *performer) shorten(b *budget, acts plan, states int) game.Moves {
	f.perform(acts)
	best, errands := slices.Clone(f.moves), f.errands(acts)
	limit := f.walker.work + states*cellsPerState
	affordable := func() bool { return f.walker.work < limit && b.ctx.Err() == nil }
	try := func(changed []plan) bool {
		f.walker.work += len(acts)
		if !f.perform(slices.Concat(changed...)) || len(f.moves) >= len(best) {
			return false
		}
		best, errands = append(best[:0], f.moves...), changed
		return true
	}
	// Near moves come first, since they are the likeliest to work.
	for span, improved := 2, true; improved || span < 2*len(errands); span *= 2 {
		improved = false
		for i := len(errands) - 1; i >= 0 && affordable(); i-- {
			others := slices.Delete(slices.Clone(errands), i, i+1)
			saved := try(others)
			for j := max(i-span, 0); !saved && j <= min(i+span, len(others)) && affordable(); j++ {
				saved = j != i && try(slices.Insert(slices.Clone(others), j, errands[i]))
			}
			improved = improved || saved
		}
		span = min(span, len(errands))
	}
	return best
}

// errands cuts a plan into walks to a goal and runs of pushes of one box.
func (f *performer) errands(acts plan) []plan {
	var errands []plan
	start := 0
	for i, a := range acts {
		if i+1 == len(acts) || a.dir == levels.None || acts[i+1].dir == levels.None || acts[i+1].at != f.ahead(a.at, a.dir) {
			errands, start = append(errands, acts[start:i+1]), i+1
		}
	}
	return errands
}
