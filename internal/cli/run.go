package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"pacmaze/internal/game"
	"pacmaze/levels"
)

// runReport is what run --json prints. Scripts rely on these names.
type runReport struct {
	Result   game.Status `json:"result"`
	Moves    int         `json:"moves"`
	Pushes   int         `json:"pushes"`
	Player   [2]int      `json:"player"`
	Boxes    [][2]int    `json:"boxes"`
	Ghosts   [][2]int    `json:"ghosts"`
	Crystals int         `json:"crystals"`
	Pellets  int         `json:"pellets"`
	Score    int         `json:"score"`
	Lives    int         `json:"lives"`
	Power    int         `json:"power"`
	Level    int         `json:"level,omitempty"` // Only in a game of several.
	*game.BlitzReport
}

func newRunReport(s *game.State) runReport {
	pair := func(c levels.Cell) [2]int { return [2]int{c.X, c.Y} }
	report := runReport{
		Result: s.Status, Moves: s.Moves, Pushes: s.Pushes, Player: pair(s.Player), Boxes: [][2]int{}, Ghosts: [][2]int{},
		Crystals: s.Crystals, Pellets: s.Pellets, Score: s.Score, Lives: s.Lives, Power: s.Power, BlitzReport: s.BlitzReport(),
	}
	for _, box := range s.Boxes() {
		report.Boxes = append(report.Boxes, pair(box))
	}
	for _, ghost := range s.Ghosts {
		if !ghost.Eaten {
			report.Ghosts = append(report.Ghosts, pair(ghost.At))
		}
	}
	return report
}

func (s *program) runCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "run LEVEL MOVES", Short: "Play moves with no terminal and print the final state",
		Long: `Play moves with no terminal and print the final state. The exit status is 0
whatever the result.

MOVES has one letter a step: u, d, l or r, in either case. In arcade mode a
letter is a tick on which that way is taken if it can be, "." is a tick with no
key, "_" a missed turn, and "!" gives up a life. In a game of several levels,
the letter after a win is the next level's first.`,
		Args: cobra.ExactArgs(2), ValidArgsFunction: s.completeLevel,
	}
	seed := command.Flags().Uint64("seed", 0, "seed `N` for all that is left to chance (default: the day's or the week's where a game has one, else 0)")
	asJSON := jsonFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		from, err := s.resolve(args[0], true)
		if err != nil {
			return err
		}
		if from.Variant().Period != nil && !command.Flags().Changed("seed") {
			*seed = from.Seed
		}
		s.warnOfSeeds(from, *seed, 1)
		from = from.WithSeed(*seed)
		moves, err := game.ParseMoves(args[1], from.Mode())
		if err != nil {
			return usageError{err}
		}
		campaign := game.NewCampaign(from, game.Setup{Seed: *seed})
		for _, in := range withProgress(s, "Playing", moves) {
			campaign.Step(in)
			campaign.Advance()
		}
		r := newRunReport(campaign.State)
		if from.Count() > 1 {
			r.Level = campaign.Number()
		}
		if *asJSON {
			return printJSON(s, r)
		}
		_, err = fmt.Fprintf(s.stdout,
			"result   %s\nmoves    %d\npushes   %d\nplayer   %v\nboxes    %v\nghosts   %v\ncrystals %d\npellets  %d\nscore    %d\nlives    %d\npower    %d\n",
			r.Result, r.Moves, r.Pushes, r.Player, r.Boxes, r.Ghosts, r.Crystals, r.Pellets, r.Score, r.Lives, r.Power)
		if r.Level > 0 {
			s.say(fmt.Sprint("level    ", r.Level))
		}
		if b := r.BlitzReport; b != nil {
			_, err = fmt.Fprintf(s.stdout, "heat     %d\nchain    %d\nout      %d\ntime_left_ms %d\n", b.Heat, b.Chain, b.Out, b.TimeLeftMS)
		}
		return err
	}
	return command
}
