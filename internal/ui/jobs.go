package ui

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"
)

// drainTime bounds how long the program waits at its end for a save to finish.
const drainTime = 5 * time.Second

// jobs runs slow work away from the screens.
type jobs struct {
	// Hold is for tests. If set, it receives each job in place of starting it, so that the
	// test can choose when the job runs and whether its context has expired.
	Hold func(Job)

	ctx      context.Context
	cancel   context.CancelFunc
	finished chan func()
	pending  int
}

// Job is work that has not started.
type Job struct {
	Start  func()
	Expire func() // Ends its context, as a deadline would.
}

// Go runs work on another goroutine. If work returns a function, that is then called on the app's goroutine,
// where it may use the screens. After a call of cancel it is not called, so no screen sees an outdated result.
func (j *jobs) Go(work func(ctx context.Context) (then func())) (cancel func()) {
	ctx, stop := context.WithCancel(j.ctx)
	cancelled := false
	j.pending++
	run := func() {
		var then func()
		defer func() {
			fault, stack := recover(), []byte(nil)
			if fault != nil {
				stack = debug.Stack()
			}
			stop()
			j.finished <- func() {
				j.pending--
				if fault != nil { // Panic on the app's goroutine, whose deferred calls restore the terminal.
					panic(fmt.Sprintf("%v\n\n%s", fault, stack))
				}
				if then != nil && !cancelled {
					then()
				}
			}
		}()
		then = work(ctx)
	}
	if j.Hold != nil {
		j.Hold(Job{func() { go run() }, stop})
	} else {
		go run()
	}
	return func() {
		cancelled = true
		stop()
	}
}

// Post calls then on the app's goroutine, unless the app ends first. It is for goroutines that
// were not started with Go, such as a timer's. The app doesn't wait for those at its end.
func (j *jobs) Post(then func()) {
	select {
	case j.finished <- then:
	case <-j.ctx.Done():
	}
}

// Finished delivers a function for each job that has ended. The driver must call each such function.
func (j *jobs) Finished() <-chan func() { return j.finished }

// Busy reports whether a job has yet to be delivered.
func (j *jobs) Busy() bool { return j.pending > 0 }

// drain cancels the jobs, and delivers those that end within drainTime.
func (j *jobs) drain() {
	j.cancel()
	deadline := time.After(drainTime)
	for j.Busy() {
		select {
		case finish := <-j.finished:
			finish()
		case <-deadline:
			return
		}
	}
}

// waiting is the screen that Await puts on top. It draws the screen beneath, and collects the keys typed meanwhile.
type waiting struct {
	under  Screen
	typed  []Event
	closed bool

	// Only AwaitLong sets these.
	doing   string
	showsAt time.Time
	giveUp  func()
	showing bool
}

// Await freezes the top screen for a short wait, such as the loading of a file. Calling resume ends the wait,
// calls next, and then delivers the keys that were typed meanwhile. It does nothing if the program has been quit.
func (a *App) Await() (resume func(next func())) {
	w := &waiting{under: a.top()}
	a.Push(w)
	return func(next func()) {
		if w.closed {
			return
		}
		for !w.closed { // A background job may have opened a screen above.
			a.Pop()
		}
		next()
		for _, event := range w.typed {
			a.Handle(event)
		}
	}
}

// AwaitLong is Await for work that may take long. If it does, the key bar says what is being done, and Esc calls cancel.
func (a *App) AwaitLong(doing string, cancel func()) (resume func(next func())) {
	const patience = 300 * time.Millisecond
	resume = a.Await()
	w := a.top().(*waiting)
	w.doing = doing
	w.showsAt = a.Now().Add(patience)
	w.giveUp = func() {
		cancel()
		a.Pop()
	}
	return resume
}

func (w *waiting) Wake() time.Time { return w.showsAt }
func (w *waiting) Close()          { w.closed = true }

func (w *waiting) Draw(c *Canvas) {
	if w.under.Draw(c); w.showing {
		c.DropButtons()
		c.KeyBar(Hint{Does: w.doing}, Hint{Esc.Name(), "cancel"})
	}
}

func (w *waiting) Handle(event Event) {
	switch _, isKey := event.(Key); {
	case event == Timer:
		w.showsAt, w.showing = time.Time{}, w.giveUp != nil
	case event == Esc && w.showing:
		w.giveUp()
	case isKey:
		w.typed = append(w.typed, event)
	}
}
