package e2e

import (
	"fmt"
	"image"
	"image/draw"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/vt"

	"pacmaze/internal/testkit/graphicstest"
)

// What terminals that show images answer. The link's own attributes, which come first, offer none.
const (
	kittyAnswer = "\x1b_Gi=31;OK\x1b\\\x1b[?62;c"
	sixelAnswer = "\x1b[?63;1;2;4;6c"
	offer       = "press v to play in the pixel view"
)

var cellSize = image.Pt(8, 16)

func userWithPixels(t *testing.T, env ...string) *user {
	t.Helper()
	u := newUser(t, env...)
	u.window.X, u.window.Y = u.window.Cols*uint16(cellSize.X), u.window.Rows*uint16(cellSize.Y)
	return u
}

func (term *terminal) answer(answer string) {
	term.t.Helper()
	term.await("the query", func() bool { return strings.Contains(term.written(), "\x1b[c") })
	term.send(answer)
}

// images returns what a terminal makes of the images in some output.
func (term *terminal) images(output string) *graphicstest.Screen {
	term.t.Helper()
	screen := graphicstest.NewScreen(image.Pt(80, 24), cellSize)
	if err := screen.Feed([]byte(output)); err != nil {
		term.t.Fatal(err)
	}
	return screen
}

// lit counts the pixels that aren't black in some characters.
func lit(screen *graphicstest.Screen, cells image.Rectangle) (count int) {
	part := image.NewGray(image.Rect(cells.Min.X*cellSize.X, cells.Min.Y*cellSize.Y, cells.Max.X*cellSize.X, cells.Max.Y*cellSize.Y))
	draw.Draw(part, part.Rect, screen.Image(), part.Rect.Min, draw.Src)
	for _, grey := range part.Pix {
		count += min(int(grey), 1)
	}
	return count
}

var window = image.Rect(0, 0, 80, 24)

func (term *terminal) expectPicture(since int) {
	term.t.Helper()
	term.await("a picture", func() bool { return lit(term.images(term.written()[since:]), window) > 20_000 })
}

func sentImage(output string) bool {
	return strings.Contains(output, "\x1b_Ga=") || strings.Contains(output, "\x1bP")
}

func TestTheMenuOffersPixelsAndTheChoiceIsKept(t *testing.T) {
	t.Parallel()
	for _, answer := range []string{kittyAnswer, sixelAnswer} {
		u := userWithPixels(t)
		term := u.start()
		term.expect("EXIT PACMAN") // Before any answer.
		term.answer(answer)
		term.expect(offer)
		term.send("t")
		if term.expect("@"); sentImage(term.written()) {
			t.Error("an image before the player chose it")
		}
		term.send("mv")
		term.expect("The pixel view is on")
		term.send("5")
		term.wait()

		term = u.start("play", "tutorial")
		term.answer(answer)
		term.expectPicture(0)
		term.send("v")
		term.expect("@")
	}
}

func TestATerminalThatOffersNoImagesIsSentNone(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		user   *user
		answer string
	}{
		"no answer":       {userWithPixels(t), ""},
		"a VT400":         {userWithPixels(t), "\x1b[?4;6;44c"},
		"tmux":            {userWithPixels(t, "TERM=tmux-256color"), sixelAnswer},
		"Zellij":          {userWithPixels(t, "ZELLIJ=0"), sixelAnswer},
		"overruled":       {userWithPixels(t, "PACMAZE_IMAGES=none"), kittyAnswer},
		"an absurd cell":  {newUser(t), "\x1b[6;20000;10000t" + sixelAnswer},
		"no size of cell": {newUser(t), kittyAnswer},
	} {
		term := c.user.start("play", "tutorial", "--view", "pixels")
		term.expect("@")
		term.send(c.answer + "?")
		term.expect("Rules")
		term.send("xm")
		if term.expect("EXIT PACMAN"); sentImage(term.written()) || strings.Contains(term.screen(), "pixel view") {
			t.Errorf("%s: an image, or the offer", name)
		}
	}
}

func TestTheEnvironmentOverrulesTheProtocol(t *testing.T) {
	t.Parallel()
	for protocol, c := range map[string]struct{ answer, forbidden string }{"sixel": {kittyAnswer, "\x1b_G"}, "kitty": {sixelAnswer, "\x1bP"}} {
		term := userWithPixels(t, "PACMAZE_IMAGES="+protocol, "ZELLIJ=0").start("play", "tutorial", "--view", "pixels")
		term.expectPicture(0)
		term.send(c.answer + "?")
		term.expect("Rules")
		term.send("x" + ctrlC)
		if term.wait(); strings.Contains(term.written(), c.forbidden) {
			t.Errorf("%s: it wrote %q", protocol, c.forbidden)
		}
	}
	term := newUser(t, "PACMAZE_IMAGES=oil").start()
	if term.expect("PACMAZE_IMAGES", "kitty, sixel or none"); term.wait() != 1 {
		t.Error("a wrong name is no failure")
	}
}

func TestACellsSizeIsAskedForOnlyWhereTheKernelHasNone(t *testing.T) {
	t.Parallel()
	const query = "\x1b[16t"
	term := newUser(t).start("play", "tutorial", "--view", "pixels")
	term.answer(fmt.Sprintf("\x1b[6;%d;%dt", cellSize.Y, cellSize.X) + sixelAnswer)
	term.expectPicture(0)
	term.resize(81, 24) // The font may have changed.
	term.await("a second query", func() bool { return strings.Count(term.written(), query) == 2 })

	known := userWithPixels(t).start()
	if known.expect("EXIT PACMAN"); strings.Contains(known.written(), query) {
		t.Error("it asked for a size that it had")
	}
}

func TestAPrintedQueryLeavesNoTraceInMonochrome(t *testing.T) {
	t.Parallel()
	term := userWithPixels(t, "NO_COLOR=1").start()
	term.expect("EXIT PACMAN")
	printing := vt.NewEmulator(80, 24)
	_, _ = printing.WriteString(strings.NewReplacer("\x1b_", "", "\x1b[5n", "", "\x1b[c", "").Replace(term.written()))
	if !strings.Contains(term.written(), "a=q") || strings.Contains(printing.String(), "a=q") {
		t.Errorf("it never asked, or this shows:\n%s", printing)
	}
}

func TestNoImageCoversADialogOrOutlivesTheGame(t *testing.T) {
	t.Parallel()
	u := userWithPixels(t)
	u.link.mute = true // Else a machine that is too busy for 60 frames a second gets the text view.
	term := u.start("play", "level1", "--view", "pixels")
	term.answer(kittyAnswer)
	term.expectPicture(0)
	shown := func() *graphicstest.Screen { return term.images(term.written()) }

	term.send(":")
	term.expect("start again")
	above, _, _ := strings.Cut(term.screen(), "start again")
	at := image.Pt(len([]rune(above[strings.LastIndexByte(above, '\n')+1:])), strings.Count(above, "\n"))
	term.await("a clear dialog", func() bool { return lit(shown(), image.Rect(0, 0, 14, 1).Add(at)) == 0 })

	term.send("\x7f?")
	term.expect("Rules")
	term.await("a clear help", func() bool { return lit(shown(), window) == 0 })
	term.send("x")
	term.expectPicture(0)

	term.send(ctrlZ)
	if term.expect("Press Enter"); shown().Stored() > 0 {
		t.Error("images stay during Ctrl-Z")
	}
	since := len(term.written())
	term.send(enter)
	term.expectPicture(since) // Sent anew, since the terminal has let them go.

	term.resize(40, 10)
	term.await("no images in a small window", func() bool { return shown().Stored() == 0 })
}

func TestASignalTakesTheImagesAway(t *testing.T) {
	t.Parallel()
	term := userWithPixels(t).start("play", "tutorial", "--view", "pixels")
	term.answer(kittyAnswer)
	term.expectPicture(0)
	term.signal(syscall.SIGTERM)
	term.wait()
	term.await("the images to go", func() bool { return term.images(term.written()).Stored() == 0 })
}

func TestAnUnknownViewIsBadUsage(t *testing.T) {
	t.Parallel()
	if _, stderr, status := newUser(t).run("--view", "oil"); status != 2 || !strings.Contains(stderr, "text, sprites, pixels") {
		t.Errorf("status %d: %s", status, stderr)
	}
}
