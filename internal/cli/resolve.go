package cli

import (
	"fmt"
	"os"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/library"
)

func gameNames() (names []string) {
	for _, g := range variant.BuiltIn() {
		names = append(names, string(g.Kind))
	}
	return names
}

// resolve finds the game that a LEVEL names, with the seed that it has if none is given.
// The player's own levels go before the built-in games. Unless it is to be played, it may be a draft.
func (s *program) resolve(name string, toPlay bool) (variant.Source, error) {
	if g := variant.Kind(name).Variant(); g.BuiltIn() && !s.hasOwn(name) {
		return g.New(time.Now()), nil
	}
	content, _, err := library.Of(s.home).Read(name)
	if err != nil {
		return variant.Source{}, err
	}
	s.warnAbout(name, content.Warnings)
	if toPlay || content.Pack != nil && content.Pack.Mixed() != nil {
		err = content.Playable(name)
	}
	return content.Source(), err
}

// checkSeed refuses a --seed that a game has no mazes for.
func checkSeed(from variant.Source, seed uint64) error {
	if g := from.Variant(); g.CheckSeed(seed) != nil {
		return usageError{fmt.Errorf("a %s run's seed is its %s, as in %d", g.Kind, g.Period.Name, from.Seed)}
	}
	return nil
}

// warnOfSeeds is checkSeed for the commands that play such a seed on the usual mazes, as scripts rely on.
func (s *program) warnOfSeeds(from variant.Source, first uint64, count int) {
	for i := range uint64(count) {
		if err := from.Variant().CheckSeed(first + i); err != nil {
			s.warn(fmt.Sprintf("pacmaze: seed %v: such a seed plays the mazes of %s", err, from.Variant().ShowSeed(from.Seed)))
			return
		}
	}
}

// hasOwn reports whether a name is that of a file or of one of the player's levels.
func (s *program) hasOwn(name string) bool {
	info, err := os.Stat(name)
	_, own := library.Of(s.home).OwnLevel(name)
	return own || err == nil && !info.IsDir()
}
