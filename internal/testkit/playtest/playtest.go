// Package playtest seats a player for the tests of the games' screens.
package playtest

import (
	"testing"

	"pacmaze/internal/profile"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/uitest"
)

// NewPlayer opens a window on a data folder, and waits until it has loaded.
func NewPlayer(t *testing.T, data home.Home) (*uitest.Driver, *profile.Profile) {
	t.Helper()
	d := uitest.New(t)
	player := profile.Open(d.App, data)
	d.Settle()
	return d, player
}
