package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestATerminalGetsOnlyTheColoursThatItHas(t *testing.T) {
	t.Parallel()
	const indexed, bright, basic = `\x1b\[[34]8;5;`, `\x1b\[[0-9;]*(9|10)[0-7][;m]`, `\x1b\[[0-9;]*[34][0-7][;m]`
	for name, codes := range map[string]struct{ wanted, forbidden string }{
		"xterm-256color": {indexed, `^$`},
		"xterm-16color":  {bright, indexed},
		"linux":          {basic, indexed + "|" + bright},
		"screen":         {basic, indexed + "|" + bright},
		"vt100":          {"▒▒", indexed + "|" + bright + "|" + basic}, // The walls.
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			term := newUser(t, "TERM="+name).start("play", "puzzle1")
			term.expect("MOVES", "help")
			if !regexp.MustCompile(codes.wanted).MatchString(term.written()) {
				t.Errorf("it never wrote %q", codes.wanted)
			}
			if found := regexp.MustCompile(codes.forbidden).FindString(term.written()); found != "" {
				t.Errorf("it wrote %q", found)
			}
		})
	}
}

func TestUnicodeByTheLocaleOrTheFlag(t *testing.T) {
	t.Parallel()
	newUser(t, "LANG=en_IN").start("play", "level1").expect("←↑↓→")
	newUser(t, "LANG=C").start("--unicode", "play", "level1").expect("←↑↓→")
	if _, stderr, status := newUser(t).run("--unicode", "--ascii"); status != 2 || !strings.Contains(stderr, "unicode") {
		t.Errorf("both flags: status %d: %s", status, stderr)
	}
}

func TestNamesKeepTheirCombiningMarks(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	for _, name := range []string{"cafe\u0301", "ที่นี่"} {
		path := filepath.Join(u.home, "levels", name+".pac")
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(corridor), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	term := u.start()
	term.expect("EXIT PACMAN")
	term.send("l")
	term.expect("caf\u00e9.pac")
	term.await("each letter with its marks", func() bool {
		return strings.Contains(term.written(), "ที่") && strings.Contains(term.written(), "นี่")
	})
}
