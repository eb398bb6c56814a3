package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"pacmaze/internal/puzzle/solver"
	"pacmaze/internal/text"
)

// solveReport is what solve --json prints. Scripts rely on these names.
type solveReport struct {
	Result        solver.Solvability `json:"result"`
	Solution      string             `json:"solution"`
	Fewest        bool               `json:"fewest"`
	WithoutGhosts bool               `json:"without_ghosts"`
}

func (s *program) solveCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "solve LEVEL", Short: "Find moves that win a level, or prove that none do",
		Long: `Find moves that win a level, or prove that none do. The answer is solved,
unsolvable or, if time runs out, unknown; the last two exit with status 1.
An arcade level is solved without its ghosts. A solution that is stored in the
level is replayed, and used if it wins and nothing shorter is soon found.`,
		Args: cobra.ExactArgs(1), ValidArgsFunction: s.completeLevel,
	}
	timeout := command.Flags().Duration("timeout", 10*time.Second, "give up after this long")
	asJSON := jsonFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		if *timeout <= 0 {
			return usageError{errors.New("--timeout must be more than 0, as in 10s")}
		}
		ctx, stop := context.WithTimeout(command.Context(), *timeout)
		defer stop()
		level, err := s.load(args[0], true)
		if err != nil {
			return err
		}
		done := s.showProgress(func(elapsed time.Duration) string {
			return fmt.Sprintf("Solving: %v of %v", elapsed.Truncate(time.Second), *timeout)
		})
		answer := solver.SolveLevel(ctx, level, solver.Options{AmpleMemory: true})
		done()
		if *asJSON {
			err = printJSON(s, solveReport{answer.Result, answer.Moves.String(), answer.Fewest, answer.WithoutGhosts})
		} else {
			s.printAnswer(answer)
		}
		if err == nil && answer.Result != solver.Solved {
			return errAlreadyReported
		}
		return err
	}
	return command
}

func (s *program) printAnswer(answer solver.Answer) {
	line := string(answer.Result)
	switch {
	case answer.Result == solver.Unknown:
		line += ": the search ran out of time or room"
	case answer.Result == solver.Solved && answer.Fewest:
		line += " in " + text.Count(len(answer.Moves), "move") + ", the fewest"
	case answer.Result == solver.Solved:
		line += " in " + text.Count(len(answer.Moves), "move") + ", the best known"
	}
	if answer.WithoutGhosts {
		line += " (without the ghosts)"
	}
	s.say(line)
	if answer.Result == solver.Solved {
		s.say(answer.Moves.String())
	}
}
