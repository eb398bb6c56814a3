package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"pacmaze/internal/play/arcade"
	"pacmaze/internal/profile"
	"pacmaze/internal/record/replay"
	"pacmaze/internal/record/runcode"
	"pacmaze/internal/text"
)

const replayArgument = "REPLAY is a replay's file, a run code, a file with one in it, or - for standard input."

// loadRecording reads and verifies the game that a REPLAY means. One that has a built-in game's name has its mazes too.
func (s *program) loadRecording(arg string) (replay.Recording, error) {
	data, err := readArgument(arg)
	if err != nil {
		return replay.Recording{}, err
	}
	recording, err := decodeRecording(data)
	if err == nil && !recording.OwnMazes() {
		err = fmt.Errorf("it claims to be %s, but its mazes are not that game's own", describeGame(recording))
	}
	if err != nil && !isCode(arg) {
		err = fmt.Errorf("%s: %w", nameOfArgument(arg), err)
	}
	return recording, err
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

func decodeRecording(data []byte) (replay.Recording, error) {
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte(`{"pacmaze_`)) {
		pasted, _ := text.Decode(data) // What is not text has no code in it.
		if recording, err := runcode.Read(pasted); !errors.Is(err, runcode.ErrNone) {
			return recording, err
		}
	}
	return replay.Decode(data)
}

// describeGame goes by the kind and the seed, since a title can say anything.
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
	command := &cobra.Command{Use: "replay REPLAY", Short: "Show a recorded game", Long: "Show a recorded game.\n" + replayArgument, Args: cobra.ExactArgs(1)}
	verify := command.Flags().Bool("verify", false, "play it with no terminal, and check its score, its mazes and its ghosts")
	command.RunE = func(_ *cobra.Command, args []string) error {
		recording, err := s.loadRecording(args[0])
		if err != nil {
			return err
		}
		if *verify {
			s.say(fmt.Sprintf("%s: verified: %v", nameOfArgument(args[0]), recording.Summary))
			s.printVerdict(recording)
			return nil
		}
		return s.show(func(player *profile.Profile) error {
			player.App.Push(arcade.Replay(player.App, recording))
			return nil
		})
	}
	return command
}

func (s *program) printVerdict(r replay.Recording) {
	verdict := replay.Judge(r)
	mazes, ghosts := "from a file, not a built-in game's", "their own moves for that seed"
	if r.Source.Generated() {
		mazes = "that seed's own"
	} else if r.Source.Variant().BuiltIn() {
		mazes = "that game's own"
	}
	if verdict.SteeredGhosts {
		ghosts = "steered: their moves are not that seed's own"
	} else if verdict.OtherLuck {
		ghosts = "their own moves, but with other luck"
	}
	s.say("game    " + describeGame(r))
	if r.Cast.Name != "" {
		s.say("player  " + r.Cast.Name)
	}
	s.say("mazes   " + mazes)
	s.say("ghosts  " + ghosts)
	if verdict.OtherLuck {
		s.say(fmt.Sprintf("luck    seed %d, not the mazes' own", r.Seed))
	}
	if why := r.Unranked(); why != "" {
		s.say(why)
	}
}

func (s *program) codeCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "code REPLAY", Short: "Print a finished game as a run code, for a friend to race or watch",
		Long: "Print a finished game as a run code, for a friend to race or watch.\n" + replayArgument, Args: cobra.ExactArgs(1),
	}
	name := command.Flags().String("name", "", "sign it `NAME` (default: the name that it ranked under, or the last one used)")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if err := runcode.CheckName(*name); err != nil && command.Flags().Changed("name") {
			return usageError{err}
		}
		recording, err := s.loadRecording(args[0])
		if err != nil {
			return err
		}
		if *name == "" {
			book, _ := s.loadBook() // Without the scores it goes unnamed.
			*name = book.Signature(recording)
		}
		code, err := runcode.Write(recording, *name)
		if err == nil {
			s.say(code)
		}
		return err
	}
	return command
}
