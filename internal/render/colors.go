package render

import (
	"slices"

	"pacmaze/ghosts"
	"pacmaze/internal/ui"
)

// byColor is the ghosts that their colours tell apart, in every theme. Eyes that
// lack red or green have room for no more, so any others wear their letters.
var byColor = ghosts.Kinds()[:6]

// lettered reports whether it takes a ghost's letter to tell its kind.
func (g Ghost) lettered(c *ui.Canvas) bool {
	return c.ASCII || c.FewColors || !slices.ContainsFunc(byColor, func(kind ghosts.Kind) bool { return kind.Name == g.Kind.Name })
}

func (g Ghost) color(puzzle bool) ui.Color {
	switch {
	case g.Mood == Edible:
		return ui.Green
	case g.Mood == Recovering || g.Mood == Eaten:
		return ui.White
	case puzzle:
		return ui.Red
	}
	return ui.Color(g.Kind.Color)
}

// capped reports whether a ghost wears its own colour as a cap, since in a puzzle they are all red.
func (g Ghost) capped(puzzle bool) bool { return g.color(puzzle) != g.color(false) }
