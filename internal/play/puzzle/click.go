package puzzle

import (
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// clickLimits lets a click find every way to push a box on a board of up to 100 by 100, and keeps it fast on larger
// ones.
var clickLimits = pushing.HaulLimits{Margin: levels.MaxSide, Detour: 100 * 100}

// click walks to a cell or, once a box has been picked, pushes that there.
func (p *puzzle) click(mouse ui.Mouse) {
	cell, onBoard := p.display.CellAt(mouse.X, mouse.Y)
	picked := p.picked
	p.picked, p.advice = nil, ""
	switch {
	case !onBoard || mouse.Secondary || p.game.Status != game.Playing:
	case picked != nil && *picked == cell, picked == nil && cell == p.game.Player:
	case p.game.Tile(cell) == levels.Box:
		p.picked, p.advice = &cell, "Click where this box should go."
	case picked != nil:
		if !p.travel(p.wayTo(*picked, cell)) {
			p.picked, p.advice = picked, "The box can't be pushed there. Click another cell, or the box to let it go."
		}
	case !p.travel(p.wayTo(cell, cell)):
		p.advice = "You can't walk there."
	}
}

// wayTo returns the moves that take a box to a target or, if the two cells are the same, the player.
func (p *puzzle) wayTo(subject, target levels.Cell) game.Moves {
	// If the click does the hint's task, use the hint's moves: they avoid the ghosts, and leave the player on the
	// correct side of the box.
	if task := p.hints.task; task != nil && task.Subject == subject && task.Target == target && task.Moves != nil {
		return task.Moves
	}
	b := pushing.FromState(p.game.State)
	goal := b.Cell(target)
	if subject == target {
		moves, _ := b.WalkTo(nil, pushing.Far, func(c pushing.Cell) bool { return c == goal })
		return moves
	}
	if b.Tiles[goal].TakesBox() {
		if pushes := b.FindHaul(pushing.Haul{Player: b.Player, Box: b.Cell(subject), Goal: goal, Limits: clickLimits}); pushes != nil {
			return b.HaulMoves(b.Player, pushes)
		}
	}
	return nil
}

// travel plays the moves up to the first that would be fatal or blocked, so that one undo takes them all back. It
// reports false if it was given none.
func (p *puzzle) travel(moves game.Moves) bool {
	from := p.game.State.Clone()
	trial := p.game.State.Clone()
	safe := 0
	for safe < len(moves) && trial.Step(moves[safe]).Stepped && (trial.Status == game.Playing || trial.Status == game.Won) {
		safe++
	}
	p.move(moves[:safe]...)
	if safe > 1 {
		pace := min(clickStepTime, longestClickTime/time.Duration(safe))
		p.clickAnim = &clickAnimation{State: from, moves: moves[:safe], start: p.app.Now(), pace: pace}
	}
	if safe < len(moves) && p.game.Status == game.Playing {
		p.advice = "Stopped: a ghost is in the way."
	}
	return len(moves) > 0
}

// A click's moves are shown one by one, faster if there are many.
const (
	clickStepTime    = 35 * time.Millisecond
	longestClickTime = 700 * time.Millisecond
)

// clickAnimation shows the moves of a click one by one, after the game has already played them. Any key or click
// ends it.
type clickAnimation struct {
	*game.State
	moves game.Moves
	start time.Time
	pace  time.Duration
	shown int
}

func (s *clickAnimation) next() time.Time { return s.start.Add(time.Duration(s.shown) * s.pace) }

// catchUp plays the moves that are due, and reports whether any are left to show.
func (s *clickAnimation) catchUp(now time.Time) bool {
	for ; s.shown < len(s.moves) && !now.Before(s.next()); s.shown++ {
		s.Step(s.moves[s.shown])
	}
	return s.shown < len(s.moves)
}
