package puzzle

import (
	"slices"

	"pacmaze/internal/game"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/saves"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Continue brings a saved attempt back, with its undo.
func Continue(app *ui.App, player *profile.Profile, saved saves.Resumed) ui.Screen {
	p := reopen(app, player, saved)
	p.game, p.autosave = saved.History, p.results.Autosave(saved.Slot)
	p.hinted = saved.Screen.Hinted
	if saved.Screen.Retried {
		p.game.Retry()
	}
	p.watchForLoss()
	return p
}

// reopen returns a saved puzzle at its start, set to lead on to the same next puzzle as it did before.
func reopen(app *ui.App, player *profile.Profile, saved saves.Resumed) *puzzle {
	attempt, level, seed := saved.Screen, saved.History.Level(), saved.History.Seed()
	fingerprint := level.Fingerprint()
	same := func(other *levels.Level) bool { return other.Fingerprint() == fingerprint }
	if index := slices.IndexFunc(saved.Pack.Levels, same); index >= 0 {
		return packSeries(app, player, saved.Pack, seed).puzzle(index)
	}
	spec := puzzleSpec{level: level, seed: seed, label: attempt.Label, achievements: attempt.Achievements, origin: attempt.Origin}
	if g, ok := ParseGenerated(attempt.Generated); ok {
		spec.next = g.another(app, player)
	}
	if attempt.Caption != "" {
		spec.caption = func(*game.State) string { return attempt.Caption }
	}
	if solution, err := game.ParseMoves(attempt.Solution, levels.Puzzle); err == nil && len(solution) > 0 {
		spec.solution = solution
	}
	return openPuzzleSpec(app, player, spec)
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
		p.autosave.Clear()
		return
	}
	attempt := saves.ScreenState{
		Retried: retried, Hinted: p.hinted, Label: p.label,
		Solution: p.solution.String(), Achievements: p.achievements, Origin: p.origin,
	}
	if p.caption != nil {
		attempt.Caption = p.caption(p.game.Start())
	}
	p.autosave.Update(recording, attempt)
}

// waitingAttempt returns a warning, until the first move, if CONTINUE holds another attempt at this puzzle.
func (p *puzzle) waitingAttempt() string {
	saved, waits := p.results.Attempt(p.table)
	if !waits || p.moved || saved.ID == p.game.Recording().ID {
		return ""
	}
	return "Your attempt of " + text.Count(saved.Moves, "move") + " waits under CONTINUE. " +
		"Once you have moved here, and leave, this one takes its place."
}

// TakeOver opens a puzzle in the middle of a replay, as a practice of which nothing is stored.
// The replay's moves can be undone.
func TakeOver(app *ui.App, history *replay.History) ui.Screen {
	spec := puzzleSpec{level: history.Level(), seed: history.Seed(), label: "Practice, not ranked"}
	p := newPuzzle(app, profile.TakenOver(), spec)
	p.game = history
	p.watchForLoss()
	return p
}
