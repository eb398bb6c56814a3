package scores

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/archive"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/scores/store"
)

// Unnamed stands in a table until the player gives a name.
const Unnamed = "PLAYER"

// Run is a finished arcade game as a table's row shows it. Its JSON is the record under figuresPrefix.
type Run struct {
	ID         string           `json:"-"`
	Category   variant.Category `json:"table"`
	Title      string           `json:"title,omitempty"` // That of a level or a pack, whose category is only a hash.
	Seed       uint64           `json:"seed"`
	RandomSeed bool             `json:"drawn,omitempty"` // As in variant.Source.
	Name       string           `json:"name,omitempty"`
	Date       time.Time        `json:"date"`
	Won        bool             `json:"won"` // Every maze was cleared, which never happens in BLITZ.
	// Resigned says that the player gave the game up. Earlier releases stored that only in the replay.
	Resigned bool `json:"resigned,omitempty"`
	Figures

	Level  int    `json:"-"` // The last one played. See ShownLevel.
	Owner  Owner  `json:"-"`
	Replay string `json:"-"` // The name of the replay's file for the player's own run, if it is known.
	Code   string `json:"-"` // The run code, which takes the place of a replay for the other owners.
	// SameKeys lists the other names under which the very same game was sent to the club.
	SameKeys []string `json:"-"`

	status   status
	tieBreak time.Time // Of two equal scores, the earlier ranks first.
}

// Owner says whose run it is.
type Owner uint8

// The owners.
const (
	Own    Owner = iota // It was played with this data folder.
	Friend              // Its run code was pasted here.
	Member              // It was read from a club's folder.
)

// Figures is what adds up from run to run.
type Figures struct {
	Score   int `json:"score"`
	Mazes   int `json:"mazes"` // Cleared.
	Pellets int `json:"pellets"`
	Ghosts  int `json:"ghosts"`
	Fruit   int `json:"fruit"`
	Seconds int `json:"seconds"`
}

// status says which tables can list one of the player's own runs. All runs count in the totals.
type status uint8

const (
	missedTop status = iota // It entered no top five when it was played. Only its seed's table can list it.
	entered                 // It has entered a top five. Every table of its category can list it.
	scoreOnly               // Like entered, but its figures and its seed are unknown, as the first release stored none.
	removed                 // The player has taken it out of every table.
)

// entry is the record under entryPrefix, which a run gets when it enters a top five.
type entry struct {
	ID     string    `json:"game"`
	Name   string    `json:"name"`
	Score  int       `json:"score"`
	Level  int       `json:"level"`
	Date   time.Time `json:"date"`
	Replay string    `json:"replay"`
	// Behind is the run's tieBreak where that is later than its date.
	Behind time.Time `json:"behind,omitzero"`
}

func entryKey(category variant.Category, id string) string {
	return entryPrefix + string(category) + "/" + id
}

// NewRun describes a game that has just ended.
func NewRun(played replay.Playthrough, now time.Time) Run {
	from, tally := played.Source, played.End.Tally
	run := Run{
		ID: played.ID, Category: from.Category(), Seed: played.Seed, RandomSeed: from.RandomSeed,
		Date: now.Truncate(time.Second), Won: tally.Cleared == from.Count(), Level: played.Summary.Level,
		Resigned: played.Resigned,
		Figures: Figures{
			Score: played.Summary.Score, Mazes: tally.Cleared, Pellets: tally.Pellets,
			Ghosts: tally.Ghosts, Fruit: len(tally.Fruit), Seconds: int(tally.Time.Seconds()),
		},
	}
	if !from.Variant().BuiltIn() {
		run.Title = fmt.Sprintf("%.100s", from.Title)
	}
	return run
}

// decodeRun reads a run from its two records, of which either may be absent.
// The category is needed only if the figures are absent.
func decodeRun(records store.Snapshot, id string, category variant.Category) (run *Run, found bool) {
	run = &Run{ID: id, Category: category}
	hasFigures := json.Unmarshal(records.Get(figuresPrefix+id), run) == nil
	run.Name, run.tieBreak = cmp.Or(run.Name, Unnamed), run.Date
	run.Level = run.Mazes
	if !run.Won {
		run.Level++
	}
	stored := records.Get(entryKey(run.Category, id))
	if stored == nil {
		return run, hasFigures
	}
	var e entry
	if json.Unmarshal(stored, &e) != nil { // It is the removedValue.
		run.status = removed
		return run, hasFigures
	}
	run.Name, run.Score, run.Level, run.Date, run.Replay = e.Name, e.Score, e.Level, e.Date, e.Replay
	run.status, run.tieBreak = entered, cmp.Or(e.Behind, e.Date)
	if !hasFigures {
		run.status, run.Mazes = scoreOnly, e.Level-1
	}
	return run, true
}

func (r Run) putFigures() Change { return store.Put(figuresPrefix+r.ID, r) }

func (r Run) putEntry() Change {
	e := entry{ID: r.ID, Name: r.Name, Score: r.Score, Level: r.Level, Date: r.Date, Replay: r.Replay}
	if r.tieBreak.After(r.Date) {
		e.Behind = r.tieBreak
	}
	return store.Put(entryKey(r.Category, r.ID), e)
}

// enter returns the change that gives a run its entry record. It ranks below all equal scores, even if
// the clock has been set back.
func (b Book) enter(run Run) Change {
	run.tieBreak = run.Date
	for _, other := range b.runs[run.Category] {
		if other.Score == run.Score && other.hasEntry() && other.ID != run.ID && !other.tieBreak.Before(run.tieBreak) {
			run.tieBreak = other.tieBreak.Add(time.Nanosecond)
		}
	}
	return run.putEntry()
}

func (r Run) hasEntry() bool { return r.status == entered || r.status == scoreOnly }

// Add returns the changes that store a new run with its ranking, which must be this book's.
func (b Book) Add(run Run, ranking Ranking) []Change {
	if ranking.Repeat {
		return nil
	}
	changes := append(streakDay(run), run.putFigures(), LastUsed{run.Name, ranking.Table}.Put())
	// If the run replaces a worse finish of the same game, that one's entry must not stay.
	if ranking.Entered || b.records.Get(entryKey(run.Category, run.ID)) != nil {
		changes = append(changes, b.enter(run))
	}
	return changes
}

// Rename returns the changes that put one of the player's runs under another name.
func (b Book) Rename(id, name string) []Change {
	run, found := b.Find(id)
	run.Name = name
	if run.hasEntry() {
		return []Change{run.putEntry()}
	} else if found {
		return []Change{run.putFigures()}
	}
	return nil
}

// Remove returns the changes that take a run, the player's or a friend's, out of every table. The player's stays
// in the totals. The run that moves up into the all-time table gets an entry, if it had none.
func (b Book) Remove(shown Run) []Change {
	if shown.Owner == Friend {
		return []Change{store.Put(friendKey(shown.Category, shown.ID), removedValue)}
	}
	run, found := b.Find(shown.ID)
	if !found || run.Score != shown.Score { // Another window has since finished the same game better. That row stays.
		return nil
	}
	changes := []Change{run.putFigures(), store.Put(entryKey(run.Category, run.ID), removedValue)}
	stays := func(r *Run) bool { return r.ID != run.ID && r.Score > 0 }
	for _, other := range b.first(AllTime(run.Category), Places, stays) {
		if !other.hasEntry() {
			changes = append(changes, b.enter(other))
		}
	}
	return changes
}

// Competes reports whether a run scored, and has not been removed from the tables.
func (r Run) Competes() bool { return r.Score > 0 && r.status != removed }

// ShownLevel is Level, but a built-in maze that was played alone has its number in the normal game.
func (r Run) ShownLevel() int { return variant.LevelsBefore(r.Category) + r.Level }

// Load returns the run's game.
func (r Run) Load(replays *archive.Folder) (replay.Playthrough, error) {
	if r.Owner == Own {
		return replays.Load(r.ID, r.Score, r.Replay)
	}
	return replays.LoadCode(r.Code)
}

// NameOf returns the name in the run code that a game came as, or else the name that it ranked under, or "".
func (b Book) NameOf(played replay.Recording) string {
	run, _ := b.Find(played.ID)
	return cmp.Or(played.Players.Name, run.Name)
}

// Signature returns the name to put in a game's run code: NameOf, or else the name last used.
func (b Book) Signature(played replay.Recording) string {
	return cmp.Or(b.NameOf(played), b.LastUsed().Name)
}

// Title returns the title of a category. Where an earlier release stored none, it takes that in a replay.
func (b Book) Title(category variant.Category, replays *archive.Folder) string {
	if v := variant.OfCategory(category); v.BuiltIn() {
		return v.Title
	}
	if titled := b.first(AllTime(category), 1, func(r *Run) bool { return r.Title != "" }); len(titled) > 0 {
		return titled[0].Title
	}
	for _, run := range b.friendsRuns(category) {
		if run.Title != "" {
			return run.Title
		}
	}
	for _, run := range b.Top(AllTime(category)) {
		if title := replays.Title(cmp.Or(run.Replay, replays.Find(run.ID, run.Score))); title != "" {
			return title
		}
	}
	return "Untitled"
}

// Medals returns the medal scores of a category. Those of a level or a pack follow from its content, which this
// takes from the replay of any row, or else asks a library for. That may be slow. With neither there are no medals.
func (b Book) Medals(
	ctx context.Context, of variant.Category, replays *archive.Folder, lib runcode.Library,
) variant.Medals {
	if v := variant.OfCategory(of); v.BuiltIn() {
		return v.Medals
	}
	for _, run := range slices.Concat(b.Top(AllTime(of)), b.Friends(AllTime(of))) {
		if ctx.Err() != nil {
			break
		} else if played, err := run.Load(replays); err == nil && played.Source.Category() == of {
			return played.Source.Medals()
		}
	}
	from, _ := lib.FindGame(ctx, of, func(string) bool { return false })
	return from.Medals()
}
