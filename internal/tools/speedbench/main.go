// Speedbench measures the real binary on a pty, beside Debian's pacman4console in the
// same run. It needs Linux, and must be run from the project's root.
//
// The function tables lists the tables of measurements. Each row starts the game as a process whose output is recorded with
// timestamps. The output goes through a terminal emulator only afterwards, to find when something first showed.
package main

import (
	"crypto/rand"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/creack/pty"

	"pacmaze/levels"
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
	outcome := fmt.Errorf("no case matches %q", only)
	for _, t := range tables(ours, against, peer) {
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
	for i, c := range t.rows {
		fmt.Fprintln(os.Stderr, "measuring", c.name)
		t.rows[i].home = filepath.Join(scratch, rand.Text())
		if err := os.Mkdir(t.rows[i].home, 0o700); err != nil {
			return err
		}
	}
	rows, err := t.measure(t.rows)
	if err != nil {
		return err
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, t.heading)
	for i, row := range rows {
		fmt.Fprintf(out, "%s\t%s\n", t.rows[i].name, row)
	}
	fmt.Fprintln(out)
	return out.Flush()
}

// contender is a program to measure, and the keys that get it into play.
type contender struct {
	name     string
	command  []string
	terminal terminal
	// firstScreen is a text that shows once the game has started.
	firstScreen string
	// begin has the keys that lead from the first screen into play. A wait follows each, so
	// an empty string just waits longer.
	begin []string
	// heading finds from two frames which way Pac-Man is going. If it is nil, keys aren't timed.
	heading func(before, now string) levels.Dir
	home    string // The data folder, which each row gets when it is measured.
}

// measurement returns a row of tab-separated figures for each contender.
type measurement func(all []contender) (rows []string, err error)

// oneByOne turns a function that measures one contender into a measurement of them all.
func oneByOne(measure func(contender) (string, error)) measurement {
	return func(all []contender) (rows []string, err error) {
		for _, c := range all {
			row, err := measure(c)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", c.name, err)
			}
			rows = append(rows, row)
		}
		return rows, nil
	}
}

// table is one kind of measurement, and its rows.
type table struct {
	heading string
	measure measurement
	rows    []contender
}

func window(columns, rows uint16) terminal {
	return terminal{size: pty.Winsize{Cols: columns, Rows: rows}, replies: map[string]string{"\x1b[5n": "\x1b[0n"}}
}

// tables returns what there is to measure. With another build to measure against, that is one table of the two.
func tables(ours, against, peer string) []table {
	usual, small, large := window(100, 40), window(120, 36), window(200, 55)
	theirs := func(name string) contender {
		return contender{name, []string{peer}, usual, "C", []string{"x", "x"}, movedHeading, ""}
	}
	level1 := func(name string, t terminal) contender {
		return contender{name, []string{ours}, t, "EXIT PACMAN", []string{"1"}, nil, ""}
	}
	textView := func(name, binary string) contender {
		return contender{name, []string{binary}, usual, "EXIT PACMAN", []string{"1"}, glyphHeading, ""}
	}
	level4 := func(name string, t terminal, flags ...string) contender {
		return contender{name, append([]string{ours, "play", "level4"}, flags...), t, "READY", []string{"", ""}, nil, ""}
	}
	pixels := func(name string, t terminal, kitty bool) contender {
		return level4(name, showingImages(t, kitty), "--view", "pixels", "--seed", "1")
	}
	slow := func(t terminal) terminal {
		t.rate = slowRate
		return t
	}
	const basics = "\tstart\tkey\toutput\tCPU\tpaused CPU\tpaused output\tpeak memory"
	if against != "" { // Two builds differ only slightly, so their starts are timed more often.
		return []table{{basics, sideBySide(63), []contender{textView(against, against), textView("this build", ours)}}}
	}
	return []table{
		{basics, sideBySide(21), []contender{
			theirs("pacman4console"), textView("text, level 1", ours),
			level1("sprites 120x36, level 1", small), level4("sprites 120x36, level 4", small),
			level1("sprites 200x55, level 1", large), level4("sprites 200x55, level 4", large),
		}},
		{"\tfirst picture\tframes a second\toutput\tCPU\tpaused CPU\tpaused output\tpeak memory", oneByOne(contender.measurePixels), []contender{
			pixels("pixels 80x24, kitty", window(80, 24), true), pixels("pixels 80x24, sixel", window(80, 24), false),
			pixels("pixels 160x45, kitty", window(160, 45), true), pixels("pixels 160x45, sixel", window(160, 45), false),
		}},
		{"\toutput\tCPU", oneByOne(contender.measureReversing), []contender{
			theirs("reversing, pacman4console"), level1("reversing, text", usual),
		}},
		{"\tfirst screen\tslowest key", oneByOne(contender.measureLink), []contender{
			level4("link 8 kB/s, text", slow(usual)),
			level4("link 8 kB/s, sprites 120x36", slow(small)),
			level4("link 8 kB/s, sprites 160x50", slow(window(160, 50))),
			pixels("link 8 kB/s, kitty", slow(window(80, 24)), true),
			pixels("link 8 kB/s, sixel", slow(window(80, 24)), false),
		}},
		{"\tkey after 1 s\t1.5 s\t2 s\t2.5 s\t3 s\t4 s", oneByOne(contender.measureFallingLink), []contender{
			level1("falling link, sprites 160x50, level 1", window(160, 50)),
			level4("falling link, sprites 160x50, level 4", window(160, 50)),
		}},
		{"\ta tick takes", oneByOne(contender.timeTicks), []contender{{name: "ticks of 90 ms", command: []string{ours}, terminal: usual}}},
	}
}

// glyphHeading reads the way that our Pac-Man faces, in this version or in an earlier release.
func glyphHeading(_, now string) levels.Dir {
	switch {
	case strings.Contains(now, "▶˙"), strings.Contains(now, "━˙"), strings.Contains(now, "◗"):
		return levels.Left
	case strings.Contains(now, "˙◀"), strings.Contains(now, "˙━"), strings.Contains(now, "◖"):
		return levels.Right
	}
	return levels.None
}

// movedHeading is for pacman4console, which draws Pac-Man as a C that shows a turn only by moving.
func movedHeading(before, now string) levels.Dir {
	find := func(screen string) levels.Cell {
		above, _, _ := strings.Cut(screen, "C")
		return levels.Cell{X: len(above) - strings.LastIndexByte(above, '\n'), Y: strings.Count(above, "\n")}
	}
	return find(before).Toward(find(now))
}
