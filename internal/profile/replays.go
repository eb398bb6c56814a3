package profile

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/safefile"
	"pacmaze/scores"
)

const (
	// A replay's name says whether it ranked, so pruning needs no database, which may be damaged.
	rankedSuffix   = "-ranked.replay"
	unrankedSuffix = "-unranked.replay"
	unrankedKept   = 30
	replayStamp    = "20060102-150405-"
)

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
		if err := safefile.Store(filepath.Join(p.Home.Replays(), name), played.Encode()); err != nil {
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
	if err := safefile.Store(filepath.Join(p.Home.Replays(), name), played.Encode()); err != nil {
		return "", err
	}
	for _, old := range older[:max(len(older)+1-unrankedKept, 0)] {
		if !p.spare(old.Name()) {
			p.retire(old.Name())
		}
	}
	return name, nil
}

// spare keeps for good an unranked replay that has come to stand in a table, since its seed
// was played again or a better run was removed. It reports whether the replay is such a one.
func (p *Profile) spare(name string) bool {
	stem := strings.TrimSuffix(name, unrankedSuffix)
	run, _ := p.stored.Find(stem[min(len(replayStamp), len(stem)):])
	rows := slices.Concat(p.stored.Top(scores.AllTime(run.Table)), p.stored.Top(scores.OnMazes(run.Table, run.Seed)))
	stands := slices.ContainsFunc(rows, func(r scores.Run) bool { return r.ID == run.ID })
	return stands && os.Rename(filepath.Join(p.Home.Replays(), name), filepath.Join(p.Home.Replays(), stem+rankedSuffix)) == nil
}

// Replay loads a run's game, and gives it to done.
func (p *Profile) Replay(run scores.Run, done func(replay.Recording, error)) {
	p.files.add(func() func() {
		recording, err := run.Load(p.Home)
		return func() { done(recording, err) }
	})
}
