package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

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
func (c contender) measurePixels(home string) (string, error) {
	record := exec.Command(c.command[0], "arena", "level4", "--games", "1", "--replays", home)
	record.Env = []string{"PACMAZE_HOME=" + home}
	if err := record.Run(); err != nil {
		return "", err
	}
	p, err := start([]string{c.command[0], "replay", filepath.Join(home, "seed-0.replay"), "--view", "pixels"}, home, c.terminal)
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
	p.lock.Lock()
	defer p.lock.Unlock()
	last := from.Add(-gap)
	for _, c := range p.chunks {
		if c.at.After(from) && !c.at.After(to) && bytes.Contains(c.data, []byte("\x1b\\")) {
			if c.at.Sub(last) >= gap {
				count++
			}
			last = c.at
		}
	}
	return count
}
