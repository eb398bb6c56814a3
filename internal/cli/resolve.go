package cli

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/library"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

func gameNames() (names []string) {
	for _, g := range variant.BuiltIn() {
		names = append(names, string(g.Kind))
	}
	return names
}

// resolve returns the game that a LEVEL names, with its default seed. A file or one of the player's own levels wins
// over a built-in game of the same name. It refuses a draft only if toPlay is set.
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

// warnOfSeeds warns of a seed that checkSeed would refuse. The commands run and arena accept one, and play the
// current mazes with it, since scripts rely on that.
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

// load reads the single level that a name means. It refuses a draft only if toPlay is set.
func (s *program) load(name string, toPlay bool) (*levels.Level, error) {
	content, location, err := library.Of(s.home).Read(name)
	if err = cmp.Or(err, location.NoPack(content)); err != nil {
		return nil, err
	}
	s.warnAbout(name, content.Warnings)
	if toPlay {
		err = content.Playable(location.Name)
	}
	return content.Level, err
}

func (s *program) warnAbout(name string, warnings []string) {
	for _, warning := range warnings {
		s.warn(name + ": warning: " + warning)
	}
}

// completeLevel offers the levels' names to the shell, beside files.
func (s *program) completeLevel(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	names := append(levels.BuiltInNames(), gameNames()...)
	for _, own := range library.Of(s.home).OwnLevels() {
		names = append(names, text.Line(own.Name))
	}
	return names, cobra.ShellCompDirectiveDefault
}
