// Command genbench generates many boards of each style and difficulty, measures them from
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
	"slices"
	"text/tabwriter"
	"time"

	"pacmaze/internal/puzzle/generator/spec"
)

func main() {
	seeds := flag.Int("seeds", 1000, "how many seeds of each style and difficulty to generate")
	only := flag.String("style", "", "measure this style alone")
	maps := flag.String("maps", "", "let rooms share its seeds among the .pac files in this `folder`, not among our own maps")
	flag.Parse()
	styles := spec.Styles()
	if *only != "" {
		styles = slices.DeleteFunc(styles, func(style spec.Style) bool { return string(style) != *only })
	}
	if *seeds < 1 || flag.NArg() > 0 || len(styles) == 0 {
		fmt.Fprintln(os.Stderr, "usage: genbench [-seeds N] [-style STYLE] [-maps FOLDER], where N is at least 1")
		os.Exit(2)
	}
	status := 0
	for _, style := range styles {
		misses, err := measure(context.Background(), style, *seeds, *maps)
		if err != nil {
			misses = append(misses, err.Error())
		}
		for _, miss := range misses {
			fmt.Fprintln(os.Stderr, "missed:", miss)
			status = 1
		}
	}
	os.Exit(status)
}

func measure(ctx context.Context, style spec.Style, seeds int, maps string) (misses []string, err error) {
	switch style {
	case spec.Halls:
		return measureHalls(ctx, seeds)
	case spec.Rooms:
		sites, err := loadSites(maps)
		if err != nil {
			return nil, err
		}
		return measureRooms(ctx, os.Stdout, sites, max(seeds/len(sites), 1))
	case spec.Vaults:
		sites, err := pacManMaps(maps)
		if err != nil {
			return nil, err
		}
		return measureVaults(ctx, os.Stdout, sites, max(seeds/len(sites), 1))
	default:
		return measureStyle(ctx, style, seeds)
	}
}

func measureStyle(ctx context.Context, style spec.Style, seeds int) (misses []string, err error) {
	const mostMilliseconds = 1000
	for _, difficulty := range spec.Difficulties() {
		w, err := sweepSeeds(ctx, style, difficulty, seeds)
		if err != nil {
			return misses, err
		}
		w.print(os.Stdout)
		if misses = append(misses, w.misses()...); w.milliseconds(95) > mostMilliseconds {
			misses = append(misses, fmt.Sprintf("%s %s: 95 of 100 seeds take up to %d ms", style, difficulty, w.milliseconds(95)))
		}
	}
	return misses, nil
}

func measureHalls(ctx context.Context, seeds int) (misses []string, err error) {
	var all []figures
	for _, difficulty := range spec.Difficulties() {
		f, err := measureSeeds(ctx, difficulty, seeds)
		if err != nil {
			return misses, err
		}
		all, misses = append(all, f), slices.Concat(misses, f.misses(), f.timeMisses())
	}
	printTable(os.Stdout, all)
	return misses, nil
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
	size := spec.DefaultSize()
	row(fmt.Sprintf("halls, at %dx%d", size.Width, size.Height), func(f figures) string { return string(f.difficulty) })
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
