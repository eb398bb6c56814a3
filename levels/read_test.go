package levels_test

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"

	"pacmaze/levels"
)

const cleanPac = "Zoë\nYard\n4\n7\nqwwwwWe\naPsS G\na*m>h$o\nZxxxxXc\ntick_ms: 230\nghost: patrol 5,1 6,1\nghost: chaser 2,1\nnote: kept\n"

const cleanJSON = `{
  "tiles": [["p", ".", "m", "h", "c", "x"], ["od", ".", ".", "w", "pe", "b"]],
  "required_crystals": 1,
  "title": "Café",
  "ghosts": [{"ai": "patrol", "route": [[1, 1], [2, 1]]}, {"ai": "chaser", "at": [5, 1], "name": "Bo"}],
  "music": {"loop": [1, 2]}
}`

func parse(t *testing.T, source string) *levels.Level {
	t.Helper()
	level, err := levels.Parse("f", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func inUTF16(s string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	for name, change := range map[string]func(string) string{
		"CRLF":               replace("\n", "\r\n"),
		"CR":                 replace("\n", "\r"),
		"byte-order mark":    func(s string) string { return "\ufeff" + s },
		"UTF-16 LE":          func(s string) string { return inUTF16("\ufeff"+s, binary.LittleEndian) },
		"UTF-16 BE":          func(s string) string { return inUTF16("\ufeff"+s, binary.BigEndian) },
		"no final newline":   strings.TrimSpace,
		"blank lines around": func(s string) string { return "\n \n\n" + s + "\n\n" },
		"no-break spaces":    replace("S G", "S\u00a0G"),
		"trailing spaces":    replace("\n", "  \n"),
		"spaces in values":   replace("\n4\n", "\n  4\n", ": 230", " :  230", `"m"`, `" m "`),
		"another case":       replace(`"pe"`, `"PE"`, "chaser", "Chaser", "tick_ms", "TICK_MS", `"od"`, `"ud"`),
		"numbers as strings": replace(`: 1,`, `: "1",`, `[5, 1]`, `["5", "1"]`),
		"trailing commas":    replace(`"b"]]`, `"b",],]`, "]}\n}", "]},\n}"),
	} {
		t.Run(name, func(t *testing.T) {
			changed := false
			for _, clean := range []string{cleanPac, cleanJSON} {
				changed = changed || change(clean) != clean
				if got := parse(t, change(clean)); !got.Equal(parse(t, clean)) {
					t.Errorf("read as:\n%s", got.Encode(levels.Pac))
				}
			}
			if !changed {
				t.Error("this variant changes neither file")
			}
		})
	}
}

func TestHeadersWithBlankOrOddLines(t *testing.T) {
	for header, want := range map[string][2]string{
		"\n\n": {"", ""}, "Jo\n\n": {"Jo", ""}, "\nYard\n": {"", "Yard"}, "\n\n\n2048\n": {"", "2048"},
		"7\n8\n": {"7", "8"}, "{Jo}\n[1]\n": {"{Jo}", "[1]"},
	} {
		level := parse(t, header+"1\n2\nps\n")
		if got := [2]string{level.Author, level.Title}; got != want || level.Size() != (levels.Size{Width: 2, Height: 1}) {
			t.Errorf("%q gives %q, %v", header, got, level.Size())
		}
	}
}

func TestFaultsNameTheirPlaceAndCause(t *testing.T) {
	const head = "a\nb\n1\n3\n"
	for source, want := range map[string]string{
		"":                                        "f: the file is empty",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR":     "not a text file",
		strings.Repeat(" ", 4<<20+1):              "4 MiB",
		"a\nb\nmany\n3\nps ":                      `f:3:1: "many" is not a number of rows`,
		"a\nb\n1\n257\nps":                        "f:4:1: 257 columns",
		"a\nb\n2\n3\nps\n":                        "f:6:1: the grid ends after 1 row",
		head + "p?s":                              "f:5:2: '?' at cell 1,0 is not a tile",
		head + "psss":                             "f:5:4: this row has 4 cells",
		head + "pss\nsss":                         "f:6:1: \"sss\" comes after the header's 1 row",
		head + "pss\ntick_ms: 19":                 "from 20 to 2000",
		head + "pss\nmode: fast":                  "arcade or puzzle",
		head + "pss\nghost: chaser 3,0":           "off the board",
		head + "pss\nghost: chaser 1,0 2,0":       "only a patrol has a route",
		head + "pss\nghost: chaser x":             "is not a cell",
		"a\nb\n1\n65\n" + strings.Repeat("g", 65): "f:5:65: too many ghosts",
		"{\n\"tiles\": [[\"p\" \"c\"]]}":          "f:2:16: this is not valid JSON",
		"// a\n{\"tiles\": []}":                   "f:1:1: this is not valid JSON",
		`{"title": "x"}`:                          `"tiles" is missing`,
		`{"tiles": [["p"], ["c", "x"]]}`:          "f:1:19: row 1 has 2 tiles",
		`{"tiles": [["p", "\u001b"]]}`:            `"\x1b" at cell 1,0 is not a tile`,
		`{"tiles": [["p"]], "tiles": [["p"]]}`:    "given twice",
		`{"tiles": [["p"]], "ghosts": [{}]}`:      "has no place",
		`{"tiles": [["p"]], "tick_ms": 1.500}`:    "whole number",
	} {
		if _, err := levels.Parse("f", []byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", source, err, want)
		}
	}
}

func TestGhostLinesDescribeOrAdd(t *testing.T) {
	ghosts := parse(t, cleanPac).Ghosts
	if len(ghosts) != 2 || ghosts[0].AI != levels.Patrol || !ghosts[0].Capital || len(ghosts[0].Route) != 2 ||
		ghosts[1].AI != "chaser" || ghosts[1].Start != (levels.Cell{X: 2, Y: 1}) {
		t.Errorf("ghosts: %+v", ghosts)
	}
}
