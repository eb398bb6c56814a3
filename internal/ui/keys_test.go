package ui_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
)

// keyed is a screen with a key bar and a dialog.
type keyed struct {
	probe
	keys   ui.KeyTable
	dialog *ui.Dialog
}

func (k *keyed) Handle(event ui.Event) {
	if !k.dialog.Handle(event) && !k.keys.Handle(event) {
		k.probe.Handle(event)
	}
}

func (k *keyed) Draw(c *ui.Canvas) {
	k.keys.Draw(c)
	k.dialog.Draw(c)
}

func TestAClickTypesWhatTheKeyBarSpells(t *testing.T) {
	for _, test := range []struct {
		shown, clicked string
		want           []ui.Key
	}{
		{"Esc", "label", []ui.Key{ui.Esc}},
		{"Ctrl-U", "U", []ui.Key{ui.Ctrl('u')}},
		{",", ",", []ui.Key{','}},
		{":q", "label", []ui.Key{':', 'q', ui.Enter}},
		{"1-5", "5", []ui.Key{'5'}},
		{"1-5", "label", []ui.Key{'1'}},
		{"1, 2", "2", []ui.Key{'2'}},
		{"↑↓", "↑", []ui.Key{ui.Up}},
		{"↑↓", "label", []ui.Key{ui.Down}},
		{"←↑↓→/WASD", "S", []ui.Key{'s'}},
		{"HJKL", "K", []ui.Key{'k'}},
		{"←→ Enter", "Enter", []ui.Key{ui.Enter}},
		{"any key", "any", nil},
	} {
		d, screen := uitest.New(t), &keyed{keys: ui.KeyTable{{Shown: test.shown, Label: "label"}}}
		d.Push(screen)
		d.IgnoreEnter()
		d.Click(test.clicked)
		if test.want == nil && !ui.AnyKey(screen.events[0]) ||
			test.want != nil && !slices.EqualFunc(screen.events, test.want, func(e ui.Event, k ui.Key) bool { return e == k }) {
			t.Errorf("%s of %s gave %v", test.clicked, test.shown, screen.events)
		}
	}
}

func TestOneTableGivesTheKeysTheBarAndTheHelp(t *testing.T) {
	d, done := uitest.New(t), 0
	d.Push(&keyed{keys: d.WithHelp("Title", ui.KeyTable{
		{Key: 'x', Label: "short", Help: "At length.", Do: func() { done++ }}, {Help: "A paragraph."}, d.Back(),
	})})
	d.Expect("x short  Esc back  ? help")
	d.Type("xX")
	if d.Click("short"); done != 3 {
		t.Errorf("done %d times", done)
	}
	d.Click("help")
	d.Expect("x  At length.", "A paragraph.")
	d.Click("any key")
	if d.Type("m"); d.Running() {
		t.Error("m did not go back")
	}
}

func TestANoticeLeavesAScreenAtRestByItself(t *testing.T) {
	d, screen := uitest.New(t), &keyed{keys: ui.KeyTable{{Key: 'x', Label: "short"}}}
	d.Push(screen)
	d.Notify("News")
	if d.ExpectNo("short"); d.Wake() != d.Now().Add(3*time.Second) {
		t.Errorf("it wakes at %v", d.Wake())
	}
	d.Wait(3 * time.Second)
	if d.Expect("short"); !d.Wake().IsZero() || len(screen.events) > 0 {
		t.Errorf("it wakes at %v, and the screen got %v", d.Wake(), screen.events)
	}
}

func TestOnlyYesConfirms(t *testing.T) {
	for typed, want := range map[string]bool{"y": true, "zY": true, "n": false, "\r": false, "\x1b": false} {
		d, yes := uitest.New(t), false
		screen := &keyed{dialog: ui.Confirm("SURE?", "Text.", "do it", func() { yes = true })}
		d.Push(screen)
		d.Expect("SURE?", "Yes, do it")
		if d.Type(typed); yes != want || screen.dialog.IsOpen() || len(screen.events) > 0 {
			t.Errorf("%q: yes is %v, and the screen got %v", typed, yes, screen.events)
		}
	}
}

// boxed is a screen with a dialog over a box.
type boxed struct {
	keyed
	box ui.Rect
}

func (b *boxed) Draw(c *ui.Canvas) {
	c.Box(b.box, "", ui.Blue)
	b.keyed.Draw(c)
}

func TestNoBorderBeneathADialogTouchesItsOwn(t *testing.T) {
	for inset := range 10 {
		d := uitest.New(t)
		d.Push(&boxed{keyed{dialog: ui.Confirm("SURE?", "Text.", "do it", nil)}, ui.Rect{W: 80, H: 23}.Inset(inset, inset)})
		rows := strings.Split(d.Text(), "\n")
		_, top := d.Find("SURE?")
		around := strings.Join(rows[top-1:top+7], "")
		if sides, corners := strings.Count(around, "│"), strings.Count(around, "┌")+strings.Count(around, "┘"); sides != 8 || corners != 2 {
			t.Errorf("a second border:\n%s", d.Text())
		}
	}
}

func TestADialogsPrompt(t *testing.T) {
	d, got := uitest.New(t), ""
	dialog := ui.Ask("NAME", "Which?", "take it", func(typed string) error {
		got = typed
		return errors.New("not that")
	})
	dialog.Prompt.Complete = func(typed string) []string { return []string{typed + "one", typed + "two"} }
	d.Push(&keyed{dialog: dialog})
	line := strings.Repeat("x", 3000)
	for _, test := range []struct {
		events []ui.Event
		want   string
	}{
		{nil, "usual"},
		{[]ui.Event{ui.Key('a')}, "a"},
		{[]ui.Event{ui.Left, ui.Key('a')}, "usuaal"},
		{[]ui.Event{ui.Backspace, ui.Tab, ui.Tab}, "two"},
		{[]ui.Event{ui.Paste(line + "\r\n" + line + "\n")}, line + " " + line},
	} {
		dialog.Prompt.Suggest("usual")
		d.Send(test.events...)
		if d.Click("take it"); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
		d.Expect("not that")
	}
}
