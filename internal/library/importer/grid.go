package importer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"pacmaze/internal/text"
	"pacmaze/levels"
)

var tooLarge = fmt.Sprintf("the maze is too large: the most is %d by %[1]d cells", levels.MaxSide)

// fault is what is wrong in a line, where a symbol first occurs.
func (g grid) fault(line int, at symbol, cause string) error {
	before := g.text[line][:max(0, strings.Index(g.text[line], string(at)))]
	return &text.Fault{Line: line + 1, Column: utf8.RuneCountInString(before) + 1, Cause: errors.New(cause)}
}

// read makes a level of the grid. A piece of a maze is not expected to be a game.
func (g grid) read(isPiece bool) (File, error) {
	cells, err := g.cells()
	if err != nil {
		return File{}, err
	}
	name, legend := g.identify()
	uses := takeCensus(cells, legend)
	doubt := uses.doubt(g.Options)
	if i := slices.IndexFunc(uses, func(u use) bool { return u.meaning == unknown }); i >= 0 {
		return File{}, g.fault(g.rows()[uses[i].first.Y], uses[i].symbol, doubt)
	} else if ghosts := uses.of(ghost); ghosts.total() > levels.MaxGhosts {
		return File{}, fmt.Errorf("too many ghosts, as the most is %d: %s", levels.MaxGhosts, cmp.Or(doubt, ghosts.String()))
	}
	level := draw(cells, legend)
	unheeded, err := g.heed(level, uses)
	if err != nil {
		return File{}, err
	}
	var used []int
	level.Author, level.Title, used = g.heading()
	warnings := slices.Concat(unheeded, g.leftOut(used), dropUnreachable(level), text.StrayBytes(g.text))
	if doubt != "" && !isPiece && name != pacman4console { // Which has whole fields of doors.
		warnings = append(warnings, doubt)
	}
	return File{levels.File{Level: level, Foreign: name, Warnings: warnings}, uses.report(name, level.Title)}, nil
}

// cells returns the maze as a rectangle. A short row of letters ends in spaces, as it did before an editor stripped them.
func (g grid) cells() (cells [][]symbol, err error) {
	rows, width := g.rows(), 0
	for _, i := range rows {
		cells = append(cells, g.lines[i])
	}
	cells = unspaced(cells)
	if err := g.secondMaze(); err != nil {
		return nil, err
	}
	for y, row := range cells {
		if width = max(width, len(row)); y == levels.MaxSide || width > levels.MaxSide {
			return nil, g.fault(rows[y], "", tooLarge)
		} else if x := slices.IndexFunc(row, func(s symbol) bool { return !s.isValid() }); x >= 0 {
			return nil, g.fault(rows[y], row[x], text.Excerpt(string(row[x]))+" can't be a symbol: write a number, or one character that shows")
		} else if (g.isTable || g.dialect == numbers && len(g.Legend) == 0) && len(row) != len(cells[0]) {
			return nil, g.fault(rows[y], "", fmt.Sprintf("this row has %s, but the first has %d: all rows must be equally long", text.Count(len(row), "cell"), len(cells[0])))
		}
	}
	for y, row := range cells {
		cells[y] = slices.Concat(row, slices.Repeat([]symbol{space}, width-len(row)))
	}
	return cells, nil
}

// unspaced returns rows without the indentation that they share, or blanks that part all their cells.
func unspaced(rows [][]symbol) [][]symbol {
	indent := len(rows[0])
	for _, row := range rows {
		indent = min(indent, slices.IndexFunc(row, func(s symbol) bool { return !s.isBlank() }))
	}
	isSpaced, closed := len(rows) > 2, make([][]symbol, len(rows))
	for y := range rows {
		rows[y] = rows[y][indent:]
		for pair := range slices.Chunk(rows[y], 2) {
			closed[y], isSpaced = append(closed[y], pair[0]), isSpaced && (len(pair) == 1 || pair[1].isBlank())
		}
	}
	if isSpaced {
		return closed
	}
	return rows
}

const pacman4console = "a pacman4console level"

// identify names another game only if the maze can hardly be anything else, and returns the legend for it.
func (g grid) identify() (name string, _ Legend) {
	all := g.symbols()
	times := func(character rune) int { return count(all, func(s symbol) bool { return s == symbol(character) }) }
	for _, t := range g.dialect.teams {
		starts := spelled(map[Meaning]string{floor: t.ours, ghost: t.theirs})
		if g.Start == nil && g.Legend.count(all, player) == 0 {
			starts[symbol(t.ours[0])] = player
		}
		isCrowded := strings.ContainsFunc(t.ours+t.theirs, func(start rune) bool { return times(start) > 1 })
		if times(rune(t.ours[0])) == 1 && times(rune(t.theirs[0])) == 1 && !isCrowded && g.dialect.usual.count(all, player) == 0 {
			return "a layout for two teams", g.dialect.usual.with(starts).with(g.Legend)
		}
	}
	levelNumber := symbol(strings.TrimSpace(strings.Join(g.text[g.last+1:], " ")))
	switch {
	case g.dialect == numbers && len(g.Legend) == 0 && times('9') == 1 && times('5') == 1 && levelNumber.isNumber():
		return pacman4console, g.legend
	case g.dialect == berkeley && (len(g.Legend) > 0 || times('%') == 0):
		return typed.name, g.legend
	}
	return g.dialect.name, g.legend
}

func draw(cells [][]symbol, legend Legend) *levels.Level {
	level := levels.New(levels.Size{Width: len(cells[0]), Height: len(cells)}, levels.Arcade)
	for y, row := range cells {
		for x, s := range row {
			at := levels.Cell{X: x, Y: y}
			if level.SetTile(at, tiles[legend[s]]); legend[s] == ghost {
				level.Ghosts = append(level.Ghosts, levels.Ghost{Start: at})
			}
		}
	}
	return level
}

// heed places the player, and warns of what the user has said in vain.
func (o Options) heed(level *levels.Level, uses census) (warnings []string, err error) {
	for _, s := range slices.Sorted(maps.Keys(o.Legend)) {
		if !slices.ContainsFunc(uses, func(u use) bool { return u.symbol == s }) {
			warnings = append(warnings, fmt.Sprintf("--as names %v, which the grid doesn't have", s))
		}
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
