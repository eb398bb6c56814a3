package levels

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

func (l *Level) encodePac() []byte {
	var out, keys bytes.Buffer
	for _, key := range Keys() {
		value := l.Get(key)
		switch {
		case key == keyAuthor || key == keyTitle:
			if !fitsOnLine(value) {
				fmt.Fprintf(&keys, "%s: %s\n", key, quote(value))
				value = ""
			}
			fmt.Fprintln(&out, value)
		case !fitsOnLine(value) || strings.HasPrefix(value, `"`):
			fmt.Fprintf(&keys, "%s: %s\n", key, quote(value))
		case value != "" && (key != keyMode || l.Mode != Arcade):
			fmt.Fprintf(&keys, "%s: %s\n", key, value)
		}
	}
	fmt.Fprintf(&out, "%d\n%d\n", l.size.Height, l.size.Width)
	rows := l.pacRows()
	for _, row := range rows {
		fmt.Fprintln(&out, row)
	}
	out.Write(keys.Bytes())
	for _, ghost := range l.ghostsToDescribe(rows) {
		fmt.Fprintf(&out, "%s: %s\n", keyGhost, ghost.pacLine())
	}
	for _, e := range l.lastKeys() {
		key := e.key
		if !fitsOnLine(key) || strings.ContainsAny(key, `:"`) || foldKey(key) == keyGhost {
			key = quote(key)
		}
		fmt.Fprintln(&out, strings.TrimSuffix(key+": "+pacSpelling(e.value), " "))
	}
	return out.Bytes()
}

// pacRows returns the grid's lines, with a g for each ghost that stands on bare floor.
func (l *Level) pacRows() []string {
	grid := l.Clone()
	grid.fitWalls()
	for _, ghost := range l.Ghosts {
		if grid.size.Contains(ghost.Start) && grid.Letter(ghost.Start) == Floor.Letter() {
			grid.SetLetter(ghost.Start, ghost.letter())
		}
	}
	rows := make([]string, 0, l.size.Height)
	for row := range slices.Chunk(grid.letters, l.size.Width) {
		rows = append(rows, string(row))
	}
	return rows
}

func (g Ghost) letter() Letter {
	if g.Capital {
		return 'G'
	}
	return 'g'
}

// ghostsToDescribe returns the ghosts that need a "ghost:" line: those with an AI, with unknown keys or not on bare
// floor. If reading only those lines back would change the ghosts' order, it returns them all.
func (l *Level) ghostsToDescribe(rows []string) []Ghost {
	var reread ghostMerger
	for y, row := range rows {
		for x, r := range row {
			if r == 'g' || r == 'G' {
				reread.all = append(reread.all, Ghost{Start: Cell{x, y}, Capital: r == 'G'})
			}
		}
	}
	for _, ghost := range l.Ghosts {
		if ghost.AI != "" || len(ghost.extras) > 0 || l.Tile(ghost.Start) != Floor {
			if reread.describe(ghost) != nil {
				return l.Ghosts
			}
		}
	}
	if slices.EqualFunc(reread.merged(), l.Ghosts, Ghost.equal) {
		return reread.described
	}
	return l.Ghosts
}

func (g Ghost) pacLine() string {
	words := []string{string(g.AI), g.Start.String()}
	switch {
	case g.AI == "":
		words[0] = unnamedAI
	case g.AI == Patrol && len(g.Route) == 0:
		words = append(words, autoRoute)
	}
	for _, corner := range g.Route[min(1, len(g.Route)):] {
		words = append(words, corner.String())
	}
	if len(g.extras) > 0 {
		words = append(words, "{"+strings.Join(jsonMembers(g.extras), ", ")+"}")
	}
	return strings.Join(words, " ")
}
