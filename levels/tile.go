package levels

import "strings"

// Tile is what a cell holds. Ghosts are not tiles: they stand on them.
type Tile uint8

// The tiles. A level holds only closed exits: OpenExit appears during play.
// Programs rely on the values, so a new tile goes at the end.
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
	GhostDoor
)

// tileTable is the one description of every tile.
var tileTable = [...]struct {
	name          string
	letters       string // In .pac. The first is the usual one.
	token         string // In JSON.
	player, ghost DirSet // The steps that enter it freely.
	takesBox      bool
	points        int // For collecting it. A tile with 0 can't be collected.
	goal          bool
}{
	Floor:       {name: "floor", letters: " ", token: ".", player: everyDir, ghost: everyDir, takesBox: true},
	Wall:        {name: "wall", letters: "#qezcQEZCwxadWADX", token: "w"},
	Player:      {name: "player", letters: "pP", token: "p", player: everyDir, ghost: everyDir, takesBox: true},
	Pellet:      {name: "pellet", letters: "s", token: "pe", player: everyDir, ghost: everyDir, takesBox: true, points: 10, goal: true},
	PowerPellet: {name: "power pellet", letters: "S", token: "pp", player: everyDir, ghost: everyDir, takesBox: true, points: 50, goal: true},
	Fruit:       {name: "fruit", letters: "fF", token: "f", player: everyDir, ghost: everyDir, takesBox: true, points: 100},
	Bonus:       {name: "bonus", letters: "$", token: "b", player: everyDir, ghost: everyDir, takesBox: true, points: 500},
	Crystal:     {name: "crystal", letters: "*", token: "c", player: everyDir, ghost: everyDir, points: 100, goal: true},
	Box:         {name: "box", letters: "m", token: "m"},
	Hole:        {name: "hole", letters: "h", token: "h", takesBox: true},
	DoorLeft:    {name: "door left", letters: "<", token: "ol", player: 1 << Left, ghost: 1 << Left},
	DoorRight:   {name: "door right", letters: ">", token: "or", player: 1 << Right, ghost: 1 << Right},
	DoorUp:      {name: "door up", letters: "^", token: "ou", player: 1 << Up, ghost: 1 << Up},
	DoorDown:    {name: "door down", letters: "v", token: "od", player: 1 << Down, ghost: 1 << Down},
	Exit:        {name: "exit", letters: "oO", token: "x"},
	OpenExit:    {name: "open exit", player: everyDir, ghost: everyDir, takesBox: true},
	GhostDoor:   {name: "ghost door", letters: "=", token: "gd", ghost: everyDir},
}

// Tiles lists the tiles that a level can hold.
func Tiles() []Tile {
	var tiles []Tile
	for tile, about := range tileTable {
		if about.letters != "" {
			tiles = append(tiles, Tile(tile))
		}
	}
	return tiles
}

func (t Tile) String() string { return tileTable[t].name }

// Token returns the tile as JSON spells it.
func (t Tile) Token() string { return tileTable[t.Letter().Tile()].token }

// Admits reports whether the player can simply walk onto the tile along d. It is false for a box, which he may push,
// and for a hole, into which he falls.
func (t Tile) Admits(d Dir) bool { return tileTable[t].player.Has(d) }

// AdmitsGhost reports whether a ghost's step along d enters the tile.
func (t Tile) AdmitsGhost(d Dir) bool { return tileTable[t].ghost.Has(d) }

// HoldsGhost reports whether a ghost can enter the tile from any side at all.
func (t Tile) HoldsGhost() bool { return tileTable[t].ghost != 0 }

// TakesBox reports whether a box can be pushed onto, or into, the tile.
func (t Tile) TakesBox() bool { return tileTable[t].takesBox }

// Points returns what collecting the tile scores, or 0 if it can't be collected.
// A fruit's points rise with the level.
func (t Tile) Points() int { return tileTable[t].points }

// IsGoal reports whether collecting the tile counts towards a win.
func (t Tile) IsGoal() bool { return tileTable[t].goal }

// IsPellet reports whether the tile is a pellet or a power pellet, all of which must be eaten.
func (t Tile) IsPellet() bool { return t.IsGoal() && t != Crystal }

// Arrow returns the direction of a one-way door, and None for any other tile.
func (t Tile) Arrow() Dir {
	if entrance := tileTable[t].player; entrance != everyDir {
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

// ParseToken returns the tile that JSON spells so, in any case.
func ParseToken(token string) (Tile, bool) {
	token = strings.ToLower(strings.TrimSpace(token))
	if token == "ud" { // A misprint that real files of the crystal game have (see docs/formats.md).
		return DoorDown, true
	}
	for tile := range tileTable {
		if tileTable[tile].token == token && token != "" {
			return Tile(tile), true
		}
	}
	return Floor, false
}
