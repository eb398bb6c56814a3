package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pacmaze/ghosts"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/library/filetype"
	"pacmaze/internal/library/importer"
	"pacmaze/internal/library/pack"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// Content is what a location holds: a level, or else a pack.
type Content struct {
	levels.File
	Symbols []importer.Use // How each symbol was read, if the file is another game's maze.
	Pack    *pack.Pack
	Data    []byte // The file's bytes, unless the location is built in or a level of a pack.
	Path    string // Empty unless Data is set.
}

// ErrPack is wrapped by the error for a whole pack where one level is needed.
var ErrPack = errors.New("it is a pack")

// Read reads a location by its content. It waits for a pipe, so a screen gives it only regular files.
func (l Location) Read() (Content, error) { return l.ReadAs(importer.Options{}) }

// ReadAs is Read with the user's options for another game's maze.
func (l Location) ReadAs(options importer.Options) (Content, error) {
	if level, ok := levels.BuiltIn(l.Name); ok && l.Path == "" {
		return Content{File: levels.File{Level: level, Format: levels.Pac}}, nil
	}
	file, err := os.Open(l.Path)
	if err != nil {
		return Content{}, safefile.ReadError(l.Path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, pack.MaxSize+1))
	if err != nil {
		return Content{}, safefile.ReadError(l.Path, err)
	}
	content := Content{Data: data, Path: l.Path}
	if l.Number == 0 && !isPack(data) {
		read, err := importer.Read(l.Path, data, options)
		content.File, content.Symbols = read.File, read.Symbols
		return content, err
	}
	if content.Pack, content.Warnings, err = pack.Read(l.Path, data); err != nil || l.Number == 0 {
		return content, err
	}
	if held := len(content.Pack.Levels); l.Number > held {
		return Content{}, fmt.Errorf("%s: the pack has only %s", l.Name, text.Count(held, "level"))
	}
	return Content{File: levels.File{Level: content.Pack.Levels[l.Number-1], Format: levels.Pac, Warnings: content.Warnings}}, nil
}

// Read locates what a name means, and reads it.
func (lib Library) Read(name string) (Content, Location, error) {
	location, err := lib.Locate(name)
	if err != nil {
		return Content{}, location, err
	}
	content, err := location.Read()
	return content, location, err
}

// FindGame returns the playable level or pack of a category: a built-in level, or a level, a pack or a pack's level in
// MY LEVELS. If there is none, other is the name of one whose title passes isTitle, or "". It reads the files one by
// one, which may take long, and gives up when the context ends.
func (lib Library) FindGame(
	ctx context.Context, of variant.Category, isTitle func(string) bool,
) (from variant.Source, other string) {
	own := lib.OwnLevels()
	// Packs go last, since they are the slowest to read.
	slices.SortStableFunc(own, func(a, b Location) int { return extensionRank(a.Name) - extensionRank(b.Name) })
	for _, location := range append(BuiltIn(), own...) {
		if ctx.Err() != nil {
			break
		}
		content, err := location.Read()
		if err != nil { // Skipped in silence, since the MY LEVELS screen shows the error.
			continue
		}
		var candidates []Content
		if !strings.HasPrefix(string(of), variant.PackPrefix) {
			for _, level := range content.Levels() {
				candidates = append(candidates, Content{File: levels.File{Level: level}})
			}
		} else if content.Pack != nil {
			candidates = []Content{content}
		}
		for _, candidate := range candidates {
			if from := candidate.Source(); from.Category() == of && len(candidate.Problems()) == 0 {
				return from, ""
			} else if isTitle(from.Title) {
				other = location.Name
			}
		}
	}
	return variant.Source{}, other
}

// TypeOf says which of our files some bytes are, for the error of a command that wanted another kind.
func TypeOf(data []byte) filetype.Type {
	if isPack(data) {
		return filetype.Pack
	} else if _, err := importer.Read("", data, importer.Options{}); err == nil {
		return filetype.Level
	}
	return filetype.Of(data)
}

// isPack reports whether a file is a pack. A level whose author is called "pacmaze_pack: 1" is not.
func isPack(data []byte) bool {
	if !pack.Is(data) {
		return false
	}
	_, err := levels.Parse("", data)
	return err != nil
}

func (l Location) isPack() bool {
	start, _ := safefile.Read(l.Path, 1024) // An unreadable file is not a pack.
	return pack.Is(start)
}

// Open is Read where one level is needed. It may be a draft.
func (l Location) Open() (Content, error) {
	content, err := l.Read()
	return content, cmp.Or(err, l.NoPack(content))
}

// NoPack returns an error that wraps ErrPack if the content is a pack.
func (l Location) NoPack(content Content) error {
	if content.Pack == nil {
		return nil
	}
	return fmt.Errorf("%s: %w, of %s: name one, as in %s", l.Name, ErrPack, text.Count(len(content.Pack.Levels), "level"), l.Level(1).Name)
}

// SuggestForce puts --force into the "pacmaze add" commands that the warnings show. Call it once the level is in MY
// LEVELS, where a corrected reading will have to replace it.
func (c Content) SuggestForce() {
	for i, warning := range c.Warnings {
		c.Warnings[i] = strings.Replace(warning, ": pacmaze add ", ": pacmaze add --force ", 1)
	}
}

// Levels returns the pack's levels, or the one.
func (c Content) Levels() []*levels.Level {
	if c.Pack != nil {
		return c.Pack.Levels
	}
	return []*levels.Level{c.Level}
}

// Source returns the game that plays the pack or the level.
func (c Content) Source() variant.Source {
	if c.Pack == nil {
		return variant.Single(c.Level)
	}
	from := variant.Pack(c.Pack.Title, c.Pack.Levels)
	from.File, _ = filepath.Abs(c.Path) // If that fails, the game just has no file.
	return from
}

// Title returns the pack's title, or the level's.
func (c Content) Title() string {
	if c.Pack != nil {
		return c.Pack.Title
	}
	return c.Level.Title
}

// Check returns the problems that keep the level or the pack from being played, and the warnings, which don't.
func (c Content) Check() (problems, warnings []string) {
	warnings = slices.Clone(c.Warnings)
	if c.Pack != nil && c.Pack.Mixed() != nil {
		problems = append(problems, c.Pack.Mixed().Error())
	}
	for i, level := range c.Levels() {
		report, where := level.Check(ghosts.Names()), ""
		if c.Pack != nil {
			where = fmt.Sprintf("level %d: ", i+1)
		}
		for _, problem := range report.Problems {
			problems = append(problems, where+problem.Message)
		}
		for _, warning := range report.Warnings {
			warnings = append(warnings, where+warning.Message)
		}
	}
	return problems, warnings
}

// Problems is Check without the warnings.
func (c Content) Problems() []string {
	problems, _ := c.Check()
	return problems
}

// Playable returns an error that names the first problems, or nil if there are none.
func (c Content) Playable(name string) error {
	const mostNamed = 9
	problems := text.AtMost(mostNamed, c.Problems())
	if len(problems) == 0 {
		return nil
	}
	return fmt.Errorf("%s can't be played: %s", name, strings.Join(problems, "; "))
}
