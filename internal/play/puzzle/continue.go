package puzzle

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/profile"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Continue brings a saved attempt back, with its undo.
func Continue(player *profile.Profile, saved profile.Resumed) ui.Screen {
	p := reopen(player, saved)
	p.game, p.slot = saved.History, saved.Slot
	p.hinted = saved.Attempt.Hinted
	if saved.Attempt.Retried {
		p.game.Retry()
	}
	p.watchForLoss()
	return p
}

// reopen returns a saved puzzle at its start, set to lead on to the same next puzzle as it did before.
func reopen(player *profile.Profile, saved profile.Resumed) *puzzle {
	attempt, level, seed := saved.Attempt, saved.History.Level(), saved.Recording.Seed
	fingerprint := level.Fingerprint()
	same := func(other *levels.Level) bool { return other.Fingerprint() == fingerprint }
	if index := slices.IndexFunc(saved.Pack.Levels, same); index >= 0 {
		return packSeries(player, saved.Pack, seed).puzzle(index)
	}
	spec := puzzleSpec{level: level, seed: seed, label: attempt.Label, marks: attempt.Marks, origin: attempt.Origin}
	if g, ok := ParseGenerated(attempt.Generated); ok {
		spec.next = g.another(player)
	}
	if attempt.Caption != "" {
		spec.caption = func(*game.State) string { return attempt.Caption }
	}
	if solution, err := game.ParseMoves(attempt.Solution, levels.Puzzle); err == nil && len(solution) > 0 {
		spec.solution = solution
	}
	return openPuzzleSpec(player, spec)
}

// saveAttempt stores the position for CONTINUE. Straight after a retry it stores the moves before the retry, since
// an undo can still bring them back.
func (p *puzzle) saveAttempt() {
	recording, retried := p.game.Retried()
	if !retried {
		recording = p.game.Recording()
	}
	p.moved = true
	if len(recording.Inputs) == 0 || recording.Summary.Result == game.Won {
		p.slot.Clear()
		return
	}
	attempt := profile.Attempt{
		Retried: retried, Hinted: p.hinted, Label: p.label,
		Solution: p.solution.String(), Marks: p.marks, Origin: p.origin,
	}
	if p.caption != nil {
		attempt.Caption = p.caption(p.game.Start())
	}
	p.slot.Update(profile.Unfinished{Recording: recording, Attempt: attempt})
}

// waitingAttempt returns a warning, until the first move, if CONTINUE holds another attempt at this puzzle.
func (p *puzzle) waitingAttempt() string {
	saved, waits := p.keeper.Attempt(p.table)
	if !waits || p.moved || saved.Game == p.game.Recording().ID {
		return ""
	}
	return "Your attempt of " + text.Count(saved.Moves, "move") + " waits under CONTINUE. " +
		"Once you have moved here, and leave, this one takes its place."
}
