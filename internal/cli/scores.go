package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/runcode"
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
	// SameKeys has the other names under which a club has the same keys.
	SameKeys []string `json:"same_keys,omitempty"`
}

func (s *program) scoresCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "scores [LEVEL]", Short: "Print the top five of the normal game, or of another game or level",
		Args: cobra.MaximumNArgs(1), ValidArgsFunction: s.completeLevel,
	}
	asJSON, chooseSeed := jsonFlag(command), seedFlag(command)
	command.Flags().Lookup("seed").Usage = "print the top five of seed `N`, where a game's mazes come from its seed"
	remove := command.Flags().Int("remove", 0, "take the game in place `N` out of every table, and print its row")
	ofClub := command.Flags().Bool("club", false, "print your club's table, with each member's best")
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		of := variant.Normal()
		if len(args) == 1 {
			if of, err = s.resolve(args[0], false); err != nil {
				return err
			}
		}
		table := scores.AllTime(of.Category())
		if seed, given := chooseSeed(); given {
			if table, err = seedTable(of, seed); err != nil {
				return err
			}
		}
		switch removing := command.Flags().Changed("remove"); {
		case removing && *ofClub:
			return usageError{errors.New("a club's rows can't be removed: give --remove or --club, not both")}
		case removing:
			return s.removeScore(table, *remove, *asJSON)
		case *ofClub:
			return s.printClubTable(command.Context(), table, *asJSON)
		}
		book, err := s.loadBook()
		if err != nil {
			return err
		}
		top := book.Top(table)
		switch best, won := book.Best(table.Of); {
		case *asJSON:
		case of.Kind == variant.PackKind && of.Mode() == levels.Puzzle:
			s.printProgress(book, of.Levels)
		case won:
			s.say(fmt.Sprintf("Best result: %s, %d points", text.Count(best.Moves, "move"), best.Score))
		case len(top) == 0:
			s.say("No scores yet.")
		}
		return s.printRuns(top, 1, *asJSON)
	}
	return command
}

func seedTable(of variant.Source, seed uint64) (scores.Table, error) {
	if !of.Generated() {
		return scores.Table{}, usageError{errors.New("its mazes don't come from a seed, so it has only one table: leave --seed out")}
	}
	return scores.OnMazes(of.Category(), seed), checkSeed(of, seed)
}

func (s *program) loadBook() (scores.Book, error) {
	book, err := scores.Open(s.home).Load()
	s.warnOfScores(book.Warning)
	return book, err
}

func (s *program) warnOfScores(warning string) {
	if warning != "" {
		s.warn("pacmaze: " + warning)
	}
}

func (s *program) removeScore(table scores.Table, place int, asJSON bool) error {
	if place < 1 || place > scores.Places {
		return usageError{fmt.Errorf("--remove takes a place from 1 to %d", scores.Places)}
	}
	var top []scores.Run
	book, err := scores.Open(s.home).Update(func(book scores.Book) []scores.Change {
		if top = book.Top(table); place > len(top) {
			return nil
		}
		return book.Remove(top[place-1])
	})
	s.warnOfScores(book.Warning)
	if err != nil {
		return err
	} else if place > len(top) {
		return fmt.Errorf("there is no place %d: that table has %s", place, text.Count(len(top), "row"))
	}
	return s.printRuns(top[place-1:place], place, asJSON)
}

// printRuns prints the rows of a table, from a place on.
func (s *program) printRuns(runs []scores.Run, first int, asJSON bool) error {
	if asJSON {
		lines := []scoreLine{}
		for _, run := range runs {
			lines = append(lines, scoreLine{run.Name, run.Score, run.Level, run.Date.Format(time.RFC3339), run.SameKeys})
		}
		return printJSON(s, lines)
	}
	digits := len(fmt.Sprint(len(runs)))
	for i, run := range runs {
		name, date := ui.Pad(run.Name, runcode.LongestName), run.Date.Local().Format(time.DateOnly)
		s.say(fmt.Sprintf("%*d  %s %7d  level %d  %s%s", digits, first+i, name, run.Score, run.ShownLevel(), date, sameKeysNote(run)))
	}
	return nil
}

func (s *program) printProgress(book scores.Book, puzzles []*levels.Level) {
	solved := 0
	for i, level := range puzzles {
		result := "not solved yet"
		if best, won := book.Best(variant.Single(level).Category()); won {
			result, solved = fmt.Sprintf("%s, %d points", text.Count(best.Moves, "move"), best.Score), solved+1
		}
		s.say(fmt.Sprintf("%3d  %s %s", i+1, ui.Pad(level.Title, 24), result))
	}
	s.say(fmt.Sprintf("Solved %d of %d.", solved, len(puzzles)))
}
