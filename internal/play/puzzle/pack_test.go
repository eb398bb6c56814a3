package puzzle

import (
	"fmt"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/profile"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

func TestAPackOfPuzzlesGoesOnWhereItWasLeft(t *testing.T) {
	var maps []*levels.Level
	for i := range 20 {
		maps = append(maps, leveltest.Parse(t, "po"+strings.Repeat("#", i), "mode: puzzle", fmt.Sprint("title: Hop ", i+1), fmt.Sprint("caption: Nudge ", i+1)))
	}
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	d.Push(Start(d.App, player, variant.Pack("Hops", maps), 0))
	d.Expect("Map 1 of 20", "Nudge 1")
	d.Type("dcdc")
	d.Push(Start(d.App, player, variant.Pack("Hops", maps), 0))
	d.Expect("Map 3 of 20", "Nudge 3")
	d.Push(InPack(d.App, player, variant.Pack("Hops", maps), 19))
	d.Type("dc")
	d.Expect("Hops", "solved 3 of the 20", " 1  Hop 1", "3 moves")
	d.ExpectNo("Hop 20")
	d.Send(ui.PageDown)
	d.Expect("20  Hop 20")
	d.Settle()
}

func TestAPackOfPuzzlesWaitsForScoresThatAreSlowToLoad(t *testing.T) {
	data := home.Home(t.TempDir())
	hops := variant.Pack("Hops", []*levels.Level{leveltest.Parse(t, "po", "mode: puzzle"), leveltest.Parse(t, "op", "mode: puzzle")})
	d, player := playtest.NewPlayer(t, data)
	d.Push(Start(d.App, player, hops, 0))
	d.Type("d")
	d.Settle()

	locked, err := bolt.Open(data.Database(), 0o600, nil)
	if err != nil {
		t.Fatal(err)
	}
	d = uitest.New(t)
	player = profile.Open(d.App, data)
	_ = locked.Close()
	d.Push(Start(d.App, player, hops, 0))
	d.Expect("Map 2 of 2")
	d.Settle()
}
