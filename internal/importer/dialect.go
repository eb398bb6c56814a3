package importer

import (
	"slices"
	"strings"
	"unicode"

	"pacmaze/levels"
)

// dialect is one game's letters.
type dialect struct {
	name   string
	tiles  []spelling
	ghosts string
	legend string // The letters that would do, for messages.
	wall   string
	spaced bool // Spaces part the cells, and are not floor.
}

type spelling struct {
	letters string
	tile    levels.Tile
}

var (
	berkeley = dialect{
		name:   "a Berkeley layout",
		tiles:  []spelling{{" ", levels.Floor}, {"%", levels.Wall}, {".", levels.Pellet}, {"oO", levels.PowerPellet}, {"Pp", levels.Player}},
		ghosts: "Gg1234",
		legend: "% (wall), . (pellet), o (power pellet), P (player), G or 1 to 4 (ghost), or a space",
		wall:   "%",
	}
	typed = dialect{
		name: "a typed maze",
		tiles: []spelling{
			{" ", levels.Floor}, {"#", levels.Wall}, {".", levels.Pellet}, {"oOX", levels.PowerPellet},
			{"Pp", levels.Player}, {"-=", levels.GhostDoor},
		},
		ghosts: "Gg",
		legend: "# (wall), . (pellet), o, O or X (power pellet), P (player), G (ghost), - or = (ghost door), or a space",
		wall:   "#",
	}
	digits = dialect{
		name: "a pacman4console level",
		tiles: []spelling{
			{"0", levels.Floor}, {"1", levels.Wall}, {"2", levels.Pellet}, {"3", levels.PowerPellet},
			{"4", levels.GhostDoor}, {"9", levels.Player},
		},
		ghosts: "5678",
		legend: "0 (floor), 1 (wall), 2 (pellet), 3 (power pellet), 4 (ghost door), 5 to 8 (ghost) or 9 (player)",
		spaced: true,
	}
)

// tile returns what a letter puts on its cell. A ghost stands on floor.
func (d *dialect) tile(letter rune) (tile levels.Tile, known bool) {
	for _, s := range d.tiles {
		if strings.ContainsRune(s.letters, letter) {
			return s.tile, true
		}
	}
	return levels.Floor, strings.ContainsRune(d.ghosts, letter)
}

// known counts the letters of a text that the dialect has, and those that it lacks. Spaces are neither.
func (d *dialect) known(s string) (known, unknown int) {
	for _, letter := range s {
		if _, ok := d.tile(letter); ok && letter != ' ' {
			known++
		} else if !unicode.IsSpace(letter) {
			unknown++
		}
	}
	return known, unknown
}

// isRow tells a row of the maze, even one with a slip in it, from a title or a legend.
func (d *dialect) isRow(line string) bool {
	isWord := func(field string) bool {
		field = strings.TrimRight(field, ".,:!?")
		_, unknown := d.known(field)
		return unknown > 1 && !strings.ContainsFunc(field, func(r rune) bool { return !unicode.IsLetter(r) })
	}
	fields := strings.Fields(line)
	known, unknown := d.known(line)
	if d.spaced { // A size or a level's number may stand above or below.
		return known > 2*unknown && len(fields) > 2
	}
	if !strings.Contains(line, d.wall) {
		return unknown == 0 && strings.Contains(line, ".")
	}
	return known > unknown && !slices.ContainsFunc(fields, isWord)
}
