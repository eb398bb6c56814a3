// Command genbench generates many boards of each style and difficulty, measures them from
// the finished levels alone, and fails if they miss what the difficulty promises.
//
//	go run ./internal/tools/genbench -seeds 1000
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"syscall"
	"time"

	"pacmaze/internal/puzzle/generator/spec"
	"pacmaze/internal/puzzle/lists"
)

func main() {
	seeds := flag.Int("seeds", 1000, "how many seeds of each style and difficulty to generate")
	only := flag.String("style", "", "measure this style alone")
	maps := flag.String("maps", "", "rooms and vaults share the seeds among the .pac files in this `folder`, not among our own maps")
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
		return measureSketchStyle(ctx, style, seeds)
	}
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It can't fail for oneself.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// percentile returns the least value that some percentage of the samples do not exceed.
func percentile[S any, T cmp.Ordered](samples []S, percent int, of func(S) T) T {
	values := lists.Map(samples, of)
	slices.Sort(values)
	return values[max((len(values)*percent+99)/100-1, 0)]
}

// spread formats the least, the median and the greatest value.
func spread[S any](samples []S, of func(S) int) string {
	return fmt.Sprintf("%d/%d/%d", percentile(samples, 0, of), percentile(samples, 50, of), percentile(samples, 100, of))
}
