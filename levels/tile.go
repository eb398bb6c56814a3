package levels

import "strings"

// Tile is what a cell holds. Ghosts are not tiles: they stand on them.
type Tile uint8

// The tiles. A level holds only closed exits: OpenExit appears during play.
const (
	Floor Tile = iota
	Wall
	Player
	Pellet
	PowerPellet
	Fruit
	Bonus
	Crystal
	Box
	Hole
	DoorLeft
	DoorRight
	DoorUp
	DoorDown
	Exit
	OpenExit
)

// tileTable is the one description of every tile.
var tileTable = [...]struct {
	name     string
	letters  string // In .pac. The first is the usual one.
	token    string // In JSON.
	entrance DirSet // The steps that enter it freely, for player and ghost alike.
	takesBox bool
}{
	Floor:       {"floor", " ", ".", everyDir, true},
	Wall:        {"wall", "#qezcQEZCwxadWADX", "w", 0, false},
	Player:      {"player", "pP", "p", everyDir, true},
	Pellet:      {"pellet", "s", "pe", everyDir, true},
	PowerPellet: {"power pellet", "S", "pp", everyDir, true},
	Fruit:       {"fruit", "fF", "f", everyDir, true},
	Bonus:       {"bonus", "$", "b", everyDir, true},
	Crystal:     {"crystal", "*", "c", everyDir, false},
	Box:         {"box", "m", "m", 0, false},
	Hole:        {"hole", "h", "h", 0, true},
	DoorLeft:    {"door left", "<", "ol", 1 << Left, false},
	DoorRight:   {"door right", ">", "or", 1 << Right, false},
	DoorUp:      {"door up", "^", "ou", 1 << Up, false},
	DoorDown:    {"door down", "v", "od", 1 << Down, false},
	Exit:        {"exit", "oO", "x", 0, false},
	OpenExit:    {"open exit", "", "", everyDir, true},
}

func (t Tile) String() string { return tileTable[t].name }

// Admits reports whether a step along d enters the tile freely. Ghosts take no
// other steps; the player can also push a box or fall into a hole.
func (t Tile) Admits(d Dir) bool { return tileTable[t].entrance.Has(d) }

// TakesBox reports whether a box can be pushed onto, or into, the tile.
func (t Tile) TakesBox() bool { return tileTable[t].takesBox }

// Arrow returns the direction of a one-way door, and None for any other tile.
func (t Tile) Arrow() Dir {
	if entrance := tileTable[t].entrance; entrance != everyDir {
		return entrance.First()
	}
	return None
}

// Door returns the one-way door that is entered along d.
func Door(d Dir) Tile {
	return [...]Tile{Up: DoorUp, Left: DoorLeft, Down: DoorDown, Right: DoorRight}[d]
}

// Letter is a tile as a .pac file spells it. Most tiles have several, and a
// level remembers which, so that it is saved as it was read.
type Letter byte

// fittedWall stands for whichever classic wall letter fits its neighbours.
const fittedWall Letter = '#'

// Letter returns the tile's usual letter.
func (t Tile) Letter() Letter {
	if t == OpenExit {
		t = Exit
	}
	return Letter(tileTable[t].letters[0])
}

// Tile returns the tile that the letter spells.
func (l Letter) Tile() Tile { return tileOfLetter[l] }

// ParseLetter reports whether r spells a tile. The ghost's g does not.
func ParseLetter(r rune) (Letter, bool) {
	if r == ' ' || r > 0 && r < 128 && tileOfLetter[r] != Floor {
		return Letter(r), true
	}
	return 0, false
}

var tileOfLetter = func() (table [256]Tile) {
	for tile, about := range tileTable {
		for _, letter := range about.letters {
			table[letter] = Tile(tile)
		}
	}
	return table
}()

func tileOfToken(token string) (Tile, bool) {
	token = strings.ToLower(strings.TrimSpace(token))
	if token == "ud" { // A slip in the crystal game's own instructions.
		return DoorDown, true
	}
	for tile := range OpenExit {
		if tileTable[tile].token == token {
			return tile, true
		}
	}
	return Floor, false
}
