package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pacmaze/internal/text"
	"pacmaze/levels"
)

// Use is how a grid uses one symbol.
type Use struct {
	Symbol  symbol
	Meaning Meaning
	Count   int
}

// uses are a grid's symbols, the commonest first.
type uses []Use

func countUses(cells []symbol, legend Legend) (all uses) {
	counts := map[symbol]int{}
	for _, s := range cells {
		counts[s]++
	}
	for s, n := range counts {
		all = append(all, Use{s, legend[s], n})
	}
	slices.SortFunc(all, func(a, b Use) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Symbol, b.Symbol)) })
	return all
}

// of returns the symbols that have a meaning, as a list for a message, and how many cells they fill.
func (all uses) of(meaning Meaning) (list []string, cells int) {
	for _, u := range all {
		if u.Meaning == meaning {
			list = append(list, fmt.Sprintf("%v (%s)", u.Symbol, text.Count(u.Count, "time")))
			cells += u.Count
		}
	}
	return list, cells
}

// misreadWarning says why the symbols, as read, make an unlikely game, and shows the command with which to correct
// them. It returns "" if all is well. A meaning that the user has given is not questioned.
func (o Options) misreadWarning(all uses, area int) string {
	var reasons []string
	note := func(holds bool, reason string) {
		if holds {
			reasons = append(reasons, reason)
		}
	}
	total := func(meaning Meaning) int { _, cells := all.of(meaning); return cells }
	note(total(wall) == 0, "there are no walls")
	note(total(pellet)+total(power) == 0, "there are no pellets")
	note(total(player) == 0 && o.Start == nil, "there is no player (--start X,Y places one)")
	note(total(ghost) > levels.MaxGhosts, fmt.Sprint("too many ghosts, as the most is ", levels.MaxGhosts))
	assumed := slices.DeleteFunc(slices.Clone(all), func(u Use) bool { return o.Legend[u.Symbol] != unknown })
	list, cells := assumed.of(player)
	note(cells > 0 && cells < total(player), "there is a player besides the one that is named: "+text.List(list))
	likely := map[Meaning]int{ghost: 8, ghostDoor: 8, power: 12, player: 2} // The most cells that even a large maze is likely to have.
	for _, meaning := range slices.Sorted(maps.Keys(likely)) {
		list, cells := assumed.of(meaning)
		most := min(likely[meaning], max((area-total(wall))/4, 4))
		note(cells > most, fmt.Sprintf("a great many cells are read as %s: %s", meaning, text.List(list)))
	}
	if len(reasons) == 0 {
		return ""
	}
	return strings.Join(reasons, "; ") + ". If it is misread, correct the meanings in: " + o.fullCommand(all)
}

// fullCommand names every symbol, with its meaning as read, or with NAME if it has none.
func (o Options) fullCommand(all uses) string {
	const longest = 1200 // In bytes, so that the message with the command fits a screen.
	words := slices.Clone(o.Command)
	for i, word := range words {
		// A file's name that starts with a dash would be taken for a flag.
		if len(word) > 1 && word[0] == '-' {
			words[i] = "./" + word
		}
	}
	if o.Start != nil {
		words = append(words, "--start", o.Start.String())
	}
	start := "pacmaze " + text.ShellWords(words...)
	command := start
	for _, u := range all {
		if command += " --as " + text.ShellWords(string(cmp.Or(u.Meaning, "NAME"))+":"+string(u.Symbol)); len(command) > longest {
			return fmt.Sprintf("%s --as NAME:SYMBOL (for each of its %d symbols, which are too many to list)", start, len(all))
		}
	}
	return command
}
