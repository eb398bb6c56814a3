package levels

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"pacmaze/internal/text"
)

// extra is a key that this version doesn't know. It is kept, and written back.
type extra struct {
	key   string
	value string // JSON, as compactJSON gives it.
}

// compactJSON returns a JSON value in the canonical form in which we write it, and false if it isn't JSON.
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

// pacSpelling writes a JSON value for a .pac line. A string goes without quotes if it would read back as the same
// string, and anything else stays JSON, so every value survives both formats. valueOfPacSpelling is the inverse.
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

// allCrystals is a key that says that the author set no required_crystals, and we wrote the total. JSON must always
// have that count, because the crystal game, whose format it is, takes a missing one for 0.
var allCrystals = extra{"all_crystals", "true"}

// readAllCrystals removes the allCrystals mark from a level that was just read, and with it the count. If the count
// no longer equals the crystals on the map, someone has changed one of them, and it stays.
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

// betweenStrayBytes applies change to each run of valid UTF-8 in s, and copies the other bytes. A level keeps such
// bytes, as of a Latin-1 name, and encoding/json would replace them.
func betweenStrayBytes(s string, change func(string) string) string {
	var out strings.Builder
	start := 0
	for i, r := range s {
		if r == utf8.RuneError && !strings.HasPrefix(s[i:], string(r)) {
			if start < i {
				out.WriteString(change(s[start:i]))
			}
			out.WriteByte(s[i])
			start = i + 1
		}
	}
	return out.String() + change(s[start:])
}

// quote returns s as a JSON string.
func quote(s string) string {
	return `"` + betweenStrayBytes(s, func(run string) string {
		quoted := text.Quote(run)
		return quoted[1 : len(quoted)-1]
	}) + `"`
}

// unquote reads a JSON string, and reports whether the value is one.
func unquote(value string) (string, bool) {
	if !strings.HasPrefix(value, `"`) || !strings.HasSuffix(value, `"`) || !json.Valid([]byte(value)) {
		return "", false
	}
	return betweenStrayBytes(value[1:len(value)-1], func(run string) string {
		if strings.Contains(run, `\`) {
			_ = json.Unmarshal([]byte(`"`+run+`"`), &run) // It can't fail: the string is valid, and no escape has a stray byte in it.
		}
		return run
	}), true
}

// Loss says what Encode can't keep in a format, or is empty if it keeps everything.
func (l *Level) Loss(format Format) string {
	if format == JSON && !utf8.ValidString(l.jsonText()) {
		return "JSON can't keep the level's bytes that aren't UTF-8, as .pac does: each becomes U+FFFD"
	}
	return ""
}
