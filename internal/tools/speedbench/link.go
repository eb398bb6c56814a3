package main

import (
	"fmt"
	"strings"
	"time"

	"pacmaze/levels"
)

// slowRate is the bytes a second of the slow link.
const slowRate = 8000

// measureReversing turns Pac-Man round twice a second.
func (c contender) measureReversing(home string) (row string, err error) {
	p, err := c.enterPlay(home)
	if err != nil {
		return "", err
	}
	defer p.stop()
	before := p.usage()
	for i := 0; time.Since(before.at) < playTime; i++ {
		p.press(arrows[[...]levels.Dir{levels.Left, levels.Right}[i%2]])
		time.Sleep(500 * time.Millisecond)
	}
	cpu, rate := p.usage().since(before)
	return fmt.Sprintf("%.0f B/s\t%.2f%%", rate, cpu), nil
}

// measureLink times the first screen on a slow link, and then several pauses, of which it reports the slowest.
func (c contender) measureLink(home string) (row string, err error) {
	const tries, patience = 4, 40 * time.Second
	p, err := start(c.command, home, c.terminal)
	if err != nil {
		return "", err
	}
	defer p.stop()
	await := func(after time.Time, test func(string) bool) (time.Duration, error) {
		for {
			time.Sleep(100 * time.Millisecond)
			if took, err := p.shown(after, test); err == nil || time.Since(after) > patience {
				return took, err
			}
		}
	}
	first, err := await(p.started, func(screen string) bool { return strings.Contains(screen, "? help") })
	var slowest time.Duration
	for i := 0; i < tries && err == nil; i++ {
		p.press(arrows[[...]levels.Dir{levels.Left, levels.Right}[i%2]])
		var took time.Duration
		if took, err = await(p.press("p"), paused); err == nil {
			slowest = max(slowest, took)
			p.press("p")
			time.Sleep(3 * time.Second)
		}
	}
	return fmt.Sprintf("%.1f s\t%.2f s", first.Seconds(), slowest.Seconds()), err
}

func paused(screen string) bool { return strings.Contains(screen, "PAUSED") }

// measureFallingLink slows the link in the middle of a game, and times a pause some time later. Each delay gets a new game.
func (c contender) measureFallingLink(home string) (row string, err error) {
	var times []string
	for _, milliseconds := range []time.Duration{1000, 1500, 2000, 2500, 3000, 4000} {
		p, err := c.enterPlay(home)
		if err != nil {
			return "", err
		}
		p.press(arrows[levels.Left])
		time.Sleep(500 * time.Millisecond)
		p.limit.Store(slowRate)
		time.Sleep(milliseconds * time.Millisecond)
		pressed := p.press("p")
		time.Sleep(3 * time.Second)
		p.stop()
		took, err := p.shown(pressed, paused)
		if err != nil {
			return "", err
		}
		times = append(times, fmt.Sprintf("%.2f s", took.Seconds()))
	}
	return strings.Join(times, "\t"), nil
}
