package profile

import (
	"context"
	"sync"
	"time"

	"pacmaze/internal/ui"
)

// queue runs jobs in the background one after another, so that what was asked
// for later is also stored later.
type queue struct {
	app  *ui.App
	last chan struct{} // Closed when the latest job has ended.
}

// add queues work. What it returns then runs on the app's goroutine.
func (q *queue) add(work func() (then func())) {
	before, ended := q.last, make(chan struct{})
	q.last = ended
	q.app.Go(func(context.Context) func() {
		defer close(ended)
		if before != nil {
			<-before
		}
		return work()
	})
}

// addAwaited is add, but if the work ends by a deadline, so has what follows it when addAwaited returns.
func (q *queue) addAwaited(deadline time.Time, work func() (then func())) {
	early := make(chan func(), 1)
	q.add(func() func() {
		then := sync.OnceFunc(work())
		early <- then
		return then
	})
	select {
	case then := <-early:
		then()
	case <-time.After(time.Until(deadline)):
	}
}
