// Package table reads rows of cells from the files in which programs and spreadsheets keep them:
// separated values, arrays in source code, and JSON. It knows nothing of what the cells mean.
package table

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"pacmaze/internal/text"
)

var (
	sepLine = text.Pattern(`(?i)^"?sep=(.)"?[,;\s]*$`)
	// commentLine is a comment or a Markdown fence, which people put round JSON though it allows neither.
	commentLine = text.Pattern("(?m)^[ \t]*(//|```).*$")
	// numbersInCell shows that the delimiter only indents or aligns a line.
	numbersInCell = text.Pattern(`\d[\s,;]+\d`)
)

// IsSepLine reports whether a line names the delimiter, as in Excel's "sep=;".
func IsSepLine(line string) bool { return sepLine().MatchString(line) }

// Split splits each line into cells. A line of a spreadsheet is read as CSV, with its quotes and empty cells. The
// delimiter is that of a sep= line, or else the commonest of comma, semicolon and tab. Any other line, such as
// a row of a program's array, is split at spaces, brackets, commas and semicolons.
func Split(lines []string) [][]string {
	whole := strings.Join(lines, "\n")
	delimiter := slices.MaxFunc([]string{",", ";", "\t"}, func(a, b string) int {
		return strings.Count(whole, a) - strings.Count(whole, b)
	})
	if declared := sepLine().FindStringSubmatch(lines[0]); declared != nil {
		delimiter = declared[1]
	}
	rows := make([][]string, len(lines))
	for i, line := range lines {
		if strings.Count(line, delimiter) > 1 && !strings.ContainsAny(line, "[]{}") {
			// A program may end its rows with the other separator.
			reader := csv.NewReader(strings.NewReader(strings.TrimRight(line, strings.Replace(",; ", delimiter, "", 1))))
			reader.Comma = []rune(delimiter)[0]
			reader.TrimLeadingSpace = !unicode.IsSpace(reader.Comma)
			if cells, err := reader.Read(); err == nil && !slices.ContainsFunc(cells, numbersInCell().MatchString) {
				rows[i] = cells
				continue
			}
		}
		rows[i] = strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;[]{}", r) })
	}
	return rows
}

// Array is a JSON array of rows.
type Array struct {
	Path    string     // Where it is, as in "levels"[0]."map". Empty at the top.
	Rows    [][]string // A null is an empty cell.
	Strings bool       // Each row was a string, and its characters are the cells.
}

// InJSON returns every array of rows in a document, in the order of their paths.
func InJSON(document string) ([]Array, error) {
	if strings.Contains(document, `":`) {
		document = commentLine().ReplaceAllString(document, "")
	}
	var value any
	err := json.Unmarshal([]byte(text.BlankTrailingCommas(document)), &value)
	arrays := appendArrays(nil, value, "")
	slices.SortFunc(arrays, func(a, b Array) int { return strings.Compare(a.Path, b.Path) })
	return arrays, err
}

func appendArrays(found []Array, value any, path string) []Array {
	const longestPath = 120 // Keeps messages short, whatever the nesting.
	if len(path) > longestPath {
		return found
	}
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			found = appendArrays(found, member, strings.TrimPrefix(path+"."+text.Excerpt(key), "."))
		}
	case []any:
		if array, ok := asRows(value); ok {
			array.Path = path
			return append(found, array)
		}
		for i, element := range value {
			found = appendArrays(found, element, fmt.Sprintf("%s[%d]", path, i))
		}
	}
	return found
}

// asRows reads an array if its elements are all rows: strings, or arrays of plain values.
func asRows(elements []any) (array Array, ok bool) {
	for _, element := range elements {
		letters, isString := element.(string)
		cells, _ := element.([]any)
		row := strings.Split(letters, "")
		for _, cell := range cells {
			switch cell.(type) {
			case []any, map[string]any:
				return Array{}, false
			case nil:
				cell = ""
			}
			row = append(row, fmt.Sprint(cell))
		}
		if len(row) == 0 {
			return Array{}, false
		}
		array.Rows, array.Strings = append(array.Rows, row), isString
	}
	return array, len(array.Rows) > 0
}
