// Speedbench measures the real binary on a pty, beside Debian's pacman4console in the
// same run. It needs Linux, and must be run from the project's root.
//
// cases.go lists the tables of measurements. Each row starts the game as a process whose output is recorded with
// timestamps. The output goes through a terminal emulator only afterwards, to find when something first showed.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"text/tabwriter"
)

func main() {
	peer := flag.String("peer", "/usr/games/pacman4console", "pacman4console's binary (apt-get install pacman4console)")
	binary := flag.String("binary", "", "measure this build of the game instead of making one")
	against := flag.String("against", "", "only compare the start, a key and the output with this other `binary` of the game")
	only := flag.String("only", "", "run only the cases whose names match this `regexp`, such as 'reversing|link'")
	flag.Parse()
	if err := run(*binary, *against, *peer, *only); err != nil {
		log.Fatal(err)
	}
}

func run(ours, against, peer, only string) error {
	wanted, err := regexp.Compile(only)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "speedbench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	if ours == "" {
		ours = filepath.Join(scratch, "pacmaze")
		build := exec.Command("go", "build", "-o", ours, ".")
		build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr // As pacman.sh and the packages build it.
		if err := build.Run(); err != nil {
			return err
		}
	}
	if against != "" {
		return compare(scratch, against, ours)
	}
	outcome := fmt.Errorf("no case matches %q", only)
	for _, t := range tables(ours, peer) {
		t.rows = slices.DeleteFunc(t.rows, func(c contender) bool { return !wanted.MatchString(c.name) })
		if len(t.rows) > 0 {
			if outcome = t.print(scratch); outcome != nil {
				break
			}
		}
	}
	return outcome
}

func (t table) print(scratch string) error {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, t.heading)
	for _, c := range t.rows {
		fmt.Fprintln(os.Stderr, "measuring", c.name)
		home, err := os.MkdirTemp(scratch, "home")
		if err != nil {
			return err
		}
		row, err := t.measure(c, home)
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		fmt.Fprintf(out, "%s\t%s\n", c.name, row)
	}
	fmt.Fprintln(out)
	return out.Flush()
}
