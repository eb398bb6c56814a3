// Package text handles the text that users write, and words messages about it.
//
// Decode turns a file's bytes into text, and Fault and InFile give an error its place in that file. Line, Quote and
// Excerpt make any text safe to print, so that it can't reach a terminal as control codes. The rest are small
// helpers that keep messages alike and short.
package text

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Safe reports whether a terminal shows r rather than obeying it.
func Safe(r rune) bool {
	return !unicode.IsControl(r) && (r <= unicode.MaxLatin1 || !unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp))
}

// Line replaces every control code in s, line ends included, and every invalid byte.
func Line(s string) string {
	return strings.Map(func(r rune) rune {
		if Safe(r) {
			return r
		}
		return unicode.ReplacementChar
	}, s)
}

// Quote returns s as a JSON string that is safe to print.
func Quote(s string) string {
	var quoted bytes.Buffer
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(s) // A string always encodes.
	return SafeJSON(strings.TrimSuffix(quoted.String(), "\n"))
}

// SafeJSON escapes the control codes that JSON allows raw: DEL, C1 and the bidi marks.
func SafeJSON(document string) string {
	var safe strings.Builder
	for _, r := range document {
		if r == '\n' || Safe(r) {
			safe.WriteRune(r)
		} else {
			fmt.Fprintf(&safe, `\u%04x`, r) // Every unsafe rune fits in four digits.
		}
	}
	return safe.String()
}

// Count writes "1 move" or "3 moves".
func Count(n int, noun string) string {
	switch {
	case n == 1:
		return "1 " + noun
	case strings.HasSuffix(noun, "x"), strings.HasSuffix(noun, "s"), strings.HasSuffix(noun, "sh"):
		return fmt.Sprintf("%d %ses", n, noun)
	default:
		return fmt.Sprintf("%d %ss", n, noun)
	}
}

// Capital makes the first letter a capital.
func Capital(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:size]) + s[size:]
}

// Sentence turns an error's message into a sentence, with a capital and a full stop.
func Sentence(message string) string { return Capital(strings.TrimSuffix(message, ".")) + "." }

// Choices writes "a, b or c".
func Choices[S ~string](words []S) string {
	last := len(words) - 1
	if last < 1 {
		return commaList(words)
	}
	return commaList(words[:last]) + " or " + string(words[last])
}

// List writes "a, b, c", and cuts a long list short with "and 7 more".
func List[T any](items []T) string {
	const most = 6
	if len(items) > most {
		return fmt.Sprintf("%s and %d more", commaList(items[:most]), len(items)-most)
	}
	return commaList(items)
}

func commaList[T any](items []T) string {
	var words []string
	for _, item := range items {
		words = append(words, fmt.Sprint(item))
	}
	return strings.Join(words, ", ")
}

// AtMost returns the first lines, with one that says "and 7 more" in the place of the rest.
func AtMost(most int, lines []string) []string {
	if len(lines) <= most {
		return lines
	}
	return append(slices.Clip(lines[:most-1]), fmt.Sprintf("and %d more", len(lines)-most+1))
}

// Pattern returns a regular expression that is compiled when it is first used, so that it doesn't slow the start.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var plainWord = Pattern(`^[\w./-][\w./:=,@%+-]*$`)

// ShellWords joins words, with the quotes that sh, zsh and fish need to find the same words again.
func ShellWords(words ...string) string {
	quoted := slices.Clone(words)
	for i, word := range words {
		if !plainWord().MatchString(word) { // fish takes a backslash for an escape even inside single quotes.
			quoted[i] = "'" + strings.NewReplacer(`'`, `'\''`, `\`, `'\\'`).Replace(word) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// Excerpt quotes the start of s for an error message.
func Excerpt(s string) string {
	const most = 24
	if runes := []rune(s); len(runes) > most {
		s = string(runes[:most]) + "..."
	}
	return fmt.Sprintf("%q", s)
}

// Clock writes a time of play as 4:07, or as 1:04:07.
func Clock(seconds int) string {
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
