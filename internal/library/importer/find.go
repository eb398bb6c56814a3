package importer

import (
	"slices"
	"strings"
	"unicode"

	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

// grid is a file's lines, split into symbols, with the range of them that is the maze.
type grid struct {
	Options
	text        []string // Nil for JSON.
	lines       [][]symbol
	isTable     bool // The lines are split into fields, not characters.
	isPiece     bool // It is a pasted piece of a maze, and not expected to be a game.
	first, last int  // The lines that are the maze's top and bottom rows.
	dialect     *dialect
	legend      Legend // The dialect's, overruled by the user's.
}

// findGrid finds the maze in a text, as rows of characters or as a table.
func findGrid(lines []string, o Options) (_ grid, found bool) {
	drawn := newGrid(lines, false, o).findDrawing().inBestDialect()
	tabled := newGrid(lines, true, o).findTable().inBestDialect()
	// Any table can also be read as rows of characters. So the table wins, unless the characters make a
	// complete maze or cover clearly more of the text.
	isDrawing := drawn.isComplete() && drawn.dialect != numbers
	if !isDrawing && (tabled.isComplete() || 4*tabled.coverage() > 3*drawn.coverage()) {
		return tabled, true
	}
	return drawn, drawn.coverage() > 0
}

// newGrid treats every line as a row. Its legend has the characters of all dialects, until one is chosen.
func newGrid(lines []string, isTable bool, o Options) grid {
	g := grid{Options: o, text: lines, isTable: isTable, last: len(lines) - 1}
	g.legend = typed.usual.with(Legend{"%": wall}).with(o.Legend)
	if isTable {
		g.lines = splitTable(lines)
		return g
	}
	for _, line := range lines {
		g.lines = append(g.lines, characters(line))
	}
	return g
}

func characters(line string) (row []symbol) {
	for _, character := range strings.TrimRightFunc(line, unicode.IsSpace) {
		if unicode.Is(unicode.Zs, character) { // Web pages have their own spaces.
			character = ' '
		}
		row = append(row, symbol(character))
	}
	return row
}

// inBestDialect chooses the dialect that knows most of the symbols, but never replaces one under which the grid
// isComplete with one under which it is not.
func (g grid) inBestDialect() grid {
	dialects := []*dialect{typed, numbers, berkeley} // The earlier wins a tie.
	if g.isTable && slices.ContainsFunc(g.symbols(), symbol.isNumber) {
		dialects = []*dialect{numbers, typed, berkeley}
	}
	best, most := grid{last: -1}, -1
	for _, g.dialect = range dialects {
		g.legend = g.dialect.usual.with(g.Legend)
		known := lists.Count(g.symbols(), func(s symbol) bool { return s != space && g.dialect.usual[s] != unknown })
		if known > most && (g.isComplete() || !best.isComplete()) {
			best, most = g, known
		}
	}
	return best
}

// isComplete reports whether the rows have a player, walls and no unknown symbol.
func (g grid) isComplete() bool {
	all := g.symbols()
	return g.legend.count(all, player) > 0 && g.legend.count(all, wall) > 0 && g.legend.count(all, unknown) == 0
}

// findTable takes the lines from the first to the last that look like a table's rows.
// A line of less than half the width is not one: it gives a size or a position.
func (g grid) findTable() grid {
	width := 0
	for i, row := range g.lines {
		if g.looksLikeRow(i) {
			width = max(width, len(row))
		}
	}
	g.first, g.last = len(g.lines), -1
	for i, row := range g.lines {
		isFull := len(row) == width && len(trimmed(row)) > 2 && !slices.ContainsFunc(row, symbol.isWord)
		if isFull || g.looksLikeRow(i) && 2*len(row) > width {
			g.first, g.last = min(g.first, i), i
		}
	}
	return g
}

// fewNumbers matches a line that gives a size or a position.
var fewNumbers = text.Pattern(`^\s*\d{1,4}([ ,x]+\d{1,4}){0,2}\s*$`)

// looksLikeRow tells a row of the maze, even one with a typo in it, from a title or a comment.
func (g grid) looksLikeRow(i int) bool {
	row := g.lines[i]
	filled, unknowns := len(row)-lists.Count(row, symbol.isBlank), g.legend.count(row, unknown)
	switch {
	case g.isTable: // Words in a maze's row repeat, and those in a heading don't.
		isDelimited := len(row) != len(strings.Fields(g.text[i])) || strings.ContainsAny(g.text[i], ",;[]{}")
		words := lists.Count(row, func(s symbol) bool { return s.isWord() && g.Legend[s] == unknown })
		repeats := words > 2 && 2*len(distinct(trimmed(row))) <= filled+1
		return len(trimmed(row)) > 2 && (isDelimited && (words == 0 || repeats) || 3*lists.Count(row, symbol.isNumber) > 2*filled)
	case fewNumbers().MatchString(g.text[i]):
		return false
	case g.legend.count(row, wall) == 0:
		return unknowns == 0 && g.legend.count(row, pellet) > 0
	}
	return filled > 2*unknowns && !g.hasWord(i)
}

// hasWord looks for letters that stand between spaces, and of which two or more are unknown.
func (g grid) hasWord(i int) bool {
	return slices.ContainsFunc(strings.Fields(g.text[i]), func(field string) bool {
		field = strings.TrimRight(field, ".,:!?")
		return strings.TrimFunc(field, unicode.IsLetter) == "" && g.legend.count(characters(field), unknown) > 1
	})
}

// findDrawing starts in the block that is most like a maze, and takes in the lines above and below that continue it.
func (g grid) findDrawing() grid {
	top, bottom := g.bestBlock()
	if bottom < 0 {
		g.last = -1
		return g
	}
	start := (top + bottom) / 2
	if start < bottom && g.isOneCharacter(start) || bottom == top+1 && g.looksLikeRow(bottom) {
		start++ // A border or a title says little about the maze's symbols.
	}
	for i := top; i <= bottom; i++ { // A comment may be as long as a row, but has fewer pellets.
		if g.looksLikeRow(i) && g.legend.count(g.lines[i], pellet) > g.legend.count(g.lines[start], pellet) {
			start = i
		}
	}
	const reach = 4 * levels.MaxSide // Far enough to see that a maze is too large.
	seen, width := distinct(g.lines[start]), len(g.lines[start])
	grow := func(edge, step int) int {
		for next := edge + step; next >= max(start-reach, 0) && next < min(start+reach, len(g.lines)); next += step {
			isInside := top < next && next < bottom && !g.isBorder(edge, width)
			if row := g.lines[next]; len(row) > 0 && (isInside || g.continues(edge, next, step, width, seen)) {
				edge, width = next, max(width, len(row))
				seen = distinct(append(seen, row...))
			} else if len(row) > 0 {
				break
			}
		}
		return edge
	}
	g.first, g.last = grow(start, -1), grow(start, 1)
	return g
}

// bestBlock returns the run of equally long lines that is most like a maze, or -1s. A line of known symbols scores
// its width, or 1 if it has no wall. A run with few distinct symbols, unlike prose, also scores for each cell that
// repeats its neighbour.
func (g grid) bestBlock() (top, bottom int) {
	top, bottom = -1, -1
	for from, to, most := 0, 0, 0; from < len(g.lines); from = to {
		width, score := len(g.lines[from]), 0
		for ; to < len(g.lines) && len(g.lines[to]) == width; to++ {
			if g.looksLikeRow(to) && !g.isOneCharacter(to) {
				score += min(width, 1+width*g.legend.count(g.lines[to], wall))
			}
		}
		if cells := slices.Concat(g.lines[from:to]...); min(to-from, width) > 2 && len(cells) >= 3*len(distinct(cells)) {
			score++
			for i := width; i < len(cells)-width; i++ {
				if s := cells[i]; s.isNumber() || !s.isBlank() && (s == cells[i-1] || s == cells[i-width]) {
					score++
				}
			}
		}
		if score > most {
			top, bottom, most = from, to-1, score
		}
	}
	return top, bottom
}

// isOneCharacter reports whether a line is one character, repeated.
func (g grid) isOneCharacter(i int) bool {
	return len(slices.Compact(characters(strings.TrimSpace(g.text[i])))) == 1
}

// isBorder reports whether a line is a wall across the whole maze.
func (g grid) isBorder(i, width int) bool {
	return len(g.lines[i]) == width && g.isOneCharacter(i) && g.legend[g.lines[i][width-1]] != pellet
}

// continues reports whether line number next also belongs to the maze. edge is the maze's outermost row so far, and
// next the nearest line beyond it that isn't blank, upwards (step -1) or downwards (step 1). seen holds the sorted
// symbols of the rows so far.
func (g grid) continues(edge, next, step, width int, seen []symbol) bool {
	isBlank := func(i int) bool { return i < 0 || i >= len(g.lines) || len(g.lines[i]) == 0 }
	row, beyond := g.lines[next], next+step
	isAligned := len(row) == width && (next == edge+step || isBlank(edge-step)) // All rows may have blank lines between.
	fresh := slices.DeleteFunc(slices.Clone(row), func(s symbol) bool {
		_, isSeen := slices.BinarySearch(seen, s)
		return isSeen || s == space || g.Legend[s] != unknown
	})
	isFamiliar := 4*len(fresh) <= len(row) && !g.hasWord(next)
	touchesComment := !isBlank(beyond) && g.lines[beyond][0] == row[0] && g.hasWord(beyond)
	isSetApart := !isAligned || len(fresh) > 0 || next != edge+step && g.isOneCharacter(edge)
	switch {
	case touchesComment && isSetApart && g.legend.count(row, pellet) == 0:
		return false // It frames a comment.
	case fewNumbers().MatchString(g.text[next]) &&
		(lists.Count(seen, symbol.isNumber) == 0 || lists.Count(row, symbol.isNumber) < len(row)):
		return false // It is a size or a position.
	case g.isBorder(edge, width):
		return isAligned && (len(fresh) == 0 || isFamiliar || g.looksLikeRow(next))
	case g.looksLikeRow(next):
		return true
	case next == edge+step && !isBlank(beyond) && g.looksLikeRow(beyond) && (!g.isOneCharacter(beyond) || !g.hasWord(next)):
		return true // Even an odd line is a row if it lies between two.
	case !isAligned:
		return 2*len(row) > width && isFamiliar
	}
	letters := lists.Count(distinct(fresh), func(s symbol) bool { return unicode.IsLetter([]rune(s)[0]) })
	underlines := g.legend.count(fresh, ghostDoor) == width && g.legend.count(seen, unknown) == 0
	return letters <= max(2, width/4) && !underlines
}

// rows lists the maze's lines, less the blank ones.
func (g grid) rows() (rows []int) {
	for i := g.first; i <= g.last; i++ {
		if len(g.lines[i]) > 0 {
			rows = append(rows, i)
		}
	}
	return rows
}

func (g grid) symbols() []symbol { return slices.Concat(g.lines[min(g.first, g.last+1) : g.last+1]...) }

// coverage counts the characters of the text that are in the maze.
func (g grid) coverage() (n int) {
	for _, i := range g.rows() {
		n += len(strings.Join(strings.Fields(g.text[i]), ""))
	}
	return n
}

// trimmed returns a row without the empty cells at its end.
func trimmed(row []symbol) []symbol {
	for len(row) > 0 && row[len(row)-1] == space {
		row = row[:len(row)-1]
	}
	return row
}
