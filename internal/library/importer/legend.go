package importer

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"pacmaze/internal/text"
	"pacmaze/levels"
)

// Meaning is what a symbol stands for. Users write these names.
type Meaning string

const (
	unknown   Meaning = ""
	wall      Meaning = "wall"
	floor     Meaning = "floor"
	pellet    Meaning = "pellet"
	power     Meaning = "power"
	fruit     Meaning = "fruit"
	player    Meaning = "player"
	ghost     Meaning = "ghost"
	ghostDoor Meaning = "ghost-door"
)

// Meanings lists those that a symbol can be given.
func Meanings() []Meaning {
	return []Meaning{wall, floor, pellet, power, fruit, player, ghost, ghostDoor}
}

var tiles = map[Meaning]levels.Tile{
	wall: levels.Wall, floor: levels.Floor, pellet: levels.Pellet, power: levels.PowerPellet,
	fruit: levels.Fruit, player: levels.Player, ghost: levels.Floor, ghostDoor: levels.GhostDoor,
}

// symbol is what a file has for one cell: a character, or a number with no zeros before it.
type symbol string

const space symbol = " "

func toSymbol(written string) symbol {
	if n, err := strconv.Atoi(written); err == nil {
		return symbol(strconv.Itoa(n))
	}
	return symbol(written)
}

func (s symbol) isNumber() bool {
	_, err := strconv.Atoi(string(s))
	return err == nil
}

func (s symbol) isBlank() bool { return strings.TrimSpace(string(s)) == "" }

// isValid reports whether a message can show the symbol, and a command name it.
func (s symbol) isValid() bool {
	r, size := utf8.DecodeRuneInString(string(s))
	return size == len(s) && text.Safe(r) && r != utf8.RuneError || s.isNumber()
}

func (s symbol) String() string {
	if s == space {
		return "space"
	}
	return "'" + string(s) + "'"
}

// Legend says what symbols mean.
type Legend map[symbol]Meaning

// Add takes an entry, written as NAME:SYMBOL.
func (l Legend) Add(entry string) error {
	name, written, _ := strings.Cut(entry, ":")
	meaning, s := Meaning(strings.ToLower(name)), toSymbol(written)
	switch {
	case !slices.Contains(Meanings(), meaning):
		return fmt.Errorf("write NAME:SYMBOL, and for NAME one of %s", text.Choices(Meanings()))
	case !s.isValid():
		return errors.New("write NAME:SYMBOL, and for SYMBOL one character or a number, as in wall:=")
	case l[s] != unknown && l[s] != meaning:
		return fmt.Errorf("%v is named %s already", s, l[s])
	}
	l[s] = meaning
	return nil
}

// with returns a legend in which another overrules this one.
func (l Legend) with(other Legend) Legend {
	both := maps.Clone(l)
	maps.Copy(both, other)
	return both
}

// count counts a row's symbols that have a meaning. Blanks have none, and aren't unknown either.
func (l Legend) count(row []symbol, meaning Meaning) int {
	return count(row, func(s symbol) bool { return l[s] == meaning && !s.isBlank() })
}

func count(row []symbol, which func(symbol) bool) (n int) {
	for _, s := range row {
		if which(s) {
			n++
		}
	}
	return n
}

// spelled makes a legend from each meaning's characters.
func spelled(characters map[Meaning]string) Legend {
	legend := Legend{space: floor}
	for meaning, all := range characters {
		for _, character := range all {
			legend[symbol(character)] = meaning
		}
	}
	return legend
}

// dialect is a built-in legend.
type dialect struct {
	name  string
	usual Legend
	teams []teams
}

// teams are the starts in a layout for two teams, which has no symbol for a player.
type teams struct{ ours, theirs string }

var (
	typed = &dialect{
		"a typed maze",
		spelled(map[Meaning]string{wall: "#", pellet: ".", power: "oOX", player: "Pp", ghost: "Gg", ghostDoor: "-="}),
		[]teams{{"ab", "xy"}, {"02", "13"}}, // Pelita's, and its older ones.
	}
	berkeley = &dialect{
		"a Berkeley layout",
		spelled(map[Meaning]string{wall: "%", pellet: ".", power: "oO", player: "Pp", ghost: "Gg1234"}),
		[]teams{{"1357", "2468"}},
	}
	numbers = &dialect{
		"a grid of numbers", // As pacman4console has them.
		spelled(map[Meaning]string{floor: "0", wall: "1", pellet: "2", power: "3", ghostDoor: "4", ghost: "5678", player: "9"}),
		nil,
	}
)
