package importer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"pacmaze/internal/puzzle/lists"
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
var Meanings = []Meaning{wall, floor, pellet, power, fruit, player, ghost, ghostDoor}

var tiles = map[Meaning]levels.Tile{
	wall: levels.Wall, floor: levels.Floor, pellet: levels.Pellet, power: levels.PowerPellet,
	fruit: levels.Fruit, player: levels.Player, ghost: levels.Floor, ghostDoor: levels.GhostDoor,
}

// symbol is what a file has for one cell: a character, a number or a word. An empty cell is a space.
type symbol string

const space symbol = " "

// toSymbol gives each number one spelling, so that 1, 01 and 1.0e+00 are one symbol.
func toSymbol(written string) symbol {
	written = strings.TrimSpace(written)
	if len(written) > 1 && (strings.ContainsAny(written, ".+") || symbol(written).isNumber()) {
		if n, err := strconv.ParseFloat(written, 64); err == nil && n == float64(int(n)) {
			return symbol(strconv.Itoa(int(n)))
		}
	}
	return cmp.Or(symbol(written), space)
}

func (s symbol) isNumber() bool {
	_, err := strconv.Atoi(string(s))
	return err == nil
}

func (s symbol) isBlank() bool { return strings.TrimSpace(string(s)) == "" }
func (s symbol) isWord() bool  { return utf8.RuneCountInString(string(s)) > 1 && !s.isNumber() }

// isValid reports whether a message can show the symbol, and a command name it.
func (s symbol) isValid() bool {
	const mostBytes = 32
	return len(s) <= mostBytes && text.Line(string(s)) == string(s) && !strings.ContainsRune(string(s), utf8.RuneError)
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
	case !slices.Contains(Meanings, meaning):
		return fmt.Errorf("write NAME:SYMBOL, and for NAME one of %s", text.Choices(Meanings))
	case written == "" || !symbol(written).isValid():
		return errors.New("write NAME:SYMBOL, and for SYMBOL a character, a number or a word, as in wall:=")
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

// count counts a row's symbols that have a meaning. It skips blanks.
func (l Legend) count(row []symbol, meaning Meaning) int {
	return lists.Count(row, func(s symbol) bool { return l[s] == meaning && !s.isBlank() })
}

func distinct(symbols []symbol) []symbol {
	return slices.Compact(slices.Sorted(slices.Values(symbols)))
}

// legendOf makes a legend from each meaning's characters. A space is floor.
func legendOf(characters map[Meaning]string) Legend {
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
	teams [][2]string // The starts of each team, in layouts for two teams, which have no symbol for a player.
}

var (
	typed = &dialect{
		"a typed maze",
		legendOf(map[Meaning]string{wall: "#", pellet: ".", power: "oOX", player: "Pp", ghost: "Gg", ghostDoor: "-="}),
		[][2]string{{"ab", "xy"}, {"02", "13"}}, // Pelita's, and its older ones.
	}
	berkeley = &dialect{
		"a Berkeley layout",
		legendOf(map[Meaning]string{wall: "%", pellet: ".", power: "oO", player: "Pp", ghost: "Gg1234"}),
		[][2]string{{"1357", "2468"}},
	}
	numbers = &dialect{ // As pacman4console has them.
		"a grid of numbers",
		legendOf(map[Meaning]string{floor: "0", wall: "1", pellet: "2", power: "3", ghostDoor: "4", ghost: "5678", player: "9"}),
		nil,
	}
)
