package levels

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const maxFileSize = 4 << 20

// Format is a way to write a level down. Its value is the file extension.
type Format string

// The formats.
const (
	Pac  Format = ".pac"
	JSON Format = ".json"
)

// FormatOf returns the format that a file name asks for. Reading ignores the
// name: there the content decides.
func FormatOf(name string) (Format, bool) {
	format := Format(strings.ToLower(filepath.Ext(name)))
	return format, format == Pac || format == JSON
}

// Encode writes the level, or the draft, so that Parse gives it back whole.
func (l *Level) Encode(format Format) []byte {
	if format == JSON {
		return l.encodeJSON()
	}
	return l.encodePac()
}

// Load reads a level file of either format.
func Load(path string) (*Level, error) {
	data, err := readLimited(path)
	if pathErr := new(fs.PathError); errors.As(err, &pathErr) {
		return nil, fmt.Errorf("%s: %w", path, pathErr.Err)
	} else if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

func readLimited(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxFileSize+1))
}

// Parse reads a level of either format. The name is only for errors, which
// give the place, the cause and what would be right.
func Parse(name string, data []byte) (*Level, error) {
	level, err := parse(data)
	if placed := new(placedError); errors.As(err, &placed) {
		return nil, fmt.Errorf("%s:%w", name, err)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return level, nil
}

func parse(data []byte) (*Level, error) {
	if len(data) > maxFileSize {
		return nil, errors.New("the file is too large: the most is 4 MiB")
	}
	content, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	trimmed := strings.TrimSpace(content)
	if trimmed == "" {
		return nil, errors.New("the file is empty: a level is a .pac grid or a JSON object with \"tiles\"")
	}
	lines := strings.Split(strings.TrimSuffix(content, "\n"), "\n")
	// An author's name may start with a bracket too.
	if _, isPac := findSizeLine(lines); !isPac && (strings.ContainsAny(trimmed[:1], "{[") || strings.Contains(trimmed, `"tiles"`)) {
		return parseJSON(content)
	}
	return parsePac(lines)
}

// placedError is a fault at a line and column, both counted from 1.
type placedError struct {
	line, column int
	cause        error
}

func (e *placedError) Error() string { return fmt.Sprintf("%d:%d: %v", e.line, e.column, e.cause) }
