package puzzle

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/game"
	"pacmaze/internal/play/motion"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/playtest"
	"pacmaze/internal/ui"
	"pacmaze/internal/ui/graphics"
	"pacmaze/levels"
)

var kitty = graphics.Support{Protocol: graphics.Kitty, Cell: image.Pt(8, 16)}

func TestVGoesThroughTheViewsThatCanBeHad(t *testing.T) {
	d := openPuzzle(t, "#####/#p *#/#####")
	for _, want := range []ui.View{ui.SpriteView, ui.TextView} {
		if d.Type("v"); d.Options.View != want {
			t.Fatalf("%s, not %s", d.Options.View, want)
		}
	}
	d.Limits.Images = kitty
	if d.Type("vv"); d.Options.View != ui.PixelView || !d.Draw().HasPicture() {
		t.Errorf("%s", d.Options.View)
	}
}

func TestAPuzzleMoveGlidesAndThenRests(t *testing.T) {
	d := openPuzzle(t, "######/#pm *#/######")
	d.Limits.Images = kitty
	d.ChooseView(ui.PixelView)
	d.Draw()
	d.Type("d")
	first := d.Draw().Picture().Sprites
	d.Wait(motion.GlideTime + time.Second/30)
	if slices.Equal(first, d.Draw().Picture().Sprites) || !d.Wake().IsZero() {
		t.Errorf("it didn't glide, or wakes at %v", d.Wake())
	}
}

func TestAClickFindsItsCellInEveryView(t *testing.T) {
	for _, view := range []ui.View{ui.TextView, ui.SpriteView, ui.PixelView} {
		d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
		p := newPuzzle(d.App, player.Ranked(), puzzleSpec{level: leveltest.Parse(t, oneBox, "mode: puzzle"), searched: true})
		d.Limits.Images = kitty
		d.ChooseView(view)
		d.Push(p)
		// The box, its hole, the crystal and the exit, each by where it lies in the area that the board takes.
		for _, cell := range []levels.Cell{{X: 3, Y: 2}, {X: 4, Y: 4}, {X: 4, Y: 5}, {X: 5, Y: 5}} {
			d.Draw()
			area, size := p.display.Area, p.level.Size()
			d.Send(ui.Mouse{Action: ui.Press, X: area.X + (2*cell.X+1)*area.W/(2*size.Width), Y: area.Y + (2*cell.Y+1)*area.H/(2*size.Height)})
		}
		if p.game.Status != game.Won || d.Draw().HasPicture() != (view == ui.PixelView) {
			t.Errorf("%s: %v at %v", view, p.game.Status, p.game.Player)
		}
	}
}

func TestALargePuzzleCanBeLookedRoundWithoutMoving(t *testing.T) {
	level := levels.New(levels.Size{Width: 200, Height: 200}, levels.Puzzle)
	level.SetTile(levels.Cell{X: 100, Y: 100}, levels.Player)
	level.SetTile(levels.Cell{}, levels.Crystal)
	for _, view := range []ui.View{ui.TextView, ui.SpriteView, ui.PixelView} {
		d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
		p := newPuzzle(d.App, player.Ranked(), puzzleSpec{level: level, searched: true})
		d.Limits.Images = kitty
		d.ChooseView(view)
		d.Push(p)
		d.Expect("look round")
		d.ExpectCursor("@")
		corner := func() levels.Cell {
			cell, _ := p.display.CellAt(p.display.Area.X, p.display.Area.Y)
			return cell
		}
		home := corner()
		d.Send(ui.ShiftLeft, ui.ShiftUp, ui.ShiftUp, ui.Mouse{Action: ui.WheelUp}, ui.PageUp)
		if want := (levels.Cell{X: home.X - 2, Y: home.Y - 6 - p.display.Visible().Height}); corner() != want {
			t.Errorf("%s: the view is at %v, want %v", view, corner(), want)
		}
		d.Send(ui.PageUp)
		d.Expect("MOVES 0")
		d.ExpectNo("@ ")
		if d.Type("a"); corner() != home {
			t.Errorf("%s: a move left the view at %v, not at %v", view, corner(), home)
		}
		d.Wait(time.Second)
		d.ExpectCursor("@")
	}
}

func TestAHintBringsTheViewBack(t *testing.T) {
	level := levels.New(levels.Size{Width: 20, Height: 100}, levels.Puzzle)
	level.SetTile(levels.Cell{X: 5, Y: 5}, levels.Player)
	level.SetTile(levels.Cell{X: 7, Y: 5}, levels.Crystal)
	d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
	d.Push(newPuzzle(d.App, player.Ranked(), puzzleSpec{level: level, searched: true}))
	d.Send(ui.PageDown)
	d.ExpectNo("@")
	d.Type("h")
	d.Settle()
	d.Expect("Hint: fetch", "@")
}

func TestAStoredSolutionIsTheBestKnownAndBeatingItIsSaid(t *testing.T) {
	for stored, want := range map[string]string{"rlrrr": "BEST KNOWN 5", "rl": ""} {
		d, player := playtest.NewPlayer(t, home.Home(t.TempDir()))
		var jobs []ui.Job
		d.Hold = func(job ui.Job) { jobs = append(jobs, job) }
		level := leveltest.Parse(t, "#p  o#", "mode: puzzle", "solution: "+stored)
		p := newPuzzle(d.App, player.Ranked(), puzzleSpec{level: level})
		d.Push(p)
		jobs[0].Start() // The replay. The search for a shorter solution is held back.
		(<-d.Finished())()
		d.Hold = nil
		if p.par() != want {
			t.Errorf("with %s the panel has %q", stored, p.par())
		}
		if d.Type("ddd"); strings.Contains(d.Text(), "beats the best known, 5!") != (want != "") {
			t.Errorf("with %s:\n%s", stored, d.Text())
		}
		jobs[1].Start()
	}
}
