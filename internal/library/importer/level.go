package importer

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// read makes a level of the grid.
func (g grid) read() (File, error) {
	cells, err := g.cells()
	if err != nil {
		return File{}, err
	}
	name, legend := g.identify()
	all := slices.Concat(cells...)
	uses := countUses(all, legend)
	width := len(cells[0])
	if i := slices.IndexFunc(all, func(s symbol) bool { return legend[s] == unknown }); i >= 0 {
		unknowns, _ := uses.of(unknown)
		return File{}, g.fault(g.rows()[i/width], all[i], fmt.Errorf("the grid has %s: %s. Put %s for NAME, and check the other meanings, in: %s",
			text.Count(len(unknowns), "unknown symbol"), text.List(unknowns), text.Choices(Meanings), g.fullCommand(uses)))
	}
	level := levels.New(levels.Size{Width: width, Height: len(cells)}, levels.Arcade)
	for i, s := range all {
		at := level.Size().Cell(i)
		level.SetTile(at, tiles[legend[s]])
		if legend[s] == ghost {
			level.Ghosts = append(level.Ghosts, levels.Ghost{Start: at})
		}
	}
	doubt := g.misreadWarning(uses, len(all))
	if len(level.Ghosts) > levels.MaxGhosts {
		return File{}, errors.New(doubt)
	}
	warnings, err := g.applyOptions(level, all)
	if err != nil {
		return File{}, err
	}
	warnings = slices.Concat(warnings, g.readMargins(level), text.StrayBytes(g.text))
	if dropped := level.RemoveUnreachablePellets(); len(dropped) > 0 { // With them the maze could never be cleared.
		warnings = append(warnings, fmt.Sprintf("dropped %s that nobody can reach (first at %v)", text.Count(len(dropped), "pellet"), dropped[0]))
	}
	if doubt != "" && !g.isPiece && name != pacman4console { // That game's own mazes have many ghost doors.
		warnings = append(warnings, doubt)
	}
	return File{levels.File{Level: level, Foreign: name, Warnings: warnings}, uses}, nil
}

// fault is an error in a line, at the place where a symbol first occurs.
func (g grid) fault(line int, at symbol, cause error) error {
	if g.text == nil {
		return fmt.Errorf("row %d: %w", line, cause)
	}
	before := g.text[line][:max(0, strings.Index(g.text[line], string(at)))]
	return text.FaultAt(line+1, utf8.RuneCountInString(before)+1, cause)
}

// cells returns the maze as a rectangle.
// A short row of characters is filled with spaces, which an editor may have stripped.
func (g grid) cells() (cells [][]symbol, err error) {
	if line := g.secondMaze(); line >= 0 {
		return nil, g.fault(line, "", errors.New(`a second maze starts here: give each a file of its own, and "pacmaze pack" makes them one game`))
	}
	mustBeEven := g.isTable || g.dialect == numbers && len(g.Legend) == 0
	top := g.lines[g.rows()[0]]
	for _, i := range g.rows() {
		row := g.lines[i]
		if g.isTable && g.text != nil && severalRows().MatchString(g.text[i]) {
			return nil, g.fault(i, "", errors.New("this line holds more than a row: put each row on a line of its own"))
		} else if mustBeEven && len(row) != len(top) && len(trimmed(row)) != len(trimmed(top)) {
			return nil, g.fault(i, "", fmt.Errorf("this row has %s, but the first has %d: all rows must be equally long",
				text.Count(len(row), "cell"), len(top)))
		}
		cells = append(cells, row)
	}
	if g.text != nil || !g.isTable { // JSON's arrays have no indentation or padding.
		cells = g.unspaced(cells)
	}
	width := len(slices.MaxFunc(cells, func(a, b []symbol) int { return len(a) - len(b) }))
	for y, i := range g.rows() {
		if y == levels.MaxSide || len(cells[y]) > levels.MaxSide {
			return nil, g.fault(i, "", errTooLarge)
		} else if x := slices.IndexFunc(cells[y], func(s symbol) bool { return !s.isValid() }); x >= 0 {
			bad := cells[y][x]
			return nil, g.fault(i, bad, fmt.Errorf("%s can't be a symbol: write a character that shows, a number or a short word",
				text.Excerpt(string(bad))))
		}
		cells[y] = slices.Concat(cells[y], slices.Repeat([]symbol{space}, width-len(cells[y])))
	}
	return cells, nil
}

// unspaced removes the rows' shared indentation, their trailing blanks, and any padding between all their characters.
func (g grid) unspaced(rows [][]symbol) [][]symbol {
	var filled []int // The column of each cell that isn't blank.
	for _, row := range rows {
		for x, s := range row {
			if !s.isBlank() {
				filled = append(filled, x)
			}
		}
	}
	indent, spacing := slices.Min(filled), 1
	for n := 2; n <= 4 && len(rows) > 2 && !g.isTable; n++ {
		if !slices.ContainsFunc(filled, func(x int) bool { return (x-indent)%n != 0 }) {
			spacing = n
		}
	}
	closed := make([][]symbol, len(rows))
	for y, row := range rows {
		for x := indent; x < len(trimmed(row)); x += spacing {
			closed[y] = append(closed[y], row[x])
		}
	}
	return closed
}

// secondMaze returns the line where a second maze starts, or -1. Two runs of rows, with other lines
// between them, are two mazes if each has a player, or ends with the row that it began with.
func (g grid) secondMaze() int {
	isRow := func(i int) bool {
		row, inside := g.lines[i], g.first <= i && i <= g.last && !g.isTable
		isAlike := 2*len(row) > len(g.lines[g.first]) && g.looksLikeRow(i) && (g.isTable || g.legend.count(row, unknown) == 0)
		return len(trimmed(row)) > 0 && (inside || isAlike)
	}
	mazes := 0
	for from, to := 0, 0; from < len(g.text); from = to + 1 {
		for to = from; to < len(g.text) && isRow(to); {
			to++
		}
		isClosed := to-from > 2 && slices.Equal(g.lines[from], g.lines[to-1]) && !slices.Equal(g.lines[from], g.lines[from+1])
		if isClosed || g.legend.count(slices.Concat(g.lines[from:to]...), player) > 0 {
			if mazes++; mazes > 1 {
				return from
			}
		}
	}
	return -1
}

const pacman4console = "a pacman4console level"

// identify names the maze's format, and returns its legend.
// It names a particular game only if the maze can hardly be anything else.
func (g grid) identify() (name string, _ Legend) {
	all := g.symbols()
	times := func(character rune) int {
		return lists.Count(all, func(s symbol) bool { return s == symbol(character) })
	}
	for _, teams := range g.dialect.teams {
		ours, theirs := teams[0], teams[1]
		repeats := strings.ContainsFunc(ours+theirs, func(start rune) bool { return times(start) > 1 })
		if times(rune(ours[0])) == 1 && times(rune(theirs[0])) == 1 && !repeats && g.dialect.usual.count(all, player) == 0 {
			starts := legendOf(map[Meaning]string{floor: ours, ghost: theirs})
			if g.Start == nil && g.Legend.count(all, player) == 0 {
				starts[symbol(ours[0])] = player
			}
			return "a layout for two teams", g.dialect.usual.with(starts).with(g.Legend)
		}
	}
	below := symbol(strings.TrimSpace(strings.Join(g.text[min(g.last+1, len(g.text)):], " ")))
	switch {
	case g.dialect == numbers && len(g.Legend) == 0 && times('9') == 1 && times('5') == 1 && below.isNumber():
		return pacman4console, g.legend
	case g.dialect == berkeley && (len(g.Legend) > 0 || times('%') == 0):
		return typed.name, g.legend
	}
	return g.dialect.name, g.legend
}

// applyOptions places the player at --start, and warns of the options that have no effect.
func (o Options) applyOptions(level *levels.Level, cells []symbol) (warnings []string, err error) {
	unused := slices.DeleteFunc(slices.Sorted(maps.Keys(o.Legend)), func(s symbol) bool { return slices.Contains(cells, s) })
	if len(unused) > 0 {
		warnings = append(warnings, "--as names "+text.List(unused)+", which the grid doesn't have")
	}
	if o.Start == nil {
		return warnings, nil
	}
	at, size := *o.Start, level.Size()
	switch start, hasPlayer := level.Start(); {
	case hasPlayer && start != at:
		return append(warnings, fmt.Sprintf("--start is not used, since the grid has a player, at %v: name its symbol as floor to move it", start)), nil
	case !size.Contains(at):
		return nil, fmt.Errorf("--start %v is outside the maze: X,Y is column and row, from 0,0 to %d,%d", at, size.Width-1, size.Height-1)
	case !level.Tile(at).Admits(levels.Up):
		return nil, fmt.Errorf("--start %v is a %v: X,Y is column and row, from 0,0 at the top left", at, level.Tile(at))
	case slices.ContainsFunc(level.Ghosts, func(g levels.Ghost) bool { return g.Start == at }):
		return nil, fmt.Errorf("--start %v is where a ghost starts", at)
	}
	level.SetTile(at, levels.Player)
	return warnings, nil
}

// notATitle matches a size, a fence of Markdown, and what opens an array or a string in a program.
var notATitle = text.Pattern(`(?i)^(size|rows|cols|columns|width|height|[x×*\d\s:=,])*$` + "|^`|\": |=.*[[{(`\"']$|[[{]$")

// readMargins takes the title from the lines above the maze, and warns of every other line that is left out.
func (g grid) readMargins(level *levels.Level) (warnings []string) {
	hasHeader := g.text != nil && g.first >= 4 && hasPacHeader(g.text[g.first-4:g.first])
	mayHaveTitle := !hasHeader && (g.first < 4 || !g.isOneCharacter(0) || g.isOneCharacter(2)) // A frame round several lines is a comment.
	var above, below, blank []int
	for i, line := range g.text {
		words := strings.TrimSpace(strings.Trim(line, "#%,;=-*/ \t"))
		switch isEmpty := strings.Trim(line, ",; \t") == "" || sepLine().MatchString(line); {
		case g.first <= i && i <= g.last && len(g.lines[i]) == 0:
			blank = append(blank, i)
		case g.first <= i && i <= g.last, isEmpty:
		case hasHeader && i == g.first-4:
			level.Author = strings.TrimSpace(line)
		case hasHeader && i == g.first-3:
			level.Title = strings.TrimSpace(line)
		case i > g.last:
			below = append(below, i)
		case mayHaveTitle && level.Title == "" && strings.ContainsFunc(words, unicode.IsLetter) && !notATitle().MatchString(words):
			level.Title = words
			if g.isTable && len(trimmed(g.lines[i])) == 1 { // A spreadsheet may have quoted it.
				level.Title = strings.Trim(string(g.lines[i][0]), "#% ")
			}
		default:
			above = append(above, i)
		}
	}
	for _, lines := range [][]int{above, below} {
		if len(lines) == 0 {
			continue
		}
		which := fmt.Sprintf("line %d is no row of the maze, and is", lines[0]+1)
		if len(lines) > 1 {
			which = fmt.Sprintf("lines %d to %d are no rows of the maze, and are", lines[0]+1, lines[len(lines)-1]+1)
		}
		warnings = append(warnings, which+" left out: "+text.Excerpt(strings.TrimSpace(g.text[lines[0]])))
	}
	if len(blank) > 0 {
		warnings = append(warnings, fmt.Sprintf("line %d is blank: blank lines between rows are left out", blank[0]+1))
	}
	return warnings
}
