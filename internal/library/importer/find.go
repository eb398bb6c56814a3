package importer

import (
	"slices"
	"strings"
	"unicode"
)

// grid is the part of a text that holds a maze, and how its symbols are read.
type grid struct {
	Options
	text        []string
	lines       [][]symbol // The text, split.
	isTable     bool       // It is split into fields, not characters.
	first, last int        // The lines that are the maze's top and bottom rows.
	dialect     *dialect
	legend      Legend // The dialect's, overruled by the user's.
}

// separators part the fields of a table, as spaces do: a spreadsheet has them, and a program's array.
const separators = ",;[]{}"

func characters(line string) (row []symbol) {
	for _, character := range strings.TrimRightFunc(line, unicode.IsSpace) {
		if unicode.Is(unicode.Zs, character) { // Web pages have their own spaces.
			character = ' '
		}
		row = append(row, symbol(character))
	}
	return row
}

func fields(line string) (row []symbol) {
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(separators, r) }) {
		row = append(row, toSymbol(field))
	}
	return row
}

// wholeText takes every line for a row.
func wholeText(text []string, isTable bool, o Options) grid {
	g, split := grid{Options: o, text: text, isTable: isTable, last: len(text) - 1}, characters
	if isTable {
		split = fields
	}
	for _, line := range text {
		g.lines = append(g.lines, split(line))
	}
	return g
}

func (g grid) in(d *dialect) grid {
	g.dialect, g.legend = d, d.usual.with(g.Legend)
	return g
}

// isWhole reports whether the rows have a player, walls and no unknown symbol.
func (g grid) isWhole() bool {
	all := g.symbols()
	return g.legend.count(all, player) > 0 && g.legend.count(all, wall) > 0 && g.legend.count(all, unknown) == 0
}

// findGrid finds the maze in a text. A table passes for rows of characters too, so those must explain clearly more.
func findGrid(text []string, o Options) (_ grid, found bool) {
	drawn := wholeText(text, false, o).bestIn(typed, numbers, berkeley)
	table := wholeText(text, true, o).bestIn(numbers, typed, berkeley)
	isDrawing := drawn.isWhole() && drawn.dialect != numbers
	if !isDrawing && (table.isWhole() || 4*table.ink() > 3*drawn.ink()) {
		return table, true
	}
	return drawn, drawn.ink() > 0
}

// bestIn returns the maze in the dialect that knows most of its symbols, and prefers the earlier.
func (g grid) bestIn(dialects ...*dialect) grid {
	best, most := grid{last: -1}, -1
	for _, d := range dialects {
		maze := g.in(d).narrowed()
		known := count(maze.symbols(), func(s symbol) bool { return s != space && d.usual[s] != unknown })
		if known > most && (maze.isWhole() || !best.isWhole()) {
			best, most = maze, known
		}
	}
	return best
}

// narrowed finds the rows by their symbols or, where too few of those are known, by their shape.
func (g grid) narrowed() grid {
	block, width := g.largestBlock(), 0
	g.first, g.last = len(g.lines), -1
	for i := range g.lines {
		if g.isRow(i) {
			width = max(width, len(g.lines[i]))
		}
	}
	for i := range g.lines {
		if g.isRow(i) && (!g.isTable || 2*len(g.lines[i]) > width) { // A few numbers may be a size or a place.
			g.first, g.last = min(g.first, i), i
		}
	}
	if !g.isTable && !g.isWhole() && block.ink() > 2*g.ink() && (len(g.Legend) > 0 || !block.isProse()) {
		g.first, g.last = block.first+1, block.last-1 // A title may be just as long as a row.
	} else if g.last < 0 {
		return g
	}
	return g.grown().withoutHeading()
}

// isRow tells a row of the maze, even one with a slip in it, from a title or a legend.
func (g grid) isRow(i int) bool {
	isWord := func(field string) bool {
		field = strings.TrimRight(field, ".,:!?")
		return !strings.ContainsFunc(field, func(r rune) bool { return !unicode.IsLetter(r) }) && g.legend.count(characters(field), unknown) > 1
	}
	row := g.lines[i]
	strange := g.legend.count(row, unknown)
	switch {
	case g.isTable:
		isParted := strings.ContainsAny(g.text[i], separators) && count(row, symbol.isValid) == len(row)
		return len(row) > 2 && (isParted || 3*count(row, symbol.isNumber) > 2*len(row))
	case g.dialect == numbers: // A line of digits may be a number, so only their shape tells.
		return false
	case g.legend.count(row, wall) == 0:
		return strange == 0 && g.legend.count(row, pellet) > 0
	}
	return len(row)-count(row, symbol.isBlank) > 2*strange && !slices.ContainsFunc(strings.Fields(g.text[i]), isWord)
}

// largestBlock finds three or more equally long lines, one after the other, with the most cells.
func (g grid) largestBlock() grid {
	g.first, g.last = 0, -1
	top, most := 0, 0
	for i, row := range g.lines {
		if len(row) != len(g.lines[top]) {
			top = i
		}
		if height := i + 1 - top; min(height, len(row)) > 2 && height*len(row) > most {
			g.first, g.last, most = top, i, height*len(row)
		}
	}
	return g
}

// isProse tells text from a maze, which is mostly made of a few symbols.
func (g grid) isProse() bool {
	drawn := takeCensus(g.lines[g.first:g.last+1], nil).where(func(u use) bool { return u.symbol != space })
	return 6*drawn[0].count < drawn.total()
}

// grown takes in the lines above and below that go on as the rows do, whatever their symbols.
func (g grid) grown() grid {
	seen, width, isWhole := map[symbol]bool{}, 0, g.isWhole()
	for _, i := range g.rows() {
		width = max(width, len(g.lines[i]))
		for _, s := range g.lines[i] {
			seen[s] = true
		}
	}
	goesOn := func(edge, next []symbol) bool {
		fresh := slices.DeleteFunc(slices.Clone(next), func(s symbol) bool { return seen[s] || g.Legend[s] != unknown })
		letters := count(slices.Compact(slices.Sorted(slices.Values(fresh))), func(s symbol) bool { return strings.ContainsFunc(string(s), unicode.IsLetter) })
		switch {
		case g.legend.count(edge, wall) == len(edge)-count(edge, symbol.isBlank): // A border ends a maze, unless the user says otherwise.
			return len(next) == width && g.Legend.count(next, unknown) == 0
		case len(next) != width:
			return !g.isTable && 2*len(next) > width && 4*len(fresh) <= len(next)
		}
		return letters <= max(2, width/4) && (!isWhole || 2*len(fresh) < width)
	}
	for g.first > 0 && goesOn(g.lines[g.first], g.lines[g.first-1]) {
		g.first--
	}
	for g.last+1 < len(g.lines) && goesOn(g.lines[g.last], g.lines[g.last+1]) {
		g.last++
	}
	return g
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

func (g grid) symbols() (all []symbol) {
	for _, i := range g.rows() {
		all = append(all, g.lines[i]...)
	}
	return all
}

// ink is how much of the text the maze explains, however its lines are split.
func (g grid) ink() (n int) {
	for _, i := range g.rows() {
		n += len(strings.Join(strings.Fields(g.text[i]), ""))
	}
	return n
}
