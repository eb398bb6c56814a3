package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"pacmaze/internal/source"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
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
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		of := source.Normal()
		if len(args) == 1 {
			if of, err = s.resolve(args[0], false); err != nil {
				return err
			}
		}
		snapshot, err := scores.Store(s.home.Database()).Load()
		if err != nil {
			return err
		}
		if snapshot.Warning != "" {
			s.warn("pacmaze: " + snapshot.Warning)
		}
		if !*asJSON {
			s.printScores(snapshot, of)
			return nil
		}
		lines := []scoreLine{}
		for _, entry := range snapshot.Top(of.Table()) {
			lines = append(lines, scoreLine{entry.Name, entry.Score, entry.Level, entry.Date.Format(time.RFC3339)})
		}
		return printJSON(s, lines)
	}
	return command
}

func (s *program) printScores(snapshot scores.Snapshot, of source.Source) {
	if of.Kind == source.PackKind && of.Mode() == levels.Puzzle {
		s.printProgress(snapshot, of.Levels)
		return
	}
	table := of.Table()
	top := snapshot.Top(table)
	if best, won := snapshot.Best(table); won {
		s.say(fmt.Sprintf("Best result: %s, %d points", text.Count(best.Moves, "move"), best.Score))
	} else if len(top) == 0 {
		s.say("No scores yet.")
	}
	for i, entry := range top {
		padding := strings.Repeat(" ", max(16-ui.Width(entry.Name), 0))
		level := source.LevelsBefore(table) + entry.Level
		s.say(fmt.Sprintf("%d  %s%s %7d  level %d  %s", i+1, entry.Name, padding, entry.Score, level, entry.Date.Local().Format(time.DateOnly)))
	}
}

func (s *program) printProgress(snapshot scores.Snapshot, puzzles []*levels.Level) {
	solved := 0
	for i, level := range puzzles {
		result := "not solved yet"
		if best, won := snapshot.Best(source.Single(level).Table()); won {
			result, solved = fmt.Sprintf("%s, %d points", text.Count(best.Moves, "move"), best.Score), solved+1
		}
		padding := strings.Repeat(" ", max(24-ui.Width(level.Title), 0))
		s.say(fmt.Sprintf("%3d  %s%s %s", i+1, level.Title, padding, result))
	}
	s.say(fmt.Sprintf("Solved %d of %d.", solved, len(puzzles)))
}
