package puzzle

import (
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/render"
	"pacmaze/internal/text"
	"pacmaze/internal/ui/keys"
	"pacmaze/levels"
)

// guidance is what hints have found. A task stays on show until it is done, or the player turns to another.
type guidance struct {
	plan  game.Moves   // Wins from here. Keeping to one plan keeps hints from leading in circles.
	task  *solver.Task // Its Moves are those still to make, or nil once he has left the plan.
	way   bool         // Those moves are shown too.
	whole game.Moves   // The latest plan, from the start, for the next to lead back to.
	rough game.Moves   // The same, of the plans that leave the ghosts out.
	blind bool         // The task is from such a plan.
	lost  *solver.Hint // Says how far to go back from here.
}

// forget is for a position that did not follow from the one before.
func (g *guidance) forget() { *g = guidance{whole: g.whole, rough: g.rough} }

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
	task.Moves = task.Moves[min(1, len(task.Moves)):]
	if g.plan == nil {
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

func (g *guidance) marks(player levels.Cell) []render.Mark {
	if g.task == nil {
		return nil
	}
	marks := []render.Mark{{Kind: render.HintSubject, At: g.task.Subject}}
	if g.task.Tile == levels.Box {
		marks = append(marks, render.Mark{Kind: render.HintTarget, At: g.task.Target})
	}
	// The next move stands out, and each cell after it points on. Where the way crosses itself, the sooner step shows.
	for i := 1; g.way && i < len(g.task.Moves); i++ {
		player = player.Add(g.task.Moves[i-1].Dir())
		mark := render.Mark{Kind: render.HintWay, At: player, Dir: g.task.Moves[i].Dir()}
		if i == 1 {
			mark.Kind, mark.Dir = render.Hint, g.task.Moves[0].Dir()
		}
		if !slices.ContainsFunc(marks, func(m render.Mark) bool { return m.At == player }) {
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
	if g.blind {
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
