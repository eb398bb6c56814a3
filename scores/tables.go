package scores

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"
)

const (
	scorePrefix  = "score/"
	resultPrefix = "puzzle/"
	notePrefix   = "note/"
	optionsKey   = "options"
	hintedSuffix = "-hinted"

	places = 5
)

// Table names a top five: NormalGame, another kind of game, or the fingerprint of a level.
type Table string

// NormalGame is the table of the four built-in levels played in a row.
const NormalGame Table = "normal"

// Entry is a line in a top five.
type Entry struct {
	Game   string    `json:"game"` // Identifies the game, which has one entry at most.
	Name   string    `json:"name"`
	Score  int       `json:"score"`
	Level  int       `json:"level"` // The number of the last one played.
	Date   time.Time `json:"date"`
	Replay string    `json:"replay"` // A file's name in replays/, or empty.
}

// Result is a win of a puzzle.
type Result struct {
	Moves int `json:"moves"`
	Score int `json:"score"`
}

// PutEntry adds a game to a table, or replaces the entry that it has there.
// An entry that drops out of the top five stays stored, and keeps its game from ranking again.
func PutEntry(table Table, entry Entry) Change {
	return change(scorePrefix+string(table)+"/"+entry.Game, entry)
}

// PutResult adds a win of a puzzle. Each has its own key, so that games saving
// at once can't replace a better result with a worse.
func PutResult(puzzle Table, result Result) Change {
	return change(fmt.Sprintf("%s%s/%d-%d", resultPrefix, puzzle, result.Moves, result.Score), result)
}

// PutHintedResult is PutResult for a win with the help of hints.
func PutHintedResult(puzzle Table, result Result) Change {
	c := PutResult(puzzle, result)
	c.record.Key += hintedSuffix
	return c
}

// PutNote stores a value that this package doesn't interpret, under a topic and a name.
func PutNote(topic, name string, value json.RawMessage) Change {
	return change(notePrefix+topic+"/"+name, value)
}

// PutOptions replaces the options.
func PutOptions(options json.RawMessage) Change { return change(optionsKey, options) }

// Snapshot is the store's content at one moment. The zero value is empty.
type Snapshot struct {
	Warning string // What the player should be told about the database, if anything.

	records records
}

// With returns the snapshot as it is after a change.
func (s Snapshot) With(c Change) Snapshot {
	all := records{c.record.Key: c.record}
	for key, r := range s.records {
		if key != c.record.Key {
			all[key] = r
		}
	}
	return Snapshot{s.Warning, all}
}

// Options returns the stored options, or nil.
func (s Snapshot) Options() json.RawMessage { return s.records[optionsKey].Value }

// Notes returns the values stored under a topic, by name.
func (s Snapshot) Notes(topic string) map[string]json.RawMessage {
	notes, prefix := map[string]json.RawMessage{}, notePrefix+topic+"/"
	for _, r := range s.records.withPrefix(prefix) {
		notes[r.Key[len(prefix):]] = r.Value
	}
	return notes
}

// Tables returns, in order, every table that has an entry or a puzzle's result.
func (s Snapshot) Tables() []Table {
	var tables []Table
	for _, prefix := range []string{scorePrefix, resultPrefix} {
		for _, r := range s.records.withPrefix(prefix) {
			tables = append(tables, Table(path.Dir(r.Key[len(prefix):])))
		}
	}
	slices.Sort(tables)
	return slices.Compact(tables)
}

// Top returns a table's top five. Ties rank the earlier first.
func (s Snapshot) Top(table Table) []Entry {
	entries := decodeAll[Entry](s.records.withPrefix(scorePrefix + string(table) + "/"))
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(b.Score-a.Score, a.Date.Compare(b.Date), strings.Compare(a.Game, b.Game))
	})
	return entries[:min(len(entries), places)]
}

// Qualifies reports whether a new score would enter a table.
func (s Snapshot) Qualifies(table Table, score int) bool {
	top := s.Top(table)
	return score > 0 && (len(top) < places || score > top[places-1].Score)
}

// Ranked reports whether a game has ever entered a table.
func (s Snapshot) Ranked(table Table, game string) bool {
	_, found := s.records[PutEntry(table, Entry{Game: game}).record.Key]
	return found
}

// Best returns the fewest moves and the highest score in any win of a puzzle.
func (s Snapshot) Best(puzzle Table) (best Result, won bool) {
	return bestOf(s.records.withPrefix(resultPrefix + string(puzzle) + "/"))
}

// BestUnaided is Best among the wins without hints.
func (s Snapshot) BestUnaided(puzzle Table) (best Result, won bool) {
	wins := s.records.withPrefix(resultPrefix + string(puzzle) + "/")
	return bestOf(slices.DeleteFunc(wins, func(r record) bool { return strings.HasSuffix(r.Key, hintedSuffix) }))
}

func bestOf(wins []record) (best Result, won bool) {
	for _, result := range decodeAll[Result](wins) {
		if !won {
			best, won = result, true
		}
		best = Result{min(best.Moves, result.Moves), max(best.Score, result.Score)}
	}
	return best, won
}

func (rs records) withPrefix(prefix string) []record {
	var found []record
	for key, r := range rs {
		if strings.HasPrefix(key, prefix) {
			found = append(found, r)
		}
	}
	return found
}

func decodeAll[T Entry | Result](rs []record) []T {
	var values []T
	for _, r := range rs {
		var value T
		if json.Unmarshal(r.Value, &value) == nil {
			values = append(values, value)
		}
	}
	return values
}
