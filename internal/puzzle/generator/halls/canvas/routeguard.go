package canvas

import (
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/puzzle/pushing"
	"pacmaze/levels"
	"pacmaze/levels/plane"
)

// RouteGuard checks that building does not change the routes that patrols work out from the maze. Such a patrol takes
// the longest circuit near it, so even a wall that is not on its route can change that.
type RouteGuard struct {
	scratch *levels.Level
	routes  [][]levels.Cell // By ghost; nil for one that has no such route.
}

// NewRouteGuard returns nil if no patrol takes its route from the maze.
func NewRouteGuard(level *levels.Level) *RouteGuard {
	guard := RouteGuard{level.Clone(), make([][]levels.Cell, len(level.Ghosts))}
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

// KeepsRoutes reports whether the patrols within range of a change still walk as they did.
func (c *Canvas) KeepsRoutes(changed pushing.Cell) bool {
	const reach = 52 // As far as a route is looked for, plus the size of the largest change.
	if c.Routes == nil {
		return true
	}
	for i, route := range c.Routes.routes {
		if route == nil || route[0].Distance(c.XY(changed)) > reach {
			continue
		}
		for cell := range plane.Span(route[0], route[0]).Grown(reach).Within(plane.Whole(c.Size)).All() {
			c.Routes.scratch.SetLetter(cell, c.Tiles[c.Cell(cell)].Letter())
		}
		if !slices.Equal(route, ghosts.Route(c.Routes.scratch, i)) {
			return false
		}
	}
	return true
}

// KeptBy reports whether the patrols walk as they did in a finished level.
func (g *RouteGuard) KeptBy(level *levels.Level) bool {
	for i := 0; g != nil && i < len(g.routes); i++ {
		if g.routes[i] != nil && !slices.Equal(g.routes[i], ghosts.Route(level, i)) {
			return false
		}
	}
	return true
}
