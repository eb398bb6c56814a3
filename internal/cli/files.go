package cli

import (
	"cmp"
	"errors"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pacmaze/internal/library"
	"pacmaze/internal/text"
)

func (s *program) levelsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "levels", Short: "List the built-in levels and your own", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			table := tabwriter.NewWriter(s.stdout, 0, 0, 2, ' ', 0)
			fmt.Fprintln(table, "NAME\tFROM\tMODE\tSIZE\tTITLE")
			for _, builtIn := range library.BuiltIn() {
				fmt.Fprintln(table, levelRow(builtIn, "built in"))
			}
			for _, own := range withProgress(s, "Reading", library.Of(s.home).OwnLevels()) {
				fmt.Fprintln(table, levelRow(own, "yours"))
			}
			return table.Flush()
		},
	}
}

func levelRow(location library.Location, from string) string {
	start := text.Line(location.Name) + "\t" + from
	content, err := location.Read()
	if err != nil {
		return start + "\t\t\t(unreadable: see pacmaze check)"
	}
	title, first := text.Line(fmt.Sprintf("%.200s", content.Title())), content.Levels()[0]
	if len(content.Problems()) > 0 {
		title += " (draft)"
	}
	size := fmt.Sprintf("%dx%d", first.Size().Width, first.Size().Height)
	if content.Pack != nil {
		size = text.Count(len(content.Pack.Levels), "level")
	}
	return fmt.Sprintf("%s\t%s\t%s\t%s", start, first.Mode, size, title)
}

func (s *program) checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "check LEVEL...", Short: "Report the problems and warnings of levels or packs",
		Args: cobra.MinimumNArgs(1), ValidArgsFunction: s.completeLevel,
	}
	read := s.legendFlags(command)
	command.RunE = func(_ *cobra.Command, names []string) error {
		return s.forEach(names, read, func(name string, content library.Content, _ library.Location) error {
			err := s.check(name, content)
			if err == nil {
				s.say(fmt.Sprintf("%s: ok (%s)", name, describe(content)))
			}
			return err
		})
	}
	return command
}

// forEach reads each name and calls use. An error for one is printed, and doesn't stop the others.
func (s *program) forEach(names []string, read levelReader, use func(string, library.Content, library.Location) error) (verdict error) {
	for _, name := range withProgress(s, "Reading", names) {
		content, location, err := read(name)
		if err == nil {
			err = use(name, content, location)
		}
		if err != nil {
			verdict = errAlreadyReported
			if !errors.Is(err, errAlreadyReported) {
				s.warn(err.Error())
			}
		}
	}
	return verdict
}

// check prints problems and warnings, and returns errAlreadyReported for a draft.
func (s *program) check(name string, content library.Content) error {
	const most = 10 // Of each kind. A pack may have thousands.
	problems, warnings := content.Check()
	for _, problem := range text.AtMost(most, problems) {
		s.warn(name + ": problem: " + problem)
	}
	for _, warning := range text.AtMost(most, warnings) {
		s.say(name + ": warning: " + warning)
	}
	if len(problems) > 0 {
		return errAlreadyReported
	}
	return nil
}

func describe(content library.Content) string {
	if content.Pack != nil {
		return "a pack of " + content.Pack.Summary()
	}
	level := content.Level
	description := fmt.Sprintf("%s, %dx%d, %s", level.Mode, level.Size().Width, level.Size().Height, text.Count(len(level.Ghosts), "ghost"))
	if content.Foreign != "" {
		description += "; " + content.Foreign
	}
	return description
}

func (s *program) convertCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "convert LEVEL OUT", Short: "Write a level or a draft as OUT.pac or OUT.json; - prints JSON",
		Args: cobra.ExactArgs(2), ValidArgsFunction: s.completeLevel,
	}
	read := s.legendFlags(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		write, err := s.levelWriter(args[1])
		if err != nil {
			return err
		}
		content, location, err := read(args[0], args[1])
		if err = cmp.Or(err, location.NoPack(content)); err != nil {
			return err
		}
		s.warnAbout(args[0], content.Warnings)
		return write(content.Level)
	}
	return command
}

func (s *program) addCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "add FILE...", Short: "Check levels or packs, and copy them into MY LEVELS",
		Long: `Check levels or packs, and copy them into MY LEVELS under their files' names.
Another game's maze is added as a .pac file.`,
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
				content.SuggestForce()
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
