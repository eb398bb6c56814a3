package profile

import (
	"slices"
	"testing"

	"pacmaze/internal/testkit/uitest"
)

func TestOutcomesAreSeenInTheOrderOfTheirJobs(t *testing.T) {
	d := uitest.New(t)
	q := queue{app: d.App}
	var seen []int
	var arrivals []func()
	for n := range 3 {
		q.add(func() func() { return func() { seen = append(seen, n) } })
		arrivals = append(arrivals, <-d.Finished())
	}
	for _, arrive := range slices.Backward(arrivals) {
		arrive()
	}
	if !slices.Equal(seen, []int{0, 1, 2}) {
		t.Error(seen)
	}
}
