package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"pacmaze/internal/library"
	"pacmaze/internal/library/importer"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

const legendHelp = `For another game's maze, stderr says how each symbol was read, and draws the
result. Say otherwise with --as: --as wall:= --as player:o --as 'pellet:*'.
A symbol is a character, or a number or a word in a table.`

// levelReader reads what a name means. The further arguments are those that follow the name on the command line, for
// the command that a warning may show.
type levelReader func(name string, following ...string) (library.Content, library.Location, error)

// legendFlags adds --as and --start, and their help. It returns a reader that applies them, and that shows how it has
// read another game's maze.
func (s *program) legendFlags(command *cobra.Command) levelReader {
	command.Long = cmp.Or(command.Long, command.Short+".") + "\n\n" + legendHelp
	options := importer.Options{Legend: importer.Legend{}}
	command.Flags().Func("as", "read a symbol as `NAME:SYMBOL` says; NAME is "+text.Choices(importer.Meanings), options.Legend.Add)
	command.Flags().Func("start", "place the player at column and row `X,Y`, from 0,0, in a maze that has none", func(written string) error {
		column, row, _ := strings.Cut(written, ",")
		x, errX := strconv.Atoi(strings.TrimSpace(column))
		y, errY := strconv.Atoi(strings.TrimSpace(row))
		if errX != nil || errY != nil {
			return errors.New("write column,row, as in 7,3")
		}
		options.Start = &levels.Cell{X: x, Y: y}
		return nil
	})
	var names []string
	for _, meaning := range importer.Meanings {
		names = append(names, string(meaning)+":")
	}
	// These fail only for a flag that doesn't exist.
	_ = command.RegisterFlagCompletionFunc("as", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoSpace|cobra.ShellCompDirectiveNoFileComp))
	_ = command.RegisterFlagCompletionFunc("start", cobra.NoFileCompletions)
	return func(name string, following ...string) (library.Content, library.Location, error) {
		location, err := library.Of(s.home).Locate(name)
		if err != nil {
			return library.Content{}, location, err
		}
		options.Command = append([]string{command.Name(), name}, following...)
		content, err := location.ReadAs(options)
		if content.Symbols != nil {
			s.showReading(name, content)
		} else if options.Given() {
			content.Warnings = append(content.Warnings, "--as and --start are not used: this is in a format of our own")
		}
		return content, location, err
	}
}

// showReading says on stderr how each symbol of another game's maze was read, and draws the result if it fits.
func (s *program) showReading(name string, content library.Content) {
	const mostSymbols, mostColumns = 20, 80
	level, format := content.Level, content.Foreign
	if level.Title != "" {
		format += ", with the title " + text.Excerpt(level.Title)
	}
	s.warn(name + ": read as " + format + ":")
	width := len("space")
	for _, use := range content.Symbols {
		width = max(width, utf8.RuneCountInString(use.Symbol.String()))
	}
	var table []string
	for _, use := range content.Symbols {
		table = append(table, fmt.Sprintf("%-*v  %-10s  %s", width, use.Symbol, use.Meaning, text.Count(use.Count, "time")))
	}
	for _, line := range text.AtMost(mostSymbols, table) {
		s.warn("  " + line)
	}
	size := level.Size()
	if size.Width > mostColumns {
		return
	}
	letters := map[levels.Tile]byte{
		levels.Floor: ' ', levels.Wall: '#', levels.Pellet: '.', levels.PowerPellet: 'o',
		levels.Fruit: 'F', levels.Player: 'P', levels.GhostDoor: '-',
	}
	picture := make([]byte, size.Area())
	for cell, tile := range level.Cells() {
		picture[size.Index(cell)] = letters[tile]
	}
	for _, ghost := range level.Ghosts {
		picture[size.Index(ghost.Start)] = 'G'
	}
	s.warn("drawn with # wall, . pellet, o power, F fruit, P player, G ghost, - ghost-door:")
	for row := range slices.Chunk(picture, size.Width) {
		s.warn(string(row))
	}
}
