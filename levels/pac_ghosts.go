package levels

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/text"
)

// autoRoute after a patrol's only cell tells it from a sentry.
const autoRoute = "auto"

// parseGhostLine reads "AI x,y [x,y ...] [auto] [{unknown keys}]".
func parseGhostLine(line string) (Ghost, error) {
	var ghost Ghost
	var err error
	if i := strings.IndexByte(line, '{'); i >= 0 {
		if ghost.extras, err = parseGhostExtras(line[i:]); err != nil {
			return ghost, err
		}
		line = line[:i]
	}
	words := strings.Fields(strings.ReplaceAll(strings.Join(strings.Fields(line), " "), ", ", ","))
	auto := len(words) == 3 && strings.EqualFold(words[2], autoRoute)
	if auto {
		words = words[:2]
	}
	if len(words) < 2 {
		return ghost, errors.New(`a ghost needs an AI and a cell, as in "ghost: chaser 1,3"`)
	}
	if ghost.AI, err = parseAI(words[0]); err != nil {
		return ghost, err
	}
	var cells []Cell
	for _, word := range words[1:] {
		column, row, _ := strings.Cut(word, ",")
		x, okX := wholeNumber(column)
		y, okY := wholeNumber(row)
		if !okX || !okY {
			return ghost, fmt.Errorf("%s is not a cell: write column,row, as in 7,3", text.Excerpt(word))
		}
		cells = append(cells, Cell{x, y})
	}
	ghost.Start = cells[0]
	if len(cells) > 1 || ghost.AI == Patrol && !auto {
		ghost.Route = cells
	}
	return ghost, nil
}

// ghostMerger joins a grid's g letters with the "ghost:" lines. The ghosts that
// have a line take the order of their lines; the others keep their places.
type ghostMerger struct {
	all       []Ghost
	described []Ghost
	places    []int
}

func (m *ghostMerger) describe(ghost Ghost) error {
	place := slices.IndexFunc(m.all, func(g Ghost) bool { return g.Start == ghost.Start })
	if place < 0 || slices.Contains(m.places, place) {
		if len(m.all) == MaxGhosts {
			return errTooManyGhosts
		}
		place, m.all = len(m.all), append(m.all, ghost)
	}
	ghost.Capital = m.all[place].Capital
	m.described, m.places = append(m.described, ghost), append(m.places, place)
	return nil
}

func (m *ghostMerger) merged() []Ghost {
	slices.Sort(m.places)
	for i, place := range m.places {
		m.all[place] = m.described[i]
	}
	return m.all
}
