package profile

import (
	"slices"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/record/saves"
	"pacmaze/scores"
)

// ResultStore is what the screen of a game reads its records from, and leaves its results with.
// It keeps everything (Ranked), only the replay (ReplayOnly) or nothing (TestPlay, TakenOver).
type ResultStore struct {
	Unranked string // A sentence on why the game enters no table and can't be continued. Empty if it does and can.
	Draft    bool   // The game is a test-play of the editor's draft, so leaving it leads back to the editor.

	player *Profile // Nil if nothing is kept.
}

// Ranked returns the store for the player's ordinary games.
func (p *Profile) Ranked() ResultStore { return ResultStore{player: p} }

// ReplayOnly returns a store that keeps a game's replay and nothing else. The last screen shows the reason.
func (p *Profile) ReplayOnly(reason string) ResultStore {
	return ResultStore{Unranked: reason, player: p}
}

// TestPlay returns the store for the editor's draft, which has no records and keeps nothing.
func TestPlay() ResultStore { return ResultStore{Unranked: "A test-play is not ranked.", Draft: true} }

// TakenOver returns the store for a game that goes on from the middle of a replay. It keeps nothing,
// not even a replay, so such a game can never come back as a score or a run code.
func TakenOver() ResultStore { return ResultStore{Unranked: "Practice from a replay is not ranked."} }

// Ranks reports whether games enter the tables and can be continued.
func (s ResultStore) Ranks() bool { return s.Unranked == "" }

// Scores returns the scores that the game competes with.
func (s ResultStore) Scores() scores.Book {
	if !s.Ranks() {
		return scores.Book{}
	}
	return s.player.Scores
}

// Attempt returns the unfinished attempt at a puzzle, if CONTINUE has one.
func (s ResultStore) Attempt(puzzle variant.Category) (attempt saves.Header, waits bool) {
	if s.Ranks() {
		all := s.player.Saves.List
		if i := slices.IndexFunc(all, func(h saves.Header) bool { return h.Puzzle == puzzle }); i >= 0 {
			return all[i], true
		}
	}
	return attempt, false
}

// Report says what became of a finished arcade game.
type Report struct {
	scores.Ranking // Its Place is zero if the game doesn't count.

	Name   string // The player's name that the run was stored under.
	Line   string // Its result as a line to pass on, if its mazes were generated.
	Err    error  // Why it could not be stored.
	Notice string // Any other trouble with the player's data.
}

// Finish stores a finished arcade game: its replay, and its run if that counts. The run is stored under
// the name last used, so that it is safe before anyone is asked for a name. Done gets the outcome.
// NameSettled must follow.
func (s ResultStore) Finish(played replay.Playthrough, done func(Report)) {
	if !s.Ranks() {
		s.KeepReplay(played)
		done(Report{})
		return
	}
	p, now := s.player, s.player.app.Now()
	p.databaseQueue.add(func() func() {
		run := scores.NewRun(played, now)
		report := Report{Ranking: scores.Ranking{Table: scores.Main(run.Category, run.Seed)}}
		// A large replay is slow to write, so this comes before the database is locked.
		file, replayErr := p.replays.Add(played, now)
		var changes []scores.Change
		book, err := p.database.Update(func(book scores.Book) []scores.Change {
			if played.Unranked() != "" {
				return nil
			}
			run.Name = book.LastUsed().Name
			if report.Ranking = book.Rank(run); report.Entered {
				run.Replay = p.replays.MarkRanked(file)
			}
			changes = book.Add(run, report.Ranking)
			return changes
		})
		return func() {
			p.awaitingName = run.ID
			p.afterUpdate("the score", book, changes, err)
			p.failed("the replay", replayErr)
			if report.Place > 0 && played.Source.Generated() {
				report.Line = p.Scores.Line(run)
				p.noteBest(run)
			}
			report.Name, report.Err, report.Notice = run.Name, err, p.Notice
			done(report)
		}
	})
}

// noteBest keeps a run for Results if it is the best of its variant since the program started.
func (p *Profile) noteBest(run scores.Run) {
	i := slices.IndexFunc(p.bestRuns, func(other scores.Run) bool { return other.Category == run.Category })
	if i < 0 {
		p.bestRuns = append(p.bestRuns, run)
	} else if run.Score > p.bestRuns[i].Score {
		p.bestRuns[i] = run
	}
}

// pruneReplays removes old replays in the background, and then calls done.
// It removes none if the database can't be read, since that says which have to stay.
func (p *Profile) pruneReplays(done func()) {
	p.databaseQueue.add(func() func() {
		if book, err := p.database.Load(); err == nil && !book.Partial {
			p.replays.Prune(book.InTable)
		}
		return done
	})
}

// Rename changes the name of a game that Finish has stored, and makes that the name last used.
// The store must be one that Ranks.
func (s ResultStore) Rename(id string, used scores.LastUsed, done func(error)) {
	s.player.save("the score", func(book scores.Book) []scores.Change {
		return append(book.Rename(id, used.Name), used.Put())
	}, done)
}

// NameSettled says that the name of the game given to Finish will not change again. Two things wait for that:
// the name decides whether the run is sent to the club, and whose best it is, and so which replays are kept.
func (s ResultStore) NameSettled() {
	if s.Ranks() {
		s.player.pruneReplays(func() {
			s.player.awaitingName = ""
			s.player.VisitClub()
		})
	}
}

// FirstTime reports whether the player has yet to be shown a tip, and stores that they now have been.
// It is always true for a store that keeps nothing.
func (s ResultStore) FirstTime(tip string) bool {
	seen := variant.Achievement{Set: "tip", Name: tip}
	if s.player == nil {
		return true
	} else if s.player.Scores.Has(seen) {
		return false
	}
	remember := func(scores.Book) []scores.Change { return []scores.Change{scores.PutAchievement(seen)} }
	s.player.save("the tips shown", remember, func(error) {})
	return true
}

// KeepReplay stores the replay of a game that has no table to enter.
func (s ResultStore) KeepReplay(played replay.Playthrough) {
	if s.player == nil {
		return
	}
	p, now := s.player, s.player.app.Now()
	p.databaseQueue.add(func() func() {
		_, err := p.replays.Add(played, now)
		return func() { p.failed("the replay", err) }
	})
	p.pruneReplays(nil)
}

// WinPuzzle stores a solved puzzle: its replay, its figures, and the achievements that it earns. Done gets the outcome.
func (s ResultStore) WinPuzzle(played replay.Playthrough, hinted bool, earned []variant.Achievement, done func(error)) {
	s.KeepReplay(played)
	if !s.Ranks() {
		return
	}
	win := scores.PuzzleWin{Moves: played.End.Moves, Score: played.End.Score}
	changes := []scores.Change{scores.PutWin(played.Source.Category(), win, hinted)}
	for _, achievement := range earned {
		changes = append(changes, scores.PutAchievement(achievement))
	}
	s.player.save("the result", func(scores.Book) []scores.Change { return changes }, done)
}

// CopyCode puts a game's run code on the clipboard. The store must be one that Ranks.
func (s ResultStore) CopyCode(played replay.Playthrough) {
	name := s.player.Scores.Signature(played.Recording)
	s.player.copyCode(func() (runcode.Claim, error) { return runcode.ClaimOf(played, name) })
}
