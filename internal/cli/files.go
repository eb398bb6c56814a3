package cli

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"pacmaze/ghosts"
	"pacmaze/internal/home"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

func (s *program) levelsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "levels", Short: "List the built-in levels and your own", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			table := tabwriter.NewWriter(s.stdout, 0, 0, 2, ' ', 0)
			fmt.Fprintln(table, "NAME\tFROM\tMODE\tSIZE\tTITLE")
			for _, name := range levels.BuiltInNames() {
				fmt.Fprintln(table, levelRow(home.Source{Name: name}, "built in"))
			}
			for _, own := range s.home.OwnLevels() {
				fmt.Fprintln(table, levelRow(own, "yours"))
			}
			return table.Flush()
		},
	}
}

func levelRow(source home.Source, from string) string {
	start := text.Line(source.Name) + "\t" + from
	level, err := source.Load()
	if err != nil {
		return start + "\t\t\t(unreadable: see pacmaze check)"
	}
	title := text.Line(level.Title)
	if source.Playable(level) != nil {
		title += " (draft)"
	}
	return fmt.Sprintf("%s\t%s\t%dx%d\t%s", start, level.Mode, level.Size().Width, level.Size().Height, title)
}

func (s *program) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use: "check LEVEL...", Short: "Report a level's problems and warnings",
		Args: cobra.MinimumNArgs(1), ValidArgsFunction: s.completeLevel,
		RunE: func(_ *cobra.Command, names []string) error {
			var verdict error
			for _, name := range names {
				if !s.check(name) {
					verdict = errNegative
				}
			}
			return verdict
		},
	}
}

func (s *program) check(name string) (playable bool) {
	level, _, err := s.load(name)
	if err != nil {
		s.warn(err.Error())
		return false
	}
	report := level.Check(ghosts.Names())
	for _, problem := range report.Problems {
		s.warn(name + ": problem: " + problem.Message)
	}
	for _, warning := range report.Warnings {
		s.say(name + ": warning: " + warning.Message)
	}
	if report.Playable() {
		s.say(fmt.Sprintf("%s: ok (%s, %dx%d, %s)", name, level.Mode, level.Size().Width, level.Size().Height, text.Count(len(level.Ghosts), "ghost")))
	}
	return report.Playable()
}

func (s *program) convertCommand() *cobra.Command {
	return &cobra.Command{
		Use: "convert LEVEL OUT", Short: "Write a level or a draft as OUT.pac or OUT.json; - prints JSON",
		Args: cobra.ExactArgs(2), ValidArgsFunction: s.completeLevel,
		RunE: func(_ *cobra.Command, args []string) error {
			write, err := s.levelWriter(args[1])
			if err != nil {
				return err
			}
			level, _, err := s.load(args[0])
			if err != nil {
				return err
			}
			return write(level)
		},
	}
}
