package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"pacmaze/internal/library"
	"pacmaze/internal/library/pack"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

func (s *program) packCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "pack -o OUT.pack LEVEL...", Short: "Make levels into one game, in one file",
		Long: `Make levels into one game, in one file: all arcade levels or all puzzles, in
the order given. A pack among the LEVELs gives all of its levels, and PACK#3 its third.`,
		Args: cobra.MinimumNArgs(1), ValidArgsFunction: s.completeLevel,
	}
	flags := command.Flags()
	out := flags.StringP("output", "o", "", "write `OUT.pack`; - prints it")
	title := flags.String("title", "", "the pack's `TITLE` (default: OUT)")
	author := flags.String("author", "", "the pack's `AUTHOR` (default: the levels', if they have but one)")
	command.RunE = func(_ *cobra.Command, names []string) error {
		if *out != "-" && !strings.EqualFold(filepath.Ext(*out), pack.Extension) {
			return usageError{errors.New("name the pack with -o, ending in .pack, or use -o - to print it")}
		}
		maps, err := s.gather(names)
		if err != nil {
			return err
		}
		made := pack.New(strings.TrimPrefix(library.Stem(*out), "-"), maps)
		if flags.Changed("title") {
			made.Title = *title
		}
		if flags.Changed("author") {
			made.Author = *author
		}
		if err := made.Mixed(); err != nil {
			return err
		}
		data, err := made.Marshal()
		if err == nil {
			err = s.output(*out, data)
		}
		if err == nil && *out != "-" {
			s.say(fmt.Sprintf("%s: a pack of %s", *out, made.Summary()))
		}
		return err
	}
	return command
}

// gather reads the levels that some names mean, including all those of a pack. It fails if one is a draft.
func (s *program) gather(names []string) (maps []*levels.Level, err error) {
	read := func(name string, _ ...string) (library.Content, library.Location, error) {
		return library.Of(s.home).Read(name)
	}
	err = s.forEach(names, read, func(name string, content library.Content, _ library.Location) error {
		s.warnAbout(name, content.Warnings)
		maps = append(maps, content.Levels()...)
		return content.Playable(name)
	})
	return maps, err
}

func (s *program) unpackCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "unpack PACK DIR", Short: "Write a pack's levels into a folder, as 01.pac, 02.pac and so on",
		Args: cobra.ExactArgs(2), ValidArgsFunction: s.completeLevel,
	}
	force := command.Flags().Bool("force", false, "replace files of those names")
	command.RunE = func(_ *cobra.Command, args []string) error {
		content, _, err := library.Of(s.home).Read(args[0])
		if err != nil {
			return err
		} else if content.Pack == nil {
			return fmt.Errorf("%s is one level, not a pack", args[0])
		}
		s.warnAbout(args[0], content.Warnings)
		return s.unpack(content.Pack.Levels, args[1], *force)
	}
	return command
}

// unpack writes levels into a folder. It names the files by number alone, so that nothing in a pack decides where
// they go.
func (s *program) unpack(maps []*levels.Level, folder string, force bool) error {
	digits := max(len(strconv.Itoa(len(maps))), 2)
	paths, files := make([]string, len(maps)), make([][]byte, len(maps))
	for i, level := range maps {
		paths[i] = filepath.Join(folder, fmt.Sprintf("%0*d%s", digits, i+1, levels.Pac))
		var err error
		if files[i], err = level.Marshal(levels.Pac); err != nil {
			return fmt.Errorf("can't write %s: %w", paths[i], err)
		}
		if _, err := os.Lstat(paths[i]); err == nil && !force && !holds(paths[i], files[i]) {
			return fmt.Errorf("%s exists, so nothing is written: choose another folder, or add --force", paths[i])
		}
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return fmt.Errorf("can't make the folder %s: %w", folder, errors.Unwrap(err))
	}
	write := safefile.Create // Another program may have made the file since it was looked for.
	if force {
		write = safefile.Write
	}
	for i, path := range withProgress(s, "Writing", paths) {
		if err := write(path, files[i]); err != nil && !holds(path, files[i]) {
			return err
		}
	}
	s.say(fmt.Sprintf("Wrote %s into %s", text.Count(len(maps), "level"), folder))
	return nil
}

// holds reports whether the file at path has exactly these bytes.
func holds(path string, data []byte) bool {
	there, err := safefile.Read(path, int64(len(data))+1)
	return err == nil && bytes.Equal(there, data)
}
