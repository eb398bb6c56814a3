package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"pacmaze/internal/bots"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/play"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

func (s *program) playCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "play {LEVEL | --race REPLAY}",
		Short: "Play one level in its own mode, or a game: " + text.Choices(gameNames()),
		Args:  cobra.MaximumNArgs(1), ValidArgsFunction: s.completeLevel,
	}
	chooseSeed := seedFlag(command)
	command.Flags().Lookup("seed").Usage = "seed `N` for all that is left to chance " +
		"(default: 0 for a puzzle, the day's or the week's where a game has one, else random)"
	versus := command.Flags().Bool("versus", false, "play with two at one keyboard: Pac-Man against a ghost")
	namedBots := s.botFlags(command)
	rival := command.Flags().String("race", "", "play the game and the seed of `REPLAY`, against it")
	command.RunE = func(_ *cobra.Command, args []string) error {
		specs, err := namedBots()
		switch racing := command.Flags().Changed("race"); {
		case err != nil:
			return err
		case racing && (*versus || len(specs) > 0):
			return usageError{errors.New("--race is for one person: leave --versus, --pacman and --ghosts out")}
		case racing:
			return s.race(*rival, args, chooseSeed)
		case len(args) == 0:
			return usageError{errors.New("name a LEVEL to play, or a replay to --race")}
		}
		from, err := s.resolve(args[0], true)
		if err != nil {
			return err
		}
		seed, given := chooseSeed()
		if !given {
			seed = from.DefaultSeed()
		} else if err := checkSeed(from, seed); err != nil {
			return err
		} else {
			from = from.WithSeed(seed)
		}
		err = s.play(from, seed, *versus, specs)
		random := !given && from.Variant().Period == nil && from.Mode() == levels.Arcade
		if err == nil && random && len(from.Level(1).Ghosts) > 0 {
			s.warn(fmt.Sprint("seed ", seed))
		}
		return err
	}
	return command
}

// race plays against a recording. A LEVEL or a seed that is given as well must be the recording's.
func (s *program) race(arg string, level []string, chooseSeed func() (uint64, bool)) error {
	var named []variant.Source
	for _, name := range level { // There is at most one.
		from, err := s.resolve(name, true)
		if err != nil {
			return err
		}
		named = append(named, from)
	}
	against, err := s.loadGame(arg, named...)
	if err != nil {
		return err
	} else if err := arcade.CheckRace(against.Recording); err != nil {
		return fmt.Errorf("%s: %w", nameOfArgument(arg), err)
	}
	seed, seedGiven := chooseSeed()
	if seedGiven && seed != against.Seed || len(named) > 0 && named[0].Category() != against.Source.Category() {
		return usageError{fmt.Errorf("that replay is of %s: leave LEVEL and --seed out", describeGame(against.Recording))}
	}
	return s.showMenu(func(app *ui.App, player *profile.Profile) ui.Screen {
		// This fails unless the game came as a run code, since no other game has a player's name in it.
		if claim, err := runcode.ClaimOf(against, against.Players.Name); err == nil {
			player.AddFriendRun(against, claim)
		}
		return arcade.Race(app, player, against, cmp.Or(player.Scores.NameOf(against.Recording), "REPLAY"))
	})
}

func (s *program) play(from variant.Source, seed uint64, versus bool, bots []bots.Spec) error {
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
	return s.showMenu(func(app *ui.App, player *profile.Profile) ui.Screen { return start(app, player, from, seed) })
}

func (s *program) playWithBots(from variant.Source, seed uint64, specs []bots.Spec) error {
	if from.Mode() != levels.Arcade {
		return errors.New("on screen, bots play arcade mazes only: try a puzzle with arena")
	}
	notes, stderr := new(bots.Notes), s.stderr
	if s.stderrIsTerminal() { // What the bots print would garble the screen, so it is kept for afterwards.
		stderr = notes
	}
	var bots []*bots.Bot
	closeBots := func() {
		for _, b := range bots {
			b.Close()
		}
	}
	defer closeBots()
	s.botOutput = func() []string {
		closeBots()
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
	return s.showMenu(func(app *ui.App, player *profile.Profile) ui.Screen {
		return arcade.WithBots(app, player, from, seed, bots)
	})
}
