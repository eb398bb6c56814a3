package profile

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/home"
	"pacmaze/internal/replay"
	"pacmaze/scores"
)

const (
	// A replay's name says whether it ranked, so pruning needs no database, which may be damaged.
	rankedSuffix   = "-ranked.replay"
	unrankedSuffix = "-unranked.replay"
	unrankedKept   = 30
	replayStamp    = "20060102-150405-"

	// Unnamed stands in the table until the player gives a name.
	Unnamed = "PLAYER"
)

// Ranking is what became of a finished game.
type Ranking struct {
	// Named gives its entry a name. It is nil unless the game entered the top five.
	Named func(name string) scores.Change

	Place, Of int    // Among all the table's games. Zero if it doesn't count.
	Repeat    bool   // It had been ranked before.
	Result    string // A line to pass on, if its mazes were generated.
	Err       error  // Why it could not be stored.
	Notice    string // Any other trouble with the player's data.
}

// Finish stores a finished game's replay, its figures, and its score if that ranks,
// before anyone is asked for a name. Done gets the outcome on the app's goroutine.
func (p *Profile) Finish(played replay.Recording, tally game.Tally, done func(Ranking)) {
	run, from := newRun(played, tally, p.App.Now()), played.Source
	entry := scores.Entry{Game: played.ID, Score: run.Score, Level: played.Summary.Level, Date: run.Date}
	p.database.add(func() func() {
		snapshot, loadErr := p.store.Load()
		ranking := Ranking{Repeat: snapshot.Ranked(run.Table, played.ID)}
		counts := !ranking.Repeat && !played.Cheated()
		ranks := counts && snapshot.Qualifies(run.Table, entry.Score)
		var replayErr error
		entry.Replay, replayErr = p.storeReplay(played, entry.Date, ranks)
		var changes []scores.Change
		if ranks {
			ranking.Named = func(name string) scores.Change {
				named := entry
				named.Name = name
				return snapshot.PutLatest(run.Table, named)
			}
			changes = append(changes, ranking.Named(Unnamed))
		}
		var warning string
		if counts {
			ranking.Place, ranking.Of = run.placeIn(snapshot)
			changes = append(changes, run.changes()...)
			warning, ranking.Err = p.store.SaveAll(changes...)
		}
		return func() {
			p.changes = append(p.changes, changes...)
			p.adopt(snapshot, loadErr)
			p.Tell(warning)
			p.failed("the replay", replayErr)
			p.failed("the score", ranking.Err)
			if counts && from.Generated() {
				ranking.Result = p.share(run)
			}
			ranking.Notice = p.Notice
			done(ranking)
		}
	})
}

// KeepReplay stores the replay of a game that has no table to enter.
func (p *Profile) KeepReplay(played replay.Recording) {
	now := p.App.Now()
	p.database.add(func() func() {
		_, err := p.storeReplay(played, now, false)
		return func() { p.failed("the replay", err) }
	})
}

func stampOf(file fs.DirEntry) (time.Time, error) {
	return time.Parse(replayStamp, file.Name()[:min(len(file.Name()), len(replayStamp))])
}

func (p *Profile) storeReplay(played replay.Recording, date time.Time, ranked bool) (name string, err error) {
	if ranked {
		name = date.UTC().Format(replayStamp) + played.ID + rankedSuffix
		if err := home.Store(filepath.Join(p.Home.Replays(), name), played.Encode()); err != nil {
			return "", err
		}
		return name, nil
	}
	older, _ := os.ReadDir(p.Home.Replays()) // In order of name, which is that of age.
	older = slices.DeleteFunc(older, func(file fs.DirEntry) bool {
		_, err := stampOf(file)
		return err != nil || !strings.HasSuffix(file.Name(), unrankedSuffix)
	})
	if len(older) > 0 { // The new name must sort last, even if the clock has been set back.
		if last, _ := stampOf(older[len(older)-1]); date.Before(last.Add(time.Second)) {
			date = last.Add(time.Second)
		}
	}
	name = date.UTC().Format(replayStamp) + played.ID + unrankedSuffix
	if err := home.Store(filepath.Join(p.Home.Replays(), name), played.Encode()); err != nil {
		return "", err
	}
	for _, old := range older[:max(len(older)+1-unrankedKept, 0)] {
		p.retire(old.Name())
	}
	return name, nil
}

func (p *Profile) loadReplay(entry scores.Entry) (replay.Recording, error) {
	return replay.Load(filepath.Join(p.Home.Replays(), filepath.Base(entry.Replay)))
}

// Replay loads the game behind an entry, and gives it to done.
func (p *Profile) Replay(entry scores.Entry, done func(replay.Recording, error)) {
	p.files.add(func() func() {
		recording, err := p.loadReplay(entry)
		return func() { done(recording, err) }
	})
}
