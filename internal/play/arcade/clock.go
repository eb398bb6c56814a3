package arcade

import "time"

// clock is game time: it stands still in a pause, and a replay can run it faster or slower.
type clock struct {
	wall    func() time.Time
	since   time.Time     // When it last started or changed speed.
	elapsed time.Duration // Until then.
	speed   float64
	paused  bool
}

func newClock(wall func() time.Time) clock { return clock{wall: wall, since: wall(), speed: 1} }

func (c *clock) now() time.Duration {
	if c.paused {
		return c.elapsed
	}
	return c.elapsed + time.Duration(float64(c.wall().Sub(c.since))*c.speed)
}

func (c *clock) set(speed float64, paused bool) {
	c.elapsed, c.since, c.speed, c.paused = c.now(), c.wall(), speed, paused
}

func (c *clock) pause(paused bool) { c.set(c.speed, paused) }

// when returns the wall time by which game time will have reached t, or zero in a pause.
func (c *clock) when(t time.Duration) time.Time {
	if c.paused {
		return time.Time{}
	}
	wait := time.Duration(float64(t-c.elapsed) / c.speed)
	if time.Duration(float64(wait)*c.speed) < t-c.elapsed { // Rounded down.
		wait++
	}
	return c.since.Add(wait)
}
