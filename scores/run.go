package scores

import (
	"encoding/json"
	"fmt"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/replay"
	"pacmaze/scores/store"
)

const (
	runTopic = "run"

	// Unnamed stands in a table until the player gives a name.
	Unnamed = "PLAYER"
)

// Run is a finished arcade game: its figures and, if it has ranked, its entry in a table.
// The figures are stored under the game's id, so games that finish at once can't spoil a total.
type Run struct {
	ID    string           `json:"-"`
	Table variant.Category `json:"table"`
	Title string           `json:"title,omitempty"` // Of a level or a pack, whose table is named by its content.
	Seed  uint64           `json:"seed"`
	Drawn bool             `json:"drawn,omitempty"` // Chance picked the seed.
	Name  string           `json:"name,omitempty"`
	Date  time.Time        `json:"date"`
	Won   bool             `json:"won"` // Every maze was cleared, which in BLITZ none is.
	Figures

	Level  int    `json:"-"` // The last one played, numbered as it is stored.
	Replay string `json:"-"` // A file's name, if an entry gives it.
	Code   string `json:"-"` // A friend's or a club's run has its run code instead.

	turn                    time.Time // Orders equal scores.
	noted, entered, removed bool      // The first release noted no figures.
}

// Figures is what adds up from run to run.
type Figures struct {
	Score   int `json:"score"`
	Mazes   int `json:"mazes"` // Cleared.
	Pellets int `json:"pellets"`
	Ghosts  int `json:"ghosts"`
	Fruit   int `json:"fruit"`
	Seconds int `json:"seconds"`
}

// NewRun describes a game that has just ended.
func NewRun(played replay.Recording, tally game.Tally, now time.Time) Run {
	from := played.Source
	run := Run{
		ID: played.ID, Table: from.Category(), Seed: played.Seed, Drawn: from.RandomSeed, Date: now.Truncate(time.Second),
		Won: tally.Cleared == from.Count(), Level: played.Summary.Level,
		Figures: Figures{played.Summary.Score, tally.Cleared, tally.Pellets, tally.Ghosts, len(tally.Fruit), int(tally.Time.Seconds())},
	}
	if !from.Variant().BuiltIn() {
		run.Title = fmt.Sprintf("%.100s", from.Title)
	}
	return run
}

// Note returns the change that stores the run's figures.
func (r Run) Note() store.Change {
	encoded, _ := json.Marshal(r) // Numbers, text and a date always encode.
	return store.PutNote(runTopic, r.ID, encoded)
}

// Entry returns the run as a line of a top five is stored.
func (r Run) Entry() store.Entry {
	return store.Entry{Game: r.ID, Name: r.Name, Score: r.Score, Level: r.Level, Date: r.Date, Replay: r.Replay}
}

// Remove returns the changes that take a run out of every table, and leave it in the totals.
// The run that moves up into the all-time table gets an entry, if it had fallen short of one.
func (b Book) Remove(r Run) []store.Change {
	if r.Code != "" {
		return []store.Change{store.PutNote(friendsTopic(r.Table), r.ID, json.RawMessage(`"removed"`))}
	}
	changes := []store.Change{r.Note(), store.RemoveEntry(r.Table, r.ID)}
	for _, other := range b.first(AllTime(r.Table), Places, func(other *Run) bool { return other.ID != r.ID && other.Score > 0 }) {
		if !other.entered {
			changes = append(changes, b.PutLatest(r.Table, other.Entry()))
		}
	}
	return changes
}

// ShownLevel is Level, but a built-in maze that was played alone has its number in the normal game.
func (r Run) ShownLevel() int { return variant.LevelsBefore(r.Table) + r.Level }

// note takes in stored figures. What an entry has said stands.
func (r *Run) note(stored json.RawMessage) {
	name := r.Name
	r.noted = json.Unmarshal(stored, r) == nil
	if r.entered {
		r.Name = name
		return
	}
	r.turn, r.Level = r.Date, r.Mazes
	if !r.Won {
		r.Level++
	}
	if r.Name == "" {
		r.Name = Unnamed
	}
}

func (r *Run) enter(table variant.Category, entry store.Entry, turn time.Time) {
	r.Table, r.removed = table, entry == store.Entry{Game: r.ID}
	if r.removed {
		return
	}
	r.Name, r.Score, r.Level, r.Date, r.Replay = entry.Name, entry.Score, entry.Level, entry.Date, entry.Replay
	r.turn, r.entered = turn, true
	if !r.noted {
		r.Mazes = entry.Level - 1
	}
}
