package library

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"pacmaze/ghosts"
	"pacmaze/internal/game/variant"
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
	Data    []byte // The file, if the location is a whole one.
	Path    string // And where it is.
}

// ErrPack is wrapped by the error for a whole pack where one level is needed.
var ErrPack = errors.New("it is a pack")

// Read reads a location by its content. It waits for a pipe, so a screen gives it only regular files.
func (l Location) Read() (Content, error) { return l.ReadAs(importer.Options{}) }

// ReadAs is Read with what the user has said, should the location be another game's maze.
func (l Location) ReadAs(said importer.Options) (Content, error) {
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
		read, err := importer.Read(l.Path, data, said)
		content.File, content.Symbols = read.File, read.Symbols
		return content, err
	}
	if content.Pack, content.Warnings, err = pack.Read(l.Path, data); err != nil || l.Number == 0 {
		return content, err
	}
	if err := l.within(content.Pack); err != nil {
		return Content{}, err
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

// isPack lets a level be a level, even if its author's name is a pack's first line.
func isPack(data []byte) bool {
	if !pack.Is(data) {
		return false
	}
	_, err := levels.Parse("", data)
	return err != nil
}

func (l Location) isPack() bool {
	start, _ := safefile.Read(l.Path, 1024) // What can't be read is no pack.
	return pack.Is(start)
}

func (l Location) within(p *pack.Pack) error {
	if l.Number > len(p.Levels) {
		return fmt.Errorf("%s: the pack has only %s", l.Name, text.Count(len(p.Levels), "level"))
	}
	return nil
}

// Open is Read where one level is needed. It may be a draft.
func (l Location) Open() (Content, error) {
	content, err := l.Read()
	return content, cmp.Or(err, l.NoPack(content))
}

// NoPack returns the error for the location's content if that is a pack, where one level is needed.
func (l Location) NoPack(content Content) error {
	if content.Pack == nil {
		return nil
	}
	return fmt.Errorf("%s: %w, of %s: name one, as in %s", l.Name, ErrPack, text.Count(len(content.Pack.Levels), "level"), l.Level(1).Name)
}

// Added mends the advice in the warnings once the level is in MY LEVELS: another reading must now replace this one.
func (c Content) Added() {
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
	from.File, _ = filepath.Abs(c.Path) // With no working folder it has none.
	return from
}

// Title returns the pack's title, or the level's.
func (c Content) Title() string {
	if c.Pack != nil {
		return c.Pack.Title
	}
	return c.Level.Title
}

// Problems lists what keeps the level or the pack from being played.
func (c Content) Problems() []string {
	if c.Pack != nil {
		return c.Pack.Problems()
	}
	var problems []string
	for _, problem := range c.Level.Check(ghosts.Names()).Problems {
		problems = append(problems, problem.Message)
	}
	return problems
}

// Playable returns an error that names the first problems, or nil if there are none.
func (c Content) Playable(name string) error {
	const mostNamed = 8
	problems := c.Problems()
	if len(problems) == 0 {
		return nil
	} else if more := len(problems) - mostNamed; more > 0 {
		problems = append(problems[:mostNamed], fmt.Sprintf("and %d more", more))
	}
	return fmt.Errorf("%s can't be played: %s", name, strings.Join(problems, "; "))
}
