// Package cli is the command line, and wires the other packages together.
//
// Run builds the tree of cobra commands round one program value, runs the one that is named, and turns its error
// into an exit status. Each command is a method of program, such as checkCommand. Those that open screens go through
// show (screens.go). A LEVEL argument goes through resolve or load (resolve.go), and messages through say and warn,
// which make a user's text safe to print.
package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"pacmaze/internal/bots/arena"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/term"
)

// version is replaced by the release build.
var version = "1.3.0"

// The exit statuses.
const (
	statusFine    = 0
	statusFailed  = 1 // A bad file or a negative answer.
	statusUsage   = 2
	statusSignals = 128 // Plus the signal's number, as shells report it.
)

// usageError is a fault in the command line that only the command itself can see.
type usageError struct{ error }

// errAlreadyReported ends a command with status 1 and no further message, because it has printed the reason itself.
var errAlreadyReported = errors.New("negative answer")

// program is what the commands of one run share.
type program struct {
	stdout, stderr io.Writer
	home           home.Home
	sound          bool
	view           ui.View // If --view was given.
	ascii, unicode bool
	started        bool  // cobra has accepted the command line, so a later error is not bad usage.
	stdoutErr      error // The first failure to print.

	status    statusLine
	botOutput func() []string // If set, it returns what bots wrote to stderr, to print once the terminal is restored.
}

// Run carries out a command line and returns the exit status.
func Run(args []string, stdout, stderr io.Writer) int {
	s := &program{stdout: stdout, stderr: stderr, home: home.Find()}
	root := s.root()
	root.SetArgs(append([]string{}, args...)) // For nil, cobra would take the process's own.
	root.SetOut(stdout)
	root.SetErr(stderr)
	rejectUnknownTopics(root)
	command, err := root.ExecuteC()
	err = cmp.Or(s.stdoutErr, err)
	var stopped term.StoppedError
	switch {
	case err == nil:
		return statusFine
	case errors.Is(err, errAlreadyReported):
		return statusFailed
	case errors.As(err, &stopped):
		return statusSignals + int(stopped.Signal)
	}
	s.warn("pacmaze: " + err.Error())
	if s.started && !errors.As(err, new(usageError)) {
		return statusFailed
	}
	s.warn(fmt.Sprintf("Usage: %s (see %s --help)", command.UseLine(), command.CommandPath()))
	return statusUsage
}

// Commands returns the tree of commands, from which the manual page is made.
func Commands() *cobra.Command { return new(program).root() }

func (s *program) root() *cobra.Command {
	// The manual page is made with no home, and is for every system.
	dataFolder := "$PACMAZE_HOME, or else in\n$XDG_DATA_HOME/pacmaze. By default that is ~/.local/share/pacmaze, and on\n" +
		"macOS ~/Library/Application Support/pacmaze"
	if s.home != "" {
		dataFolder = text.Line(string(s.home)) + "\n(set $PACMAZE_HOME to use another folder)"
	}
	root := &cobra.Command{
		Use:   "pacmaze",
		Short: "Pac-Man, puzzles and a map editor for the terminal",
		Long: `Pacmaze is Pac-Man, turn-based puzzles and a map editor for the terminal.
Without a command it opens the menu. Every screen shows its keys, and ? opens help.

LEVEL is a path, or a name that "pacmaze levels" lists; play, run, arena and
scores also take ` + text.Choices(gameNames()) + `.
Scores, levels and replays live in ` + dataFolder + `.
The exit status is 0 if all is fine, 1 for a bad file or a negative answer,
and 2 for bad usage.`,
		Version:          version,
		Args:             unknownCommand,
		SilenceErrors:    true,
		SilenceUsage:     true,
		PersistentPreRun: func(*cobra.Command, []string) { s.started = true },
		RunE:             func(*cobra.Command, []string) error { return s.showMenu(nil) },
	}
	root.SuggestionsMinimumDistance = 2
	root.PersistentFlags().BoolVar(&s.ascii, "ascii", false, "draw with ASCII characters only")
	root.PersistentFlags().BoolVar(&s.unicode, "unicode", false, "draw with Unicode, whatever the locale says")
	root.PersistentFlags().BoolVar(&s.sound, "sound", false, "turn the sound on for this run")
	s.viewFlag(root)
	root.AddCommand(
		s.playCommand(), s.editCommand(), s.replayCommand(), s.codeCommand(), s.scoresCommand(), s.clubCommand(), s.levelsCommand(),
		s.checkCommand(), s.convertCommand(), s.runCommand(), s.solveCommand(), s.generateCommand(), s.mazeCommand(),
		s.packCommand(), s.unpackCommand(), s.addCommand(), s.arenaCommand(),
	)
	useDecimal(root)
	return root
}

// rejectUnknownTopics makes cobra's help and completion commands treat an unknown argument as bad usage.
func rejectUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Args = func(_ *cobra.Command, topic []string) error {
				if found, _, _ := root.Find(topic); found == root {
					return unknownCommand(root, topic)
				}
				return nil
			}
		case "completion": // Only a command that can run has its arguments checked.
			command.RunE = func(*cobra.Command, []string) error { return command.Help() }
		}
	}
}

func unknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if similar := root.SuggestionsFor(args[0]); len(similar) > 0 {
		return fmt.Errorf("unknown command %q: did you mean %s?", args[0], text.Choices(similar))
	}
	return fmt.Errorf("unknown command %q", args[0])
}

// say prints one line on stdout, with any control codes in it replaced.
func (s *program) say(line string) {
	err := s.printOverStatus(s.stdout, text.Line(line))
	s.stdoutErr = cmp.Or(s.stdoutErr, err)
}

// warn is say for stderr.
func (s *program) warn(line string) { _ = s.printOverStatus(s.stderr, text.Line(line)) }

func printJSON[T runReport | solveReport | []scoreLine | arena.Report](s *program, value T) error {
	document, err := json.Marshal(value)
	if err == nil {
		_, err = fmt.Fprintln(s.stdout, text.SafeJSON(string(document)))
	}
	return err
}
