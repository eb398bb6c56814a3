// Package archive is the folder of a player's replays.
//
// A replay's name has its date, its game's id, and a suffix that says how long it is kept. Every replay
// starts as unranked, and only the latest 30 of those stay. One whose game stands in a score table is
// renamed to ranked, and a puzzle's best solution is renamed after its puzzle. Those two kinds stay for good.
// A friend's game on a level or a pack has a replay too, which is named after its run code.
//
// A [Folder] also remembers the last few games that were stored or loaded. So a game that has just been
// played is not read or simulated again to race it, to make its run code, or to send it to a club.
package archive

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/levels"
)

const (
	dateLayout     = "20060102-150405-"
	rankedSuffix   = "-ranked.replay"
	unrankedSuffix = "-unranked.replay"

	unrankedKept = 30
	remembered   = 4
)

func solutionSuffix(puzzle variant.Category) string { return "-best-" + string(puzzle) + ".replay" }

// Folder is the replays in one data folder. It is safe for concurrent use.
type Folder struct {
	path string

	lock   sync.Mutex
	recent []recentGame // The latest first.
}

type recentGame struct {
	key    string // A run code, or a gameKey.
	played replay.Playthrough
}

// gameKey includes the score, because two windows that play on from one saved game give two games with one id.
func gameKey(id string, score int) string { return fmt.Sprint(id, " ", score) }

// Open returns the replays of a data folder. It doesn't touch the disk.
func Open(data home.Home) *Folder { return &Folder{path: data.Replays()} }

// names lists the files whose names pass a test, in order of name, which is that of age.
func (f *Folder) names(wanted func(name string) bool) (names []string) {
	entries, _ := os.ReadDir(f.path) // No folder, no replays.
	for _, entry := range entries {
		if wanted(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

func (f *Folder) file(name string) string { return filepath.Join(f.path, filepath.Base(name)) }

func dateOf(name string) (time.Time, error) {
	return time.Parse(dateLayout, name[:min(len(name), len(dateLayout))])
}

func isUnranked(name string) bool {
	_, err := dateOf(name)
	return err == nil && strings.HasSuffix(name, unrankedSuffix)
}

// Add stores a game's replay as an unranked one, and returns its file's name.
func (f *Folder) Add(played replay.Playthrough, date time.Time) (name string, err error) {
	f.remember(gameKey(played.ID, played.Summary.Score), played)
	if older := f.names(isUnranked); len(older) > 0 { // The new name must sort last, even if the clock has been set back.
		if last, _ := dateOf(older[len(older)-1]); date.Before(last.Add(time.Second)) {
			date = last.Add(time.Second)
		}
	}
	if err := safefile.MakeFolder(f.path); err != nil {
		return "", safefile.WriteError(f.path, err)
	}
	for data := played.Encode(); ; date = date.Add(time.Second) {
		name = date.UTC().Format(dateLayout) + played.ID + unrankedSuffix
		if err := safefile.Create(f.file(name), data); err == nil {
			return name, nil
		} else if !errors.Is(err, fs.ErrExist) { // The name is taken if another window has just finished the same game.
			return "", err
		}
	}
}

// MarkRanked renames an unranked replay so that it is kept for good. It returns the name that the file now has.
func (f *Folder) MarkRanked(name string) string {
	ranked := strings.TrimSuffix(name, unrankedSuffix) + rankedSuffix
	if name == "" || os.Rename(f.file(name), f.file(ranked)) != nil {
		return name
	}
	return ranked
}

// Prune removes the oldest unranked replays. It keeps a puzzle's best solution, any file that it can't
// read, and the replay of a game that inTable reports: one can enter a table late, when a better run is removed.
// What fails here is tried again by the next call.
func (f *Folder) Prune(inTable func(id string) bool) {
	unranked := f.names(isUnranked)
	for _, name := range unranked[:max(len(unranked)-unrankedKept, 0)] {
		switch recording, err := replay.Peek(f.file(name)); {
		case err != nil: // Keep it: it may be a newer release's, or be readable later.
		case inTable(recording.ID):
			f.MarkRanked(name)
		case isSolution(recording):
			f.keepBestSolution(name, recording.Source.Category())
		default:
			if _, err := replay.Load(f.file(name)); err == nil { // Peek has checked neither a pack's levels nor the steps.
				_ = os.Remove(f.file(name))
			}
		}
	}
}

func isSolution(r replay.Recording) bool {
	return r.Summary.Result == game.Won && r.Source.Mode() == levels.Puzzle
}

// keepBestSolution files an unranked replay as a puzzle's solution, and then removes all of those but the best.
func (f *Folder) keepBestSolution(name string, puzzle variant.Category) {
	_ = os.Rename(f.file(name), f.file(strings.TrimSuffix(name, unrankedSuffix)+solutionSuffix(puzzle)))
	for i, kept := range f.solutions(puzzle, solutionSuffix(puzzle)) {
		if i > 0 {
			_ = os.Remove(f.file(kept.name))
		}
	}
}

type solution struct {
	replay.Recording
	name string
}

// solutions returns a puzzle's verified wins among the replays with some suffixes, the shortest first.
func (f *Folder) solutions(puzzle variant.Category, suffixes ...string) (wins []solution) {
	for _, suffix := range suffixes {
		for _, name := range f.names(func(name string) bool { return strings.HasSuffix(name, suffix) }) {
			if r, err := replay.Peek(f.file(name)); err != nil || !isSolution(r) || r.Source.Category() != puzzle {
				continue
			}
			if played, err := replay.Load(f.file(name)); err == nil {
				wins = append(wins, solution{played.Recording, name})
			}
		}
	}
	slices.SortStableFunc(wins, func(a, b solution) int {
		return cmp.Or(len(a.Inputs)-len(b.Inputs), b.Summary.Score-a.Summary.Score)
	})
	return wins
}

// BestSolution returns the shortest win of a puzzle that is stored.
func (f *Folder) BestSolution(puzzle variant.Category) (best replay.Recording, found bool) {
	if wins := f.solutions(puzzle, solutionSuffix(puzzle), unrankedSuffix); len(wins) > 0 {
		return wins[0].Recording, true
	}
	return best, false
}

// Find returns the name of a game's replay, or "". If two windows finished the game, the score tells which is meant.
func (f *Folder) Find(id string, score int) string {
	names := f.names(func(name string) bool { return strings.Contains(name, "-"+id+"-") })
	for i, name := range names {
		if i == len(names)-1 {
			return name
		} else if recording, err := replay.Peek(f.file(name)); err == nil && recording.Summary.Score == score {
			return name
		}
	}
	return ""
}

// Title returns what a replay calls its game, or "" if the file doesn't read.
func (f *Folder) Title(name string) string {
	recording, _ := replay.Peek(f.file(name))
	return recording.Source.Title
}

// Load returns the game with an id and a score. Name is that of its replay, or "" if that has to be found.
func (f *Folder) Load(id string, score int, name string) (replay.Playthrough, error) {
	return f.recall(gameKey(id, score), func() (replay.Playthrough, error) {
		if name == "" {
			name = f.Find(id, score)
		}
		if name == "" {
			return replay.Playthrough{}, errors.New("it was not kept")
		}
		return replay.Load(f.file(name))
	})
}

// codeFile returns the path of the replay that AddCode keeps for a run code.
func (f *Folder) codeFile(code string) string {
	sum := sha256.Sum256([]byte(code))
	return f.file(fmt.Sprintf("friend-%x.replay", sum[:12]))
}

// AddCode remembers the game of a friend's run code. A game on a level or a pack is also stored as a replay, since the
// code doesn't hold the levels, and the player may edit or delete their copy.
func (f *Folder) AddCode(code string, played replay.Playthrough) error {
	if f.remember(code, played); played.Source.Variant().BuiltIn() {
		return nil
	}
	return safefile.Store(f.codeFile(code), played.Encode())
}

// RemoveCode deletes the replay that AddCode has stored, if there is one.
func (f *Folder) RemoveCode(code string) { _ = os.Remove(f.codeFile(code)) }

// LoadCode returns the game of a run code: any of a built-in game, or one that was given to AddCode.
func (f *Folder) LoadCode(code string) (replay.Playthrough, error) {
	return f.recall(code, func() (replay.Playthrough, error) {
		claim, err := runcode.Find(code)
		if err != nil {
			return replay.Playthrough{}, err
		} else if !claim.BuiltIn() {
			return replay.Load(f.codeFile(code))
		}
		return claim.Play()
	})
}

// recall returns the game that is remembered under a key, or else loads it and remembers it.
func (f *Folder) recall(key string, load func() (replay.Playthrough, error)) (replay.Playthrough, error) {
	f.lock.Lock()
	recent := f.recent
	f.lock.Unlock()
	if i := slices.IndexFunc(recent, func(r recentGame) bool { return r.key == key }); i >= 0 {
		return recent[i].played, nil
	}
	played, err := load()
	if err == nil {
		f.remember(key, played)
	}
	return played, err
}

func (f *Folder) remember(key string, played replay.Playthrough) {
	f.lock.Lock()
	defer f.lock.Unlock()
	f.recent = append([]recentGame{{key, played}}, f.recent[:min(len(f.recent), remembered-1)]...)
}
