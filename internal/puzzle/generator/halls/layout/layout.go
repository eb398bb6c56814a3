// Package layout builds all of a board but its boxes and ghosts: the outline, the
// rooms and doors, the vaults, and last the exit, the player and what lies loose.
package layout

import "pacmaze/internal/puzzle/generator/halls/site"

// Layout is the rooms and vaults of one draft.
type Layout struct {
	Stores   []*Store
	LastRoom *LastRoom // Or nil.
	Vaults   []*site.Lane
	Doors    Doors
}

// Doors counts one-way doors. Every kind of room can have one.
type Doors struct {
	Placed int
	Aim    int
	Most   int // It may leave room for one more than the aim.
}

func (d Doors) allowed() bool { return d.Placed < d.Most }

// share returns the i-th of n nearly equal parts of total.
func share(total, n, i int) int { return (total + n - 1 - i) / n }
