package profile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/home"
	"pacmaze/internal/replay"
	"pacmaze/scores"
)

const (
	// A replay's name says whether it ranked, so pruning needs no database, which may be damaged.
	rankedSuffix   = "-ranked.replay"
	unrankedSuffix = "-unranked.replay"
	unrankedKept   = 30

	// Unnamed stands in the table until the player gives a name.
	Unnamed = "PLAYER"
)

// Ranking is what became of a finished game.
type Ranking struct {
	Entry  *scores.Entry // Nil unless it entered the top five.
	Repeat bool          // It had been ranked before.
	Err    error         // Why its entry could not be stored.
	Notice string        // Any other trouble with the player's data.
}

// Finish stores a finished game's replay, and its score if that ranks, before
// anyone is asked for a name. Done gets the outcome on the app's goroutine.
func (p *Profile) Finish(table scores.Table, game replay.Recording, done func(Ranking)) {
	entry := scores.Entry{Game: game.ID, Name: Unnamed, Score: game.Summary.Score, Level: game.Summary.Level, Date: p.App.Now()}
	p.App.Go(func(context.Context) func() {
		snapshot, loadErr := p.store.Load()
		ranking := Ranking{Repeat: snapshot.Ranked(table, game.ID)}
		ranks := !ranking.Repeat && !game.Cheated() && snapshot.Qualifies(table, entry.Score)
		var replayErr error
		var warning string
		entry.Replay, replayErr = p.storeReplay(game, entry.Date, ranks)
		change := scores.PutEntry(table, entry)
		if ranks {
			ranking.Entry = &entry
			warning, ranking.Err = p.store.Save(change)
		}
		p.forgetSavedGame(game.ID)
		return func() {
			if ranks {
				p.remember(change)
			}
			p.adopt(snapshot, loadErr)
			p.Tell(warning)
			p.failed("the replay", replayErr)
			p.failed("the score", ranking.Err)
			ranking.Notice = p.Notice
			done(ranking)
		}
	})
}

// KeepReplay stores the replay of a game that has no table to enter.
func (p *Profile) KeepReplay(game replay.Recording) {
	now := p.App.Now()
	p.App.Go(func(context.Context) func() {
		_, err := p.storeReplay(game, now, false)
		return func() { p.failed("the replay", err) }
	})
}

func (p *Profile) storeReplay(game replay.Recording, date time.Time, ranked bool) (name string, err error) {
	name = date.UTC().Format("20060102-150405-") + game.ID
	if ranked {
		name += rankedSuffix
	} else {
		name += unrankedSuffix
	}
	if err := home.Store(filepath.Join(p.Home.Replays(), name), game.Encode()); err != nil {
		return "", err
	}
	files, _ := os.ReadDir(p.Home.Replays()) // In order of name, which is that of age.
	files = slices.DeleteFunc(files, func(f fs.DirEntry) bool { return !strings.HasSuffix(f.Name(), unrankedSuffix) })
	for _, old := range files[:max(len(files)-unrankedKept, 0)] {
		_ = os.Remove(filepath.Join(p.Home.Replays(), old.Name())) // The next game tries again.
	}
	return name, nil
}

// Replay loads the game behind an entry.
func (p *Profile) Replay(entry scores.Entry) (replay.Recording, error) {
	return replay.Load(filepath.Join(p.Home.Replays(), filepath.Base(entry.Replay)))
}

// HasSavedGame reports whether there is a game to continue.
func (p *Profile) HasSavedGame() bool {
	_, err := os.Stat(p.Home.SavedGame())
	return err == nil
}

// SaveGame keeps an unfinished game for CONTINUE, in place of the one before.
func (p *Profile) SaveGame(game replay.Recording) {
	saved, err := replay.Load(p.Home.SavedGame())
	if err == nil && game.Summary.Score == 0 && saved.Summary.Score > 0 { // It may have been started by mistake.
		return
	}
	if !errors.Is(err, replay.ErrNewer) {
		err = home.Store(p.Home.SavedGame(), game.Encode())
	}
	p.failed("the game", err)
}

// SavedGame loads the game to continue. A damaged one is set aside.
func (p *Profile) SavedGame() (*replay.Recorder, error) {
	path := p.Home.SavedGame()
	game, err := replay.Load(path)
	if err == nil {
		return replay.Resume(game)
	}
	aside := path + p.App.Now().Format(".damaged-20060102-150405")
	if pathErr := new(fs.PathError); !errors.Is(err, replay.ErrNewer) && !errors.As(err, &pathErr) && os.Rename(path, aside) == nil {
		err = fmt.Errorf("the saved game is damaged, and was set aside as %s", filepath.Base(aside))
	}
	return nil, err
}

func (p *Profile) forgetSavedGame(id string) {
	if saved, err := replay.Load(p.Home.SavedGame()); err == nil && saved.ID == id {
		_ = os.Remove(p.Home.SavedGame()) // If it stays, its id still keeps it from ranking twice.
	}
}
