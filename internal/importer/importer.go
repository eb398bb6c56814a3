// Package importer reads the mazes of other Pac-Man games, by their content, as arcade levels.
package importer

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pacmaze/internal/pack"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// maxSize is twice the largest maze of spaced digits, and saves looking through what can't be one.
const maxSize = 4 * levels.MaxSide * levels.MaxSide

const readable = "Pacmaze reads .pac, JSON, Berkeley .lay, pacman4console .dat (digits with spaces between), and mazes typed with # . o P G"

// Read reads a level in a format of ours or, failing that, in another game's.
func Read(name string, data []byte) (levels.File, error) {
	own, ownErr := levels.Read(name, data)
	if ownErr == nil || len(data) > 2*maxSize { // In UTF-16.
		return own, ownErr
	}
	content, err := text.Decode(data)
	if err != nil || isJSON(content) {
		return own, ownErr
	}
	lines := strings.Split(content, "\n")
	if err := refuseOtherGames(lines); err != nil {
		return levels.File{}, text.InFile(name, nil, err)
	}
	grid, found := findGrid(lines)
	if !found || grid.dialect == &typed && !grid.holds('.') { // That is a .pac grid without its header.
		if !hasPacHeader(lines) && strings.TrimSpace(content) != "" {
			ownErr = fmt.Errorf("%w. %s", ownErr, readable)
		}
		return own, ownErr
	}
	file, err := grid.read()
	switch {
	case hasPacHeader(lines[:grid.first()]) && (err != nil || len(file.Level.Find(levels.Pellet)) < 3):
		return own, ownErr // A slip in a .pac file.
	case err != nil:
		return levels.File{}, text.InFile(name, lines, err)
	}
	file.Warnings = append(file.Warnings, text.StrayBytes(lines)...)
	return file, nil
}

// ErrNotForeign is Paste's answer to what may be rows of .pac letters.
var ErrNotForeign = errors.New("the text is not another game's maze")

// Paste reads a pasted maze or a piece of one, or a whole file of ours. It is
// foreign only if it has a dot or a percent sign, or is rows of digits.
func Paste(pasted string) (levels.File, error) {
	const name = "pasted text"
	content, err := text.Decode([]byte(pasted))
	if err != nil {
		return levels.File{}, ErrNotForeign
	}
	lines := strings.Split(content, "\n")
	grid, found := findGrid(lines)
	allDigits := strings.Trim(content, "0123456789 \t\n") == "" && strings.TrimSpace(content) != ""
	switch {
	case pack.Is([]byte(content)):
		return levels.File{}, errors.New("the pasted text is a whole pack: save it as a file, and add that to MY LEVELS")
	case !found && allDigits:
		grid = digits.everyLine(lines)
	case isJSON(content) || hasPacHeader(lines) || refuseOtherGames(lines) != nil:
		return Read(name, []byte(content))
	case !strings.ContainsAny(content, ".%") && grid.dialect != &digits:
		return levels.File{}, ErrNotForeign
	case !found:
		grid = typed.everyLine(lines)
	}
	file, err := grid.read()
	if err != nil {
		return levels.File{}, text.InFile(name, lines, err)
	}
	return file, nil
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

// refuseOtherGames names the files that look like mazes, and are not.
func refuseOtherGames(lines []string) error {
	first := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" })
	// The number of mazes, their size, and then flags or settings.
	if first >= 0 && regexp.MustCompile(`^\s*\d+ +\d+x\d+(~\d+)?( +\w+=.*)?\s*$`).MatchString(lines[first]) {
		return errors.New("this is a MyMan maze, a drawing with no grid of cells: " + readable)
	}
	var board string
	for _, line := range lines {
		if strings.Contains(line, "#") && strings.Trim(line, "#@+$*.-_ \t") == "" {
			board += line
		}
	}
	if strings.ContainsAny(board, "@+") && strings.ContainsAny(board, "$*") {
		return errors.New("this is a Sokoban level, whose rules are not ours: " + readable)
	}
	return nil
}
