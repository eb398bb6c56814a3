package levels

import (
	"encoding/json"
	"strings"
	"unicode/utf8"

	"pacmaze/internal/text"
)

// A level keeps the bytes of its file that aren't UTF-8, such as a Latin-1
// name's. encoding/json would replace them, so it sees only what lies between.

// betweenStrayBytes applies change to each run of UTF-8 in s.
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
			_ = json.Unmarshal([]byte(`"`+run+`"`), &run) // No stray byte splits a valid string's escape.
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
