package menu

import (
	"testing"

	"pacmaze/internal/home"
	"pacmaze/internal/keys"
	"pacmaze/internal/ui"
)

func TestLookingThroughThePresetsKeepsThePlayersOwnKeys(t *testing.T) {
	d, _ := start(t, home.Home(t.TempDir()))
	press(d, "o9\ri")
	d.Send(ui.Esc, ui.Up)
	for _, want := range []string{"WASD", "vi", "ZQSD", "your own"} {
		d.Send(ui.Right)
		d.Expect("Key preset              " + want)
	}
	if d.Settle(); keys.Of(d.App).Name(keys.Up) != "i" {
		t.Errorf("up is on %s", keys.Of(d.App).Name(keys.Up))
	}
}
