package main

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pacmaze/levels"
)

const (
	keyGames, keysEach = 4, 10
	playTime           = 10 * time.Second
	pauseTime          = 3 * time.Second
)

// arrows are in the encoding that both games ask the terminal for.
var arrows = [...]string{levels.Up: "\x1bOA", levels.Left: "\x1bOD", levels.Down: "\x1bOB", levels.Right: "\x1bOC"}

var backAndForth = []levels.Dir{levels.Left, levels.Right}

// sideBySide measures the time to start (the median of some tries), the delay of a key, and the cost of play and of a
// pause. The contenders take turns at the first two, so that a change in the machine's load hits all alike.
func sideBySide(tries int) measurement {
	return func(all []contender) ([]string, error) {
		startTimes, errStarts := medianByTurns(all, tries, 1, contender.timeStart)
		keyTimes, errKeys := medianByTurns(all, keyGames, keysEach, contender.timeKeys)
		rows, errPlay := oneByOne(contender.measurePlay)(all)
		for i := range rows {
			rows[i] = startTimes[i] + "\t" + keyTimes[i] + "\t" + rows[i]
		}
		return rows, errors.Join(errStarts, errKeys, errPlay)
	}
}

// medianByTurns takes some rounds of samples from each contender, and returns their medians. A
// contender that gave fewer than half of the samples expected gets a dash.
func medianByTurns(all []contender, rounds, perRound int, sample func(contender) ([]time.Duration, error)) ([]string, error) {
	samples, medians := make([][]time.Duration, len(all)), slices.Repeat([]string{"-"}, len(all))
	for range rounds {
		for i, c := range all {
			times, err := sample(c)
			if err != nil {
				return medians, err
			}
			samples[i] = append(samples[i], times...)
		}
	}
	for i, times := range samples {
		if slices.Sort(times); len(times) >= rounds*perRound/2 {
			medians[i] = fmt.Sprintf("%.2f ms", times[len(times)/2].Seconds()*1000)
		}
	}
	return medians, nil
}

// measurePlay keeps turning, so that Pac-Man moves and eats in any maze, and then pauses.
func (c contender) measurePlay() (row string, err error) {
	p, err := c.enterPlay()
	if err != nil {
		return "", err
	}
	defer p.stop()
	tour := []levels.Dir{levels.Left, levels.Up, levels.Right, levels.Up, levels.Left, levels.Down}
	return p.steer(tour, 4, 300*time.Millisecond) + "\t" + p.measurePause(), nil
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

// steer presses each of some arrows a number of times, at an interval, round and
// round. It returns the columns for the output and the CPU.
func (p *process) steer(turns []levels.Dir, repeats int, interval time.Duration) string {
	before := p.usage()
	for i := 0; time.Since(before.at) < playTime; i++ {
		p.press(arrows[turns[i/repeats%len(turns)]])
		time.Sleep(interval)
	}
	cpu, rate := p.usage().since(before)
	return fmt.Sprintf("%.0f B/s\t%.2f%%", rate, cpu)
}

func (c contender) timeStart() ([]time.Duration, error) {
	p, err := c.start()
	if err != nil {
		return nil, err
	}
	time.Sleep(150 * time.Millisecond)
	p.stop()
	if took, err := p.shown(p.started, c.firstScreen); err == nil {
		return []time.Duration{took}, nil
	}
	return nil, nil // A try that was too slow is left out.
}

func (c contender) enterPlay() (*process, error) {
	p, err := c.start()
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
func (c contender) timeKeys() (times []time.Duration, err error) {
	if c.heading == nil {
		return nil, nil
	}
	p, err := c.enterPlay()
	if err != nil {
		return nil, err
	}
	pressed := make([]time.Time, keysEach)
	for i := range pressed {
		pressed[i] = p.press(arrows[backAndForth[i%2]])
		time.Sleep(350*time.Millisecond + rand.N(200*time.Millisecond))
	}
	p.stop()
	next, before := 1, "" // The first key may find him going that way already.
	for at, screen := range p.screens(p.started) {
		for next+1 < keysEach && at.After(pressed[next+1]) {
			next++
		}
		if next < keysEach && at.After(pressed[next]) && c.heading(before, screen) == backAndForth[next%2] {
			times = append(times, at.Sub(pressed[next]))
			next++
		}
		before = screen
	}
	return times, nil
}

const (
	askedTick  = 90 * time.Millisecond
	ticksTimed = 100
)

// timeTicks runs Pac-Man down a corridor of pellets, so that the score counts
// the ticks, while keys that can't turn him come every few milliseconds.
func (c contender) timeTicks() (row string, err error) {
	const length = 2 * ticksTimed
	wall, path := strings.Repeat("#", length+2), filepath.Join(c.home, "corridor.pac")
	level := fmt.Sprintf("\n\n3\n%d\n%s\n#p%s\n%[2]s\ntick_ms: %[4]d\n", len(wall), wall, strings.Repeat("s", length), askedTick.Milliseconds())
	if err := os.WriteFile(path, []byte(level), 0o644); err != nil {
		return "", err
	}
	c.command, c.begin = append(c.command, "play", path), []string{arrows[levels.Right], "", ""}
	p, err := c.enterPlay()
	if err != nil {
		return "", err
	}
	for i, start := 0, time.Now(); time.Since(start) < (ticksTimed+10)*askedTick; i++ {
		p.press(arrows[[...]levels.Dir{levels.Up, levels.Down}[i%2]])
		time.Sleep(3 * time.Millisecond)
	}
	p.stop()
	first, errFirst := p.shown(p.started, "SCORE 10")
	last, errLast := p.shown(p.started, fmt.Sprint("SCORE ", 10+10*ticksTimed))
	return fmt.Sprint((last - first) / ticksTimed), errors.Join(errFirst, errLast)
}

// slowRate is the bytes a second of the slow link.
const slowRate = 8000

// measureReversing turns Pac-Man round twice a second.
func (c contender) measureReversing() (row string, err error) {
	p, err := c.enterPlay()
	if err != nil {
		return "", err
	}
	defer p.stop()
	return p.steer(backAndForth, 1, 500*time.Millisecond), nil
}

// measureLink times the first screen on a slow link, and then several pauses, of which it reports the slowest.
func (c contender) measureLink() (row string, err error) {
	const tries, patience = 4, 40 * time.Second
	p, err := c.start()
	if err != nil {
		return "", err
	}
	defer p.stop()
	await := func(after time.Time, texts ...string) (time.Duration, error) {
		for {
			time.Sleep(100 * time.Millisecond)
			if took, err := p.shown(after, texts...); err == nil || time.Since(after) > patience {
				return took, err
			}
		}
	}
	first, err := await(p.started, "? help", "too slow") // The bottom row has the keys, or the notice that covers them.
	var slowest time.Duration
	for i := 0; i < tries && err == nil; i++ {
		p.press(arrows[backAndForth[i%2]])
		var took time.Duration
		if took, err = await(p.press("p"), "PAUSED"); err == nil {
			slowest = max(slowest, took)
			p.press("p")
			time.Sleep(3 * time.Second)
		}
	}
	return fmt.Sprintf("%.1f s\t%.2f s", first.Seconds(), slowest.Seconds()), err
}

// measureFallingLink slows the link in the middle of a game, and times a pause some time later. Each delay gets a new game.
func (c contender) measureFallingLink() (row string, err error) {
	var times []string
	for _, milliseconds := range []time.Duration{1000, 1500, 2000, 2500, 3000, 4000} {
		p, err := c.enterPlay()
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
		took, err := p.shown(pressed, "PAUSED")
		if err != nil {
			return "", err
		}
		times = append(times, fmt.Sprintf("%.2f s", took.Seconds()))
	}
	return strings.Join(times, "\t"), nil
}

// showingImages makes a terminal answer as kitty does, or as one with sixel. A character is 10x20 pixels.
func showingImages(t terminal, kitty bool) terminal {
	t.size.X, t.size.Y = 10*t.size.Cols, 20*t.size.Rows
	if kitty {
		t.replies["\x1b[c"] = "\x1b_Gi=31;OK\x1b\\\x1b[?62;c"
	} else {
		t.replies["\x1b[c"] = "\x1b[?63;1;2;4c"
	}
	return t
}

// span is the measurements of half a second of play.
type span struct{ frames, cpu, rate float64 }

// measurePixels plays a recording of the autopilot, since blind keys lose level 4 in seconds. It counts only the
// half seconds with the most output, since READY! and deaths would make the figures look better than they are.
func (c contender) measurePixels() (string, error) {
	record := exec.Command(c.command[0], "arena", "level4", "--games", "1", "--replays", c.home)
	record.Env = []string{"PACMAZE_HOME=" + c.home}
	if err := record.Run(); err != nil {
		return "", err
	}
	c.command = []string{c.command[0], "replay", filepath.Join(c.home, "seed-0.replay"), "--view", "pixels"}
	p, err := c.start()
	if err != nil {
		return "", err
	}
	defer p.stop()
	p.press("p") // The first picture is counted by itself.
	time.Sleep(2 * time.Second)
	first := p.usage()
	p.press("p")
	var spans []span
	for before := first; time.Since(first.at) < playTime; {
		time.Sleep(500 * time.Millisecond)
		now := p.usage()
		cpu, rate := now.since(before)
		spans = append(spans, span{float64(p.pictures(before.at, now.at)) / now.at.Sub(before.at).Seconds(), cpu, rate})
		before = now
	}
	slices.SortFunc(spans, func(a, b span) int { return int(b.rate - a.rate) })
	var mean span
	for _, s := range spans[:busiest] {
		mean = span{mean.frames + s.frames/busiest, mean.cpu + s.cpu/busiest, mean.rate + s.rate/busiest}
	}
	return fmt.Sprintf("%d B\t%.0f\t%.0f B/s\t%.2f%%\t%s", first.written, mean.frames, mean.rate, mean.cpu, p.measurePause()), nil
}

// busiest is how many of the spans with the most output are averaged.
const busiest = 10

// pictures counts the bursts of output with an image in them.
func (p *process) pictures(from, to time.Time) (count int) {
	const gap = 4 * time.Millisecond
	last := from.Add(-gap)
	for _, c := range p.output() {
		if c.at.After(from) && !c.at.After(to) && bytes.Contains(c.data, []byte("\x1b\\")) {
			if c.at.Sub(last) >= gap {
				count++
			}
			last = c.at
		}
	}
	return count
}
