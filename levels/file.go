package levels

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"pacmaze/internal/storage/safefile"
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

// Encode writes the level or draft so that Parse gives it back whole, except for what Loss names. It doesn't check
// the size limit, so use Marshal for a file.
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
	data, err := safefile.Read(path, maxFileSize+1)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// File is a level, with what the reader noticed about its file.
type File struct {
	Level    *Level
	Format   Format   // Empty if it is neither of ours.
	Foreign  string   // Describes the file if it is another game's, which saving would spoil for that game.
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
	// A .pac file may start with a bracket too, in its author's name.
	if _, isPac := findSizeLine(lines); !isPac && (strings.ContainsAny(trimmed[:1], "{[") || strings.Contains(trimmed, `"tiles"`)) {
		return parseJSON(content)
	}
	level, err := parsePac(lines)
	return File{Level: level, Format: Pac}, err
}

//go:embed *.pac
var builtIn embed.FS

// BuiltInNames lists the levels that are part of the program.
func BuiltInNames() []string {
	names, _ := fs.Glob(builtIn, "*.pac") // The pattern is valid.
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, string(Pac))
	}
	order := func(name string) int {
		return slices.Index([]string{"level", "default", "tutorial", "puzzle"}, strings.TrimRight(name, "0123456789"))
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Or(order(a)-order(b), len(a)-len(b)) })
	return names
}

// BuiltIn returns a fresh copy of a built-in level.
func BuiltIn(name string) (*Level, bool) {
	data, err := builtIn.ReadFile(name + string(Pac))
	if err != nil {
		return nil, false
	}
	level, err := Parse(name, data)
	return level, err == nil
}
