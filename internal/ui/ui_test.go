package ui_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
)

// probe is a screen that notes what happens to it.
type probe struct {
	text            string
	events          []ui.Event
	refuses, closed bool
}

func (p *probe) Handle(event ui.Event) { p.events = append(p.events, event) }
func (p *probe) Draw(c *ui.Canvas)     { c.Text(0, 0, p.text, ui.Block(ui.Red)) }
func (p *probe) MayQuit() bool         { return !p.refuses }
func (p *probe) Close()                { p.closed = true }

func TestTextNeverCarriesControlCodes(t *testing.T) {
	d := uitest.New(t)
	d.Push(&probe{text: "a\x1b[2J\u009b\u202e\xff日b"})
	d.Expect("a\ufffd[2J\ufffd\ufffd\ufffd日b")
	d.Limits.ASCII = true
	d.Expect("a?[2J?????b")
}

func TestThemes(t *testing.T) {
	d := uitest.New(t)
	d.Push(&probe{text: "x"})
	if row := d.Draw().Row(0); row[0].BG != ui.Red || row[1].BG != ui.Black {
		t.Errorf("classic: %v", row[:2])
	}
	if d.Options.Theme = ui.ColorBlind; d.Draw().Row(0)[0].BG == ui.Red {
		t.Error("the colour-blind safe theme uses pure red")
	}
	if d.Limits.NoColor = true; d.Draw().Row(0)[0].Style != (ui.Style{Reverse: true}) {
		t.Errorf("without colour: %v", d.Draw().Row(0)[0])
	}
}

func TestQuitStopsAtAGuardButShutdownDoesNot(t *testing.T) {
	d, guard, above := uitest.New(t), &probe{refuses: true}, &probe{}
	d.Push(guard)
	d.Push(above)
	if d.Send(ui.Ctrl('c')); !above.closed || guard.closed || !slices.Equal(guard.events, []ui.Event{ui.Returned}) {
		t.Fatalf("guard %+v, above %+v", guard, above)
	}
	if d.Shutdown(); !guard.closed {
		t.Error("the guard was not closed")
	}
}

func TestOnlyOneEnterIsTakenForHabit(t *testing.T) {
	d, screen := uitest.New(t), &probe{}
	d.Push(screen)
	d.IgnoreEnter()
	if d.Send(ui.Enter, ui.Enter); len(screen.events) != 1 {
		t.Errorf("got %v", screen.events)
	}
}

func TestACancelledJobIsNeverDelivered(t *testing.T) {
	d := uitest.New(t)
	cancel := d.Go(func(context.Context) func() { return func() { t.Error("it was delivered") } })
	cancel()
	d.Settle()
}

func TestAJobsPanicReachesTheLoop(t *testing.T) {
	d := uitest.New(t)
	defer func() {
		if fault, _ := recover().(string); !strings.Contains(fault, "boom") {
			t.Errorf("recovered %q", fault)
		}
	}()
	d.Go(func(context.Context) func() { panic("boom") })
	d.Settle()
}

func TestPrompt(t *testing.T) {
	prompt := ui.Prompt{MaxLength: 5}
	for _, event := range []ui.Event{ui.Key('a'), ui.Key('é'), ui.Left, ui.Backspace, ui.Paste("x\ny\x1bzzzz"), ui.End, ui.Ctrl('g')} {
		prompt.Handle(event)
	}
	if prompt.Text() != "x yzé" {
		t.Errorf("got %q", prompt.Text())
	}
}

func TestWrapAndClipCountColumns(t *testing.T) {
	if got := ui.Wrap("one two 日本語日本語", 7); !slices.Equal(got, []string{"one two", "日本語", "日本語"}) {
		t.Errorf("got %q", got)
	}
	if got := ui.Clip("日本語", 5); got != "日本…" {
		t.Errorf("got %q", got)
	}
}

func TestTheNextDayComesOnTimeWhereItHasNoMidnight(t *testing.T) {
	santiago, err := time.LoadLocation("America/Santiago")
	if err != nil {
		t.Fatal(err)
	}
	now := time.Date(2024, time.September, 7, 23, 30, 0, 0, santiago) // At 24:00 the clocks go on to 01:00.
	app := ui.NewApp(ui.Limits{}, func() time.Time { return now })
	if wait := app.NextDay().Sub(now); wait != 30*time.Minute {
		t.Errorf("it comes in %v", wait)
	}
}
