// Package uitest drives screens with no terminal and a clock that moves only when told to.
package uitest

import (
	"strings"
	"testing"
	"time"

	"pacmaze/internal/ui"
)

// Driver stands in for the terminal and its event loop.
type Driver struct {
	*ui.App

	t   testing.TB
	now time.Time
}

// New returns a driver with an 80x24 window and no screen yet.
func New(tb testing.TB) *Driver {
	tb.Helper()
	d := &Driver{t: tb, now: time.Date(2030, time.March, 14, 12, 0, 0, 0, time.UTC)}
	d.App = ui.NewApp(ui.Limits{}, func() time.Time { return d.now })
	tb.Cleanup(d.Shutdown)
	return d
}

// Send delivers events, and draws after each as the real loop would.
func (d *Driver) Send(events ...ui.Event) {
	for _, event := range events {
		d.Draw()
		d.Handle(event)
	}
	d.Draw()
}

// Type sends each character as a key. A \r is Enter.
func (d *Driver) Type(keys string) {
	for _, r := range keys {
		d.Send(ui.Key(r))
	}
}

// Wait moves the clock on, and wakes the screens when they ask for it.
func (d *Driver) Wait(span time.Duration) {
	end := d.now.Add(span)
	for wake := d.Wake(); !wake.IsZero() && !wake.After(end); wake = d.Wake() {
		if wake.After(d.now) {
			d.now = wake
		}
		d.Draw()
		d.Tick()
	}
	d.now = end
	d.Draw()
}

// Stall moves the clock on without waking anyone, as a blocked terminal does.
func (d *Driver) Stall(span time.Duration) { d.now = d.now.Add(span) }

// Settle waits until all background jobs have been delivered.
func (d *Driver) Settle() {
	for d.Busy() {
		(<-d.Finished())()
	}
}

// Text returns the screen's characters, row by row.
func (d *Driver) Text() string {
	canvas := d.Draw()
	var screen strings.Builder
	for y := range canvas.H {
		for _, glyph := range canvas.Row(y) {
			if glyph.Rune != 0 {
				screen.WriteRune(glyph.Rune)
			}
		}
		screen.WriteByte('\n')
	}
	return screen.String()
}

// Expect fails the test unless the screen shows all the given texts.
func (d *Driver) Expect(texts ...string) {
	d.t.Helper()
	screen := d.Text()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			d.t.Fatalf("the screen lacks %q:\n%s", text, screen)
		}
	}
}

// ExpectNo fails the test if the screen shows the text.
func (d *Driver) ExpectNo(text string) {
	d.t.Helper()
	if screen := d.Text(); strings.Contains(screen, text) {
		d.t.Fatalf("the screen shows %q:\n%s", text, screen)
	}
}

// Find returns the column and row at which the screen first shows a text.
func (d *Driver) Find(text string) (x, y int) {
	d.t.Helper()
	d.Expect(text)
	before, _, _ := strings.Cut(d.Text(), text)
	return ui.Width(before[strings.LastIndexByte(before, '\n')+1:]), strings.Count(before, "\n")
}

// ExpectCursor fails the test unless the terminal's cursor rests at the start of a text.
func (d *Driver) ExpectCursor(text string) {
	d.t.Helper()
	at, ok := d.Draw().Cursor()
	row := []rune(strings.Split(d.Text(), "\n")[at.Y])
	if !ok || !strings.HasPrefix(string(row[at.X:]), text) {
		d.t.Fatalf("the cursor (set: %v) is at %v, not on %q:\n%s", ok, at, text, d.Text())
	}
}

// Click presses and releases the mouse on a text.
func (d *Driver) Click(text string) {
	d.t.Helper()
	x, y := d.Find(text)
	d.Send(ui.Mouse{Action: ui.Press, X: x, Y: y}, ui.Mouse{Action: ui.Release, X: x, Y: y})
}
