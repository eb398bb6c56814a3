package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"pacmaze/levels"
)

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
