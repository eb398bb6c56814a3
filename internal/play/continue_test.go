package play

import (
	"os"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game/variant"
	"pacmaze/internal/library"
	"pacmaze/internal/library/pack"
	"pacmaze/internal/play/puzzle"
	"pacmaze/internal/puzzle/generator"
	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/record/saves"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// goOn opens the latest saved game in a new window.
func goOn(t *testing.T, data home.Home) *uitest.Driver {
	t.Helper()
	d, player := playtest.NewPlayer(t, data)
	player.Saves.Resume(player.Saves.List[0], func(saved saves.Resumed, err error) {
		if err != nil {
			t.Fatal(err)
		}
		d.Push(Continue(d.App, player, saved))
	})
	d.Settle()
	return d
}

func TestAContinuedPuzzleLeadsOnThroughItsPack(t *testing.T) {
	t.Chdir(t.TempDir())
	hops := pack.Pack{Title: "Hops", Levels: []*levels.Level{leveltest.Parse(t, "p   o", "mode: puzzle"), leveltest.Parse(t, "p o", "mode: puzzle")}}
	data, err := hops.Marshal()
	if err != nil || os.WriteFile("hops.pack", data, 0o600) != nil {
		t.Fatal(err)
	}
	content, _ := library.Location{Path: "hops.pack"}.Read()
	from := content.Source()
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	d.Push(Start(d.App, player, from, 0))
	d.Type("dm")
	d.Settle()

	t.Chdir(t.TempDir())
	d = goOn(t, playtest.Home(player))
	d.Type("dm") // It is saved once more.
	d.Settle()
	d = goOn(t, playtest.Home(player))
	d.Type("ddc")
	d.Expect("Map 2 of 2")
	d.Type("dm")
	if d.Settle(); os.Remove(from.File) != nil {
		t.Fatal("the pack stays")
	}
	d = goOn(t, playtest.Home(player))
	if d.Type("dc"); d.Running() {
		t.Errorf("without its pack it leads to:\n%s", d.Text())
	}
}

func TestAContinuedGeneratedPuzzleLeadsOnToAnother(t *testing.T) {
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	g := puzzle.Generated{Style: spec.Tight, Difficulty: spec.Easy, Seed: 1}
	made, err := generator.Generate(t.Context(), levels.Size{}, spec.Options{Style: g.Style, Difficulty: g.Difficulty, Seed: g.Seed})
	if err != nil {
		t.Fatal(err)
	}
	moves := strings.NewReplacer("u", "w", "l", "a", "d", "s", "r", "d").Replace(made.Solution.String())
	d.Push(puzzle.Generate(d.App, player, g))
	d.Settle()
	d.Type(moves[:1] + "m")
	d.Settle()
	d = goOn(t, playtest.Home(player))
	d.Type(moves[1:])
	d.Send(ui.Enter)
	d.Expect("Building the puzzle")
}

func TestAGameWhoseScoreCannotBeStoredStaysSaved(t *testing.T) {
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	d.Push(Start(d.App, player, variant.Single(leveltest.Parse(t, "#pss#")), 0))
	d.Type("d")
	d.Wait(1600 * time.Millisecond) // READY, and one step.
	d.Pop()
	d.Settle()
	if os.Mkdir(playtest.Home(player).Database(), 0o700) != nil || os.WriteFile(playtest.Home(player).Database()+".waiting", nil, 0o600) != nil {
		t.Fatal("the database can still be written")
	}
	d = goOn(t, playtest.Home(player))
	d.Type(" ")
	d.Wait(5 * time.Second)
	d.Settle()
	d.Expect("YOU WIN", "Could not save the score")
	goOn(t, playtest.Home(player)).Expect("PAUSED", "SCORE 10")
}

func TestALifeThatIsLostIsSavedAtOnce(t *testing.T) {
	for maze, keys := range map[string]string{"#spss   g#": "", "#spss#": ":r"} {
		d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
		d.Push(Start(d.App, player, variant.Single(leveltest.Parse(t, maze)), 0))
		d.Type("d")
		d.Wait(2 * time.Second)
		d.Type(keys)
		d.Wait(2 * time.Second) // On the fake clock, which the slot's timer doesn't follow.
		d.Settle()
		goOn(t, playtest.Home(player)).Expect("LIVES 2")
	}
}

func TestAContinuedPuzzleThatIsLostSaysSoUnlessItWasRetried(t *testing.T) {
	for keys, lost := range map[string]bool{"dddm": true, "dddrm": false} {
		d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
		d.Push(Start(d.App, player, variant.Single(leveltest.Parse(t, "#*p> >  #", "mode: puzzle")), 0))
		d.Type(keys)
		d.Settle()
		if screen := goOn(t, playtest.Home(player)).Text(); strings.Contains(screen, "no longer be won") != lost {
			t.Errorf("after %s:\n%s", keys, screen)
		}
	}
}
