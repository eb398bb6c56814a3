package levels

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pacmaze/internal/text"
)

// AI names a ghost's behaviour. The ghosts package gives the names their meaning.
type AI string

// Patrol is the one AI that the file formats know, since only it has a route.
const Patrol AI = "patrol"

// Ghost is a ghost as a level describes it.
type Ghost struct {
	AI    AI // If empty, the ghost's place in the list chooses its AI.
	Start Cell
	// Route lists a patrol's corners, Start first. Without one, it gets a route from the maze.
	Route   []Cell
	Capital bool // Spelled G rather than g in a .pac grid.

	extras []extra
}

func (g Ghost) equal(other Ghost) bool {
	return g.AI == other.AI && g.Start == other.Start && g.Capital == other.Capital &&
		slices.Equal(g.Route, other.Route) && slices.Equal(g.extras, other.extras)
}

// Walk returns every cell of the route in walking order, each leg without its
// last cell. A leg that is not straight, which Check reports, is left out.
func (g Ghost) Walk() []Cell {
	var walk []Cell
	for i, cell := range g.Route {
		corner := g.Route[(i+1)%len(g.Route)]
		for d := cell.Toward(corner); d != None && cell != corner; cell = cell.Add(d) {
			walk = append(walk, cell)
		}
	}
	if len(walk) == 0 && len(g.Route) > 0 {
		return g.Route[:1:1]
	}
	return walk
}

// unnamedAI is how a file writes an empty AI.
const unnamedAI = "default"

// maxCorners bounds the length of a route's walk.
const maxCorners = 1024

func parseAI(name string) (AI, error) {
	name = strings.ToLower(strings.TrimSpace(name))
	if name == unnamedAI {
		return "", nil
	}
	foreign := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') && r != '-' && r != '_' }
	if strings.ContainsFunc(name, foreign) {
		return "", fmt.Errorf("%s is no name for an AI: write one word, such as chaser", text.Excerpt(name))
	}
	return AI(name), nil
}

// fits returns an error if the ghost or its route is off the board, or it has a route that it can't have.
func (g Ghost) fits(size Size) error {
	if len(g.Route) > 0 && g.AI != Patrol {
		return errors.New("only a patrol has a route: give this ghost one cell, or make it a patrol")
	}
	if len(g.Route) > maxCorners {
		return fmt.Errorf("the route has %d corners: the most is %d", len(g.Route), maxCorners)
	}
	for _, cell := range append([]Cell{g.Start}, g.Route...) {
		if !size.Contains(cell) {
			return fmt.Errorf("cell %v is off the board, which runs from 0,0 to %d,%d", cell, size.Width-1, size.Height-1)
		}
	}
	return nil
}

var errTooManyGhosts = fmt.Errorf("too many ghosts: the most is %d", MaxGhosts)
