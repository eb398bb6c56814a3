// Package pack reads and writes packs: many levels, in order, in one text file.
//
// The file is a header of "key: value" lines, and then whole level files between "--- level" lines. Read gives a
// Pack, whose levels may be drafts, and Marshal writes one.
package pack

import (
	"errors"
	"fmt"
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// Extension ends a pack's name. Reading goes by the content.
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

// Pack is a game made of levels, which may be drafts: see Problems.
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

// Mode returns the mode of a pack that has no problems.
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

// Problems lists what keeps the pack from being played.
func (p *Pack) Problems() []string {
	var problems []string
	if err := p.Mixed(); err != nil {
		problems = append(problems, err.Error())
	}
	for i, level := range p.Levels {
		for _, problem := range level.Check(ghosts.Names()).Problems {
			problems = append(problems, fmt.Sprintf("level %d: %s", i+1, problem.Message))
		}
	}
	return problems
}
