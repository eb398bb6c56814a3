package levels

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"pacmaze/internal/text"
)

// extra is a key that this version doesn't know, kept for whoever wrote it.
type extra struct {
	key   string
	value string // JSON, as compactJSON gives it.
}

// compactJSON returns the one spelling of a JSON value that we write.
func compactJSON(value []byte) (string, bool) {
	var compact bytes.Buffer
	if json.Compact(&compact, value) != nil {
		return "", false
	}
	if s, isString := unquote(compact.String()); isString {
		return quote(s), true
	}
	return betweenStrayBytes(compact.String(), text.SafeJSON), true
}

// A .pac line holds a string bare wherever it would read back as that string,
// and any other value as JSON. So every value survives both formats.

func pacSpelling(value string) string {
	if s, isString := unquote(value); isString && fitsOnLine(s) && !isCompactJSON(s) {
		return s
	}
	return value
}

func valueOfPacSpelling(spelling string) string {
	if isCompactJSON(spelling) {
		return spelling
	}
	return quote(spelling)
}

func isCompactJSON(s string) bool {
	compact, ok := compactJSON([]byte(s))
	return ok && compact == s
}

// fitsOnLine reports whether s reads back unchanged from a line of its own.
func fitsOnLine(s string) bool {
	likeUTF16 := strings.HasPrefix(s, "\xff\xfe") || strings.HasPrefix(s, "\xfe\xff")
	return s == strings.TrimSpace(s) && !likeUTF16 && !strings.ContainsAny(s, "\r\n\x00\x1a\ufeff")
}

// jsonMembers spells extras as the members of a JSON object.
func jsonMembers(extras []extra) []string {
	members := make([]string, len(extras))
	for i, e := range extras {
		members[i] = e.jsonMember()
	}
	return members
}

func (e extra) jsonMember() string { return quote(e.key) + ": " + e.value }

// allCrystals marks a required_crystals that the author never gave. JSON always
// has the count, since the crystal game takes a missing one for 0.
var allCrystals = extra{"all_crystals", "true"}

// readAllCrystals takes the mark off a level that has been read, and the count
// with it. A count that no longer fits has the last word, as in the crystal game.
func (l *Level) readAllCrystals() {
	if slices.Contains(l.extras, allCrystals) && l.Quota() == len(l.Find(Crystal)) {
		l.RequiredCrystals = Number{}
	}
	l.extras = slices.DeleteFunc(l.extras, func(e extra) bool { return e == allCrystals })
}

const keySolution Key = "solution"

// MaxSolution is the length of the longest Solution that is read or written.
// With it the largest map is still far below the limit on a file's size.
const MaxSolution = 500_000

// isSolution reports whether s is written as moves, and is not too long.
func isSolution(s string) bool {
	return len(s) <= MaxSolution && strings.TrimSpace(s) != "" && strings.Trim(s, "udlrUDLR._! \t\r\n") == ""
}

// readSolution moves the last well-formed "solution" from the unknown keys to Solution. Any other value
// stays an unknown key, so it can't make the level unreadable, and a note under that name isn't lost.
func (l *Level) readSolution() {
	for i, e := range slices.Backward(l.extras) {
		if moves, _ := unquote(e.value); foldKey(e.key) == keySolution && isSolution(moves) {
			l.Solution = moves
			l.extras = slices.Delete(l.extras, i, i+1)
			return
		}
	}
}

// lastKeys returns the keys that end a file: the unknown ones, and then the solution.
func (l *Level) lastKeys() []extra {
	if !isSolution(l.Solution) {
		return l.extras
	}
	return append(slices.Clip(l.extras), extra{string(keySolution), quote(l.Solution)})
}

// foldKey makes the keys that we know independent of case and spaces.
func foldKey(key string) Key { return Key(strings.ToLower(strings.TrimSpace(key))) }
