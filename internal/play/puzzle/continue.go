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
	p.game, p.slot, p.hinted = saved.History, saved.Slot, saved.Attempt.Hinted
	if saved.Attempt.Retried {
		p.game.Retry()
	}
	return p
}

// reopen returns a saved puzzle at its start, with what it leads on to.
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
	return ownPuzzle(player, spec)
}

// keep is called when the position has changed. The moves before a retry are kept while they can be got back.
func (p *puzzle) keep() {
	recording, retried := p.game.Retried()
	if !retried {
		recording = p.game.Recording()
	}
	p.touched = true
	if len(recording.Inputs) == 0 || recording.Summary.Result == game.Won {
		p.slot.Clear()
		return
	}
	attempt := profile.Attempt{Retried: retried, Hinted: p.hinted, Label: p.label, Solution: p.solution.String(), Marks: p.marks, Origin: p.origin}
	if p.caption != nil {
		attempt.Caption = p.caption(p.game.Start())
	}
	p.slot.Update(profile.Unfinished{Recording: recording, Attempt: attempt})
}

// waitingAttempt warns, before the first move, that another attempt waits.
func (p *puzzle) waitingAttempt() string {
	saved, waits := p.keeper.Attempt(p.table)
	if !waits || p.touched || saved.Game == p.game.Recording().ID {
		return ""
	}
	return "Your attempt of " + text.Count(saved.Moves, "move") + " waits under CONTINUE. Once you have moved here, and leave, this one takes its place."
}
