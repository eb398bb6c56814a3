package importer

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"pacmaze/internal/text"
	"pacmaze/levels"
)

// cell is a letter, with its column in the text.
type cell struct {
	letter rune
	column int
}

func (c cell) isBlank() bool { return unicode.IsSpace(c.letter) }

// cells splits the rows, without the indentation that they share or the spaces that part their cells.
func (g grid) cells() [][]cell {
	rows := make([][]cell, len(g.rows))
	indent, alternate := maxSize, true
	for y, i := range g.rows {
		for x, letter := range []rune(strings.TrimRightFunc(g.lines[i], unicode.IsSpace)) {
			if unicode.Is(unicode.Zs, letter) { // Web pages have their own spaces.
				letter = ' '
			}
			rows[y] = append(rows[y], cell{letter, x + 1})
		}
		indent = min(indent, slices.IndexFunc(rows[y], func(c cell) bool { return !c.isBlank() }))
	}
	isGap := func(c cell) bool { return (c.column-indent)%2 == 0 }
	for y := range rows {
		rows[y] = rows[y][indent:]
		alternate = alternate && !slices.ContainsFunc(rows[y], func(c cell) bool { return isGap(c) && !c.isBlank() })
	}
	for y := range rows {
		if g.dialect.spaced {
			rows[y] = slices.DeleteFunc(rows[y], cell.isBlank)
		} else if alternate && len(rows) > 2 {
			rows[y] = slices.DeleteFunc(rows[y], isGap)
		}
	}
	return rows
}

func (g grid) fault(y int, at cell, format string, args ...any) error {
	return &text.Fault{Line: g.rows[y] + 1, Column: at.column, Cause: fmt.Errorf(format, args...)}
}

func (g grid) read() (levels.File, error) {
	if err := g.misread(); err != nil {
		return levels.File{}, err
	}
	level, err := g.level()
	if err != nil {
		return levels.File{}, err
	}
	level.Title = g.title()
	if top := g.first(); top >= 4 && hasPacHeader(g.lines[top-4:top]) {
		level.Author, level.Title = strings.TrimSpace(g.lines[top-4]), strings.TrimSpace(g.lines[top-3])
	}
	return levels.File{Level: level, Foreign: g.dialect.name, Warnings: append(g.leftOut(), dropUnreachable(level)...)}, nil
}

// level draws the rows. A short one ends in floor, as it did before an editor stripped its spaces.
func (g grid) level() (*levels.Level, error) {
	rows := g.cells()
	size := levels.Size{Height: len(rows)}
	for y, row := range rows {
		if y == levels.MaxSide || len(row) > levels.MaxSide {
			return nil, g.fault(y, row[len(row)-1], "the maze is too large: the most is %d by %[1]d cells", levels.MaxSide)
		}
		size.Width = max(size.Width, len(row))
	}
	level := levels.New(size, levels.Arcade)
	for y, row := range rows {
		for x, c := range row {
			at := levels.Cell{X: x, Y: y}
			tile, known := g.dialect.tile(c.letter)
			switch {
			case !known:
				return nil, g.fault(y, c, "%q at cell %v is not a tile of %s: use %s", c.letter, at, g.dialect.name, g.dialect.legend)
			case !strings.ContainsRune(g.dialect.ghosts, c.letter):
				level.SetTile(at, tile)
			case len(level.Ghosts) == levels.MaxGhosts:
				return nil, g.fault(y, c, "too many ghosts: the most is %d", levels.MaxGhosts)
			default:
				level.Ghosts = append(level.Ghosts, levels.Ghost{Start: at})
			}
		}
		if g.dialect.spaced && len(row) != len(rows[0]) {
			return nil, g.fault(y, row[len(row)-1], "this row has %s, but the first has %d: all rows of %s are equally long",
				text.Count(len(row), "digit"), len(rows[0]), g.dialect.name)
		}
	}
	return level, nil
}

// dropUnreachable removes the pellets that would keep a maze from ever being cleared.
func dropUnreachable(level *levels.Level) (warnings []string) {
	start, found := level.Start()
	if !found {
		return nil
	}
	reached := level.Reachable(start)
	var dropped []levels.Cell
	for at, tile := range level.Cells() {
		if tile.IsPellet() && !reached[level.Size().Index(at)] {
			level.SetTile(at, levels.Floor)
			dropped = append(dropped, at)
		}
	}
	if len(dropped) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("dropped %s that nobody can reach (first at %v)", text.Count(len(dropped), "pellet"), dropped[0])}
}
