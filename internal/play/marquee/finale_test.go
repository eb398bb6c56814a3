package marquee

import (
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
)

func TestTheFinaleOutlastsAHeldKeyAndEndsByItself(t *testing.T) {
	for _, limits := range []ui.Limits{{}, {ASCII: true, NoColor: true}} {
		d := uitest.New(t)
		d.Limits = limits
		d.Push(Finale(d.App))
		for range finaleTime/time.Second - 1 {
			d.Send(ui.Left, ui.Key('a'))
			d.Wait(time.Second)
			d.ExpectNo("??") // ASCII has no stand-in for a half block.
		}
		d.Expect("ENDLESS")
		if d.Wait(2 * time.Second); d.Running() {
			t.Error("it goes on")
		}
	}
}

func TestEveryGameWithAScreenBeforeItsRunHasItsLargeLetters(t *testing.T) {
	for _, g := range variant.BuiltIn() {
		for _, letter := range strings.ToUpper(g.Title) {
			if g.Kind != variant.NormalKind && font[letter] == "" {
				t.Errorf("the font lacks the %c of %s", letter, g.Title)
			}
		}
	}
}
