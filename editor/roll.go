package editor

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"pacmaze/editor/internal/draft"
	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/text"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// fillRequest is all that decides the board of one auto-fill.
type fillRequest struct {
	before     *levels.Level
	area       plane.Area
	style      spec.Style
	difficulty spec.Difficulty
	seed       uint64
	title      string // For a map that has none.
}

// command makes the same board of the same map and selection.
func (r fillRequest) command() string {
	return fmt.Sprintf(":fill %s %s %d", r.style, r.difficulty, r.seed)
}

// fillResult is what came of a roll.
type fillResult struct {
	fillRequest
	board  spec.Board
	change generator.Change
	err    error
}

// build runs in the background. Progress may be nil.
func (r fillRequest) build(ctx context.Context, progress func(done, total int)) fillResult {
	options := spec.Options{Style: r.style, Difficulty: r.difficulty, Seed: r.seed, Progress: progress}
	board, err := generator.Fill(ctx, turnBasedIfEmpty(r.before), &r.area, options)
	if err != nil {
		return fillResult{fillRequest: r, err: fmt.Errorf("can't fill: %w", err)}
	}
	draft.RequireAll(board.Level)
	board.Level.Title = cmp.Or(board.Level.Title, r.title)
	board.Level.Solution = board.Solution.String()
	return fillResult{fillRequest: r, board: board, change: generator.Compare(r.before, board.Level)}
}

// turnBasedIfEmpty makes a map turn-based if it has neither pellets nor ghosts, which are all that a clock is good for.
func turnBasedIfEmpty(level *levels.Level) *levels.Level {
	if generator.IsGame(level) {
		return level
	}
	ground := level.Clone()
	ground.Mode = levels.Puzzle
	return ground
}

// focus is where to look first: all that was built, and in that the place nearest to the start.
func (o fillResult) focus() (plane.Area, levels.Cell) {
	start, _ := o.board.Level.Start()
	return o.change.Built, o.change.Built.Nearest(start)
}

// removed lists what the board takes off the map. Halls only ever builds over some pellets.
func (o fillResult) removed() string {
	if o.style == spec.Halls {
		return ""
	}
	gone := o.change
	gone.Pellets, gone.PowerPellets = gone.Pellets+gone.PowerPellets, 0 // As the panel counts them.
	return gone.Removed()
}

// describe says in sentences what the board does to the author's map.
func (o fillResult) describe(subject string) string {
	var deeds []string
	switch {
	case o.removed() != "":
		deeds = append(deeds, "removes "+o.removed())
	case o.change.Pellets > 0:
		deeds = append(deeds, "adds to your game", "builds over "+text.Count(o.change.Pellets, "pellet"))
	case !o.change.StartMoved:
		deeds = append(deeds, "keeps all that you drew")
	}
	if o.change.StartMoved {
		deeds = append(deeds, "moves the start")
	}
	if o.board.Level.Mode != o.before.Mode {
		deeds = append(deeds, "makes the map turn-based")
	}
	if last := len(deeds) - 1; last > 0 {
		deeds[last] = "and " + deeds[last]
	}
	account := subject + " " + strings.Join(deeds, ", ") + "."
	if o.area != plane.Whole(o.before.Size()) {
		account += fmt.Sprintf(" Outside the selection, %v to %v, nothing else changes.", o.area.Min, o.area.Max)
	}
	if o.style == spec.Halls && o.board.Note != "" { // The others note only what they remove.
		account += " There was " + o.board.Note + "."
	}
	return account
}
