package puzzle

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/board"
	"pacmaze/internal/game"
	"pacmaze/internal/keys"
	"pacmaze/internal/solver"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// guidance is what hints have found. A task stays on show until it is done, or the player turns to another.
type guidance struct {
	plan  game.Moves   // Wins from here. Keeping to one plan keeps hints from leading in circles.
	task  *solver.Task // Its Moves are those still to make, or nil once he has left the plan.
	way   bool         // Those moves are shown too.
	whole game.Moves   // The latest plan, from the start, for the next to lead back to.
	lost  *solver.Hint // Says how far to go back from here.
}

// forget is for a position that did not follow from the one before.
func (g *guidance) forget() { *g = guidance{whole: g.whole} }

// follow takes a move that has been made, with its events.
func (g *guidance) follow(in game.Input, s *game.State, events []game.Event) {
	g.lost = nil
	if len(g.plan) > 0 && g.plan[0] == in {
		g.plan = g.plan[1:]
	} else {
		g.plan, g.way = nil, false
	}
	task := g.task
	if task == nil {
		return
	}
	if task.Moves = task.Moves[min(1, len(task.Moves)):]; g.plan == nil {
		task.Moves = nil
	}
	for _, event := range events {
		switch {
		case event.Kind == game.Pushed && s.Player == task.Subject && event.At != task.Target:
			task.Subject = event.At
		case event.Kind == game.Pushed, event.Kind == game.HoleFilled, event.At == task.Subject, s.Result != game.Playing:
			g.task, g.way = nil, false
		}
	}
}

func (g *guidance) marks(player levels.Cell) []board.Mark {
	if g.task == nil {
		return nil
	}
	marks := []board.Mark{{Kind: board.HintSubject, At: g.task.Subject}}
	if g.task.Tile == levels.Box {
		marks = append(marks, board.Mark{Kind: board.HintTarget, At: g.task.Target})
	}
	// The next move stands out, and each cell after it points on. Where the way crosses itself, the sooner step shows.
	for i := 1; g.way && i < len(g.task.Moves); i++ {
		player = player.Add(g.task.Moves[i-1].Dir())
		mark := board.Mark{Kind: board.HintWay, At: player, Dir: g.task.Moves[i].Dir()}
		if i == 1 {
			mark.Kind, mark.Dir = board.Hint, g.task.Moves[0].Dir()
		}
		if !slices.ContainsFunc(marks, func(m board.Mark) bool { return m.At == player }) {
			marks = append(marks, mark)
		}
	}
	return marks
}

// sentence says what the marks show.
func (g *guidance) sentence(k keys.Map) string {
	what := "fetch the marked " + g.task.Tile.String()
	switch {
	case g.way:
		return "Hint: go " + directions(g.task.Moves)
	case g.task.Sinks:
		what = "push the marked box into the marked hole"
	case g.task.Tile == levels.Box:
		what = "push the marked box to the marked cell"
	case g.task.Tile == levels.OpenExit:
		what = "go to the exit"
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

func (p *puzzle) hint() {
	shown := p.guide.task
	p.think(func() {
		task := solver.NextTask(p.game.State, p.guide.plan)
		p.guide.task, p.guide.way = &task, shown != nil && shown.Subject == task.Subject
		if p.hinted = true; len(p.game.Played()) > 0 {
			p.keep()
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
	p.think(func() { p.advice = "There is no need to go back: the map can still be won." }, func(lost solver.Hint) {
		p.game.GoBack(lost.Undo)
		p.jumped()
		which := "a position that can"
		if lost.UndoExact {
			which = "the last position that could"
		}
		p.advice = fmt.Sprintf("Went back %s, to %s be won.", text.Count(lost.Undo, "move"), which)
	})
}

// think finds out how the map stands, unless that is known. It calls winnable once there is
// a plan, or lost once there is somewhere to go back to.
func (p *puzzle) think(winnable func(), lost func(solver.Hint)) {
	p.cancelHint()
	p.advice = ""
	switch {
	case p.game.Result == game.Won:
		return
	case len(p.guide.plan) > 0:
		winnable()
		return
	case p.guide.lost != nil:
		lost(*p.guide.lost)
		return
	}
	p.advice = "Thinking…"
	start, played, known := p.game.Start(), p.game.Played(), p.guide.whole
	if known == nil {
		known = p.solution
	}
	p.cancelHint = p.app.Go(func(ctx context.Context) func() {
		ctx, stop := context.WithTimeout(ctx, thinkingTime)
		defer stop()
		hint := solver.Advise(ctx, start, played, known)
		return func() {
			p.guide.forget()
			switch {
			case hint.Result == solver.Solved:
				p.advice, p.guide.plan, p.guide.whole = "", hint.Moves, slices.Concat(played, hint.Moves)
				winnable()
			case hint.Undo > 0:
				p.guide.lost = &hint
				lost(hint)
			case hint.Result == solver.Unknown:
				p.advice = "No hint: the search found neither a way to win nor proof that there is none."
			case len(played) == 0:
				p.advice = "This map can't be won at all."
			default:
				p.advice = "This map can no longer be won, and no earlier position is known to be better."
			}
		}
	})
}
