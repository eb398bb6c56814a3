package generator

import (
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/plane"
	"pacmaze/levels"
)

// routeGuard watches the patrols that take their route from the maze. Even a wall
// far from such a route can make another circuit the longest, and send the patrol there.
type routeGuard struct {
	scratch *levels.Level
	routes  [][]levels.Cell // By ghost; nil for the others.
}

// newRouteGuard returns nil if there is nothing to watch.
func newRouteGuard(level *levels.Level) *routeGuard {
	guard := routeGuard{level.Clone(), make([][]levels.Cell, len(level.Ghosts))}
	for i, ghost := range level.Ghosts {
		if len(ghost.Route) == 0 {
			guard.routes[i] = ghosts.Route(level, i)
		}
	}
	if !slices.ContainsFunc(guard.routes, func(route []levels.Cell) bool { return route != nil }) {
		return nil
	}
	return &guard
}

// keepsRoutes reports whether the patrols within range of a change still walk as they did.
func (c *canvas) keepsRoutes(changed spot) bool {
	const reach = 52 // As far as a route is looked for, plus the size of the largest change.
	if c.routes == nil {
		return true
	}
	for i, route := range c.routes.routes {
		if route == nil || route[0].Distance(c.cell(changed)) > reach {
			continue
		}
		for cell := range plane.Span(route[0], route[0]).Grown(reach).Within(plane.Whole(c.size)).All() {
			c.routes.scratch.SetLetter(cell, c.tiles[c.spot(cell)].Letter())
		}
		if !slices.Equal(route, ghosts.Route(c.routes.scratch, i)) {
			return false
		}
	}
	return true
}

// keptBy reports whether the patrols walk as they did in a finished level.
func (g *routeGuard) keptBy(level *levels.Level) bool {
	for i := 0; g != nil && i < len(g.routes); i++ {
		if g.routes[i] != nil && !slices.Equal(g.routes[i], ghosts.Route(level, i)) {
			return false
		}
	}
	return true
}
