package cli

import (
	"maps"
	"os"
	"slices"
	"time"

	"pacmaze/internal/source"
)

// sourceOf gives the levels of the game with a seed.
type sourceOf func(seed uint64) source.Source

// modes are the games that a LEVEL can name, unless the player has a level of that name.
var modes = map[source.Kind]sourceOf{
	source.NormalKind:  func(uint64) source.Source { return source.Normal() },
	source.EndlessKind: source.Endless,
	source.DailyKind: func(seed uint64) source.Source {
		if date, isDate := source.SeedDate(seed); isDate {
			return source.Daily(date)
		}
		return source.Daily(time.Now())
	},
}

func modeNames() (names []string) {
	for _, kind := range slices.Sorted(maps.Keys(modes)) {
		names = append(names, string(kind))
	}
	return names
}

// resolve finds the game that a LEVEL names. Unless it is to be played, it may be a draft.
func (s *program) resolve(name string, toPlay bool) (sourceOf, error) {
	if mode, isMode := modes[source.Kind(name)]; isMode && !s.hasOwn(name) {
		return mode, nil
	}
	content, _, err := s.home.Read(name)
	if err != nil {
		return nil, err
	}
	s.warnAbout(name, content.Warnings)
	if toPlay || content.Pack != nil && content.Pack.Mixed() != nil {
		err = content.Playable(name)
	}
	return func(uint64) source.Source { return source.Of(content) }, err
}

// hasOwn reports whether a name is that of a file or of one of the player's levels.
func (s *program) hasOwn(name string) bool {
	info, err := os.Stat(name)
	_, own := s.home.OwnLevel(name)
	return own || err == nil && !info.IsDir()
}
