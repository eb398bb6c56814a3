package ui_test

import (
	"errors"
	"strings"
	"testing"

	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
)

func TestOnlyAClipboardThatWorkedIsSaidToHaveTheText(t *testing.T) {
	d, got := uitest.New(t), ""
	d.Push(&probe{text: "beneath"})
	d.Clipboard = func(text string) error {
		got = text
		return nil
	}
	d.Copy("code", "abc123")
	d.Settle()
	d.Expect("beneath", "The code is copied.")
	if got != "abc123" {
		t.Errorf("the clipboard has %q", got)
	}

	d = uitest.New(t)
	d.Push(&probe{text: "beneath"})
	d.Clipboard = func(string) error { return errors.New("no display") }
	d.Copy("code", "abc123")
	d.Settle()
	d.ExpectNo("copied")
	d.ExpectCursor("abc123")
	d.Send(ui.Esc)
	d.Expect("beneath")
}

func TestATextTooLongForTheWindowIsShownInParts(t *testing.T) {
	d, long := uitest.New(t), strings.Repeat("0123456789abc", 300)
	d.Push(&probe{})
	d.Copy("code", long)
	var joined strings.Builder
	for range 3 {
		row, part := d.Draw().Selectable()
		if rows := strings.Split(d.Text(), "\n")[row:]; !strings.HasPrefix(strings.Join(rows, ""), part+" ") {
			t.Fatalf("the part is not drawn whole:\n%s", d.Text())
		}
		joined.WriteString(part)
		d.Send(ui.Space)
	}
	if d.Expect("part 1 of 3"); joined.String() != long {
		t.Errorf("the parts make %q", joined.String())
	}
}
