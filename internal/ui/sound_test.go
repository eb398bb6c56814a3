package ui_test

import (
	"context"
	"io"
	"testing"

	"pacmaze/internal/testkit/uitest"
	"pacmaze/internal/ui"
)

type blank struct{}

func (blank) Handle(ui.Event) {}
func (blank) Draw(*ui.Canvas) {}

func TestASpeakerThatPanicsEndsOnlyTheSound(t *testing.T) {
	d := uitest.New(t)
	d.Speaker = func(context.Context, io.Reader) error { panic("blown fuse") }
	d.Push(blank{})
	d.SwitchSound()
	d.Settle()
	d.Expect("No sound", "blown fuse")
}
