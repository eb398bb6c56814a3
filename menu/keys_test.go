package menu

import (
	"strings"
	"testing"

	"pacmaze/internal/puzzle/builtin"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/keys"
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

func TestTheTutorialNamesThePlayersKeys(t *testing.T) {
	d, _ := start(t, home.Home(t.TempDir()))
	press(d, "o8mt")
	d.Expect("arrow keys or k h j l")
	for _, in := range builtin.All()[0].Solution {
		if d.ExpectNo("{"); strings.Contains(strings.Join(strings.Fields(d.Text()), " "), "H gives you a hint") {
			return
		}
		press(d, keys.Of(d.App).Name(ui.Action(in.Dir().String())))
	}
	t.Error("the last lesson never named the hint's key")
}
