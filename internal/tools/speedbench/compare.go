package main

import (
	"errors"
	"fmt"
	"os"
	"text/tabwriter"
	"time"
)

// comparedStarts is larger than starts, since two builds differ by less than two different games do.
const comparedStarts = 3 * starts

// build is one side of a comparison, and its samples.
type build struct {
	contender
	home         string
	starts, keys []time.Duration
}

// compare measures builds of the game in the text view. They take turns, so that a change in the machine's load hits all alike.
func compare(scratch string, binaries ...string) error {
	var builds []*build
	for _, binary := range binaries {
		home, err := os.MkdirTemp(scratch, "home")
		if err != nil {
			return err
		}
		builds = append(builds, &build{contender: textView(binary), home: home})
	}
	for range comparedStarts {
		for _, b := range builds {
			times, err := b.timeStarts(b.home, 1)
			b.starts = append(b.starts, times...)
			if err != nil {
				return err
			}
		}
	}
	for range keyGames {
		for _, b := range builds {
			times, err := b.timeKeys(b.home, 1)
			b.keys = append(b.keys, times...)
			if err != nil {
				return err
			}
		}
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "\tstart\tkey\toutput\tCPU")
	for _, b := range builds {
		p, err := b.enterPlay(b.home)
		if err != nil {
			return err
		}
		cpu, rate := p.steer()
		p.stop()
		startTime, errStarts := median(b.starts, comparedStarts)
		keyTime, errKeys := median(b.keys, keyGames*keysEach)
		if err := errors.Join(errStarts, errKeys); err != nil {
			return fmt.Errorf("%s: %w", b.command[0], err)
		}
		fmt.Fprintf(out, "%s\t%s\t%s\t%.0f B/s\t%.2f%%\n", b.command[0], startTime, keyTime, rate, cpu)
	}
	return out.Flush()
}
