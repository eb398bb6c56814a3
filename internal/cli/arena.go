package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"pacmaze/internal/bots"
	"pacmaze/internal/bots/arena"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/text"
)

const (
	mostGames = 1_000_000
	// faultsShown is how many different faults are printed. More would bury the report.
	faultsShown = 5
)

// botFlags adds --pacman and --ghosts, and returns the bots that they name.
func (s *program) botFlags(command *cobra.Command) func() ([]bots.Spec, error) {
	specs := []bots.Spec{{Role: bots.PacMan}, {Role: bots.Ghosts}}
	command.Flags().StringVar(&specs[0].Command, "pacman", "", "let the bot that `COMMAND` starts steer Pac-Man")
	command.Flags().StringVar(&specs[1].Command, "ghosts", "", "let the bot that `COMMAND` starts steer the ghosts")
	return func() (named []bots.Spec, err error) {
		for _, spec := range specs {
			spec.Stderr = s.stderr
			if spec.Command != "" {
				named = append(named, spec)
				// An empty command would leave the role to the built-in steering, whose results would be
				// taken for the bot's.
			} else if command.Flags().Changed(string(spec.Role)) {
				return nil, usageError{fmt.Errorf("the command after --%s is empty", spec.Role)}
			}
		}
		return named, nil
	}
}

func (s *program) arenaCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "arena LEVEL", Short: "Play seeded games between bots, with no terminal",
		Long: `Play seeded games with no terminal, on a level, a pack or a built-in game. A bot
is a program that reads lines of JSON and answers in letters; COMMAND is run by
sh -c, once for each core. A side with no bot is played by the autopilot or by the
level's own ghosts. The exit status is 0 whatever the results.`,
		Args: cobra.ExactArgs(1), ValidArgsFunction: s.completeLevel,
	}
	match, flags := arena.Match{Workers: runtime.GOMAXPROCS(0)}, command.Flags()
	flags.IntVar(&match.Games, "games", 100, "play `N` games")
	flags.Uint64Var(&match.FirstSeed, "seed", 0, "give the first game seed `N`, and each after it the next (default 0)")
	flags.DurationVar(&match.StepTime, "step-time", time.Second, "how long a bot may take over a step")
	flags.IntVar(&match.MaxTicks, "max-ticks", 20_000, "stop a game after `N` ticks")
	replays := flags.String("replays", "", "write each game to `DIR`, as seed-N.replay")
	namedBots, asJSON := s.botFlags(command), jsonFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		if match.Games < 1 || match.Games > mostGames || match.MaxTicks < 1 || match.StepTime <= 0 {
			return usageError{errors.New("--games must be from 1 to 1000000, and --max-ticks and --step-time more than 0")}
		}
		if match.FirstSeed > math.MaxUint64-uint64(match.Games-1) {
			return usageError{errors.New("--seed is too large to leave a seed for every game")}
		}
		if match.Bots, err = namedBots(); err != nil {
			return err
		}
		from, err := s.resolve(args[0], true)
		if err != nil {
			return err
		}
		s.warnOfSeeds(from, match.FirstSeed, match.Games)
		match.Source = from.WithSeed
		games, err := s.playMatch(match, *replays)
		if err != nil {
			return err
		}
		report := arena.Summarize(games)
		if report.Faults > 1 {
			s.warn(fmt.Sprintf("pacmaze: %d games ended in a fault; --json has each, and --seed N --games 1 shows its standard error",
				report.Faults))
		} else if report.AllAlike() {
			s.warn(fmt.Sprintf("pacmaze: all %d games were alike: neither side seems to use chance. On endless, each seed has its own mazes",
				report.Games))
		}
		if *asJSON {
			return printJSON(s, report)
		}
		s.printMatch(report, match.Bots, *replays)
		return nil
	}
	return command
}

func replayPath(folder string, seed uint64) string {
	return filepath.Join(folder, fmt.Sprintf("seed-%d.replay", seed))
}

func (s *program) playMatch(match arena.Match, replays string) ([]arena.Game, error) {
	if err := os.MkdirAll(cmp.Or(replays, "."), 0o777); err != nil {
		return nil, err
	}
	var finished atomic.Int64
	shown := map[string]bool{}
	match.Finished = func(game arena.Game, recording replay.Recording) error {
		if game.Fault != "" && !shown[game.Cause] && len(shown) < faultsShown { // Shown now, since a match may last for minutes.
			shown[game.Cause] = true
			s.warn(fmt.Sprintf("pacmaze: seed %d: %s", game.Seed, game.Fault))
		}
		finished.Add(1)
		if replays == "" {
			return nil
		}
		return safefile.Write(replayPath(replays, game.Seed), recording.Encode())
	}
	defer s.showProgress(func(time.Duration) string {
		return fmt.Sprintf("Playing: %d of %d games", finished.Load(), match.Games)
	})()
	return match.Play()
}

func (s *program) printMatch(r arena.Report, specs []bots.Spec, replays string) {
	role, side := bots.PacMan, ""
	if len(specs) == 1 && specs[0].Role == bots.Ghosts {
		role, side = bots.Ghosts, "for the ghosts, "
	}
	worst, best := r.Extremes(role)
	describe := func(g arena.Game) string {
		return fmt.Sprintf("seed %d: %d points, %s on level %d after %s", g.Seed, g.Score, g.Result, g.Level, text.Count(g.Ticks, "tick"))
	}
	s.say(fmt.Sprintf("games   %d", r.Games))
	s.say(fmt.Sprintf("won     %d (%.0f%%) by Pac-Man", r.Won, 100*float64(r.Won)/float64(r.Games)))
	s.say(fmt.Sprintf("faults  %d", r.Faults))
	s.say(fmt.Sprintf("score   mean %.0f, standard deviation %.0f, median %.0f", r.MeanScore, r.Deviation, r.MedianScore))
	s.say("worst   " + side + describe(worst))
	s.say("best    " + side + describe(best))
	if replays != "" {
		s.say("Watch the worst with: pacmaze replay " + replayPath(replays, worst.Seed))
	}
}
