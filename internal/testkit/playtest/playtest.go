// Package playtest opens a player's profile for the tests of the games' screens.
package playtest

import (
	"sync"
	"testing"

	"pacmaze/internal/profile"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/scores"
)

// homes has the data folder of each profile that NewPlayer has opened in a running test.
var homes sync.Map

// NewPlayer opens a window on a data folder, and waits until it has loaded.
func NewPlayer(t *testing.T, data home.Home) (*uitest.Driver, *profile.Profile) {
	t.Helper()
	d := uitest.New(t)
	player := profile.Open(d.App, data)
	homes.Store(player, data)
	t.Cleanup(func() { homes.Delete(player) })
	d.Settle()
	return d, player
}

// Home returns the data folder that NewPlayer opened a profile on.
func Home(player *profile.Profile) home.Home {
	stored, _ := homes.Load(player)
	data, _ := stored.(home.Home)
	return data
}

// UseName makes a name the one that the player last used.
func UseName(player *profile.Profile, name string) {
	player.Ranked().Rename("", scores.LastUsed{Name: name}, func(error) {})
}
