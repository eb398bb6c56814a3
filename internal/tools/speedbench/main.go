// Speedbench measures the real binary on a pty, beside Debian's pacman4console
// in the same run. It needs Linux, and must be run from the project's root.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/creack/pty"

	"pacmaze/levels"
)

// contender is a game, and how to play it.
type contender struct {
	name    string
	command []string
	size    pty.Winsize
	// firstScreen is a text that shows once the game has started.
	firstScreen string
	// begin gets from there into play.
	begin []string
	// heading tells from two frames which way Pac-Man is shown to go. Without it, keys aren't timed.
	heading func(before, now string) levels.Dir
}

// glyphHeading reads the way that our Pac-Man faces.
func glyphHeading(_, now string) levels.Dir {
	switch {
	case strings.Contains(now, "▶▌"):
		return levels.Left
	case strings.Contains(now, "▐◀"):
		return levels.Right
	}
	return levels.None
}

// movedHeading is for pacman4console, whose C shows a turn only by moving.
func movedHeading(before, now string) levels.Dir {
	find := func(screen string) levels.Cell {
		above, _, _ := strings.Cut(screen, "C")
		return levels.Cell{X: len(above) - strings.LastIndexByte(above, '\n'), Y: strings.Count(above, "\n")}
	}
	return find(before).Toward(find(now))
}

func main() {
	peer := flag.String("peer", "/usr/games/pacman4console", "pacman4console's binary (apt-get install pacman4console)")
	flag.Parse()
	if err := run(*peer); err != nil {
		log.Fatal(err)
	}
}

func run(peer string) error {
	scratch, err := os.MkdirTemp("", "speedbench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	ours := filepath.Join(scratch, "pacmaze")
	build := exec.Command("go", "build", "-o", ours, ".")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr // As pacman.sh and the packages build it.
	if err := build.Run(); err != nil {
		return err
	}
	usual, small, large := pty.Winsize{Cols: 100, Rows: 40}, pty.Winsize{Cols: 120, Rows: 36}, pty.Winsize{Cols: 200, Rows: 55}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\tstart\tkey\toutput\tCPU\tpaused CPU\tpaused output\tpeak memory")
	for _, c := range []contender{
		{"pacman4console", []string{peer}, usual, "C", []string{"x", "x"}, movedHeading},
		{"text, level 1", []string{ours}, usual, "EXIT PACMAN", []string{"1"}, glyphHeading},
		{"sprites 120x36, level 1", []string{ours}, small, "EXIT PACMAN", []string{"1"}, nil},
		{"sprites 120x36, level 4", []string{ours, "play", "level4"}, small, "READY", []string{""}, nil},
		{"sprites 200x55, level 1", []string{ours}, large, "EXIT PACMAN", []string{"1"}, nil},
		{"sprites 200x55, level 4", []string{ours, "play", "level4"}, large, "READY", []string{""}, nil},
	} {
		fmt.Fprintln(os.Stderr, "measuring", c.name)
		row, err := c.measure(scratch)
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		fmt.Fprintln(table, row)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	mean, err := timeTicks(ours, scratch, usual)
	if err == nil {
		fmt.Printf("A tick of %v, under mashed keys, takes %v (%+.3f%%)\n", askedTick, mean, 100*(mean.Seconds()/askedTick.Seconds()-1))
	}
	return err
}
