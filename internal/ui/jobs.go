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
	// Hold, if set, gets each job before it starts, so that a test can choose when it runs and whether it has time.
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

// Go runs work in the background. The function that work returns, if any, then
// runs on the app's goroutine, where it may touch screens. Once cancel has been
// called it is dropped, so a stale answer is never seen.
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
				if fault != nil { // Raised here, it passes the code that restores the terminal.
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

// Post has then run on the app's goroutine, unless the app ends first. It is for
// another goroutine, such as a timer's, that is no job and that nobody waits for.
func (j *jobs) Post(then func()) {
	select {
	case j.finished <- then:
	case <-j.ctx.Done():
	}
}

// Finished delivers the ends of jobs. The driver must call each.
func (j *jobs) Finished() <-chan func() { return j.finished }

// Busy reports whether a job has yet to be delivered.
func (j *jobs) Busy() bool { return j.pending > 0 }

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

// waiting stands over a screen, and keeps what is typed for the screen that comes next.
type waiting struct {
	under  Screen
	typed  []Event
	closed bool
}

// Await holds the top screen still for the moment that a file takes to load. Resume ends
// that, and goes on with next and the keys typed meanwhile, unless the program has been quit.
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

func (w *waiting) Draw(c *Canvas) { w.under.Draw(c) }
func (w *waiting) Close()         { w.closed = true }

func (w *waiting) Handle(event Event) {
	if _, isKey := event.(Key); isKey {
		w.typed = append(w.typed, event)
	}
}
