// Command genbench generates many boards of each difficulty, measures them from
// the finished levels alone, and fails if they miss what the difficulty promises.
//
//	go run ./internal/tools/genbench -seeds 1000
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"text/tabwriter"
	"time"

	"pacmaze/internal/generator"
)

func main() {
	seeds := flag.Int("seeds", 1000, "how many seeds of each difficulty to generate")
	flag.Parse()
	if *seeds < 1 || flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "usage: genbench [-seeds N], where N is at least 1")
		os.Exit(2)
	}
	var all []figures
	var misses []string
	for _, difficulty := range generator.Difficulties() {
		f, err := measureSeeds(context.Background(), difficulty, *seeds)
		if err != nil {
			fmt.Fprintln(os.Stderr, "genbench:", err)
			os.Exit(1)
		}
		all, misses = append(all, f), append(append(misses, f.misses()...), f.timeMisses()...)
	}
	printTable(os.Stdout, all)
	for _, miss := range misses {
		fmt.Fprintln(os.Stderr, "missed:", miss)
	}
	if len(misses) > 0 {
		os.Exit(1)
	}
}

func printTable(out io.Writer, all []figures) {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	row := func(name string, value func(figures) string) {
		fmt.Fprint(table, name)
		for _, f := range all {
			fmt.Fprint(table, "\t", value(f))
		}
		fmt.Fprintln(table)
	}
	size := generator.DefaultSize()
	row(fmt.Sprintf("At %dx%d", size.Width, size.Height), func(f figures) string { return string(f.difficulty) })
	row("Boards replayed to a win", func(f figures) string { return fmt.Sprint(len(f.boards)) })
	for _, c := range counted {
		row(c.name+", fewest to most", func(f figures) string {
			return fmt.Sprintf("%d to %d", percentile(f, 0, c.of), percentile(f, 100, c.of))
		})
	}
	row("Boards that the hasty player wins", func(f figures) string { return fmt.Sprint(f.hastyWins()) })
	row("Moves in the proof, median", func(f figures) string {
		return fmt.Sprint(percentile(f, 50, func(m measures) int { return m.moves }))
	})
	row("Time, median", func(f figures) string { return f.time(50).Round(100 * time.Microsecond).String() })
	row("Time, 95th percentile", func(f figures) string { return f.time(95).Round(100 * time.Microsecond).String() })
	if err := table.Flush(); err != nil {
		fmt.Fprintln(os.Stderr, "genbench:", err)
	}
}
