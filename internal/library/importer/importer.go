// Package importer reads the mazes of other Pac-Man games, by their content, as arcade levels.
package importer

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pacmaze/internal/library/pack"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// maxSize is the largest maze with eight bytes to a cell, and saves looking through what can't be one.
const maxSize = 8 * levels.MaxSide * levels.MaxSide

const readable = "Pacmaze reads .pac, JSON, and mazes typed with # . o P G; check, convert and add read any grid with --as"

// Options are what a user has said about a maze.
type Options struct {
	Legend Legend       // It overrules the usual meanings.
	Start  *levels.Cell // For a grid with no player.
	// Command is the command and the files, to which advice adds its flags. The default adds the maze to MY LEVELS.
	Command []string
}

// Given reports whether the user has said anything.
func (o Options) Given() bool { return len(o.Legend) > 0 || o.Start != nil }

// File is a level and, for another game's maze, lines that say what each symbol was taken for.
type File struct {
	levels.File
	Report []string
}

// Read reads a level in a format of ours or, failing that, in another game's.
func Read(name string, data []byte, o Options) (File, error) {
	own, ownErr := levels.Read(name, data)
	if ownErr == nil {
		return File{File: own}, nil
	}
	content, err := text.Decode(data)
	if err != nil || isJSON(content) || strings.TrimSpace(content) == "" {
		return File{}, ownErr
	}
	lines := strings.Split(content, "\n")
	if err := refuse(content, lines, o); err != nil && hasPacHeader(lines) {
		return File{}, ownErr
	} else if err != nil {
		return File{}, text.InFile(name, nil, err)
	}
	if o.Command == nil {
		o.Command = []string{"add", name}
	}
	g, found := findGrid(lines, o)
	if !found || !o.Given() && g.hasOnlyOurLetters() && g.hasOurPieces() {
		if !hasPacHeader(lines) {
			ownErr = fmt.Errorf("%w. %s", ownErr, readable)
		}
		return File{}, ownErr
	}
	file, err := g.read(false)
	switch {
	case !o.Given() && hasPacHeader(lines[:g.first]) && (err != nil || len(file.Level.Find(levels.Pellet)) < 3):
		return File{}, ownErr // A slip in a .pac file.
	case err != nil:
		return File{}, text.InFile(name, lines, err)
	}
	return file, nil
}

// hasOnlyOurLetters reports whether the rows could be those of a .pac file.
func (g grid) hasOnlyOurLetters() bool {
	return !slices.ContainsFunc(g.symbols(), func(s symbol) bool {
		_, isTile := levels.ParseLetter([]rune(s)[0])
		return !isTile && s != "g" && s != "G"
	})
}

// hasOurPieces looks for our pellets and boxes, whose letters are rare in other games.
func (g grid) hasOurPieces() bool {
	return slices.ContainsFunc(g.symbols(), func(s symbol) bool { return s == "s" || s == "m" })
}

// ErrNotForeign is Paste's answer to what may be rows of .pac letters.
var ErrNotForeign = errors.New("the text is not another game's maze")

// Paste reads a pasted maze or a piece of one, or a whole file of ours. It is foreign if it
// has a dot or a percent sign, is rows of numbers, or is a maze that can't be in .pac letters.
func Paste(pasted string) (levels.File, error) {
	const name = "pasted text"
	o := Options{Command: []string{"add", "FILE"}}
	content, err := text.Decode([]byte(pasted))
	if err != nil || strings.TrimSpace(content) == "" {
		return levels.File{}, ErrNotForeign
	}
	lines := strings.Split(content, "\n")
	if pack.Is([]byte(content)) {
		return levels.File{}, errors.New("the pasted text is a whole pack: save it as a file, and add that to MY LEVELS")
	} else if isJSON(content) || hasPacHeader(lines) || refuse(content, lines, o) != nil {
		file, err := Read(name, []byte(content), o)
		return file.File, err
	}
	g, found := findGrid(lines, o)
	switch {
	case !found && strings.Trim(content, "0123456789 \t\n") == "":
		g = wholeText(lines, slices.ContainsFunc(lines, func(line string) bool { return len(fields(line)) > 1 }), o).in(numbers)
	case !strings.ContainsAny(content, ".%") && !g.isTable && (len(g.rows()) < 3 || g.hasOnlyOurLetters() || g.hasOurPieces()):
		return levels.File{}, ErrNotForeign
	case !found:
		g = wholeText(lines, false, o).in(typed)
	}
	file, err := g.read(len(g.rows()) < 3)
	if err != nil {
		return levels.File{}, text.InFile(name, lines, err)
	}
	return file.File, nil
}

func isJSON(content string) bool {
	return strings.Contains(content, `"tiles"`) || strings.HasPrefix(strings.TrimSpace(content), `{"`)
}

// hasPacHeader reports whether the lines above a grid end as those of a .pac file do.
func hasPacHeader(above []string) bool {
	isNumber := func(line string) bool {
		n, err := strconv.Atoi(strings.TrimSpace(line))
		return err == nil && n < 1000 // A longer one is a row of digits.
	}
	for i := 3; i < len(above); i++ {
		if isNumber(above[i-1]) && isNumber(above[i]) {
			return true
		}
	}
	return false
}

// myManHeader is the number of mazes, their size, and then flags or settings.
var myManHeader = text.Pattern(`^\s*\d+ +\d+x\d+(~\d+)?( +\w+=.*)?[ \t]*(\n|$)`)

// refuse names the files that look like mazes, and can't be read as one. A legend makes any grid a maze.
func refuse(content string, lines []string, o Options) error {
	switch {
	case len(content) > maxSize:
		return errors.New(tooLarge)
	case strings.Contains(content, "<SokobanLevels"):
		return errors.New("this is a collection of Sokoban levels, whose rules are not ours: " + readable)
	case len(o.Legend) > 0:
	case myManHeader().MatchString(content):
		return errors.New("this is a MyMan maze, a drawing with no grid of cells: " + readable)
	case isSokoban(lines):
		return errors.New("this is a Sokoban level, whose rules are not ours: " + readable)
	}
	return nil
}

// isSokoban looks for a player, and for as many boxes as goals. A * is one of each.
func isSokoban(lines []string) bool {
	board := strings.Join(slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		return !strings.Contains(line, "#") || strings.Trim(line, "#@+$*.-_ \t") != ""
	}), "")
	boxes := strings.Count(board, "$")
	return strings.ContainsAny(board, "@+") && boxes > 0 && boxes == strings.Count(board, ".")+strings.Count(board, "+")
}
