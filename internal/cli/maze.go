package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"pacmaze/internal/game/endless"
	"pacmaze/internal/game/maze"
	"pacmaze/levels/plane"
)

func (s *program) mazeCommand() *cobra.Command {
	command := &cobra.Command{Use: "maze", Short: "Make an arcade maze: one of a seed's endless run", Args: cobra.NoArgs}
	flags, usual := command.Flags(), maze.DefaultSize()
	number := flags.Int("number", 1, "the `K`-th maze of the run: later ones are faster, and have puzzle tiles")
	written := flags.String("size", fmt.Sprintf("%dx%d", usual.Width, usual.Height), "`COLUMNSxROWS`, from 15x13 to 256x256")
	out := flags.StringP("output", "o", "", "write `FILE`, a .pac or a .json, instead of printing JSON")
	chooseSeed := seedFlag(command)
	command.RunE = func(*cobra.Command, []string) error {
		if *number < 1 {
			return usageError{fmt.Errorf("--number is %d: the first maze is 1", *number)}
		}
		size, err := plane.ParseSize(*written)
		if err != nil {
			return usageError{err}
		}
		seed, given := chooseSeed()
		level, err := endless.Sized(seed, *number, size)
		if err != nil {
			return usageError{err}
		}
		write, err := s.levelWriter(*out)
		if err != nil {
			return err
		}
		if err = write(level); err == nil && !given {
			s.warn(fmt.Sprint("seed ", seed))
		}
		return err
	}
	return command
}
