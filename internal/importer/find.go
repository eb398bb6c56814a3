package importer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pacmaze/levels"
)

// grid is the part of a text that holds a maze.
type grid struct {
	dialect *dialect
	lines   []string // The whole text.
	rows    []int    // Which of them are the maze's rows.
}

// findGrid finds the dialect that explains most of a text, and its rows.
func findGrid(lines []string) (best grid, found bool) {
	most := 0
	for _, d := range []*dialect{&typed, &berkeley, &digits} {
		first, last, letters := -1, -1, 0
		for i, line := range lines {
			if d.isRow(line) {
				known, _ := d.known(line)
				if last, letters = i, letters+known; first < 0 {
					first = i
				}
			}
		}
		if letters > most {
			most, best = letters, d.between(lines, first, last)
		}
	}
	return best.withoutHeading(), most > 0
}

func (d *dialect) everyLine(lines []string) grid { return d.between(lines, 0, len(lines)-1) }

func (d *dialect) between(lines []string, first, last int) grid {
	g := grid{dialect: d, lines: lines}
	for i := first; i <= last; i++ {
		if strings.TrimSpace(lines[i]) != "" {
			g.rows = append(g.rows, i)
		}
	}
	return g
}

func (g grid) first() int { return g.rows[0] }
func (g grid) last() int  { return g.rows[len(g.rows)-1] }

func (g grid) holds(letter rune) bool {
	return slices.ContainsFunc(g.rows, func(i int) bool { return strings.ContainsRune(g.lines[i], letter) })
}

// withoutHeading drops a title that passed for rows, such as one in a frame of
// walls. It has letters, next to no pellets, and the maze's whole top wall under it.
func (g grid) withoutHeading() grid {
	row := func(y int) string { return strings.TrimSpace(g.lines[g.rows[y]]) }
	width := 0
	for y := range g.rows {
		if g.dialect.isRow(row(y)) {
			width = max(width, utf8.RuneCountInString(row(y)))
		}
	}
	const tallest = 8
	top, above := 0, ""
	for y := 1; y < min(len(g.rows), tallest) && !g.dialect.spaced; y++ {
		if above += row(y - 1); strings.Count(above, ".") > 2 {
			break
		}
		thick := row(y-1) == row(y) && g.rows[y-1] == g.rows[y]-1
		if row(y) == strings.Repeat(g.dialect.wall, width) && !thick && strings.ContainsFunc(above, unicode.IsLetter) {
			top = y
		}
	}
	if top > 0 && slices.ContainsFunc(g.rows[top:], g.hasPlayer) {
		g.rows = g.rows[top:]
	}
	return g
}

func (g grid) hasPlayer(line int) bool {
	isPlayer := func(letter rune) bool { tile, _ := g.dialect.tile(letter); return tile == levels.Player }
	return g.dialect.isRow(g.lines[line]) && strings.ContainsFunc(g.lines[line], isPlayer)
}

// misread refuses what would read without a fault, but not as its author meant it.
func (g grid) misread() error {
	start := cell{column: 1}
	first := slices.IndexFunc(g.rows, g.hasPlayer)
	for y := first + 1; first >= 0 && y < len(g.rows); y++ {
		if g.rows[y] > g.rows[y-1]+1 {
			if !slices.ContainsFunc(g.rows[y:], g.hasPlayer) {
				break
			}
			return g.fault(y, start, "a second maze starts here: give each a file of its own, and \"pacmaze pack\" makes them one game")
		}
	}
	if g.dialect == &typed && !g.holds('#') && slices.ContainsFunc(g.lines, func(line string) bool { return strings.Contains(line, "XXX") }) {
		return g.fault(0, start, "these walls would be power pellets: use %s", g.dialect.legend)
	}
	return nil
}

// title returns the first line above the maze that has words and is no size.
func (g grid) title() string {
	size := regexp.MustCompile(`(?i)^(size|rows|cols|columns|width|height|[x×*\d\s:=,])*$`)
	for _, line := range g.lines[:g.first()] {
		if line = strings.Trim(line, "#%;=-*/ \t"); strings.ContainsFunc(line, unicode.IsLetter) && !size.MatchString(line) && line[0] != '`' {
			return strings.TrimSpace(line)
		}
	}
	return ""
}

// leftOut warns of lines that an author may have meant as rows.
func (g grid) leftOut() (warnings []string) {
	for y, i := range g.rows {
		if i != g.first()+y {
			warnings = append(warnings, fmt.Sprintf("line %d is blank: blank lines between rows are left out", g.first()+y+1))
			break
		}
	}
	filler := " \t`"
	if g.dialect.spaced {
		filler += "0123456789" // The level's number.
	}
	below := g.lines[g.last()+1:]
	if i := slices.IndexFunc(below, func(line string) bool { return strings.Trim(line, filler) != "" }); i >= 0 {
		warnings = append(warnings, fmt.Sprintf("line %d is no row of the maze: it and the rest are left out", g.last()+i+2))
	}
	return warnings
}
