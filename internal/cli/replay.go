package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/library"
	"pacmaze/internal/library/filetype"
	"pacmaze/internal/play/arcade"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
	"pacmaze/internal/ui"
)

const replayArgument = "REPLAY is a replay's file, a run code, a file with one in it, or - for standard input."

// loadGame reads and verifies the game that a REPLAY means. It refuses one that claims to be a built-in game but has
// other mazes. The level or the pack that a run code names is looked for among those given, and then in the library.
func (s *program) loadGame(arg string, given ...variant.Source) (replay.Playthrough, error) {
	const wanted = "a Pacmaze replay"
	data, err := readArgument(arg)
	if err != nil {
		if location, errLevel := library.Of(s.home).Locate(arg); errLevel == nil && location.Path != arg {
			err = fmt.Errorf("%s: %w", arg, filetype.Level.Misplaced(wanted))
		}
		return replay.Playthrough{}, err
	}
	done := s.showElapsed("Checking")
	played, err := s.readGame(data, given)
	done()
	if err != nil {
		if kind := library.TypeOf(data); kind != filetype.Unknown && kind != filetype.Replay && kind != filetype.RunCode {
			err = kind.Misplaced(wanted)
		}
	}
	if err == nil && played.Verdict.OtherMazes {
		err = fmt.Errorf("it claims to be %s, but its mazes are not that game's own", describeGame(played.Recording))
	}
	if err != nil && !isCode(arg) {
		err = fmt.Errorf("%s: %w", nameOfArgument(arg), err)
	}
	return played, err
}

// isCode reports whether an argument is itself a run code, whole or damaged.
func isCode(arg string) bool {
	_, missing := os.Stat(arg)
	_, err := runcode.Find(arg)
	return missing != nil && !errors.Is(err, runcode.ErrNone)
}

func nameOfArgument(arg string) string {
	if arg == "-" {
		return "standard input"
	} else if isCode(arg) {
		return "run code"
	}
	return arg
}

func readArgument(arg string) ([]byte, error) {
	if isCode(arg) {
		return []byte(arg), nil
	}
	file := os.Stdin
	if arg != "-" {
		var err error
		if file, err = os.Open(arg); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	return io.ReadAll(io.LimitReader(file, replay.MaxSize))
}

// readGame plays the run code that is in some data, or else reads the data as a replay.
func (s *program) readGame(data []byte, given []variant.Source) (replay.Playthrough, error) {
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte(`{"pacmaze_`)) { // Test for a replay first: a caption in it may hold a code.
		return replay.Read(data)
	}
	pasted, _ := text.Decode(data) // A binary file gives "", which has no code in it.
	claim, err := runcode.Find(pasted)
	if errors.Is(err, runcode.ErrNone) {
		return replay.Read(data)
	} else if err != nil {
		return replay.Playthrough{}, err
	}
	for _, from := range given {
		if !claim.BuiltIn() && from.Category() == claim.Category {
			return claim.PlayOn(from)
		}
	}
	return claim.PlayFrom(context.Background(), library.Of(s.home))
}

// describeGame names a game by its kind and seed. It doesn't trust the title, which a file can set to anything.
func describeGame(r replay.Recording) string {
	switch from := r.Source; {
	case from.Generated():
		return fmt.Sprintf("%s, seed %d", from.Kind, from.Seed)
	case from.Variant().BuiltIn():
		return fmt.Sprintf("%s, seed %d", from.Kind, r.Seed)
	default:
		return fmt.Sprintf("the %s %s, seed %d", from.Kind, text.Excerpt(from.Title), r.Seed)
	}
}

func (s *program) replayCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "replay REPLAY", Short: "Show a recorded game",
		Long: "Show a recorded game.\n" + replayArgument, Args: cobra.ExactArgs(1),
	}
	verify := command.Flags().Bool("verify", false,
		"play it with no terminal, and check its score, its mazes and its ghosts")
	command.RunE = func(_ *cobra.Command, args []string) error {
		played, err := s.loadGame(args[0])
		if err != nil {
			return err
		}
		if *verify {
			done := s.showElapsed("Checking the ghosts")
			played.Verdict.SteeredGhosts() // Only its first call is slow.
			done()
			s.say(fmt.Sprintf("%s: verified: %v", nameOfArgument(args[0]), played.Summary))
			s.printVerdict(played)
			return nil
		}
		return s.show(func(app *ui.App, _ *profile.Profile) error {
			app.Push(arcade.Replay(app, played.Recording))
			return nil
		})
	}
	return command
}

func (s *program) printVerdict(r replay.Playthrough) {
	verdict := r.Verdict
	mazes, ghosts := "from a file, not a built-in game's", "their own moves for that seed"
	if r.Source.Generated() {
		mazes = "that seed's own"
	} else if r.Source.Variant().BuiltIn() {
		mazes = "that game's own"
	}
	if verdict.SteeredGhosts() {
		ghosts = "steered: their moves are not that seed's own"
	} else if verdict.OtherLuck {
		ghosts = "their own moves, but with other luck"
	}
	s.say("game    " + describeGame(r.Recording))
	if r.Players.Name != "" {
		s.say("player  " + r.Players.Name)
	}
	s.say("mazes   " + mazes)
	s.say("ghosts  " + ghosts)
	if verdict.OtherLuck {
		s.say(fmt.Sprintf("luck    seed %d, not the mazes' own", r.Seed))
	}
	if why := r.Assisted(); why != "" {
		s.say(why)
	}
}

func (s *program) codeCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "code REPLAY", Short: "Print a finished game as a run code, for a friend to race or watch",
		Long: "Print a finished game as a run code, for a friend to race or watch.\n" + replayArgument,
		Args: cobra.ExactArgs(1),
	}
	name := command.Flags().String("name", "",
		"sign it `NAME` (default: the name that it ranked under, or the last one used)")
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		if command.Flags().Changed("name") {
			if *name, err = runcode.NewName(*name); err != nil {
				return usageError{err}
			}
		}
		played, err := s.loadGame(args[0])
		if err != nil {
			return err
		}
		if *name == "" {
			book, _ := s.loadBook() // If the scores don't load, the code gets the default name.
			*name = book.Signature(played.Recording)
		}
		done := s.showElapsed("Writing the code")
		code, err := runcode.Write(played, *name)
		done()
		if err == nil {
			s.say(code)
		}
		return err
	}
	return command
}
