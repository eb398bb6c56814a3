// Package pack reads and writes packs: many levels, in order, in one text file.
//
// The file is a header of "key: value" lines, and then whole level files between "--- level" lines. Read gives a
// Pack, whose levels may be drafts, and Marshal writes one.
package pack

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pacmaze/internal/text"
	"pacmaze/levels"
)

// Extension is that of a pack's file name. A pack is recognised by its content, whatever its name.
const Extension = ".pack"

// The limits of a pack.
const (
	MaxLevels = 1000
	MaxSize   = 16 << 20
)

const formatVersion = 1

var (
	errTooLarge = errors.New("the pack is too large: the most is 16 MiB")
	errCount    = fmt.Errorf("a pack holds from 1 to %d levels", MaxLevels)
)

// Pack is a game made of levels, which may be drafts.
type Pack struct {
	Title, Author string
	Levels        []*levels.Level

	unknown []string // Lines of the header that this version doesn't know, kept for whoever wrote them.
}

// New returns a pack of levels. If they all have the same author, so has the pack.
func New(title string, maps []*levels.Level) *Pack {
	p := &Pack{Title: title, Levels: maps}
	if len(maps) > 0 && !slices.ContainsFunc(maps, func(l *levels.Level) bool { return l.Author != maps[0].Author }) {
		p.Author = maps[0].Author
	}
	return p
}

// Mode returns the mode of a pack that isn't Mixed.
func (p *Pack) Mode() levels.Mode { return p.Levels[0].Mode }

// Summary says what the pack holds, as in "5 arcade levels".
func (p *Pack) Summary() string {
	noun := "arcade level"
	if p.Mixed() != nil {
		noun = "level"
	} else if p.Mode() == levels.Puzzle {
		noun = "puzzle"
	}
	return text.Count(len(p.Levels), noun)
}

// Mixed returns an error if the pack has levels of both modes.
func (p *Pack) Mixed() error {
	first := func(mode levels.Mode) int {
		return 1 + slices.IndexFunc(p.Levels, func(l *levels.Level) bool { return l.Mode == mode })
	}
	if arcade, puzzle := first(levels.Arcade), first(levels.Puzzle); arcade > 0 && puzzle > 0 {
		return fmt.Errorf("a pack can't mix arcade levels (level %d) with puzzles (level %d): make one pack of each", arcade, puzzle)
	}
	return nil
}

const (
	keyVersion = "pacmaze_pack"
	// A line that starts with the separator stands before each level, and after the last. If a level has such a line
	// itself, that line is written with a backslash before it.
	separator = "---"
	levelWord = "level"
	endWord   = "end"
)

func needsBackslash(line string) bool {
	return strings.HasPrefix(strings.TrimLeft(line, "\\ \t"), separator)
}

// Marshal returns the pack as a file, unless Read would refuse that.
func (p *Pack) Marshal() ([]byte, error) {
	if len(p.Levels) == 0 || len(p.Levels) > MaxLevels {
		return nil, errCount
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, "%s: %d\n", keyVersion, formatVersion)
	for _, line := range append([]string{"title: " + quoteIfNeeded(p.Title), "author: " + quoteIfNeeded(p.Author)}, p.unknown...) {
		fmt.Fprintln(&out, strings.TrimSpace(line))
	}
	for i, level := range p.Levels {
		data, err := level.Marshal(levels.Pac)
		if err != nil {
			return nil, fmt.Errorf("level %d: %w", i+1, err)
		}
		fmt.Fprintf(&out, "\n%s %s %d\n", separator, levelWord, i+1)
		for line := range strings.Lines(string(data)) {
			if needsBackslash(line) {
				out.WriteByte('\\')
			}
			out.WriteString(line)
		}
	}
	fmt.Fprintf(&out, "\n%s %s\n", separator, endWord)
	if out.Len() > MaxSize {
		return nil, errTooLarge
	}
	return out.Bytes(), nil
}

// quoteIfNeeded quotes a value that would not read back bare.
func quoteIfNeeded(value string) string {
	isUnsafe := func(r rune) bool { return !text.Safe(r) }
	if value != strings.TrimSpace(value) || strings.HasPrefix(value, `"`) || strings.ContainsFunc(value, isUnsafe) {
		return strconv.Quote(value)
	}
	return value
}

func cutKey(line string) (key, value string, found bool) {
	key, value, found = strings.Cut(line, ":")
	value = strings.TrimSpace(value)
	if unquoted, err := strconv.Unquote(value); err == nil && value[0] == '"' {
		value = unquoted
	}
	return strings.ToLower(strings.TrimSpace(key)), value, found
}

// Is reports whether a file says that it is a pack.
func Is(data []byte) bool {
	const lookAhead = 1024
	start, _ := text.Decode(data[:min(len(data), lookAhead)]) // A binary file gives "", and so is not a pack.
	key, _, found := cutKey(strings.TrimSpace(start))
	return found && key == keyVersion
}

// Read reads a pack. The name is only for errors.
func Read(name string, data []byte) (p *Pack, warnings []string, err error) {
	if len(data) > MaxSize {
		return nil, nil, text.InFile(name, nil, errTooLarge)
	}
	content, err := text.Decode(data)
	if err != nil {
		return nil, nil, text.InFile(name, nil, err)
	}
	lines := strings.Split(strings.TrimRight(content, "\n"), "\n")
	p = &Pack{}
	separators, err := p.readHeaderAndSeparators(lines)
	if err != nil {
		return nil, nil, text.InFile(name, lines, err)
	}
	for i, at := range separators[:len(separators)-1] {
		file, err := readLevel(name, lines, at+1, separators[i+1])
		if err != nil {
			return nil, nil, fmt.Errorf("%w (in level %d)", err, i+1)
		}
		p.Levels = append(p.Levels, file.Level)
		if file.Foreign != "" {
			warnings = append(warnings, fmt.Sprintf("level %d: %s", i+1, file.Warnings[0]))
		}
	}
	return p, append(text.AtMost(4, warnings), text.StrayBytes(lines)...), nil
}

func faultAt(index int, cause error) error { return text.FaultAt(index+1, 1, cause) }

// readHeaderAndSeparators reads the header, and returns the indexes of the separator lines.
func (p *Pack) readHeaderAndSeparators(lines []string) (separators []int, err error) {
	versioned := false
	for i, line := range lines {
		line = strings.TrimSpace(line)
		label, isSeparator := strings.CutPrefix(line, separator)
		label = strings.ToLower(strings.Trim(label, "- \t"))
		switch {
		case line == "":
		case !versioned:
			versioned = true
			err = checkVersion(line)
		case !isSeparator && len(separators) == 0:
			err = p.readKey(line)
		case !isSeparator:
		case label == endWord && len(separators) > 0:
			if more := slices.IndexFunc(lines[i+1:], func(l string) bool { return strings.TrimSpace(l) != "" }); more >= 0 {
				return nil, faultAt(i+1+more, fmt.Errorf("this comes after \"%s %s\": move it above that line, or remove it", separator, endWord))
			}
			return append(separators, i), nil
		case label == endWord || len(separators) == MaxLevels:
			err = errCount
		case strings.HasPrefix(label, levelWord):
			separators = append(separators, i)
		default:
			err = fmt.Errorf("%s is neither \"%s %s\" nor \"%[2]s %[4]s\": if it is part of a level, put a \\ before it",
				text.Excerpt(line), separator, levelWord, endWord)
		}
		if err != nil {
			return nil, faultAt(i, err)
		}
	}
	return nil, faultAt(len(lines), fmt.Errorf("the pack is cut short: its last line must be \"%s %s\"", separator, endWord))
}

func checkVersion(line string) error {
	key, value, _ := cutKey(line)
	version, err := strconv.Atoi(value)
	switch {
	case key != keyVersion || err != nil || version < 1:
		return fmt.Errorf("a pack starts with \"%s: %d\"", keyVersion, formatVersion)
	case version > formatVersion:
		return fmt.Errorf("the pack is from a newer Pacmaze: it has format %d, and this one reads up to %d", version, formatVersion)
	}
	return nil
}

func (p *Pack) readKey(line string) error {
	switch key, value, found := cutKey(line); {
	case !found:
		return errors.New(text.Excerpt(line) + ` is no "key: value" line: a level starts after "` + separator + " " + levelWord + `"`)
	case key == "title":
		p.Title = value
	case key == "author":
		p.Author = value
	default:
		p.unknown = append(p.unknown, line)
	}
	return nil
}

func readLevel(name string, lines []string, from, to int) (levels.File, error) {
	var source bytes.Buffer
	for _, line := range lines[from:to] {
		if needsBackslash(line) {
			line = strings.TrimPrefix(line, `\`)
		}
		source.WriteString(line + "\n")
	}
	// The blank line before the next separator is not part of the level.
	file, err := levels.Read(name, bytes.TrimSuffix(source.Bytes(), []byte("\n")))
	if fault := new(text.Fault); errors.As(err, &fault) {
		fault.Line += from
		err = text.InFile(name, lines, fault)
	}
	return file, err
}
