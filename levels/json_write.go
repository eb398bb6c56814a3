package levels

import (
	"fmt"
	"slices"
	"strings"
)

// jsonText lays the document out by hand: one row of tiles to a line keeps the map readable.
func (l *Level) jsonText() string {
	members := []string{jsonList(keyTiles, l.jsonRows())}
	for _, key := range Keys() {
		value := l.Get(key)
		if key == keyCrystals && value == "" {
			members = append(members, fmt.Sprintf("%q: %d", key, l.Quota()), allCrystals.jsonMember())
			continue
		}
		if value == "" || key == keyMode && l.Mode == Puzzle {
			continue
		}
		if _, isNumber := key.number(); !isNumber {
			value = quote(value)
		}
		members = append(members, fmt.Sprintf("%q: %s", key, value))
	}
	if len(l.Ghosts) > 0 {
		ghosts := make([]string, len(l.Ghosts))
		for i, ghost := range l.Ghosts {
			ghosts[i] = ghost.jsonObject()
		}
		members = append(members, jsonList(keyGhosts, ghosts))
	}
	if rows := l.pacRows(); !slices.Equal(rows, l.usualSpelling().pacRows()) {
		for i, row := range rows {
			rows[i] = quote(row)
		}
		members = append(members, jsonList(keyLetters, rows))
	}
	members = append(members, jsonMembers(l.lastKeys())...)
	return "{\n  " + strings.Join(members, ",\n  ") + "\n}\n"
}

func jsonList(key Key, elements []string) string {
	return fmt.Sprintf("%q: [\n    %s\n  ]", key, strings.Join(elements, ",\n    "))
}

func (l *Level) jsonRows() []string {
	rows := make([]string, l.size.Height)
	tokens := make([]string, l.size.Width)
	for y := range rows {
		for x := range tokens {
			tokens[x] = tileTable[l.Tile(Cell{x, y})].token
		}
		rows[y] = `["` + strings.Join(tokens, `", "`) + `"]`
	}
	return rows
}

// usualSpelling returns a copy in which every tile has its usual letter, as it would after JSON with no
// "pac_letters".
func (l *Level) usualSpelling() *Level {
	usual := l.Clone()
	for cell, tile := range l.Cells() {
		usual.SetLetter(cell, tile.Letter())
	}
	for i := range usual.Ghosts {
		usual.Ghosts[i].Capital = false
	}
	return usual
}

func (g Ghost) jsonObject() string {
	pair := func(c Cell) string { return fmt.Sprintf("[%d, %d]", c.X, c.Y) }
	var members []string
	if g.AI != "" {
		members = append(members, fmt.Sprintf("%q: %s", keyAI, quote(string(g.AI))))
	}
	if len(g.Route) == 0 {
		members = append(members, fmt.Sprintf("%q: %s", keyAt, pair(g.Start)))
	} else {
		corners := make([]string, len(g.Route))
		for i, corner := range g.Route {
			corners[i] = pair(corner)
		}
		members = append(members, fmt.Sprintf("%q: [%s]", keyRoute, strings.Join(corners, ", ")))
	}
	return "{" + strings.Join(append(members, jsonMembers(g.extras)...), ", ") + "}"
}
