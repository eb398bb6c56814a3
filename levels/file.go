package levels

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"pacmaze/internal/text"
)

const maxFileSize = 4 << 20

var errTooLarge = errors.New("the file is too large: the most is 4 MiB")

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

// Encode writes the level, or the draft, so that Parse gives it back whole, but
// for what Loss names. For a file, use Marshal.
func (l *Level) Encode(format Format) []byte {
	if format == JSON {
		return []byte(string([]rune(l.jsonText()))) // Other programs take only UTF-8 for JSON.
	}
	return l.encodePac()
}

// Marshal is Encode, but refuses to write what Parse would refuse to read.
func (l *Level) Marshal(format Format) ([]byte, error) {
	data := l.Encode(format)
	if _, err := Parse("as "+string(format), data); err != nil {
		return nil, fmt.Errorf("it could not be read back (%w)", err)
	}
	return data, nil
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

// File is a level, with what reading it showed of its file.
type File struct {
	Level    *Level
	Format   Format   // Empty if it is neither of ours.
	Foreign  string   // What the file is, if it is another game's, which saving would spoil for that game.
	Warnings []string // About the file. Check has those about the level.
}

// Parse is Read for the level alone.
func Parse(name string, data []byte) (*Level, error) {
	file, err := Read(name, data)
	return file.Level, err
}

// Read reads a level of either format. The name is only for errors, which
// give the place, the cause and what would be right.
func Read(name string, data []byte) (File, error) {
	if len(data) > maxFileSize {
		return File{}, text.InFile(name, nil, errTooLarge)
	}
	content, err := text.Decode(data)
	if err != nil {
		return File{}, text.InFile(name, nil, err)
	}
	lines := strings.Split(strings.TrimSuffix(content, "\n"), "\n")
	file, err := parse(content, lines)
	if err != nil {
		return File{}, text.InFile(name, lines, err)
	}
	file.Warnings = append(file.Warnings, text.StrayBytes(lines)...)
	return file, nil
}

func parse(content string, lines []string) (File, error) {
	trimmed := strings.TrimSpace(content)
	if trimmed == "" {
		return File{}, errors.New("the file is empty: a level is a .pac grid or a JSON object with \"tiles\"")
	}
	// An author's name may start with a bracket too.
	if _, isPac := findSizeLine(lines); !isPac && (strings.ContainsAny(trimmed[:1], "{[") || strings.Contains(trimmed, `"tiles"`)) {
		return parseJSON(content)
	}
	level, err := parsePac(lines)
	return File{Level: level, Format: Pac}, err
}

func faultAt(line, column int, cause error) error {
	return &text.Fault{Line: line, Column: column, Cause: cause}
}
