package levels

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"pacmaze/internal/text"
)

const (
	keyTiles  Key = "tiles"
	keyGhosts Key = "ghosts"
	// keyLetters holds the grid's exact .pac letters. It is written only if they are not the tiles' usual ones.
	keyLetters Key = "pac_letters"

	keyAI    Key = "ai"
	keyAt    Key = "at"
	keyRoute Key = "route"
)

// worldDoor is the crystal game's tile that leads to another board.
const worldDoor = "d"

func parseJSON(content string) (File, error) {
	root, err := parseJSONDocument(content)
	if err != nil {
		return File{}, err
	}
	errNoTiles := errors.New(`"tiles" is missing: a JSON level is an object such as {"tiles": [["p", "c", "x"]]}`)
	if !root.isObject() {
		return File{}, root.fault(errNoTiles)
	}
	ours, extras, err := splitMembers(root, append(Keys(), keyTiles, keyGhosts, keyLetters))
	if err != nil {
		return File{}, err
	}
	tiles, found := ours[keyTiles]
	if !found {
		return File{}, root.fault(errNoTiles)
	}
	level, doors, err := parseTiles(tiles)
	if err != nil {
		return File{}, err
	}
	level.extras = extras
	for _, key := range Keys() {
		if value, found := ours[key]; found {
			if err := level.Set(key, value.scalar()); err != nil {
				return File{}, value.fault(err)
			}
		}
	}
	if ghosts, found := ours[keyGhosts]; found {
		if level.Ghosts, err = parseJSONGhosts(ghosts, level.size); err != nil {
			return File{}, err
		}
	}
	if letters, found := ours[keyLetters]; found {
		if err := level.respell(letters); err != nil {
			return File{}, err
		}
	}
	level.fitWalls()
	level.readAllCrystals()
	level.readSolution()
	file := File{Level: level, Format: JSON}
	if len(doors) > 0 {
		file.Foreign = "a board of the crystal game's world"
		file.Warnings = []string{fmt.Sprintf("%s to another board (%q, first at %v) read as floor",
			text.Count(len(doors), "door"), worldDoor, doors[0])}
	}
	return file, nil
}

// splitMembers separates an object's members into the keys that we know and the rest. A null counts as absent.
func splitMembers(object jsonValue, known []Key) (map[Key]jsonValue, []extra, error) {
	ours := map[Key]jsonValue{}
	var extras []extra
	for _, member := range object.members() {
		key := foldKey(member.key)
		if _, twice := ours[key]; twice {
			return nil, nil, member.fault(fmt.Errorf("%q is given twice: keep one", key))
		}
		if !slices.Contains(known, key) {
			extras = append(extras, member.asExtra())
		} else if !member.isNull() {
			ours[key] = member
		}
	}
	return ours, extras, nil
}

// parseList returns the elements of an array that must have from 1 to most.
func parseList(list jsonValue, most int, name, elements string) ([]jsonValue, error) {
	var found []jsonValue
	if list.isArray() {
		found = list.children(most)
	}
	if len(found) == 0 || len(found) > most {
		return nil, list.fault(fmt.Errorf("%s must be a list of 1 to %d %s", name, most, elements))
	}
	return found, nil
}

func parseTiles(tiles jsonValue) (level *Level, worldDoors []Cell, err error) {
	rows, err := parseList(tiles, MaxSide, `"tiles"`, "rows")
	if err != nil {
		return nil, nil, err
	}
	for y, row := range rows {
		cells, err := parseList(row, MaxSide, fmt.Sprintf("row %d", y), "tiles")
		if err != nil {
			return nil, nil, err
		}
		if y == 0 {
			level = New(Size{len(cells), len(rows)}, Puzzle)
		}
		if len(cells) != level.size.Width {
			return nil, nil, row.fault(fmt.Errorf("row %d has %s, but row 0 has %d: all rows must be equally long",
				y, text.Count(len(cells), "tile"), level.size.Width))
		}
		for x, cell := range cells {
			tile, ok := ParseToken(cell.scalar())
			if !ok && foldKey(cell.scalar()) == worldDoor {
				worldDoors = append(worldDoors, Cell{x, y})
			} else if !ok {
				return nil, nil, cell.fault(fmt.Errorf("%s at cell %d,%d is not a tile: use %s",
					text.Excerpt(cell.scalar()), x, y, text.Choices(allTokens())))
			}
			level.SetLetter(Cell{x, y}, tile.Letter())
		}
	}
	return level, worldDoors, nil
}

func allTokens() []string {
	var tokens []string
	for _, tile := range Tiles() {
		tokens = append(tokens, tile.Token())
	}
	return tokens
}

// respell applies "pac_letters". A letter that doesn't match its tile is ignored, since another program may have
// changed the tiles and not the letters.
func (l *Level) respell(letters jsonValue) error {
	var rows []string
	if json.Unmarshal([]byte(letters.raw()), &rows) != nil {
		return letters.fault(fmt.Errorf("%q must be a list of strings, one for each row", keyLetters))
	}
	for y, row := range rows {
		for x, r := range row {
			cell := Cell{x, y}
			if letter, ok := ParseLetter(r); ok && l.size.Contains(cell) && letter.Tile() == l.Tile(cell) {
				l.SetLetter(cell, letter)
			} else if r == 'G' && l.Tile(cell) == Floor {
				if i := slices.IndexFunc(l.Ghosts, func(g Ghost) bool { return g.Start == cell }); i >= 0 {
					l.Ghosts[i].Capital = true
				}
			}
		}
	}
	return nil
}

const ghostExample = `{"ai": "chaser", "at": [5, 2]}`

func parseJSONGhosts(list jsonValue, size Size) ([]Ghost, error) {
	if !list.isArray() {
		return nil, list.fault(fmt.Errorf(`"ghosts" must be a list, such as [%s]`, ghostExample))
	}
	var ghosts []Ghost
	for i, object := range list.children(MaxGhosts) {
		if i == MaxGhosts {
			return nil, object.fault(errTooManyGhosts)
		}
		ghost, err := parseJSONGhost(object)
		if err != nil {
			return nil, err
		}
		if err := ghost.fits(size); err != nil {
			return nil, object.fault(err)
		}
		ghosts = append(ghosts, ghost)
	}
	return ghosts, nil
}

func parseJSONGhost(object jsonValue) (Ghost, error) {
	var ghost Ghost
	if !object.isObject() {
		return ghost, object.fault(fmt.Errorf("a ghost must be an object, such as %s", ghostExample))
	}
	ours, extras, err := splitMembers(object, []Key{keyAI, keyAt, keyRoute})
	if err != nil {
		return ghost, err
	}
	ghost.extras = extras
	if route, found := ours[keyRoute]; found {
		if ghost.Route, err = parseJSONRoute(route); err != nil {
			return ghost, err
		}
	}
	if ai, found := ours[keyAI]; found {
		if ghost.AI, err = parseAI(ai.scalar()); err != nil {
			return ghost, ai.fault(err)
		}
	} else if len(ghost.Route) > 0 {
		ghost.AI = Patrol
	}
	at, placed := ours[keyAt]
	switch {
	case placed:
		if ghost.Start, err = parseJSONCell(at); err != nil {
			return ghost, err
		}
		if len(ghost.Route) > 0 && ghost.Route[0] != ghost.Start {
			return ghost, at.fault(errors.New(`a patrol starts on its route's first corner: leave "at" out`))
		}
	case len(ghost.Route) > 0:
		ghost.Start = ghost.Route[0]
	default:
		return ghost, object.fault(fmt.Errorf(`this ghost has no place: give it "at" or "route", as in %s`, ghostExample))
	}
	return ghost, nil
}

func parseJSONRoute(route jsonValue) ([]Cell, error) {
	if !route.isArray() {
		return nil, route.fault(errors.New(`"route" must be a list of corners, such as [[2, 2], [4, 2]]`))
	}
	var corners []Cell
	for _, corner := range route.children(maxCorners) {
		cell, err := parseJSONCell(corner)
		if err != nil {
			return nil, err
		}
		corners = append(corners, cell)
	}
	return corners, nil
}

func parseJSONCell(pair jsonValue) (Cell, error) {
	if pair.isArray() {
		if parts := pair.children(2); len(parts) == 2 {
			x, okX := wholeNumber(parts[0].scalar())
			y, okY := wholeNumber(parts[1].scalar())
			if okX && okY {
				return Cell{x, y}, nil
			}
		}
	}
	return Cell{}, pair.fault(fmt.Errorf("%s is not a cell: write [column, row], as in [5, 2]", text.Excerpt(pair.raw())))
}

// parseGhostExtras reads the unknown keys that end a .pac "ghost:" line.
func parseGhostExtras(object string) ([]extra, error) {
	root, err := parseJSONDocument(object)
	if err == nil {
		ours, extras, err := splitMembers(root, []Key{keyAI, keyAt, keyRoute})
		if err == nil && len(ours) == 0 {
			return extras, nil
		}
	}
	return nil, fmt.Errorf("%s is neither a cell nor a JSON object of further keys", text.Excerpt(object))
}

// jsonValue is a value that knows where it stands in its file, for error messages.
type jsonValue struct {
	document   string
	start, end int
	key        string // If it is an object's member.
}

func parseJSONDocument(content string) (jsonValue, error) {
	document := text.BlankTrailingCommas(content)
	var raw json.RawMessage
	if err := json.Unmarshal([]byte(document), &raw); err != nil {
		place := jsonValue{document: document}
		if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
			place.start = max(int(syntax.Offset)-1, 0)
		}
		return place, place.fault(fmt.Errorf("this is not valid JSON (%w): check the quotes, commas and brackets here", err))
	}
	start := strings.Index(document, string(raw[:1]))
	return jsonValue{document: document, start: start, end: start + len(raw)}, nil
}

func (v jsonValue) raw() string    { return v.document[v.start:v.end] }
func (v jsonValue) isObject() bool { return v.document[v.start] == '{' }
func (v jsonValue) isArray() bool  { return v.document[v.start] == '[' }
func (v jsonValue) isNull() bool   { return v.raw() == "null" }

// scalar returns a string's content, or the spelling of anything else, so that
// a number and a number in quotes read alike.
func (v jsonValue) scalar() string {
	if raw := v.raw(); raw[0] == '"' && !strings.Contains(raw, `\`) { // Most are tiles, and need no decoding.
		return raw[1 : len(raw)-1]
	}
	if s, isString := unquote(v.raw()); isString {
		return s
	}
	return v.raw()
}

func (v jsonValue) asExtra() extra {
	value, _ := compactJSON([]byte(v.raw()))
	return extra{v.key, value}
}

// children returns an array's elements or an object's members, in order. It
// stops one past most, which is enough to refuse a huge list quickly.
func (v jsonValue) children(most int) []jsonValue {
	// The document is valid, so the decoder has no errors to give.
	decoder := json.NewDecoder(strings.NewReader(v.raw()))
	_, _ = decoder.Token()
	var children []jsonValue
	var raw json.RawMessage
	for decoder.More() && len(children) <= most {
		child := jsonValue{document: v.document}
		if v.isObject() {
			from := decoder.InputOffset()
			_, _ = decoder.Token()
			child.key, _ = unquote(strings.TrimLeft(v.raw()[from:decoder.InputOffset()], ", \t\n"))
		}
		_ = decoder.Decode(&raw)
		child.end = v.start + int(decoder.InputOffset())
		child.start = child.end - len(raw)
		children = append(children, child)
	}
	return children
}

// members returns all of an object's members.
func (v jsonValue) members() []jsonValue { return v.children(maxFileSize) }

func (v jsonValue) fault(cause error) error {
	before := v.document[:v.start]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	return text.FaultAt(strings.Count(before, "\n")+1, utf8.RuneCountInString(before[lineStart:])+1, cause)
}
