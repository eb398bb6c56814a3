package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"pacmaze/internal/game/variant"
)

const (
	scorePrefix  = "score/"
	resultPrefix = "puzzle/"
	notePrefix   = "note/"
	optionsKey   = "options"
	hintedSuffix = "-hinted"

	places = 5
)

// Entry is a line in a top five.
type Entry struct {
	Game   string    `json:"game"` // Identifies the game, which has one entry at most.
	Name   string    `json:"name"`
	Score  int       `json:"score"`
	Level  int       `json:"level"` // The number of the last one played.
	Date   time.Time `json:"date"`
	Replay string    `json:"replay"` // A file's name in replays/, or empty.
}

// filed is an entry as it is stored.
type filed struct {
	Entry
	// Behind stands in for the date among equal scores, where the date would put it before an earlier game.
	Behind time.Time `json:"behind,omitzero"`
}

func (f filed) turn() time.Time { return cmp.Or(f.Behind, f.Date) }

// Result is a win of a puzzle.
type Result struct {
	Moves int `json:"moves"`
	Score int `json:"score"`
}

// PutEntry adds a game to a table, or replaces the entry that it has there.
// An entry that drops out of the top five stays stored, and keeps its game from ranking again.
func PutEntry(table variant.Category, entry Entry) Change {
	return change(entryKey(table, entry.Game), filed{Entry: entry})
}

// RemoveEntry takes a game out of a table. What stands in its place keeps it from
// ranking again, and is no entry to any release.
func RemoveEntry(table variant.Category, game string) Change {
	return change(entryKey(table, game), json.RawMessage(`"removed"`))
}

func entryKey(table variant.Category, game string) string {
	return scorePrefix + string(table) + "/" + game
}

// PutResult adds a win of a puzzle. Each has its own key, so that games saving
// at once can't replace a better result with a worse.
func PutResult(puzzle variant.Category, result Result) Change {
	return change(fmt.Sprintf("%s%s/%d-%d", resultPrefix, puzzle, result.Moves, result.Score), result)
}

// PutHintedResult is PutResult for a win with the help of hints.
func PutHintedResult(puzzle variant.Category, result Result) Change {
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
