package puzzle

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/render"
	"pacmaze/internal/text"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
)

// hint shows the next task or, if that is on show already, the moves that do it.
func (p *puzzle) hint() {
	shown := p.hints.task
	p.analyse(func(plan game.Moves, ghostFree bool) {
		from := p.game.State
		if ghostFree {
			from = solver.AfterWithoutGhosts(p.level, p.game.Played())
		}
		task := solver.NextTask(from, plan)
		p.hints.task = &task
		p.hints.ghostFree = ghostFree
		p.hints.showMoves = !ghostFree && shown != nil && shown.Subject == task.Subject
		p.hinted = true
		p.display.FollowPlayer() // A hint starts from the player, who may have been scrolled out of view.
		if len(p.game.Played()) > 0 {
			p.saveAttempt()
			p.autosave.Flush()
		}
	}, func(lost solver.Hint) {
		p.advice = fmt.Sprintf("This map can no longer be won: undo %s, or press %s to go back there.",
			text.Count(lost.Undo, "move"), keys.Of(p.app).Name(keys.Rescue))
		if !lost.UndoExact {
			p.advice += " Fewer may do."
		}
	})
}

// goBack goes back to the last position that could be won.
func (p *puzzle) goBack() {
	p.analyse(func(_ game.Moves, ghostFree bool) {
		p.advice = "There is no need to go back: the map can still be won."
		if ghostFree {
			p.advice = "No box is lost: without the ghosts, the map could still be won. " +
				"The search found no way past them in time."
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

// analyse finds out whether the position can be won, in the background unless that is known already. If it can, it
// calls winnable with the moves; ghostFree says that only moves which ignore the ghosts were found. If it is lost but
// an earlier position can be won, it calls lost. Otherwise it sets p.advice itself.
func (p *puzzle) analyse(winnable func(plan game.Moves, ghostFree bool), lost func(solver.Hint)) {
	p.cancelHint()
	p.advice = ""
	switch {
	case p.game.Status == game.Won:
		return
	case len(p.hints.plan) > 0:
		winnable(p.hints.plan, false)
		return
	case p.hints.lost != nil:
		lost(*p.hints.lost)
		return
	}
	p.advice = "Thinking…"
	start, played := p.game.Start(), p.game.Played()
	known, knownGhostFree := p.hints.lastSolution, p.hints.lastGhostFree
	limit := p.hintTime
	if known == nil {
		known = p.solution
	}
	p.cancelHint = p.app.Go(func(ctx context.Context) func() {
		hint := advise(ctx, limit, start, played, known)
		ghostFree := solver.Hint{Result: solver.Unknown}
		if hint.Result != solver.Solved && hint.Undo == 0 && len(start.Ghosts) > 0 {
			ghostFree = advise(ctx, ghostFreeTime, solver.AfterWithoutGhosts(start.Level(), nil), played, knownGhostFree)
		}
		return func() {
			p.hints.forget()
			switch {
			case hint.Result == solver.Solved:
				p.advice = ""
				p.hints.plan = hint.Moves
				p.hints.lastSolution = slices.Concat(played, hint.Moves)
				winnable(hint.Moves, false)
			case hint.Result == solver.Unknown && ghostFree.Result == solver.Solved:
				p.advice = ""
				p.hints.lastGhostFree = slices.Concat(played, ghostFree.Moves)
				winnable(ghostFree.Moves, true)
			case hint.Undo > 0:
				p.hints.lost = &hint
				lost(hint)
			case hint.Result == solver.Unknown && ghostFree.Result == solver.Unknown:
				p.advice = "No hint: the search found neither a way to win nor proof that there is none."
			case len(played) == 0:
				p.advice = "This map can't be won at all."
			case ghostFree.UndoExact:
				p.advice = fmt.Sprintf("This map can no longer be won: undo at least %s.", text.Count(ghostFree.Undo, "move"))
			default:
				p.advice = keys.Of(p.app).Spell("This map can no longer be won, and the search didn't find where it last could. " +
					"Press {undo} to undo, or {retry} to start again.")
			}
		}
	})
}

func advise(ctx context.Context, limit time.Duration, start *game.State, played, known game.Moves) solver.Hint {
	ctx, stop := context.WithTimeout(ctx, limit)
	defer stop()
	return solver.Advise(ctx, start, played, known)
}

// hintState is what the searches for hints have found. A task stays on show until it is done, or until the player
// pushes another box.
type hintState struct {
	plan          game.Moves   // Moves that win from here. Following one plan keeps hints from leading in circles.
	task          *solver.Task // The task on show. Its Moves are those still to make, or nil if the plan was left.
	showMoves     bool         // The task's moves are drawn too.
	lastSolution  game.Moves   // The latest plan as a solution from the start. The next search tries to rejoin it.
	lastGhostFree game.Moves   // Like lastSolution, for the plans that ignore the ghosts.
	ghostFree     bool         // The task comes from a plan that ignores the ghosts.
	lost          *solver.Hint // Set if this position is known to be lost. It says how far to go back.
}

// forget drops all that is about the present position, and keeps the solutions from the start.
func (h *hintState) forget() {
	*h = hintState{lastSolution: h.lastSolution, lastGhostFree: h.lastGhostFree}
}

// follow updates the plan and the task after a move, which led to s with those events.
func (h *hintState) follow(in game.Input, s *game.State, events []game.Event) {
	h.lost = nil
	if len(h.plan) > 0 && h.plan[0] == in {
		h.plan = h.plan[1:]
	} else {
		h.plan, h.showMoves = nil, false
	}
	task := h.task
	if task == nil {
		return
	}
	task.Moves = task.Moves[min(1, len(task.Moves)):]
	if h.plan == nil {
		task.Moves = nil
	}
	for _, event := range events {
		switch {
		case event.Kind == game.Pushed && s.Player == task.Subject && event.At != task.Target:
			task.Subject = event.At
		case event.Kind == game.Pushed, event.Kind == game.HoleFilled, event.At == task.Subject, s.Status != game.Playing:
			h.task, h.showMoves = nil, false
		}
	}
}

func (h *hintState) marks(player levels.Cell) []render.Mark {
	if h.task == nil {
		return nil
	}
	marks := []render.Mark{{Kind: render.HintSubject, At: h.task.Subject}}
	if h.task.Tile == levels.Box {
		marks = append(marks, render.Mark{Kind: render.HintTarget, At: h.task.Target})
	}
	// The first cell of the way is highlighted, and each later one has an arrow to the next. Where the way crosses
	// itself, the earlier arrow is drawn.
	for i := 1; h.showMoves && i < len(h.task.Moves); i++ {
		player = player.Add(h.task.Moves[i-1].Dir())
		mark := render.Mark{Kind: render.HintWay, At: player, Dir: h.task.Moves[i].Dir()}
		if i == 1 {
			mark.Kind, mark.Dir = render.Hint, h.task.Moves[0].Dir()
		}
		if !slices.ContainsFunc(marks, func(m render.Mark) bool { return m.At == player }) {
			marks = append(marks, mark)
		}
	}
	return marks
}

// sentence returns the hint in words.
func (h *hintState) sentence(k keys.Map) string {
	what := "fetch the marked " + h.task.Tile.String()
	switch {
	case h.showMoves:
		return "Hint: go " + directions(h.task.Moves)
	case h.task.FillsHole:
		what = "push the marked box into the marked hole"
	case h.task.Tile == levels.Box:
		what = "push the marked box to the marked cell"
	case h.task.Tile == levels.OpenExit:
		what = "go to the exit"
	}
	if h.ghostFree {
		return fmt.Sprintf("Hint: without the ghosts, you would %s. The search found no way past them in time.", what)
	}
	return fmt.Sprintf("Hint: %s. Press %s again for the way.", what, k.Name(keys.Hint))
}

// directions spells the first few straight runs of some moves.
func directions(moves game.Moves) string {
	const most = 8
	var runs []string
	for len(moves) > 0 && len(runs) < most {
		length := len(moves) - len(strings.TrimLeft(moves.String(), moves[:1].String()))
		run := moves[0].Dir().String()
		if length > 1 {
			run = text.Count(length, "step") + " " + run
		}
		runs, moves = append(runs, run), moves[length:]
	}
	if len(moves) > 0 {
		runs = append(runs, "and so on")
	}
	return strings.Join(runs, ", ") + "."
}
