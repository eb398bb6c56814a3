package puzzle

import (
	"context"
	"fmt"
	"slices"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/text"
	"pacmaze/internal/ui/keys"
)

func (p *puzzle) hint() {
	shown := p.guide.task
	p.think(func(plan game.Moves, blind bool) {
		from := p.game.State
		if blind {
			from = solver.AfterWithoutGhosts(p.level, p.game.Played())
		}
		task := solver.NextTask(from, plan)
		p.guide.task, p.guide.blind, p.guide.way = &task, blind, !blind && shown != nil && shown.Subject == task.Subject
		p.hinted = true
		if len(p.game.Played()) > 0 {
			p.keep()
			p.slot.Flush()
		}
	}, func(lost solver.Hint) {
		p.advice = fmt.Sprintf("This map can no longer be won: undo %s, or press %s to go back there.", text.Count(lost.Undo, "move"), keys.Of(p.app).Name(keys.Rescue))
		if !lost.UndoExact {
			p.advice += " Fewer may do."
		}
	})
}

// rescue goes back to the last position that could be won.
func (p *puzzle) rescue() {
	p.think(func(_ game.Moves, blind bool) {
		p.advice = "There is no need to go back: the map can still be won."
		if blind {
			p.advice = "No box is lost: without the ghosts, the map could still be won. The search found no way past them in time."
		}
	}, func(lost solver.Hint) {
		p.game.GoBack(lost.Undo)
		p.jumped()
		which := "a position that can"
		if lost.UndoExact {
			which = "the last position that could"
		}
		p.advice = fmt.Sprintf("Went back %s, to %s be won.", text.Count(lost.Undo, "move"), which)
	})
}

// think finds out how the map stands, unless that is known. It calls winnable once there is a plan, which
// is blind if it leaves the ghosts out for want of time, or lost once there is somewhere to go back to.
func (p *puzzle) think(winnable func(plan game.Moves, blind bool), lost func(solver.Hint)) {
	p.cancelHint()
	p.advice = ""
	switch {
	case p.game.Result == game.Won:
		return
	case len(p.guide.plan) > 0:
		winnable(p.guide.plan, false)
		return
	case p.guide.lost != nil:
		lost(*p.guide.lost)
		return
	}
	p.advice = "Thinking…"
	start, played, known, rough, patience := p.game.Start(), p.game.Played(), p.guide.whole, p.guide.rough, p.patience
	if known == nil {
		known = p.solution
	}
	p.cancelHint = p.app.Go(func(ctx context.Context) func() {
		hint, blind := advise(ctx, patience, start, played, known), solver.Hint{Result: solver.Unknown}
		if hint.Result != solver.Solved && hint.Undo == 0 && len(start.Ghosts) > 0 {
			blind = advise(ctx, blindTime, solver.AfterWithoutGhosts(start.Level(), nil), played, rough)
		}
		return func() {
			p.guide.forget()
			k := keys.Of(p.app)
			switch {
			case hint.Result == solver.Solved:
				p.advice, p.guide.plan, p.guide.whole = "", hint.Moves, slices.Concat(played, hint.Moves)
				winnable(hint.Moves, false)
			case hint.Result == solver.Unknown && blind.Result == solver.Solved:
				p.advice, p.guide.rough = "", slices.Concat(played, blind.Moves)
				winnable(blind.Moves, true)
			case hint.Undo > 0:
				p.guide.lost = &hint
				lost(hint)
			case hint.Result == solver.Unknown && blind.Result == solver.Unknown:
				p.advice = "No hint: the search found neither a way to win nor proof that there is none."
			case len(played) == 0:
				p.advice = "This map can't be won at all."
			case blind.UndoExact:
				p.advice = fmt.Sprintf("This map can no longer be won: undo at least %s.", text.Count(blind.Undo, "move"))
			default:
				p.advice = fmt.Sprintf("This map can no longer be won, and the search didn't find where it last could. Press %s to undo, or %s to start again.",
					k.Name(keys.Undo), k.Name(keys.Retry))
			}
		}
	})
}

func advise(ctx context.Context, limit time.Duration, start *game.State, played, known game.Moves) solver.Hint {
	ctx, stop := context.WithTimeout(ctx, limit)
	defer stop()
	return solver.Advise(ctx, start, played, known)
}
