package importer

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"pacmaze/internal/puzzle/lists"
	"pacmaze/internal/text"
	"pacmaze/levels"
)

var (
	// sepLine names the delimiter, as in Excel's "sep=;".
	sepLine = text.Pattern(`(?i)^"?sep=(.)"?[,;\s]*$`)
	// numbersInCell matches a CSV cell with several numbers in it, which shows that the line is not really CSV.
	numbersInCell = text.Pattern(`\d[\s,;]+\d`)
	// severalRows matches the end of one bracketed row and the start of the next, or a key of JSON.
	severalRows = text.Pattern(`[]}]\s*,\s*[[{]|\w":`)
	// commentAfterRow matches a comment that follows a row of a program's array.
	commentAfterRow = text.Pattern(`([\d\]}],?)\s*/[/*].*`)
	// commentLine is a comment or a Markdown fence, which people put round JSON though it allows neither.
	commentLine = text.Pattern("(?m)^[ \t]*(//|```).*$")
)

// splitTable splits each line into cells. A line of a spreadsheet is read as CSV, with its quotes and empty cells. The
// delimiter is that of a sep= line, or else the commonest of comma, semicolon and tab. Any other line, such as
// a row of a program's array, is split at spaces, brackets, commas and semicolons.
func splitTable(lines []string) [][]symbol {
	whole := strings.Join(lines, "\n")
	delimiter := slices.MaxFunc([]string{",", ";", "\t"}, func(a, b string) int {
		return strings.Count(whole, a) - strings.Count(whole, b)
	})
	if declared := sepLine().FindStringSubmatch(lines[0]); declared != nil {
		delimiter = declared[1]
	}
	rows := make([][]symbol, len(lines))
	for i, line := range lines {
		for _, cell := range splitLine(commentAfterRow().ReplaceAllString(line, "$1"), delimiter) {
			rows[i] = append(rows[i], toSymbol(cell))
		}
	}
	return rows
}

func splitLine(line, delimiter string) []string {
	if strings.Count(line, delimiter) > 1 && !strings.ContainsAny(line, "[]{}") {
		// Trim the end first: a row with commas may end in a semicolon, and the other way round.
		reader := csv.NewReader(strings.NewReader(strings.TrimRight(line, strings.Replace(",; ", delimiter, "", 1))))
		reader.Comma = []rune(delimiter)[0]
		reader.TrimLeadingSpace = !unicode.IsSpace(reader.Comma)
		if cells, err := reader.Read(); err == nil && !slices.ContainsFunc(cells, numbersInCell().MatchString) {
			return cells
		}
	}
	return strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;[]{}", r) })
}

// gridInJSON returns the one array of rows in a JSON document. After errNoGrid the text
// may still be a program's array, or a flat list of numbers that is laid out in lines.
func gridInJSON(content string, o Options) (grid, error) {
	document := content
	if strings.Contains(content, `":`) {
		document = commentLine().ReplaceAllString(content, "")
	}
	var value any
	err := json.Unmarshal([]byte(text.BlankTrailingCommas(document)), &value)
	grids := map[string]grid{}
	collectGrids(grids, value, "")
	if !o.Given() && (strings.Contains(content, `"pac_letters"`) || hasOurTiles(grids)) {
		return grid{}, errOurs
	}
	switch paths := likelyMazes(grids); {
	case len(paths) > 1:
		return grid{}, fmt.Errorf("the JSON has %d arrays of rows, under %s: a file holds one maze, so keep one",
			len(paths), text.List(paths))
	case len(paths) == 0 && (strings.Contains(content, `"tiles"`) || err != nil && strings.HasPrefix(content, `{"`)):
		return grid{}, errOurs
	case len(paths) == 0 || len(trimmed(grids[paths[0]].symbols())) == 0:
		return grid{}, errNoGrid
	default:
		g := grids[paths[0]]
		g.Options = o
		return g.inBestDialect(), nil
	}
}

// collectGrids stores each array of rows under its path, such as "levels"[0]."map". The top has the empty path.
func collectGrids(grids map[string]grid, value any, path string) {
	const longestPath = 120 // Keeps messages short, whatever the nesting.
	if len(path) > longestPath {
		return
	}
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			collectGrids(grids, member, strings.TrimPrefix(fmt.Sprintf("%s.%q", path, key), "."))
		}
	case []any:
		if g, ok := asGrid(value); ok {
			grids[path] = g
			return
		}
		for i, element := range value {
			collectGrids(grids, element, fmt.Sprintf("%s[%d]", path, i))
		}
	}
}

// asGrid reads an array if its elements are all rows: strings, or arrays of plain values. A null is an empty cell.
func asGrid(elements []any) (g grid, ok bool) {
	for _, element := range elements {
		letters, isString := element.(string)
		cells, _ := element.([]any)
		for _, letter := range letters {
			cells = append(cells, string(letter))
		}
		var row []symbol
		for _, cell := range cells {
			switch cell.(type) {
			case []any, map[string]any:
				return grid{}, false
			case nil:
				cell = ""
			}
			row = append(row, toSymbol(fmt.Sprint(cell)))
		}
		if len(row) == 0 {
			return grid{}, false
		}
		g.lines, g.isTable = append(g.lines, row), !isString
	}
	g.last = len(g.lines) - 1
	return g, g.last >= 0
}

// hasOurTiles reports whether one of the grids is the "tiles" of our own JSON, with no more than a few typos.
func hasOurTiles(grids map[string]grid) bool {
	for path, g := range grids {
		if strings.EqualFold(path, `"tiles"`) {
			typos := lists.Count(g.symbols(), func(s symbol) bool { _, isTile := levels.ParseToken(string(s)); return !isTile })
			return typos <= max(2, len(g.symbols())/5)
		}
	}
	return false
}

// likelyMazes returns the sorted paths of the grids that may be mazes. It leaves out lists of positions and of names
// and, beside a real maze, small tables such as of colours.
func likelyMazes(grids map[string]grid) []string {
	var large, small []string
	for _, path := range slices.Sorted(maps.Keys(grids)) {
		g := grids[path]
		cells, width := g.symbols(), len(g.lines[0])
		repeats := 5*len(distinct(cells)) <= 2*len(cells)
		if len(g.lines) > 2 && width > 3 && repeats {
			large = append(large, path)
		} else if width > 2 && (repeats || g.isTable) || path == "" {
			small = append(small, path)
		}
	}
	if len(large) > 0 {
		return large
	}
	return small
}
