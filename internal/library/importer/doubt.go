package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pacmaze/internal/text"
)

// toComplete stands in a suggested command for a meaning that only the user knows.
const toComplete Meaning = "NAME"

// crowds are the most that a large maze is likely to have.
var crowds = []struct {
	meaning, likelier Meaning
	noun              string
	most              int
}{{ghost, wall, "ghosts", 8}, {ghostDoor, wall, "ghost doors", 8}, {power, wall, "power pellets", 12}, {player, power, "players", 2}}

// advice gathers what is unlikely in a reading, and likelier options. They are only offered, and never gainsay the user.
type advice struct {
	Options
	uses    census
	reasons []string
}

// doubt says why a reading makes no likely game, and ends in a command that tries another. It is empty if all is well.
func (c census) doubt(o Options) string {
	a := advice{Options: o, uses: c}
	a.Legend = Legend{}.with(o.Legend)
	if strange := c.of(unknown); len(strange) > 0 {
		a.suspect("the grid has "+text.Count(len(strange), "unknown symbol"), strange, toComplete)
		if strange[0].count == 1 { // Or whatever is missing may be among them.
			a.doubtWalls()
		}
		for _, u := range strange {
			a.Legend[u.symbol] = toComplete
		}
		return fmt.Sprintf("%s. Put %s for NAME in: %s", strings.Join(a.reasons, "; "), text.Choices(Meanings()), a.commandLine())
	}
	if usual := a.open().of(player); len(usual) > 0 && len(usual) < len(c.of(player)) {
		a.suspect("there is a player besides the one that is named", usual, ghost) // P is often Pinky.
	}
	a.doubtBorder()
	a.doubtWalls()
	a.doubtCrowds()
	if a.lacks(pellet) && a.lacks(power) {
		a.suspect("there are no pellets", a.open().of(floor), pellet)
	}
	a.doubtPlayer()
	if len(a.reasons) == 0 {
		return ""
	}
	return strings.Join(a.reasons, "; ") + ". If that is misread, say what is right, as in: " + a.commandLine()
}

// open returns the symbols of which neither the user nor this advice has spoken.
func (a *advice) open() census {
	return a.uses.where(func(u use) bool { return a.Legend[u.symbol] == unknown })
}

// meaning returns the symbols that would have a meaning, if this advice were taken.
func (a *advice) meaning(meaning Meaning) census {
	return a.uses.where(func(u use) bool { return cmp.Or(a.Legend[u.symbol], u.meaning) == meaning })
}

func (a *advice) lacks(meaning Meaning) bool { return len(a.meaning(meaning)) == 0 }

// suspect names the symbols that may be to blame, and suggests another meaning for the first.
func (a *advice) suspect(reason string, suspects census, likelier Meaning) {
	if len(suspects) > 0 {
		reason += ": " + suspects.String()
		a.Legend[suspects[0].symbol] = likelier
	}
	a.reasons = append(a.reasons, reason)
}

// doubtBorder is for the many games that write 0 for a wall and 1 for a way. A grid with a player may just have a margin.
func (a *advice) doubtBorder() {
	border := a.uses.border().of(floor).where(func(u use) bool { return u.symbol.isNumber() })
	if len(border) == 0 || !a.lacks(player) || a.Legend[border[0].symbol] != unknown {
		return
	}
	for _, u := range a.open().of(wall) {
		a.Legend[u.symbol] = pellet
	}
	a.suspect("the border is open", border, wall)
}

func (a *advice) doubtWalls() {
	if a.lacks(wall) {
		many := a.open().of(power, ghost, ghostDoor, player).where(func(u use) bool { return u.count > 2 })
		suspects := append(many, a.open().of(pellet, floor)...)
		a.suspect("there are no walls", suspects[:min(len(suspects), 1)], wall)
	}
}

func (a *advice) doubtCrowds() {
	room := a.uses.total() - a.uses.of(wall).total()
	for _, crowd := range crowds {
		if suspects := a.open().of(crowd.meaning); suspects.total() > min(crowd.most, max(room/4, 4)) {
			if a.lacks(pellet) && crowd.meaning != ghostDoor {
				crowd.likelier = pellet
			}
			a.suspect("there are a great many "+crowd.noun, suspects, crowd.likelier)
		}
	}
}

func (a *advice) doubtPlayer() {
	if !a.lacks(player) || a.Start != nil {
		return
	}
	lone := a.open().of(floor, power, ghostDoor).where(func(u use) bool { return u.count == 1 && u.symbol != space })
	ways := append(a.meaning(pellet), a.meaning(floor)...)
	if len(lone) == 0 && len(ways) > 0 {
		a.Start = &ways[0].first
	}
	a.suspect("there is no player (--start X,Y places one)", lone, player)
}

var plainWord = text.Pattern(`^[\w./-][\w./:=,@%+-]*$`)

// commandLine spells the options so that a shell finds the same words.
func (o Options) commandLine() string {
	words := []string{"pacmaze"}
	for _, word := range o.Command {
		if len(word) > 1 && word[0] == '-' { // A file, and no flag.
			word = "./" + word
		}
		words = append(words, word)
	}
	for _, s := range slices.Sorted(maps.Keys(o.Legend)) {
		words = append(words, "--as", string(o.Legend[s])+":"+string(s))
	}
	if o.Start != nil {
		words = append(words, "--start", o.Start.String())
	}
	for i, word := range words {
		if !plainWord().MatchString(word) { // fish takes a backslash for an escape inside the quotes too.
			words[i] = "'" + strings.NewReplacer(`'`, `'\''`, `\`, `'\\'`).Replace(word) + "'"
		}
	}
	return strings.Join(words, " ")
}
