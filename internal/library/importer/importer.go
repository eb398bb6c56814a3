// Package importer reads the mazes of other Pac-Man games as arcade levels.
//
// Read tries Pacmaze's own formats first. Failing that, it finds a grid of symbols in the file: in JSON or CSV
// (table.go), or among the lines of a text (find.go). A Legend gives each symbol its meaning: that of the best-fitting
// built-in dialect, overruled by the user's --as. The importer never guesses beyond that. If a symbol is unknown or
// the game is unlikely, it shows a command that names every symbol, for the user to correct (doubt.go).
package importer

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pacmaze/internal/library/filetype"
	"pacmaze/internal/library/pack"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// maxText allows the largest maze 16 bytes to a cell. A longer text is not searched.
const maxText = 16 * levels.MaxSide * levels.MaxSide

const whatWeRead = "Pacmaze reads .pac, JSON, and mazes typed with # . o P G; " +
	"check, convert and add read any grid with --as"

var errTooLarge = fmt.Errorf("the maze is too large: the most is %d by %[1]d cells", levels.MaxSide)

// Options are the --as and --start that a user has given for a maze.
type Options struct {
	Legend  Legend       // It overrules the usual meanings.
	Start   *levels.Cell // For a grid with no player.
	Command []string     // The start of the command that messages show. The default is "add" and the file.
}

// Given reports whether either option is set.
func (o Options) Given() bool { return len(o.Legend) > 0 || o.Start != nil }

// File is a level and, for another game's maze, how each of its symbols was read.
type File struct {
	levels.File
	Symbols []Use
}

// Read reads a level in a format of ours or, failing that, in another game's.
func Read(name string, data []byte, o Options) (File, error) {
	own, ownErr := levels.Read(name, data)
	if ownErr == nil {
		return File{File: own}, nil
	} else if kind := filetype.Of(data); kind != filetype.Unknown {
		return File{}, text.InFile(name, nil, kind.Misplaced("a level or a pack"))
	}
	content, err := text.Decode(data)
	if err != nil || strings.TrimSpace(content) == "" {
		return File{}, ownErr
	}
	if o.Command == nil {
		o.Command = []string{"add", name}
	}
	lines := strings.Split(content, "\n")
	file, err := readForeign(content, lines, o)
	switch {
	case errors.Is(err, errOurs), (errors.Is(err, errNoGrid) || len(content) > maxText) && hasPacHeader(lines):
		return File{}, ownErr
	case errors.Is(err, errNoGrid):
		return File{}, fmt.Errorf("%w. %s", ownErr, whatWeRead)
	case err != nil:
		return File{}, text.InFile(name, lines, err)
	}
	return file, nil
}

// Read replaces these two with the error of our own reader, which says more.
var (
	errOurs   = errors.New("the file is one of ours, with a mistake in it")
	errNoGrid = errors.New("the file has no grid of another game's symbols")
)

func readForeign(content string, lines []string, o Options) (File, error) {
	other := filetype.OtherGame(content)
	if other != "" && !hasPacHeader(lines) && (len(o.Legend) == 0 || strings.Contains(content, "<SokobanLevels")) {
		return File{}, fmt.Errorf("this is %s: %s", other, whatWeRead)
	}
	if g, err := gridInJSON(content, o); err == nil {
		return g.read()
	} else if !errors.Is(err, errNoGrid) {
		return File{}, err
	} else if len(content) > maxText {
		return File{}, errTooLarge
	}
	g, found := findGrid(lines, o)
	if !found || !o.Given() && g.hasOnlyPacLetters() && g.hasPacPieces() {
		return File{}, errNoGrid
	}
	file, err := g.read()
	if !o.Given() && hasPacHeader(lines[:g.first]) && (err != nil || len(file.Level.Find(levels.Pellet)) < 3) {
		return File{}, errOurs
	}
	return file, err
}

func (g grid) hasOnlyPacLetters() bool {
	return !slices.ContainsFunc(g.symbols(), func(s symbol) bool {
		_, isTile := levels.ParseLetter([]rune(s)[0])
		return s.isWord() || !isTile && s != "g" && s != "G"
	})
}

// hasPacPieces looks for our pellets and boxes, whose letters are rare in other games.
func (g grid) hasPacPieces() bool {
	return slices.ContainsFunc(g.symbols(), func(s symbol) bool { return s == "s" || s == "m" })
}

// hasPacHeader reports whether, after an author and a title, two lines in a row could be a .pac file's size.
func hasPacHeader(lines []string) bool {
	isSide := func(line string) bool {
		n, err := strconv.Atoi(strings.TrimSpace(line))
		return err == nil && n < 1000 // A longer number is a row of digits.
	}
	for i := 3; i < len(lines); i++ {
		if isSide(lines[i-1]) && isSide(lines[i]) {
			return true
		}
	}
	return false
}

var jsonStart = text.Pattern(`^\s*(\{\s*"|\[\s*[["])|"tiles"`)

// ErrNotForeign is returned by Paste for text that may be rows of .pac letters.
var ErrNotForeign = errors.New("the text is not another game's maze")

// Paste reads a pasted maze or a piece of one, or a whole file of ours. The text is another game's
// if it has a dot or a percent sign, is rows of numbers, or is a maze that can't be in .pac letters.
func Paste(pasted string) (levels.File, error) {
	const name = "pasted text"
	o := Options{Command: []string{"add", "FILE"}}
	content, err := text.Decode([]byte(pasted))
	lines, data := strings.Split(content, "\n"), []byte(content)
	switch {
	case err != nil || strings.TrimSpace(content) == "":
		return levels.File{}, ErrNotForeign
	case pack.Is(data):
		return levels.File{}, errors.New("the pasted text is a whole pack: save it as a file, and add that to MY LEVELS")
	case len(content) > maxText, jsonStart().MatchString(content), hasPacHeader(lines),
		filetype.Of(data) != filetype.Unknown, filetype.OtherGame(content) != "":
		file, err := Read(name, data, o)
		return file.File, err
	}
	g, found := findGrid(lines, o)
	isNumbers := strings.Trim(content, "0123456789 \t\n") == ""
	mayBeOurs := !g.isTable && (len(g.rows()) < 3 || g.hasOnlyPacLetters() || g.hasPacPieces())
	if mayBeOurs && !isNumbers && !strings.ContainsAny(content, ".%") {
		return levels.File{}, ErrNotForeign
	} else if !found {
		g = newGrid(lines, isNumbers && strings.ContainsAny(strings.TrimSpace(content), " \t"), o).inBestDialect()
	}
	g.isPiece = len(g.rows()) < 3
	file, err := g.read()
	if err != nil {
		return levels.File{}, text.InFile(name, lines, err)
	}
	return file.File, nil
}
