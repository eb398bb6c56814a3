package profile

import (
	"context"
	"slices"
	"time"

	"pacmaze/internal/ui"
)

// queue runs jobs in the background one after another, so that what was asked
// for later is also stored later, and its outcome is seen later.
type queue struct {
	app         *ui.App
	undelivered []*job
}

type job struct {
	ended chan struct{}
	then  func() // What its work returned.
}

// add queues work. The function that work returns, if any, is later called on the app's goroutine.
func (q *queue) add(work func() (then func())) *job {
	var before chan struct{}
	if n := len(q.undelivered); n > 0 {
		before = q.undelivered[n-1].ended
	}
	j := &job{ended: make(chan struct{})}
	q.undelivered = append(q.undelivered, j)
	q.app.Go(func(context.Context) func() {
		defer close(j.ended)
		if before != nil {
			<-before
		}
		j.then = work()
		return func() { q.deliver(j) }
	})
	return j
}

// deliver calls the then function of a job that has ended. It first does so for the earlier jobs that are still
// undelivered, because the app may learn of their ends out of order.
func (q *queue) deliver(last *job) {
	for slices.Contains(q.undelivered, last) {
		next := q.undelivered[0]
		q.undelivered = q.undelivered[1:]
		if next.then != nil {
			next.then()
		}
	}
}

// await blocks until a job has ended and delivers it, or gives up at a deadline.
func (q *queue) await(j *job, deadline time.Time) {
	select {
	case <-j.ended:
		q.deliver(j)
	case <-time.After(time.Until(deadline)):
	}
}
