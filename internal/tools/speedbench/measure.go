package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pacmaze/levels"
)

const (
	starts             = 21
	keyGames, keysEach = 4, 10
	playTime           = 10 * time.Second
	pauseTime          = 3 * time.Second
)

// arrows are in the encoding that both games ask the terminal for.
var arrows = [...]string{levels.Up: "\x1bOA", levels.Left: "\x1bOD", levels.Down: "\x1bOB", levels.Right: "\x1bOC"}

func (c contender) measure(home string) (row string, err error) {
	times, err := c.timeStarts(home, starts)
	if err != nil {
		return "", err
	}
	startTime, err := median(times, starts)
	if err != nil {
		return "", err
	}
	keyTime := "-"
	if c.heading != nil {
		if times, err = c.timeKeys(home, keyGames); err != nil {
			return "", err
		}
		if keyTime, err = median(times, keyGames*keysEach); err != nil {
			return "", err
		}
	}
	p, err := c.enterPlay(home)
	if err != nil {
		return "", err
	}
	defer p.stop()
	cpu, rate := p.steer()
	return fmt.Sprintf("%s\t%s\t%.0f B/s\t%.2f%%\t%s", startTime, keyTime, rate, cpu, p.measurePause()), nil
}

// measurePause returns the last columns of a row: what a pause costs, and the peak of memory.
func (p *process) measurePause() string {
	p.press("p")
	time.Sleep(time.Second)
	before := p.usage()
	time.Sleep(pauseTime)
	cpu, rate := p.usage().since(before)
	return fmt.Sprintf("%.2f%%\t%.0f B/s\t%.1f MB", cpu, rate, p.peakMegabytes())
}

// steer keeps turning, so that Pac-Man moves and eats in any maze. It returns the CPU
// in percent and the bytes a second.
func (p *process) steer() (cpu, rate float64) {
	before := p.usage()
	for i := 0; time.Since(before.at) < playTime; i++ {
		p.press(arrows[[...]levels.Dir{levels.Left, levels.Up, levels.Right, levels.Up, levels.Left, levels.Down}[i/4%6]])
		time.Sleep(300 * time.Millisecond)
	}
	return p.usage().since(before)
}

func (c contender) timeStarts(home string, tries int) (times []time.Duration, err error) {
	for range tries {
		p, err := start(c.command, home, c.terminal)
		if err != nil {
			return nil, err
		}
		time.Sleep(150 * time.Millisecond)
		p.stop()
		if took, err := p.shown(p.started, func(screen string) bool { return strings.Contains(screen, c.firstScreen) }); err == nil {
			times = append(times, took)
		}
	}
	return times, nil
}

func (c contender) enterPlay(home string) (*process, error) {
	p, err := start(c.command, home, c.terminal)
	if err != nil {
		return nil, err
	}
	time.Sleep(300 * time.Millisecond)
	for _, key := range c.begin {
		p.press(key)
		time.Sleep(1500 * time.Millisecond)
	}
	return p, nil
}

// timeKeys turns Pac-Man back and forth, at random moments within a tick.
func (c contender) timeKeys(home string, games int) (times []time.Duration, err error) {
	for range games {
		p, err := c.enterPlay(home)
		if err != nil {
			return nil, err
		}
		turns, pressed := [...]levels.Dir{levels.Left, levels.Right}, make([]time.Time, keysEach)
		for i := range pressed {
			pressed[i] = p.press(arrows[turns[i%2]])
			time.Sleep(350*time.Millisecond + rand.N(200*time.Millisecond))
		}
		p.stop()
		next, before := 1, "" // The first key may find him going that way already.
		p.frames(p.started, func(at time.Time, screen string) bool {
			for next+1 < keysEach && at.After(pressed[next+1]) {
				next++
			}
			if next < keysEach && at.After(pressed[next]) && c.heading(before, screen) == turns[next%2] {
				times, next = append(times, at.Sub(pressed[next])), next+1
			}
			before = screen
			return true
		})
	}
	return times, nil
}

func median(times []time.Duration, tries int) (string, error) {
	if len(times) < tries/2 {
		return "", errors.New("the game responded to fewer than half of the tries")
	}
	slices.Sort(times)
	return fmt.Sprintf("%.2f ms", times[len(times)/2].Seconds()*1000), nil
}

const (
	askedTick  = 90 * time.Millisecond
	ticksTimed = 100
)

// timeTicks runs Pac-Man down a corridor of pellets, so that the score counts
// the ticks, while keys that can't turn him come every few milliseconds.
func (c contender) timeTicks(home string) (row string, err error) {
	const length = 2 * ticksTimed
	wall, path := strings.Repeat("#", length+2), filepath.Join(home, "corridor.pac")
	level := fmt.Sprintf("\n\n3\n%d\n%s\n#p%s\n%[2]s\ntick_ms: %[4]d\n", len(wall), wall, strings.Repeat("s", length), askedTick.Milliseconds())
	if err := os.WriteFile(path, []byte(level), 0o644); err != nil {
		return "", err
	}
	c.command, c.begin = append(c.command, "play", path), []string{arrows[levels.Right], "", ""}
	p, err := c.enterPlay(home)
	if err != nil {
		return "", err
	}
	for i, start := 0, time.Now(); time.Since(start) < (ticksTimed+10)*askedTick; i++ {
		p.press(arrows[[...]levels.Dir{levels.Up, levels.Down}[i%2]])
		time.Sleep(3 * time.Millisecond)
	}
	p.stop()
	atScore := func(score int) (time.Duration, error) {
		return p.shown(p.started, func(screen string) bool { return strings.Contains(screen, fmt.Sprint("SCORE ", score)) })
	}
	first, errFirst := atScore(10)
	last, errLast := atScore(10 + 10*ticksTimed)
	return fmt.Sprint((last - first) / ticksTimed), errors.Join(errFirst, errLast)
}
