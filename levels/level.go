// Package levels defines a level, reads and writes its two file formats, checks it, and holds the built-in maps.
//
// A Level is a grid of Tiles with Settings and Ghosts. Each cell stores its .pac Letter, so that a file is saved as
// it was written. Read tells .pac from JSON by the content, and Marshal writes either; keys that this version
// doesn't know survive both. A level that reads may still be a draft: Check lists the problems that keep it from
// being played. Fingerprint identifies a level by what affects its play, and scores are filed under it. The rules of
// play are in internal/game.
package levels

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"iter"
	"slices"
)

// The limits of a level.
const (
	MaxSide   = 256
	MaxGhosts = 64
)

// Mode says whether a clock or the player's keys advance the game.
type Mode string

// The modes.
const (
	Arcade Mode = "arcade" // Real time: a step on every tick.
	Puzzle Mode = "puzzle" // Turn-based: a step for every key.
)

// Level is a map and its settings. It may be a draft: see Check.
type Level struct {
	Settings
	Ghosts []Ghost // In the file's order.

	size    Size
	letters []byte
	extras  []extra
}

// New returns a level of bare floor.
func New(size Size, mode Mode) *Level {
	return &Level{
		Settings: Settings{Mode: mode},
		size:     size,
		letters:  bytes.Repeat([]byte{byte(Floor.Letter())}, size.Area()),
	}
}

// Clone returns a copy that shares nothing that can change.
func (l *Level) Clone() *Level {
	clone := *l
	clone.letters = slices.Clone(l.letters)
	clone.Ghosts = slices.Clone(l.Ghosts)
	for i, ghost := range clone.Ghosts {
		clone.Ghosts[i].Route = slices.Clone(ghost.Route)
	}
	return &clone
}

// WithoutSolution returns a copy that has no Solution.
func (l *Level) WithoutSolution() *Level {
	clone := l.Clone()
	clone.Solution = ""
	return clone
}

// Equal reports whether two levels would be saved alike, solutions included.
// To compare mazes, use Fingerprint, or compare them WithoutSolution.
func (l *Level) Equal(other *Level) bool {
	return l.Settings == other.Settings && l.size == other.size &&
		bytes.Equal(l.letters, other.letters) && slices.Equal(l.extras, other.extras) &&
		slices.EqualFunc(l.Ghosts, other.Ghosts, Ghost.equal)
}

// Resized returns a copy with another size, anchored at the top left. New cells
// are floor. A ghost that no longer fits is dropped, and so is such a route.
func (l *Level) Resized(size Size) *Level {
	resized := l.Clone()
	resized.size = size
	resized.letters = New(size, l.Mode).letters
	for y := range min(size.Height, l.size.Height) {
		copy(resized.Row(y), l.Row(y))
	}
	outside := func(c Cell) bool { return !size.Contains(c) }
	resized.Ghosts = slices.DeleteFunc(resized.Ghosts, func(g Ghost) bool { return outside(g.Start) })
	for i, ghost := range resized.Ghosts {
		if slices.ContainsFunc(ghost.Route, outside) {
			resized.Ghosts[i].Route = nil
		}
	}
	return resized
}

// Size returns the level's extent.
func (l *Level) Size() Size { return l.size }

// Tile returns the tile at c. Everything off the board is wall.
func (l *Level) Tile(c Cell) Tile {
	if !l.size.Contains(c) {
		return Wall
	}
	return l.Letter(c).Tile()
}

// Letter returns the letter at c, which must be on the board.
func (l *Level) Letter(c Cell) Letter { return Letter(l.letters[l.size.Index(c)]) }

// SetLetter changes one cell and leaves its neighbours as they are.
func (l *Level) SetLetter(c Cell, letter Letter) { l.letters[l.size.Index(c)] = byte(letter) }

// Row returns the letters of the y-th row. Changing them changes the level.
func (l *Level) Row(y int) []byte { return l.letters[y*l.size.Width : (y+1)*l.size.Width] }

// Cells yields every cell and its tile in reading order.
func (l *Level) Cells() iter.Seq2[Cell, Tile] {
	return func(yield func(Cell, Tile) bool) {
		for y := range l.size.Height {
			for x, letter := range l.Row(y) {
				if !yield(Cell{x, y}, Letter(letter).Tile()) {
					return
				}
			}
		}
	}
}

// Find returns the cells that hold a tile, in reading order.
func (l *Level) Find(wanted Tile) []Cell {
	var found []Cell
	for i, letter := range l.letters {
		if tileOfLetter[letter] == wanted {
			found = append(found, l.size.Cell(i))
		}
	}
	return found
}

// Start returns the player's cell: the first in reading order, if there are several.
func (l *Level) Start() (Cell, bool) {
	if i := bytes.IndexAny(l.letters, tileTable[Player].letters); i >= 0 {
		return l.size.Cell(i), true
	}
	return Cell{}, false
}

// Next returns the cell that a step along d leads to, whatever it holds.
// Only arcade levels have tunnels.
func (l *Level) Next(from Cell, d Dir) (Cell, bool) {
	return l.size.Next(from, d, l.Mode == Arcade)
}

// Quota returns how many crystals must be collected.
func (l *Level) Quota() int {
	if l.RequiredCrystals.Given {
		return l.RequiredCrystals.Value
	}
	return len(l.Find(Crystal))
}

// Fingerprint identifies a level by what decides its play. Its format, title,
// colours and spelling don't count. Stored scores are filed under it, so what
// it gives for a level must never change.
func (l *Level) Fingerprint() string {
	hash := sha256.New()
	fmt.Fprintln(hash, l.Mode, l.size.Width, l.size.Height, l.Quota(), l.PowerTicks.Or(-1))
	if l.Mode == Arcade {
		fmt.Fprintln(hash, l.Tick().Milliseconds(), l.ReleaseTicks.Or(-1), l.ScatterTicks.Or(-1), l.HuntTicks.Or(-1))
	}
	// Keys added after the first release count only if one is set, so that older levels keep their fingerprints.
	later := [...]int{
		l.FruitTicks.Or(0), l.FruitPoints.Or(0), l.TunnelCells.Or(0), l.RushPellets.Or(0),
		l.WaitTicks.Or(0), l.DoorTicks.Or(0), l.CrystalPoints.Or(0),
	}
	if later != [len(later)]int{} {
		fmt.Fprintln(hash, later)
	}
	for _, row := range l.jsonRows() {
		fmt.Fprintln(hash, row)
	}
	for _, ghost := range l.Ghosts {
		fmt.Fprintln(hash, ghost.AI, ghost.Start, ghost.Route)
	}
	return hex.EncodeToString(hash.Sum(nil)[:12])
}
