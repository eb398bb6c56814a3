package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/scores"
)

// scoreLine is an element of what scores --json prints. Scripts rely on these names.
type scoreLine struct {
	Name  string `json:"name"`
	Score int    `json:"score"`
	Level int    `json:"level"`
	Date  string `json:"date"`
}

func (s *program) scoresCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "scores [LEVEL]", Short: "Print the top five of the normal game, or of another game or level",
		Args: cobra.MaximumNArgs(1), ValidArgsFunction: s.completeLevel,
	}
	asJSON := jsonFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		table := scores.NormalGame
		if len(args) == 1 {
			named, err := s.resolve(args[0], false)
			if err != nil {
				return err
			}
			table = named(0).Table()
		}
		snapshot, err := scores.Store(s.home.Database()).Load()
		if err != nil {
			return err
		}
		if snapshot.Warning != "" {
			s.warn("pacmaze: " + snapshot.Warning)
		}
		if !*asJSON {
			s.printScores(snapshot, table)
			return nil
		}
		lines := []scoreLine{}
		for _, entry := range snapshot.Top(table) {
			lines = append(lines, scoreLine{entry.Name, entry.Score, entry.Level, entry.Date.Format(time.RFC3339)})
		}
		return printJSON(s, lines)
	}
	return command
}

func (s *program) printScores(snapshot scores.Snapshot, table scores.Table) {
	top := snapshot.Top(table)
	if best, won := snapshot.Best(table); won {
		s.say(fmt.Sprintf("Best result: %s, %d points", text.Count(best.Moves, "move"), best.Score))
	} else if len(top) == 0 {
		s.say("No scores yet.")
	}
	for i, entry := range top {
		padding := strings.Repeat(" ", max(16-ui.Width(entry.Name), 0))
		s.say(fmt.Sprintf("%d  %s%s %7d  level %d  %s", i+1, entry.Name, padding, entry.Score, entry.Level, entry.Date.Local().Format(time.DateOnly)))
	}
}
