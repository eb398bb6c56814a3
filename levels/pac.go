package levels

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pacmaze/internal/text"
)

const keyGhost Key = "ghost"

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

// findSizeLine returns the index of the header's third line, the number of rows. Blank lines may come first, and the
// author and title may be blank too, so it looks for two numbers in a row. If it finds none, it returns the line
// where they should be, and false.
func findSizeLine(lines []string) (int, bool) {
	first := slices.IndexFunc(lines, func(line string) bool { return !isBlank(line) })
	isNumber := func(i int) bool {
		if i >= len(lines) {
			return false
		}
		_, ok := wholeNumber(lines[i])
		return ok
	}
	for i := first + 2; i >= max(first, 2); i-- {
		if isNumber(i) && isNumber(i+1) {
			return i, true
		}
	}
	return first + 2, false
}

func parsePac(lines []string) (*Level, error) {
	sizeLine, _ := findSizeLine(lines)
	rows, err := parseSide(lines, sizeLine, "rows")
	if err != nil {
		return nil, err
	}
	columns, err := parseSide(lines, sizeLine+1, "columns")
	if err != nil {
		return nil, err
	}
	level := New(Size{columns, rows}, Arcade)
	level.Author, level.Title = strings.TrimSpace(lines[sizeLine-2]), strings.TrimSpace(lines[sizeLine-1])

	top := sizeLine + 2
	for y := range rows {
		if top+y >= len(lines) || looksLikeKey(lines[top+y]) {
			return nil, text.FaultAt(top+y+1, 1, fmt.Errorf(
				"the grid ends after %s, but the header says %d: add rows or correct the header", text.Count(y, "row"), rows))
		}
		if x, err := level.parseRow(y, lines[top+y]); err != nil {
			return nil, text.FaultAt(top+y+1, x+1, err)
		}
	}
	level.fitWalls()

	ghosts := ghostMerger{all: level.Ghosts}
	for i := top + rows; i < len(lines); i++ {
		if err := level.parseKeyLine(strings.TrimSpace(lines[i]), &ghosts); err != nil {
			return nil, text.FaultAt(i+1, 1, err)
		}
	}
	level.Ghosts = ghosts.merged()
	level.readAllCrystals() // Version 1.0 copied this key from JSON into .pac files.
	level.readSolution()
	return level, nil
}

func parseSide(lines []string, i int, what string) (int, error) {
	const header = "a .pac file starts with four lines: author, title, rows, columns"
	if i >= len(lines) {
		return 0, text.FaultAt(len(lines)+1, 1, fmt.Errorf("the number of %s is missing: %s", what, header))
	}
	n, ok := wholeNumber(lines[i])
	if !ok {
		return 0, text.FaultAt(i+1, 1, fmt.Errorf("%s is not a number of %s from 1 to %d: %s", text.Excerpt(lines[i]), what, MaxSide, header))
	}
	if n < 1 || n > MaxSide {
		return 0, text.FaultAt(i+1, 1, fmt.Errorf("%d %s: a level has from 1 to %d", n, what, MaxSide))
	}
	return n, nil
}

func looksLikeKey(line string) bool {
	key, _, found := strings.Cut(line, ":")
	return found && (foldKey(key).known() || foldKey(key) == keyGhost)
}

// parseRow fills one row, and on an error also returns its column.
func (l *Level) parseRow(y int, row string) (int, error) {
	row = strings.ReplaceAll(row, "\u00a0", " ") // Text from a web page has no-break spaces.
	row = strings.TrimRightFunc(row, unicode.IsSpace)
	for x, r := range row { // Any rune but ASCII is an error, so the byte offset x is the column.
		letter, isTile := ParseLetter(r)
		switch {
		case x >= l.size.Width:
			return x, fmt.Errorf("this row has %d cells, but the header says %d columns: shorten it or correct the header",
				utf8.RuneCountInString(row), l.size.Width)
		case isTile:
			l.SetLetter(Cell{x, y}, letter)
		case r != 'g' && r != 'G':
			return x, fmt.Errorf("%q at cell %d,%d is not a tile: use a space or one of %s", r, x, y, allLetters())
		case len(l.Ghosts) == MaxGhosts:
			return x, errTooManyGhosts
		default:
			l.Ghosts = append(l.Ghosts, Ghost{Start: Cell{x, y}, Capital: r == 'G'})
		}
	}
	return 0, nil
}

func allLetters() string {
	var letters strings.Builder
	for _, about := range tileTable[Wall:] {
		letters.WriteString(about.letters)
	}
	return letters.String() + "gG"
}

func (l *Level) parseKeyLine(line string, ghosts *ghostMerger) error {
	if line == "" {
		return nil
	}
	name, value, quoted, found := cutKey(line)
	if !found {
		return fmt.Errorf("%s comes after the header's %s, where only \"key: value\" lines belong: correct the header or the line",
			text.Excerpt(line), text.Count(l.size.Height, "row"))
	}
	switch key := foldKey(name); {
	case key == keyGhost && !quoted:
		ghost, err := parseGhostLine(value)
		if err == nil {
			err = ghost.fits(l.size)
		}
		if err != nil {
			return err
		}
		return ghosts.describe(ghost)
	case key.known():
		if s, isString := unquote(value); isString {
			value = s
		}
		return l.Set(key, value)
	case key == keyTiles || key == keyGhosts || key == keyLetters:
		return fmt.Errorf("%s is a key of the JSON format: in .pac, draw the grid and write one \"ghost:\" line for each ghost", key)
	}
	l.extras = append(l.extras, extra{name, valueOfPacSpelling(value)})
	return nil
}

// cutKey splits a "key: value" line. A key that can't stand bare is a JSON string.
func cutKey(line string) (key, value string, quoted, found bool) {
	if strings.HasPrefix(line, `"`) {
		decoder := json.NewDecoder(strings.NewReader(line))
		if decoder.Decode(&key) == nil {
			if rest, ok := strings.CutPrefix(line[decoder.InputOffset():], ":"); ok {
				key, _ = unquote(line[:decoder.InputOffset()]) // With its stray bytes.
				return key, strings.TrimSpace(rest), true, true
			}
		}
	}
	key, value, found = strings.Cut(line, ":")
	return strings.TrimSpace(key), strings.TrimSpace(value), false, found
}

// autoRoute follows a patrol's only cell to ask for a route from the maze. Without it the patrol stands still.
const autoRoute = "auto"

// parseGhostLine reads "AI x,y [x,y ...] [auto] [{unknown keys}]".
func parseGhostLine(line string) (Ghost, error) {
	var ghost Ghost
	var err error
	if i := strings.IndexByte(line, '{'); i >= 0 {
		if ghost.extras, err = parseGhostExtras(line[i:]); err != nil {
			return ghost, err
		}
		line = line[:i]
	}
	words := strings.Fields(strings.ReplaceAll(strings.Join(strings.Fields(line), " "), ", ", ","))
	auto := len(words) == 3 && strings.EqualFold(words[2], autoRoute)
	if auto {
		words = words[:2]
	}
	if len(words) < 2 {
		return ghost, errors.New(`a ghost needs an AI and a cell, as in "ghost: chaser 1,3"`)
	}
	if ghost.AI, err = parseAI(words[0]); err != nil {
		return ghost, err
	}
	var cells []Cell
	for _, word := range words[1:] {
		column, row, _ := strings.Cut(word, ",")
		x, okX := wholeNumber(column)
		y, okY := wholeNumber(row)
		if !okX || !okY {
			return ghost, fmt.Errorf("%s is not a cell: write column,row, as in 7,3", text.Excerpt(word))
		}
		cells = append(cells, Cell{x, y})
	}
	ghost.Start = cells[0]
	if len(cells) > 1 || ghost.AI == Patrol && !auto {
		ghost.Route = cells
	}
	return ghost, nil
}

// ghostMerger joins a grid's g letters with the "ghost:" lines. The ghosts that
// have a line take the order of their lines; the others keep their places.
type ghostMerger struct {
	all       []Ghost // Those of the grid, and then those that only a line gives.
	described []Ghost // Those with a line, in the order of the lines.
	places    []int   // Their indexes in all.
}

func (m *ghostMerger) describe(ghost Ghost) error {
	place := slices.IndexFunc(m.all, func(g Ghost) bool { return g.Start == ghost.Start })
	if place < 0 || slices.Contains(m.places, place) {
		if len(m.all) == MaxGhosts {
			return errTooManyGhosts
		}
		place = len(m.all)
		m.all = append(m.all, ghost)
	}
	ghost.Capital = m.all[place].Capital
	m.described = append(m.described, ghost)
	m.places = append(m.places, place)
	return nil
}

func (m *ghostMerger) merged() []Ghost {
	slices.Sort(m.places)
	for i, place := range m.places {
		m.all[place] = m.described[i]
	}
	return m.all
}

func (l *Level) encodePac() []byte {
	var out, keys bytes.Buffer
	for _, key := range Keys() {
		value := l.Get(key)
		switch {
		case key == keyAuthor || key == keyTitle:
			if !fitsOnLine(value) {
				fmt.Fprintf(&keys, "%s: %s\n", key, quote(value))
				value = ""
			}
			fmt.Fprintln(&out, value)
		case !fitsOnLine(value) || strings.HasPrefix(value, `"`):
			fmt.Fprintf(&keys, "%s: %s\n", key, quote(value))
		case value != "" && (key != keyMode || l.Mode != Arcade):
			fmt.Fprintf(&keys, "%s: %s\n", key, value)
		}
	}
	fmt.Fprintf(&out, "%d\n%d\n", l.size.Height, l.size.Width)
	rows := l.pacRows()
	for _, row := range rows {
		fmt.Fprintln(&out, row)
	}
	out.Write(keys.Bytes())
	for _, ghost := range l.ghostsToDescribe(rows) {
		fmt.Fprintf(&out, "%s: %s\n", keyGhost, ghost.pacLine())
	}
	for _, e := range l.lastKeys() {
		key := e.key
		if !fitsOnLine(key) || strings.ContainsAny(key, `:"`) || foldKey(key) == keyGhost {
			key = quote(key)
		}
		fmt.Fprintln(&out, strings.TrimSuffix(key+": "+pacSpelling(e.value), " "))
	}
	return out.Bytes()
}

// pacRows returns the grid's lines, with a g for each ghost that stands on bare floor.
func (l *Level) pacRows() []string {
	grid := l.Clone()
	grid.fitWalls()
	for _, ghost := range l.Ghosts {
		if grid.size.Contains(ghost.Start) && grid.Letter(ghost.Start) == Floor.Letter() {
			grid.SetLetter(ghost.Start, ghost.letter())
		}
	}
	rows := make([]string, 0, l.size.Height)
	for row := range slices.Chunk(grid.letters, l.size.Width) {
		rows = append(rows, string(row))
	}
	return rows
}

func (g Ghost) letter() Letter {
	if g.Capital {
		return 'G'
	}
	return 'g'
}

// ghostsToDescribe returns the ghosts that need a "ghost:" line: those with an AI, with unknown keys or not on bare
// floor. If reading only those lines back would change the ghosts' order, it returns them all.
func (l *Level) ghostsToDescribe(rows []string) []Ghost {
	var reread ghostMerger
	for y, row := range rows {
		for x, r := range row {
			if r == 'g' || r == 'G' {
				reread.all = append(reread.all, Ghost{Start: Cell{x, y}, Capital: r == 'G'})
			}
		}
	}
	for _, ghost := range l.Ghosts {
		if ghost.AI != "" || len(ghost.extras) > 0 || l.Tile(ghost.Start) != Floor {
			if reread.describe(ghost) != nil {
				return l.Ghosts
			}
		}
	}
	if slices.EqualFunc(reread.merged(), l.Ghosts, Ghost.equal) {
		return reread.described
	}
	return l.Ghosts
}

func (g Ghost) pacLine() string {
	words := []string{string(g.AI), g.Start.String()}
	switch {
	case g.AI == "":
		words[0] = unnamedAI
	case g.AI == Patrol && len(g.Route) == 0:
		words = append(words, autoRoute)
	}
	for _, corner := range g.Route[min(1, len(g.Route)):] {
		words = append(words, corner.String())
	}
	if len(g.extras) > 0 {
		words = append(words, "{"+strings.Join(jsonMembers(g.extras), ", ")+"}")
	}
	return strings.Join(words, " ")
}
