package cli

import (
	"errors"
	"fmt"
	"strings"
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
	Medal string `json:"medal"` // Empty if the score won none.
	// SameKeys lists the other names under which the very same game was sent to the club.
	SameKeys []string `json:"same_keys,omitempty"`
}

// tableQuery is the table that the scores command is asked for, and how to print it.
type tableQuery struct {
	game     variant.Source
	table    scores.Table
	byPlayer bool
	asJSON   bool
}

func (q tableQuery) rows(book scores.Book) []scores.Run {
	if q.byPlayer {
		return book.Players(q.table)
	}
	return book.Top(q.table)
}

func (s *program) scoresCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "scores [LEVEL]", Short: "Print the top five of the normal game, or of another game or level",
		Args: cobra.MaximumNArgs(1), ValidArgsFunction: s.completeLevel,
	}
	asJSON, chooseSeed := jsonFlag(command), seedFlag(command)
	command.Flags().Lookup("seed").Usage = "print the table of seed `N`, where a game's mazes come from its seed"
	remove := command.Flags().Int("remove", 0, "take the game in place `N` out of every table, and print its row")
	ofClub := command.Flags().Bool("club", false, "print your club's table, with each member's best")
	byPlayer := command.Flags().Bool("players", false, "print each name's best, in place of the top five")
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		q := tableQuery{game: variant.Normal(), byPlayer: *byPlayer, asJSON: *asJSON}
		if len(args) == 1 {
			if q.game, err = s.resolve(args[0], false); err != nil {
				return err
			}
		}
		q.table = scores.AllTime(q.game.Category())
		if seed, given := chooseSeed(); given {
			if q.table, err = seedTable(q.game, seed); err != nil {
				return err
			}
		}
		switch removing := command.Flags().Changed("remove"); {
		case removing && *ofClub:
			return usageError{errors.New("a club's rows can't be removed: give --remove or --club, not both")}
		case removing:
			return s.removeScore(q, *remove)
		case *ofClub: // Its table has one row for each name, with or without --players.
			return s.printClubTable(command.Context(), q)
		}
		return s.printOwnTable(q)
	}
	return command
}

// printOwnTable prints a table or, for a puzzle or a pack of puzzles, the player's best results.
func (s *program) printOwnTable(q tableQuery) error {
	book, err := s.loadBook()
	if err != nil {
		return err
	}
	rows := q.rows(book)
	switch best, won := book.Best(q.table.Of); {
	case q.asJSON:
	case q.game.Kind == variant.PackKind && q.game.Mode() == levels.Puzzle:
		s.printPuzzleResults(book, q.game.Levels)
	case won:
		s.say(fmt.Sprintf("Best result: %s, %d points", text.Count(best.Moves, "move"), best.Score))
	case len(rows) == 0:
		s.say("No scores yet.")
	}
	return s.printRuns(q, rows, 1)
}

func seedTable(of variant.Source, seed uint64) (scores.Table, error) {
	if !of.Generated() {
		err := errors.New("its mazes don't come from a seed, so it has only one table: leave --seed out")
		return scores.Table{}, usageError{err}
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

func (s *program) removeScore(q tableQuery, place int) error {
	if place < 1 || place > scores.Places && !q.byPlayer {
		return usageError{fmt.Errorf("--remove takes a place from 1 to %d, or from 1 on with --players", scores.Places)}
	}
	var rows []scores.Run
	book, err := scores.Open(s.home).Update(func(book scores.Book) []scores.Change {
		if rows = q.rows(book); place > len(rows) {
			return nil
		}
		return book.Remove(rows[place-1])
	})
	s.warnOfScores(book.Warning)
	if err != nil {
		return err
	} else if place > len(rows) {
		return fmt.Errorf("there is no place %d: that table has %s", place, text.Count(len(rows), "row"))
	}
	return s.printRuns(q, rows[place-1:place], place)
}

// printRuns prints some rows of a table, and numbers them from firstPlace.
func (s *program) printRuns(q tableQuery, runs []scores.Run, firstPlace int) error {
	var medals variant.Medals
	if len(runs) > 0 { // With no runs the level may be unplayable, and Medals can't estimate such a level.
		done := s.showElapsed("Working out the medals")
		medals = q.game.Medals()
		done()
	}
	if q.asJSON {
		lines := []scoreLine{}
		for _, run := range runs {
			date, medal := run.Date.Format(time.RFC3339), medals.For(run.Score).String()
			lines = append(lines, scoreLine{run.Name, run.Score, run.Level, date, medal, run.SameKeys})
		}
		return printJSON(s, lines)
	}
	digits := len(fmt.Sprint(len(runs)))
	for i, run := range runs {
		line := fmt.Sprintf("%*d  %s %7d  level %d  %s  %s", digits, firstPlace+i, ui.Pad(run.Name, runcode.LongestName),
			run.Score, run.ShownLevel(), run.Date.Local().Format(time.DateOnly), medals.For(run.Score))
		s.say(strings.TrimRight(line, " ") + sameKeysNote(run))
	}
	return nil
}

func (s *program) printPuzzleResults(book scores.Book, puzzles []*levels.Level) {
	solved := 0
	for i, level := range puzzles {
		result := "not solved yet"
		if best, won := book.Best(variant.Single(level).Category()); won {
			result = fmt.Sprintf("%s, %d points", text.Count(best.Moves, "move"), best.Score)
			solved++
		}
		s.say(fmt.Sprintf("%3d  %s %s", i+1, ui.Pad(level.Title, 24), result))
	}
	s.say(fmt.Sprintf("Solved %d of %d.", solved, len(puzzles)))
}
