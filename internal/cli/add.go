package cli

import (
	"cmp"
	"errors"
	"fmt"

	"pacmaze/internal/library"

	"github.com/spf13/cobra"
)

func (s *program) addCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "add FILE...", Short: "Check levels or packs, and copy them into MY LEVELS",
		Long: `Check levels or packs, and copy them into MY LEVELS under their files' names.
Another game's maze is added as a .pac file.

` + legendHelp,
		Args: cobra.MinimumNArgs(1),
	}
	force := command.Flags().Bool("force", false, "replace a level of the same name, which goes to the trash")
	read := s.legendFlags(command)
	command.RunE = func(_ *cobra.Command, names []string) error {
		return s.forEach(names, read, func(name string, content library.Content, location library.Location) error {
			if len(content.Problems()) > 0 {
				return s.check(name, content)
			}
			outcome, err := s.add(location, content, *force)
			if err == nil {
				content.Added()
			}
			if err = cmp.Or(s.check(name, content), err); err == nil {
				s.say(location.Name + ": " + outcome)
			}
			return err
		})
	}
	return command
}

func (s *program) add(location library.Location, content library.Content, force bool) (outcome string, err error) {
	name, data, err := content.AsOwn(location)
	if err != nil {
		return "", fmt.Errorf("%s: %w", location.Name, err)
	}
	place, err := library.Of(s.home).Add(name, data)
	if errors.Is(err, library.ErrTaken) {
		if holds(place.Path, data) {
			return "MY LEVELS has it already, as " + name, nil
		} else if !force {
			return "", fmt.Errorf("%s: not added: another %w. Rename one of them, or add --force", location.Name, err)
		} else if _, err = library.Of(s.home).Delete(place); err == nil {
			_, err = library.Of(s.home).Add(name, data)
		}
	}
	return fmt.Sprintf("added to MY LEVELS as %s (%s)", name, describe(content)), err
}
