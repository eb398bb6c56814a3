package main

import (
	"strings"

	"github.com/creack/pty"

	"pacmaze/levels"
)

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
}

// table is one kind of measurement, and its rows.
type table struct {
	heading string
	measure func(c contender, home string) (row string, err error)
	rows    []contender
}

func window(columns, rows uint16) terminal {
	return terminal{size: pty.Winsize{Cols: columns, Rows: rows}, replies: map[string]string{"\x1b[5n": "\x1b[0n"}}
}

// textView is the case in which our keys are timed.
func textView(binary string) contender {
	return contender{"text, level 1", []string{binary}, window(100, 40), "EXIT PACMAN", []string{"1"}, glyphHeading}
}

func tables(ours, peer string) []table {
	usual, small, large := window(100, 40), window(120, 36), window(200, 55)
	theirs := func(name string) contender {
		return contender{name, []string{peer}, usual, "C", []string{"x", "x"}, movedHeading}
	}
	level1 := func(name string, t terminal) contender {
		return contender{name, []string{ours}, t, "EXIT PACMAN", []string{"1"}, nil}
	}
	level4 := func(name string, t terminal, flags ...string) contender {
		return contender{name, append([]string{ours, "play", "level4"}, flags...), t, "READY", []string{"", ""}, nil}
	}
	pixels := func(name string, t terminal, kitty bool) contender {
		return level4(name, showingImages(t, kitty), "--view", "pixels", "--seed", "1")
	}
	slow := func(t terminal) terminal {
		t.rate = slowRate
		return t
	}
	return []table{
		{"\tstart\tkey\toutput\tCPU\tpaused CPU\tpaused output\tpeak memory", contender.measure, []contender{
			theirs("pacman4console"), textView(ours),
			level1("sprites 120x36, level 1", small), level4("sprites 120x36, level 4", small),
			level1("sprites 200x55, level 1", large), level4("sprites 200x55, level 4", large),
		}},
		{"\tfirst picture\tframes a second\toutput\tCPU\tpaused CPU\tpaused output\tpeak memory", contender.measurePixels, []contender{
			pixels("pixels 80x24, kitty", window(80, 24), true), pixels("pixels 80x24, sixel", window(80, 24), false),
			pixels("pixels 160x45, kitty", window(160, 45), true), pixels("pixels 160x45, sixel", window(160, 45), false),
		}},
		{"\toutput\tCPU", contender.measureReversing, []contender{
			theirs("reversing, pacman4console"), level1("reversing, text", usual),
		}},
		{"\tfirst screen\tslowest key", contender.measureLink, []contender{
			level4("link 8 kB/s, text", slow(usual)),
			level4("link 8 kB/s, sprites 120x36", slow(small)),
			level4("link 8 kB/s, sprites 160x50", slow(window(160, 50))),
			pixels("link 8 kB/s, kitty", slow(window(80, 24)), true),
			pixels("link 8 kB/s, sixel", slow(window(80, 24)), false),
		}},
		{"\tkey after 1 s\t1.5 s\t2 s\t2.5 s\t3 s\t4 s", contender.measureFallingLink, []contender{
			level1("falling link, sprites 160x50, level 1", window(160, 50)),
			level4("falling link, sprites 160x50, level 4", window(160, 50)),
		}},
		{"\ta tick takes", contender.timeTicks, []contender{{name: "ticks of 90 ms", command: []string{ours}, terminal: usual}}},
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
