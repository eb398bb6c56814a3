package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"pacmaze/internal/bot"
	"pacmaze/internal/play"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/profile"
	"pacmaze/internal/source"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

func (s *program) playCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "play LEVEL", Short: "Play one level in its own mode, or a game: " + text.Choices(gameNames()),
		Args: cobra.ExactArgs(1), ValidArgsFunction: s.completeLevel,
	}
	chooseSeed := seedFlag(command)
	command.Flags().Lookup("seed").Usage = "seed `N` for all that is left to chance (default: 0 for a puzzle, the day's or the week's where a game has one, else random)"
	versus, bots := command.Flags().Bool("versus", false, "play with two at one keyboard: Pac-Man against a ghost"), s.botFlags(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		specs, err := bots()
		if err != nil {
			return err
		}
		from, err := s.resolve(args[0], true)
		if err != nil {
			return err
		}
		seed, given := chooseSeed()
		if !given {
			seed = from.Luck()
		} else if err := checkSeed(from, seed); err != nil {
			return err
		}
		err = s.play(from.WithSeed(seed), seed, *versus, specs)
		if random := !given && from.Game().Period == nil && from.Mode() == levels.Arcade; err == nil && random && len(from.Level(1).Ghosts) > 0 {
			s.warn(fmt.Sprint("seed ", seed))
		}
		return err
	}
	return command
}

func (s *program) play(from source.Source, seed uint64, versus bool, bots []bot.Spec) error {
	start := play.Start
	switch {
	case versus && len(bots) > 0:
		return usageError{errors.New("--versus is for two people: leave --pacman and --ghosts out")}
	case versus:
		if err := arcade.CheckVersus(from); err != nil {
			return err
		}
		start = arcade.Versus
	case len(bots) > 0:
		return s.playWithBots(from, seed, bots)
	}
	return s.showMenu(func(player *profile.Profile) ui.Screen { return start(player, from, seed) })
}

func (s *program) playWithBots(from source.Source, seed uint64, specs []bot.Spec) error {
	if from.Mode() != levels.Arcade {
		return errors.New("on screen, bots play arcade mazes only: try a puzzle with arena")
	}
	notes, stderr := new(bot.Notes), s.stderr
	if s.stderrIsTerminal() { // It would garble the screen.
		stderr = notes
	}
	var bots []*bot.Bot
	dismiss := func() {
		for _, b := range bots {
			b.Close()
		}
	}
	defer dismiss()
	s.lastWords = func() []string {
		dismiss()
		return notes.Lines()
	}
	for _, spec := range specs {
		spec.Stderr = stderr
		b, err := spec.Start()
		if err != nil {
			return err
		}
		bots = append(bots, b)
	}
	return s.showMenu(func(player *profile.Profile) ui.Screen { return arcade.WithBots(player, from, seed, bots) })
}
