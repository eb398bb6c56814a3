package levels

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"pacmaze/internal/text"
)

const (
	keyTiles  Key = "tiles"
	keyGhosts Key = "ghosts"
	// keyLetters carries the .pac spelling of the grid where the tiles don't imply it.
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
	ours, extras, err := sortMembers(root, append(Keys(), keyTiles, keyGhosts, keyLetters))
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
		file.Warnings = []string{fmt.Sprintf("%s to another board (%q, first at %v) read as floor", text.Count(len(doors), "door"), worldDoor, doors[0])}
	}
	return file, nil
}

// sortMembers parts an object into the keys that we know and the rest. A null counts as absent.
func sortMembers(object jsonValue, known []Key) (map[Key]jsonValue, []extra, error) {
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

// respell applies "pac_letters". The tiles have the last word, since another
// program may have changed them and not the letters.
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
