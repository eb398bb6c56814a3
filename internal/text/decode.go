package text

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const encodingAdvice = "save the file as UTF-8"

// Decode turns a file into text with LF line ends. The file is UTF-8 unless a byte-order mark says otherwise. Bytes
// that aren't valid UTF-8 are kept as they are.
func Decode(data []byte) (string, error) {
	var err error
	if len(data) > 0 && data[0] >= utf8.RuneSelf { // It may start with a byte-order mark.
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("this is not a text file: if it is meant to be one, " + encodingAdvice)
	}
	content := strings.TrimRight(string(data), "\x1a") // DOS ends a file with Ctrl-Z.
	if strings.Contains(content, "\r") {
		content = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(content)
	}
	return content, nil
}

// StrayBytes returns a warning that names the lines which aren't UTF-8, if there are any.
func StrayBytes(lines []string) []string {
	var numbers []string
	for i, line := range lines {
		if !utf8.ValidString(line) {
			numbers = append(numbers, fmt.Sprint("line ", i+1))
		}
	}
	if len(numbers) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("there are bytes that aren't UTF-8 in %s: %s", List(numbers), encodingAdvice)}
}

// Fault is what is wrong at a line and column of a file, both counted from 1.
type Fault struct {
	Line, Column int
	Cause        error
}

// FaultAt returns a Fault.
func FaultAt(line, column int, cause error) error { return &Fault{line, column, cause} }

func (f *Fault) Error() string { return fmt.Sprintf("%d:%d: %v", f.Line, f.Column, f.Cause) }

// InFile puts a file's name before an error. If the error is a Fault in a line that isn't UTF-8, it adds advice on
// that.
func InFile(name string, lines []string, err error) error {
	var fault *Fault
	switch {
	case !errors.As(err, &fault):
		return fmt.Errorf("%s: %w", name, err)
	case fault.Line <= len(lines) && !utf8.ValidString(lines[fault.Line-1]):
		return fmt.Errorf("%s:%w (this line has bytes that aren't UTF-8: %s)", name, err, encodingAdvice)
	}
	return fmt.Errorf("%s:%w", name, err)
}

// BlankTrailingCommas overwrites the commas that JSON forbids before ] and } with spaces, so that no offset moves.
func BlankTrailingCommas(content string) string {
	out := []byte(content)
	inString, comma, previous := false, -1, byte(0)
	for i := 0; i < len(out); i++ {
		c := out[i]
		switch {
		case inString && c == '\\':
			i++
		case inString:
			inString = c != '"'
		case c != ' ' && c != '\t' && c != '\n':
			if comma >= 0 && (c == ']' || c == '}') {
				out[comma] = ' '
			}
			comma = -1
			if c == ',' && previous != '[' && previous != '{' {
				comma = i
			}
			inString = c == '"'
			previous = c
		}
	}
	return string(out)
}
