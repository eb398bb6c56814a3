package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"pacmaze/internal/game/endless"
	"pacmaze/internal/game/maze"
	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/text"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

type generateFlags struct {
	style, size, difficulty, from, out, solution string
	sized                                        bool // Whether --size was given.
	ghosts                                       int
}

func (s *program) generateCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "generate", Short: "Make a puzzle that is proved winnable, or auto-fill a level", Args: cobra.NoArgs,
	}
	var f generateFlags
	flags, usual := command.Flags(), spec.DefaultSize()
	flags.StringVar(&f.style, "style", string(spec.Halls), text.Choices(spec.Styles()))
	flags.StringVar(&f.size, "size", fmt.Sprintf("%dx%d", usual.Width, usual.Height),
		"`COLUMNSxROWS`, from 10x8 to 256x256; without it, only rooms and halls have this size")
	flags.StringVar(&f.difficulty, "difficulty", string(spec.Normal), "easy, normal or hard")
	flags.IntVar(&f.ghosts, "ghosts", 0, "add `N` ghosts to halls")
	flags.StringVar(&f.from, "from", "", "auto-fill `LEVEL` instead of starting from nothing")
	flags.StringVarP(&f.out, "output", "o", "", "write `FILE`, a .pac or a .json, instead of printing JSON")
	flags.StringVar(&f.solution, "solution", "", "write the winning moves to `FILE`")
	chooseSeed := seedFlag(command)
	command.RunE = func(*cobra.Command, []string) error {
		f.sized = flags.Changed("size")
		if f.from != "" && f.sized {
			return usageError{errors.New("--from keeps the level's size: leave --size out")}
		}
		seed, given := chooseSeed()
		if err := s.generate(command.Context(), f, seed); err != nil {
			return err
		}
		if !given {
			s.warn(fmt.Sprint("seed ", seed))
		}
		return nil
	}
	return command
}

func (f generateFlags) parse() (size levels.Size, options spec.Options, err error) {
	options = spec.Options{Style: spec.Style(f.style), Difficulty: spec.Difficulty(f.difficulty), Ghosts: f.ghosts}
	if f.sized {
		if size, err = plane.ParseSize(f.size); err == nil {
			err = spec.CheckSize(size)
		}
	}
	// Normalize would replace an empty name, such as an unset shell variable gives, by the default.
	_, errStyle := spec.ParseStyle(f.style)
	_, errDifficulty := spec.ParseDifficulty(f.difficulty)
	err = cmp.Or(err, errStyle, errDifficulty, options.Normalize())
	if err == nil && f.sized && options.Style == spec.Vaults { // This style builds into a new arcade maze.
		err = maze.CheckSize(size)
	}
	return size, options, err
}

func (s *program) generate(ctx context.Context, f generateFlags, seed uint64) error {
	size, options, err := f.parse()
	if err != nil {
		return usageError{err}
	}
	if err := s.checkOutputs(f.out, f.solution, f.from); err != nil {
		return err
	}
	write, err := s.levelWriter(f.out)
	if err != nil {
		return err
	}
	var percent atomic.Int64
	options.Seed = seed
	options.Progress = func(done, total int) { percent.Store(int64(100 * done / max(total, 1))) }
	done := s.showProgress(func(elapsed time.Duration) string {
		// Some work can't be measured, such as the proof at the end, so the seconds show that it goes on.
		return fmt.Sprintf("Generating: %d%% after %v", min(percent.Load(), 99), elapsed.Truncate(time.Second))
	})
	made, err := s.makeBoard(ctx, f.from, size, options)
	done()
	if err != nil {
		return err
	}
	if made.Note != "" {
		s.warn("pacmaze: " + made.Note)
	}
	if err := write(made.Level); err != nil || f.solution == "" {
		return err
	}
	return s.output(f.solution, []byte(made.Solution.String()+"\n"))
}

func (s *program) makeBoard(ctx context.Context, from string, size levels.Size, options spec.Options) (spec.Board, error) {
	if from == "" {
		return generator.Generate(ctx, size, options)
	}
	level, err := s.load(from, false)
	if err != nil {
		return spec.Board{}, err
	}
	return generator.Fill(ctx, level, nil, options)
}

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
