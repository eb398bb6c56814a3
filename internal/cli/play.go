package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"pacmaze/internal/play"
	"pacmaze/internal/profile"
	"pacmaze/internal/source"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

func (s *program) playCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "play LEVEL", Short: "Play one level in its own mode, or the normal, endless or daily game",
		Args: cobra.ExactArgs(1), ValidArgsFunction: s.completeLevel,
	}
	chooseSeed := seedFlag(command)
	command.Flags().Lookup("seed").Usage = "seed `N` for all that is left to chance (default: 0 for a puzzle, today for daily, else random)"
	command.RunE = func(_ *cobra.Command, args []string) error {
		named, err := s.resolve(args[0], true)
		if err != nil {
			return err
		}
		seed, given := chooseSeed()
		from := named(seed)
		first, random := from.Level(1), false
		switch {
		case given && from.Kind == source.DailyKind && seed != from.Seed:
			return usageError{fmt.Errorf("a daily run's seed is its date, as in %d", from.Seed)}
		case from.Kind == source.DailyKind:
			seed = from.Seed
		case !given && first.Mode == levels.Puzzle:
			seed = 0
		default:
			random = !given
		}
		err = s.showMenu(func(player *profile.Profile) ui.Screen { return play.Start(player, from, seed) })
		if err == nil && random && len(first.Ghosts) > 0 {
			s.warn(fmt.Sprint("seed ", seed))
		}
		return err
	}
	return command
}
