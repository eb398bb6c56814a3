// Package ui is what screens are made of: events, a canvas, widgets, and the App that stacks the screens.
//
// A Screen handles an Event and draws itself on a Canvas. The App gives each event to the top screen, and
// has that screen draw the whole frame again. Screens draw in the classic theme's colours, and the canvas
// translates them for the player's theme and terminal. A screen that moves is a Waker, and names the time of
// its next Timer signal. Slow work goes to App.Go, which brings the result back to the screens' goroutine.
//
// A screen's KeyTable handles its keys, and also gives its key bar and its help. Dialog,
// List and Prompt are the widgets. The package knows no terminal and no real clock: a
// driver supplies both. That is package term in the program, and package uitest in tests.
package ui

import (
	"cmp"
	"context"
	"fmt"
	"time"
)

// Screen fills the window and takes the input while it is on top.
type Screen interface {
	Handle(event Event)
	Draw(c *Canvas)
}

// Waker is a screen that changes with time.
type Waker interface {
	// Wake returns when it next wants a Timer signal, or zero for never.
	Wake() time.Time
}

// Closer is a screen with something to save or stop. Close is called however the screen
// ends, also after a signal or a closed terminal.
type Closer interface{ Close() }

// Guard is a screen that can keep the player from quitting.
type Guard interface {
	// MayQuit is called when the screens above have been closed. If it returns false, this screen stays open.
	MayQuit() bool
}

// The window that every screen fits.
const minWidth, minHeight = 80, 24

// ignoreEnterTime is how long IgnoreEnter stays in force.
const ignoreEnterTime = 3 * time.Second

// stillTime is how long a screen must stay unchanged to count as still.
const stillTime = 500 * time.Millisecond

// App is the stack of screens and what they share. Only its driver's goroutine uses it.
type App struct {
	Options Options
	Limits  Limits
	// ViewOverride is a view that overrules Options.View until the program ends, or empty.
	ViewOverride View
	// ChangeOptions changes the player's options. Code that stores the options replaces this
	// function, and must then update Options itself.
	ChangeOptions func(change func(*Options))
	// Clipboard writes to the system's clipboard, and may block. It is nil where there is none, and in tests.
	Clipboard func(text string) error
	jobs
	audio

	clock            func() time.Time
	stack            []Screen
	canvas           Canvas
	width, height    int
	clicking         bool // A click on a hint's key is in progress, so the screen doesn't get it.
	ignoreEnterUntil time.Time
	notice           string
	noticeEnd        time.Time
	noticeAtKey      string // The notice that was showing when the last key came.

	// Output other than the frame, which waits here until the driver takes it.
	ringing      bool
	copied       string
	exitMessages []string
}

// NewApp returns an app with no screen yet.
func NewApp(limits Limits, clock func() time.Time) *App {
	app := &App{Options: DefaultOptions(), Limits: limits, clock: clock, width: minWidth, height: minHeight}
	app.ChangeOptions = func(change func(*Options)) { change(&app.Options) }
	app.finished = make(chan func())
	app.ctx, app.cancel = context.WithCancel(context.Background())
	return app
}

// Now returns the time.
func (a *App) Now() time.Time { return a.clock() }

// NextDay returns when the local date next changes. The driver draws a frame then, so a
// screen that shows today's date or week needs no timer of its own.
func (a *App) NextDay() time.Time {
	now := a.Now()
	_, offset := now.Zone() // A fixed zone, since a change to summer time can skip midnight.
	return time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, time.FixedZone("", offset))
}

// View returns the view to draw boards in.
func (a *App) View() View { return cmp.Or(a.ViewOverride, a.Options.View) }

// SlowLink switches to the text view because the link can't keep up, and reports whether that is a change.
func (a *App) SlowLink() bool {
	changed := a.View() != TextView
	if changed && a.View() != AutoView {
		a.Notify("The link is too slow for that view, so this is the text view.")
	}
	a.ViewOverride = TextView
	return changed
}

// Push opens a screen over the current one.
func (a *App) Push(screen Screen) {
	a.endSeenNotice()
	a.stack = append(a.stack, screen)
}

// endSeenNotice ends a notice that was already showing at the last key, so that it doesn't cover the next screen's key
// bar. A newer notice stays, because it may be meant for that screen.
func (a *App) endSeenNotice() {
	if a.notice == a.noticeAtKey {
		a.notice, a.noticeEnd = "", time.Time{}
	}
}

// Pop closes the top screen. Closing the last ends the program.
func (a *App) Pop() {
	a.closeTop()
	a.Handle(Returned)
}

// Replace closes the top screen and opens another in its place.
func (a *App) Replace(screen Screen) {
	a.closeTop()
	a.Push(screen)
}

// Quit closes screen after screen, until none is left or a Guard refuses.
func (a *App) Quit() {
	for first := true; a.Running(); first = false {
		if guard, ok := a.top().(Guard); ok && !guard.MayQuit() {
			if !first {
				a.Handle(Returned)
			}
			return
		}
		a.closeTop()
	}
}

// Shutdown closes every screen without asking, and lets the jobs finish.
func (a *App) Shutdown() {
	for a.Running() {
		a.closeTop()
	}
	a.drain()
}

// Running reports whether a screen is open.
func (a *App) Running() bool { return len(a.stack) > 0 }

func (a *App) top() Screen { return a.stack[len(a.stack)-1] }

func (a *App) closeTop() {
	a.endSeenNotice()
	screen := a.top()
	a.stack = a.stack[:len(a.stack)-1]
	if closer, ok := screen.(Closer); ok {
		closer.Close()
	}
}

// IgnoreEnter drops the next key if it is Enter, which vi users type after :q.
func (a *App) IgnoreEnter() { a.ignoreEnterUntil = a.Now().Add(ignoreEnterTime) }

// Resize sets the window's size.
func (a *App) Resize(width, height int) {
	a.width, a.height = width, height
	if a.tooSmall() {
		a.Handle(Hidden)
	}
}

// tooSmall accepts one row less than the minimum, since tmux's status line takes one from an 80x24 window.
func (a *App) tooSmall() bool { return a.width < minWidth || a.height < minHeight-1 }

// Handle gives an event to the top screen.
func (a *App) Handle(event Event) {
	if !a.Running() {
		return
	}
	if mouse, isMouse := event.(Mouse); isMouse && a.click(mouse) {
		return
	}
	ignored := false
	if _, isKey := event.(Key); isKey {
		ignored = event == Enter && a.Now().Before(a.ignoreEnterUntil)
		a.ignoreEnterUntil = time.Time{}
		a.noticeAtKey = a.notice
	}
	_, isSignal := event.(Signal)
	switch {
	case event == Ctrl('c'):
		a.Quit()
	case isSignal || !ignored && !a.tooSmall():
		a.top().Handle(event)
	}
}

// Wake returns when Tick is next due, or zero for never.
func (a *App) Wake() time.Time {
	wake := a.screenWake()
	if a.notice != "" && (wake.IsZero() || a.noticeEnd.Before(wake)) {
		return a.noticeEnd
	}
	return wake
}

func (a *App) screenWake() time.Time {
	if a.Running() {
		if waker, ok := a.top().(Waker); ok {
			return waker.Wake()
		}
	}
	return time.Time{}
}

// Tick ends a notice, and sends the Timer signal, if they are due.
func (a *App) Tick() {
	if !a.Now().Before(a.noticeEnd) {
		a.notice = ""
	}
	if wake := a.screenWake(); !wake.IsZero() && !wake.After(a.Now()) {
		a.Handle(Timer)
	}
}

// Draw returns the current frame, which is valid until the next.
func (a *App) Draw() *Canvas {
	c := &a.canvas
	c.reset(a.width, a.height, a.Options.Theme, a.Limits)
	wake := a.screenWake()
	c.Still = wake.IsZero() || wake.Sub(a.Now()) > stillTime
	switch {
	case a.tooSmall():
		message := fmt.Sprintf("Window too small: needs %dx%d, has %dx%d", minWidth, minHeight, a.width, a.height)
		if len(Wrap(message, c.W)) > c.H {
			message = fmt.Sprintf("%dx%d needed", minWidth, minHeight)
		}
		c.CenteredParagraph(c.Bounds().Center(c.W, len(Wrap(message, c.W))), message, Strong(Yellow))
	case a.Running():
		a.top().Draw(c)
		a.drawNotice(c)
	}
	return c
}

// Bell rings the terminal's bell, if the player wants that.
func (a *App) Bell() { a.ringing = a.Options.Bell }

// TakeBell reports whether the bell is to ring, once.
func (a *App) TakeBell() (ringing bool) {
	ringing, a.ringing = a.ringing, false
	return ringing
}

// TakeCopied returns the text that is to be copied, once.
func (a *App) TakeCopied() (text string) {
	text, a.copied = a.copied, ""
	return text
}

// PrintAtExit queues a message to be printed when the program has left the screen.
func (a *App) PrintAtExit(message string) { a.exitMessages = append(a.exitMessages, message) }

// ExitMessages returns those messages.
func (a *App) ExitMessages() []string { return a.exitMessages }
