package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/scores"
	"pacmaze/scores/club"
)

func (s *program) clubCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "club", Short: "Show your club: a folder in which friends keep score tables together", Args: unknownCommand,
		RunE: func(command *cobra.Command, _ []string) error {
			joined, err := club.Open(s.home, time.Now())
			if errors.Is(err, club.ErrNone) {
				s.say("You are in no club. Join one with: " + club.HowToJoin)
				return nil
			} else if err != nil {
				return err
			}
			s.printClub(command.Context(), joined, s.loadBookOrWarn())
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
	command := &cobra.Command{
		Use: "join DIR --name NAME", Short: "Join the club in a shared folder, and send your best runs there", Args: cobra.ExactArgs(1),
	}
	name := command.Flags().String("name", "", "be `NAME` in the club's tables")
	also := command.Flags().StringArray("also", nil, "send the runs that this computer has under `NAME` as yours too (may be repeated)")
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		m := club.Membership{Folder: args[0], Also: *also}
		if !command.Flags().Changed("name") {
			return usageError{errors.New("give the --name that the club is to know you by")}
		} else if m.Name, err = runcode.NewName(*name); err != nil {
			return usageError{fmt.Errorf("--name: %w", err)}
		} else if m.Folder == "" { // An empty DIR, as from an unset variable, would mean the working folder.
			return usageError{errors.New("DIR is empty")}
		} else if slices.Contains(m.Also, "") {
			return usageError{errors.New("--also needs a name")}
		}
		return s.join(command.Context(), m)
	}
	return command
}

func (s *program) join(ctx context.Context, m club.Membership) error {
	book := s.loadBookOrWarn()
	joined, err := club.Join(ctx, s.home, m, book, time.Now())
	if err != nil {
		return err
	}
	_, err = scores.Open(s.home).Update(func(book scores.Book) []scores.Change {
		return []scores.Change{scores.LastUsed{Name: m.Name, Table: book.LastUsed().Table}.Put()}
	})
	s.warnOfTrouble(err)
	s.say("You have joined the club. Your best of each game, and of each daily or weekly")
	s.say("seed, is written to its folder: those you have and those to come. Each is a")
	s.say("small file that all can read, with your name, its date and its run code.")
	s.say(`Nothing else is shared, and "pacmaze club leave" ends it.`)
	s.say("")
	done := s.showClubProgress(joined)
	renamed, err := joined.Rename(ctx, book)
	done()
	if renamed > 0 {
		s.say(fmt.Sprintf("renamed  %s that you had sent under another name", text.Count(renamed, "run")))
	}
	s.warnOfTrouble(err)
	s.printClub(ctx, joined, book)
	return nil
}

// loadBookOrWarn is for the club's commands, which can show the club even without the player's scores.
func (s *program) loadBookOrWarn() scores.Book {
	book, err := s.loadBook()
	s.warnOfTrouble(err)
	return book
}

func (s *program) warnOfTrouble(err error) {
	if err != nil {
		s.warn("pacmaze: " + err.Error())
	}
}

func (s *program) showClubProgress(joined *club.Club) (done func()) {
	var status atomic.Pointer[string]
	status.Store(new(string))
	joined.Progress = func(task string, done, total int) {
		line := fmt.Sprintf("%s: %d of %d", task, done+1, total)
		status.Store(&line)
	}
	return s.showProgress(func(time.Duration) string { return *status.Load() })
}

// visitClub brings a club up to date, and calls read to take what is needed from it.
// Trouble with the folder is only a warning, since the tables of the last visit can still be shown.
func (s *program) visitClub(ctx context.Context, joined *club.Club, book scores.Book, read func()) club.Report {
	done := s.showClubProgress(joined)
	report, err := joined.Sync(ctx, book)
	read()
	done()
	s.warnOfTrouble(err)
	s.warnOfTrouble(joined.Close())
	return report
}

func (s *program) printClub(ctx context.Context, joined *club.Club, book scores.Book) {
	var members []string
	var boards []club.Board
	report := s.visitClub(ctx, joined, book, func() {
		members = joined.Members(ctx)
		boards = joined.Boards(ctx)
	})
	yours := fmt.Sprintf("%d sent now, %d waiting", report.Sent, report.Waiting)
	if report.WithoutCode > 0 {
		yours += fmt.Sprintf(", %d with no replay to make a code of", report.WithoutCode)
	}
	s.say("folder   " + joined.Folder)
	s.say("name     " + joined.Name)
	if len(joined.Also) > 0 {
		s.say("also     " + strings.Join(joined.Also, ", "))
	}
	s.say("members  " + cmp.Or(strings.Join(members, ", "), "none are known"))
	s.say("runs     " + text.Count(joined.Size(), "file") + "; of yours, " + yours)
	for _, board := range boards {
		if place := joined.Place(board.Rows); place >= 0 {
			s.say(fmt.Sprintf("place    %d of %d in %s%s", place+1, len(board.Rows), board.Title(), sameKeysNote(board.Rows[place])))
		}
	}
	if leftOut := joined.LeftOut(book); len(leftOut) > 0 {
		s.say("")
		s.say("Left out, as they may be other people's: this computer's runs under")
		s.say("  " + strings.Join(leftOut, ", "))
		s.say("If one of those names is yours, join again with --also NAME.")
	}
	if joined.NameIsShared(book) {
		s.say("")
		s.say("Another computer uses this name too. If that is you, all is well.")
		s.say("If not, you share a row with someone: join again under another name.")
	}
}

// sameKeysNote returns the note for a club's row whose game was also sent under other names, or "".
func sameKeysNote(run scores.Run) string {
	if len(run.SameKeys) == 0 {
		return ""
	}
	return "  (same keys as " + text.List(run.SameKeys) + ")"
}

func (s *program) printClubTable(ctx context.Context, q tableQuery) error {
	if !q.game.Variant().BuiltIn() {
		return usageError{errors.New("a club has tables only for " + text.Choices(gameNames()))}
	}
	joined, err := club.Open(s.home, time.Now())
	if err != nil {
		return err
	}
	var rows []scores.Run
	s.visitClub(ctx, joined, s.loadBookOrWarn(), func() { rows = joined.Top(ctx, q.table) })
	if len(rows) == 0 && !q.asJSON {
		s.say("No scores yet.")
	}
	return s.printRuns(q, rows, 1)
}
