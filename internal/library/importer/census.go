package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/text"
	"pacmaze/levels"
)

// use is how a grid uses a symbol.
type use struct {
	symbol  symbol
	meaning Meaning
	count   int
	onEdge  int // Of the grid.
	first   levels.Cell
}

// census is a grid's symbols, the commonest first.
type census []use

func takeCensus(cells [][]symbol, legend Legend) (c census) {
	index := map[symbol]int{}
	for y, row := range cells {
		for x, s := range row {
			if _, met := index[s]; !met {
				index[s], c = len(c), append(c, use{symbol: s, meaning: legend[s], first: levels.Cell{X: x, Y: y}})
			}
			if c[index[s]].count++; x == 0 || y == 0 || x == len(row)-1 || y == len(cells)-1 {
				c[index[s]].onEdge++
			}
		}
	}
	slices.SortStableFunc(c, func(a, b use) int { return cmp.Compare(b.count, a.count) })
	return c
}

func (c census) where(keep func(use) bool) census {
	return slices.DeleteFunc(slices.Clone(c), func(u use) bool { return !keep(u) })
}

func (c census) of(meanings ...Meaning) census {
	return c.where(func(u use) bool { return slices.Contains(meanings, u.meaning) })
}

func (c census) total() (n int) {
	for _, u := range c {
		n += u.count
	}
	return n
}

// border returns the symbol, if there is one, that most of the grid's edge is made of.
func (c census) border() census {
	edge := 0
	for _, u := range c {
		edge += u.onEdge
	}
	return c.where(func(u use) bool { return 4*u.onEdge > 3*edge })
}

// String lists the symbols for a sentence.
func (c census) String() string {
	var parts []string
	for _, u := range c {
		part := u.symbol.String()
		if u.meaning != unknown {
			part += " is read as " + string(u.meaning)
		}
		parts = append(parts, part+" ("+text.Count(u.count, "time")+")")
	}
	return strings.Join(parts, ", ")
}

// report says how each symbol was read, and how often.
func (c census) report(name, title string) []string {
	if title != "" {
		name += ", with the title " + text.Excerpt(title)
	}
	lines := []string{"read as " + name + ":"}
	for _, u := range c {
		lines = append(lines, fmt.Sprintf("  %-5v  %-10s  %s", u.symbol, u.meaning, text.Count(u.count, "time")))
	}
	return lines
}
