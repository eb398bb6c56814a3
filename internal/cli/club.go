package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/scores"
	"pacmaze/scores/club"
)

func (s *program) clubCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "club", Short: "Show your club: a folder in which friends keep score tables together", Args: unknownCommand,
		RunE: func(command *cobra.Command, _ []string) error {
			joined, err := club.Open(s.home)
			if errors.Is(err, club.ErrNone) {
				s.say("You are in no club. Join one with: " + club.HowToJoin)
				return nil
			} else if err != nil {
				return err
			}
			s.printClub(command.Context(), joined)
			return nil
		},
	}
	command.SuggestionsMinimumDistance = 2
	command.AddCommand(s.joinCommand(), &cobra.Command{
		Use: "leave", Short: "Leave your club, and write nothing more to its folder", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			err := club.Leave(s.home)
			if err == nil {
				s.say("You have left the club. The runs that you sent stay in its folder.")
			}
			return err
		},
	})
	return command
}

func (s *program) joinCommand() *cobra.Command {
	command := &cobra.Command{Use: "join DIR --name NAME", Short: "Join the club in a shared folder, and send your best runs there", Args: cobra.ExactArgs(1)}
	name := command.Flags().String("name", "", "be `NAME` in the club's tables")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if !command.Flags().Changed("name") {
			return usageError{errors.New("give the --name that the club is to know you by")}
		} else if err := runcode.CheckName(*name); err != nil {
			return usageError{fmt.Errorf("--name: %w", err)}
		} else if args[0] == "" { // An unset variable must not share the working folder.
			return usageError{errors.New("DIR is empty")}
		}
		joined, err := club.Join(command.Context(), s.home, args[0], *name)
		if err != nil {
			return err
		}
		s.say("You have joined the club. Your best of each game, and of each daily or weekly")
		s.say("seed, is written to its folder: those you have and those to come. Each is a")
		s.say("small file that all can read, with your name, its date and its run code.")
		s.say(`Nothing else is shared, and "pacmaze club leave" ends it.`)
		s.say("")
		if sent := s.printClub(command.Context(), joined); joined.Signed() > sent {
			s.say("")
			s.say("That name had runs there already. If they aren't yours, you now share a row:")
			s.say("join again under another name.")
		}
		return nil
	}
	return command
}

// visitClub brings a club up to date, and has look read it. Trouble is only worth a warning: what was seen before still stands.
func (s *program) visitClub(ctx context.Context, joined *club.Club, look func(club.Report)) {
	book, bookErr := s.loadBook()
	report, syncErr := joined.Sync(ctx, book)
	look(report)
	for _, err := range []error{bookErr, syncErr, joined.Close()} {
		if err != nil {
			s.warn("pacmaze: " + err.Error())
		}
	}
}

func (s *program) printClub(ctx context.Context, joined *club.Club) (sent int) {
	s.visitClub(ctx, joined, func(report club.Report) {
		sent = report.Sent
		yours := fmt.Sprintf("%d sent now, %d waiting", report.Sent, report.Waiting)
		if report.Uncoded > 0 {
			yours += fmt.Sprintf(", %d with no replay to make a code of", report.Uncoded)
		}
		s.say("folder   " + joined.Folder)
		s.say("name     " + joined.Name)
		s.say("members  " + cmp.Or(strings.Join(joined.Members(ctx), ", "), "nobody has a run there yet"))
		s.say("runs     " + text.Count(joined.Size(), "file") + "; of yours, " + yours)
		for _, board := range joined.Boards(ctx, time.Now()) {
			if place := joined.Place(board.Rows); place >= 0 {
				s.say(fmt.Sprintf("place    %d of %d in %s", place+1, len(board.Rows), board.Title()))
			}
		}
		if files := joined.Forerunners(); len(files) > 0 {
			s.say("")
			s.say("Runs of yours count for another name, which sent the same keys first.")
			s.say("If that was you, delete these files from the folder:")
			for _, file := range files {
				s.say("  " + file)
			}
		}
	})
	return sent
}

// printClubTable is scores --club.
func (s *program) printClubTable(ctx context.Context, table scores.Table, asJSON bool) error {
	if !variant.OfCategory(table.Of).BuiltIn() {
		return usageError{errors.New("a club has tables only for " + text.Choices(gameNames()))}
	}
	joined, err := club.Open(s.home)
	if err != nil {
		return err
	}
	var rows []scores.Run
	s.visitClub(ctx, joined, func(club.Report) { rows = joined.Top(ctx, table) })
	if len(rows) == 0 && !asJSON {
		s.say("No scores yet.")
	}
	return s.printRuns(rows, 1, asJSON)
}
