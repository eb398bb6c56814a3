package importer

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"pacmaze/internal/text"
)

// withoutHeading drops a title that passed for rows, such as one in a frame of
// walls. It has letters, next to no pellets, and the maze's whole top wall under it.
func (g grid) withoutHeading() grid {
	rows, width := g.rows(), 0
	row := func(y int) string { return strings.TrimSpace(g.text[rows[y]]) }
	for y, i := range rows {
		if g.isRow(i) {
			width = max(width, len(characters(row(y))))
		}
	}
	const tallest = 8
	top, above := 0, ""
	for y := 1; y < min(len(rows), tallest) && !g.isTable; y++ {
		if above += row(y - 1); g.legend.count(characters(above), pellet) > 2 {
			break
		}
		thick := row(y-1) == row(y) && rows[y-1] == rows[y]-1
		if g.dialect.usual.count(g.lines[rows[y]], wall) == width && !thick && strings.ContainsFunc(above, unicode.IsLetter) {
			top = y
		}
	}
	if slices.ContainsFunc(rows[top:], g.hasPlayer) {
		g.first = rows[top]
	}
	return g
}

func (g grid) hasPlayer(i int) bool { return g.isRow(i) && g.legend.count(g.lines[i], player) > 0 }

// secondMaze refuses what would read as one maze, with blank lines left out, but is two.
func (g grid) secondMaze() error {
	rows := g.rows()
	first := slices.IndexFunc(rows, g.hasPlayer)
	for y := first + 1; first >= 0 && y < len(rows); y++ {
		if rows[y] > rows[y-1]+1 {
			if !slices.ContainsFunc(rows[y:], g.hasPlayer) {
				break
			}
			return g.fault(rows[y], "", "a second maze starts here: give each a file of its own, and \"pacmaze pack\" makes them one game")
		}
	}
	return nil
}

var sizeLine = text.Pattern(`(?i)^(size|rows|cols|columns|width|height|[x×*\d\s:=,])*$`)

// codeLine is a fence of Markdown, or what opens an array or a string in a program.
var codeLine = text.Pattern("^`|=.*[[{(`\"']$|[[{]$")

// heading returns what the lines above the maze say of it, and which lines those are. Unless
// they are a .pac file's header, the title is the first that has words and is no size and no code.
func (g grid) heading() (author, title string, used []int) {
	if top := g.first; top >= 4 && hasPacHeader(g.text[top-4:top]) {
		return strings.TrimSpace(g.text[top-4]), strings.TrimSpace(g.text[top-3]), []int{top - 4, top - 3}
	}
	for i, line := range g.text[:g.first] {
		if line = strings.Trim(line, "#%;=-*/ \t"); strings.ContainsFunc(line, unicode.IsLetter) && !sizeLine().MatchString(line) && !codeLine().MatchString(line) {
			return "", strings.TrimSpace(line), []int{i}
		}
	}
	return "", "", nil
}

// leftOut warns of every line that is neither a row nor used otherwise. Neighbours share a warning.
func (g grid) leftOut(used []int) (warnings []string) {
	var run []int
	for i := range len(g.text) + 1 {
		if i < len(g.text) && (i < g.first || i > g.last) && !slices.Contains(used, i) {
			if strings.TrimSpace(g.text[i]) != "" {
				run = append(run, i)
			}
		} else if len(run) > 0 {
			which := fmt.Sprintf("line %d is no row of the maze, and is", run[0]+1)
			if len(run) > 1 {
				which = fmt.Sprintf("lines %d to %d are no rows of the maze, and are", run[0]+1, run[len(run)-1]+1)
			}
			warnings, run = append(warnings, which+" left out: "+text.Excerpt(strings.TrimSpace(g.text[run[0]]))), nil
		}
	}
	for y, i := range g.rows() {
		if i != g.first+y {
			return append(warnings, fmt.Sprintf("line %d is blank: blank lines between rows are left out", g.first+y+1))
		}
	}
	return warnings
}
