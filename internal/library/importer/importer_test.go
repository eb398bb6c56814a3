package importer_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pacmaze/ghosts"
	"pacmaze/internal/library/importer"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

// One maze with a pen and a tunnel, as we and three others spell it.
const (
	ours     = "#########/#Sss#ssS#/#s##=##s#/ ss#g#ss /#s#####s#/#ssspssg#/#########"
	typed    = "#########\n#o..#..X#\n#.##-##.#\n ..#G#..\n#.#####.#\n#...P..G#\n#########\n"
	berkeley = "%%%%%%%%%\n%o..%..o%\n%.%%%%%.%\n ..%3%.. \n%.%%%%%.%\n%...P..G%\n%%%%%%%%%\n"
	digits   = "1 1 1 1 1 1 1 1 1\n1 3 2 2 1 2 2 3 1\n1 2 1 1 4 1 1 2 1\n0 2 2 1 5 1 2 2 0\n1 2 1 1 1 1 1 2 1\n1 2 2 2 9 2 2 8 1\n1 1 1 1 1 1 1 1 1\n12\n"
)

func read(t *testing.T, source string) levels.File {
	t.Helper()
	file, err := importer.Read("f", []byte(source), importer.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return file.File
}

func expectGrid(t *testing.T, file levels.File, grid string) {
	t.Helper()
	if file.Level.Fingerprint() != leveltest.Parse(t, grid).Fingerprint() {
		t.Errorf("read as:\n%s", file.Level.Encode(levels.Pac))
	}
}

func TestMazesAsPeopleSaveThem(t *testing.T) {
	before := func(header string) func(string) string { return func(s string) string { return header + s } }
	isNoMargin := func(warning string) bool { return !strings.Contains(warning, "of the maze, and") }
	for name, change := range map[string]func(string) string{
		"clean":                    before(""),
		"CRLF":                     strings.NewReplacer("\n", "\r\n").Replace,
		"byte-order mark":          before("\ufeff"),
		"no final newline":         func(s string) string { return strings.TrimSuffix(s, "\n") },
		"trailing spaces":          strings.NewReplacer("\n", " \t \n").Replace,
		"no-break spaces":          strings.NewReplacer(" ", "\u00a0").Replace,
		"indented":                 func(s string) string { return "\n\t" + strings.ReplaceAll(s, "\n", "\n\t") },
		"spaced":                   func(s string) string { return regexp.MustCompile(".").ReplaceAllString(s, "$0 ") },
		"title":                    before("Go on... Maze #1\n\n"),
		"title as comment":         before("# Pogo maze #\n"),
		"underlined title":         before("Loop\n====\n"),
		"title as long as a row":   before("Loop maze\n=========\n"),
		"settings":                 func(s string) string { return s + "speed 100\nlives 003\nghost 004\n" },
		"initials":                 before("A.O.P.\n"),
		"size":                     before("9 7\n"),
		"title and size":           before("Loop\n9x7\n"),
		"size on two lines":        before("Loop\n7\n9\n"),
		"a header of ours":         before("Jo\nLoop\n7\n9\n"),
		"comment block":            before("############\n# The first maze\n#\n#  . = food\n############\n\n"),
		"comment framed in dashes": before("# -------\n# level 2\n# -------\n"),
		"fenced":                   func(s string) string { return "```text\n" + s + "```\n" },
	} {
		for source, want := range map[string]string{typed: ours, digits: ours, berkeley: strings.Replace(ours, "=", "#", 1)} {
			t.Run(name, func(t *testing.T) {
				file := read(t, change(source))
				if expectGrid(t, file, want); file.Foreign == "" || file.Format != "" || slices.ContainsFunc(file.Warnings, isNoMargin) {
					t.Errorf("%+v", file)
				}
			})
		}
	}
}

func TestPaddingAndFramesAreNoPartOfAMaze(t *testing.T) {
	expectGrid(t, read(t, regexp.MustCompile(".").ReplaceAllString(typed, "  $0")), ours)
	expectGrid(t, read(t, "#########\n# Maze one\n#########\n\n"+strings.ReplaceAll(typed, "\n", "\n\n")), ours)
	expectGrid(t, read(t, "Level 1\n1111111\n1225291\n1111111\n"), "#######/#ssgsp#/#######")
}

func TestSpreadsheetsAndJSON(t *testing.T) {
	const sheet = ",1,1,1,1\n1,9,,2,1\n,,,,\n1,1,1,1,\n"
	const rows = `[[0,1,1,1,1], [1,9,0,2,1], [0,0,0,0,0], [1,1,1,1,0]]`
	for source, title := range map[string]string{
		sheet: "", strings.ReplaceAll(sheet, ",", ";"): "", strings.ReplaceAll(sheet, ",", "\t"): "",
		"sep=|\r\n" + strings.ReplaceAll(sheet, ",", "|"):                                       "",
		regexp.MustCompile(`\d`).ReplaceAllString(sheet, `"$0"`):                                "",
		strings.ReplaceAll(sheet, "\n", ",,\n"):                                                 "",
		"\"Big, bad\",,,,\n4,5,,,\n,,,,\n" + sheet + ",,,,\n":                                   "Big, bad",
		regexp.MustCompile(`\d`).ReplaceAllString(sheet, `$0.00e+00`):                           "",
		"map = [\n[0,1,1,1,1], // top\n[1,9,0,2,1], /* start */\n[0,0,0,0,0],\n[1,1,1,1,0]\n]":  "",
		"// Mine\n{\"map\": " + rows + "}":                                                      "",
		"{\"ghosts\": [[1,1]],\n\"data\": [\n0,1,1,1,1,\n1,9,0,2,1,\n0,0,0,0,0,\n1,1,1,1,0\n]}": "",
		rows: "", `{"height": 4, "map": ` + rows + `,}`: "", `{"tiles": ` + rows + `}`: "",
		`{"levels": [{"grid": ` + rows + `, "ghosts": [[1,1], [2,2], [3,1]], "names": ["Inky", "Pinky", "Clyde"]}]}`: "",
		`{"rows": [" ####", "#P .#", "     ", "#### "]}`:                                                             "",
	} {
		file := read(t, source)
		if expectGrid(t, file, " ####/#p s#/     /#### "); file.Level.Title != title {
			t.Errorf("%q has the title %q", source, file.Level.Title)
		}
	}
}

func TestTheTitleIsKept(t *testing.T) {
	for header, want := range map[string]string{
		"": "", "9 x 7\n": "", "Size: 9x7\n# Pogo maze\nby Jo\n": "Pogo maze", "迷路\n": "迷路",
		"const maze = [\n": "", "// Loop\nint maze[7][9] = {\n": "Loop", "MAZE = \"\"\"\n": "", "Loop (easy)\n": "Loop (easy)",
		"####\n# About this file\n# and more\n####\n\n": "",
		"No. #2\n": "No. #2", "# GO GO\n": "GO GO", "########\n# MAZE #\n########\n\n": "MAZE", "#########\n# LOOPS #\n#########\n\n": "LOOPS", "Jo\nLoop\n7\n9\n": "Loop",
	} {
		file := read(t, header+typed)
		if expectGrid(t, file, ours); file.Level.Title != want {
			t.Errorf("%q gives %q", header, file.Level.Title)
		}
	}
}

func TestRowsAboveAWholeWallAreNoTitleIfTheyArePartOfTheMaze(t *testing.T) {
	for source, grid := range map[string]string{
		"#####\n#####\n#P..#\n": "#####/#####/#pss#",
		"#P. #\n#####\n#G  #\n": "#ps #/#####/#g  #",
	} {
		expectGrid(t, read(t, source), grid)
	}
}

func TestWhatIsLeftOutIsNamed(t *testing.T) {
	for _, c := range []struct{ source, grid, warning string }{
		{"#P.#.o#\n", "#ps#  #", "dropped 2 pellets that nobody can reach (first at 4,0)"},
		{"1 9 2 4 2 1\n", "#ps= #", "dropped 1 pellet"},
		{"#P.#\n\n####\n", "#ps#/####", "line 2 is blank"},
		{"#P.#\n\n# = wall, . = pellet\n", "#ps#", "line 3 is no row"},
		{"1 3\nLoop\n#P.#\n", "#ps#", `line 1 is no row of the maze, and is left out: "1 3"`},
		{"1 9 2 1\n7\n\n2 2\n", "#ps#", `lines 2 to 4 are no rows`},
		{"-----\n..#..\n.P#..\n.....\n", "ss#ss/sp#ss/sssss", `line 1 is no row`},
		{"Caf\xe9\n#P.#\n", "#ps#", "line 1: save the file as UTF-8"},
	} {
		file := read(t, c.source)
		if expectGrid(t, file, c.grid); !strings.Contains(fmt.Sprint(file.Warnings), c.warning) {
			t.Errorf("%q: %q", c.source, file.Warnings)
		}
	}
}

func TestAnOpenEdgeThatLeadsNowherePlaysAndOurOwnDraftsStayDrafts(t *testing.T) {
	for source, playable := range map[string]bool{"##.##\n.P..#\n###\n": true, "a\nb\n1\n5\nps#s#\n": false} {
		if file := read(t, source); file.Level.Check(nil).Playable() != playable || file.Warnings != nil {
			t.Errorf("%q: %+v", source, file)
		}
	}
}

func TestFaultsNameTheirPlaceAndCause(t *testing.T) {
	for source, want := range map[string]string{
		"Mine\n #####\n #P.Z#\n":                                    "f:3:5: the grid has 1 unknown symbol: 'Z' (1 time). Put wall, floor, pellet, power, fruit, player, ghost or ghost-door for NAME",
		"######\n#@..$#\n######\n":                                  "f:2:2: the grid has 2 unknown symbols: '$' (1 time), '@' (1 time)",
		"#####\n#@**#\n#####\n":                                     "'*' (2 times), '@' (1 time)",
		"%%%%\n%P.5\n":                                              "f:2:4: the grid has 1 unknown symbol: '5'",
		"1 1 1 1\n1 9 12 1\n1 1 1 1\n":                              "f:2:5: the grid has 1 unknown symbol: '12'",
		"XX.XX\n.Y...\nXX.XX\n":                                     "--as power:X --as pellet:. --as NAME:Y",
		"xxxxx\nxo.px\nx.x.x\n g.. \nx.x.x\nx...x\nxxxxx\n":         "f:1:1: the grid has 1 unknown symbol: 'x' (20 times)",
		"WW.WW\n..P..\nWW.WW\n":                                     "f:1:1: the grid has 1 unknown symbol: 'W' (8 times). Put",
		"####\n#P\t.\n####\n":                                       `f:2:3: "\t" can't be a symbol`,
		"1 1 1 1\n1 9 2\n1\n":                                       "f:2:1: this row has 3 cells, but the first has 4",
		"P" + strings.Repeat(".", 256):                              "f:1:1: the maze is too large",
		strings.Repeat("#.\n", 257):                                 "f:257:1: the maze is too large",
		strings.Repeat("%.%\n", 600_000):                            "f: the maze is too large",
		"<SokobanLevels>\n<L>####</L>\n":                            "f: this is a collection of Sokoban levels",
		"Three lines, just\nas long by chance\nbut no maze's row\n": "mazes typed with # . o P G",
		"P." + strings.Repeat("G", 65):                              "too many ghosts",
		"; First\n\n######\n#.$ @#\n######\n":                       "f: this is a Sokoban level",
		"2 3x1 FLAGS=\"4\"\n·■·\n":                                  "f: this is a MyMan maze",
		"a\nb\n2\n4\n####\n#p.#\n":                                  "f:6:3: '.' at cell 2,1 is not a tile: use a space",
		"a\nb\n2\n6\n######\n#ps...\n":                              "f:6:4: '.' at cell 3,1 is not a tile: use a space",
		typed + "\n" + typed:                                        "f:9:1: a second maze starts here",
		typed + "\nLevel 2\n" + typed:                               "f:10:1: a second maze starts here",
		digits + "\n" + digits:                                      "f:10:1: a second maze starts here",
		"+---+\n|P..|\n+---+\n":                                     "2 unknown symbols: '+' (4 times), '|' (2 times)",
		"a\nb\n11\n12\n":                                            "the grid ends after 0 rows",
		"#####\n#pss#\n#####\n":                                     "a .pac file starts with four lines",
		`{"tiles": [["p", "z", "x"]]}`:                              `"z" at cell 1,0 is not a tile`,
		`{"art": ["####", "#P.#", "####"], "solid": ["1111", "1001", "1111"]}`: `2 arrays of rows, under "art", "solid"`,
		`{"a": [[1,9,2]], "b": [[0,0,0]]}`:                                     `2 arrays of rows, under "a", "b"`,
		`{"tiles": [["w", "p", "c"]], "pac_letters": ["aP*"], "tick_ms": 1}`:   "tick_ms is",
		`{"tiles": [["w", "p", "c"]], "art": [[1,1,1]], "tick_ms": 1}`:         "tick_ms is",
		`[[1,1,1], [1,9,2], [1,1,1]`:                                           "f:1:1: this line holds more than a row",
		`map = [[1,1,1], [1,9,2], [1,1,1]]`:                                    "f:1:1: this line holds more than a row",
		`{"width": 3, "data": [1,1,1,1,9,2,1,1,1]}`:                            "f:1:1: this line holds more than a row",
		`[[1,1,1], [1,9]]`: "f: row 1: this row has 2 cells",
		"<map width=\"3\" tilewidth=\"8\">\n1,1,1,\n1,9,2,\n1,1,1\n</map>": "f: this is a Tiled map",
		`{"layers": [{"data": [1,9,2]}], "tilesets": []}`:                  "f: this is a Tiled map",
		`{"pacmaze_replay":3}`: `f: this is not a level or a pack, but a replay: "pacmaze replay"`,
	} {
		if _, err := importer.Read("f", []byte(source), importer.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", source, err, want)
		}
	}
}

func TestAPasteIsForeignOnlyIfItCannotBePacLetters(t *testing.T) {
	for pasted, want := range map[string]string{
		strings.ReplaceAll(typed, "\n", "\r"): ours, digits: ours, "%o%": "#S#", ".o.": "sSs", "1 2\n9 3": "#s/pS", "121\n101": "#s#/# #",
		"a\nb\n1\n2\nps": "ps", `{"tiles": [["p", "pe"]], "mode": "arcade"}`: "ps",
	} {
		file, err := importer.Paste(pasted)
		if err != nil {
			t.Fatalf("%q: %v", pasted, err)
		}
		expectGrid(t, file, want)
	}
	for _, pasted := range []string{"", " \n", "#PoX#\n#G=G#", "qwwe", "#p*#\n#mh#\n#o##", "#ps#\n#s?#\n####"} {
		if _, err := importer.Paste(pasted); !errors.Is(err, importer.ErrNotForeign) {
			t.Errorf("%q: %v", pasted, err)
		}
	}
	for pasted, want := range map[string]string{
		"ss.ss": "1:1: the grid has 1 unknown symbol: 's'", "####\n#P*1\n####": "add FILE --as 'wall:#' --as 'NAME:*' --as NAME:1 --as player:P",
		"#####\n#@$.#": "Sokoban", "1 3x1\n·■·": "MyMan", "pacmaze_pack: 1\n": "a whole pack",
	} {
		if _, err := importer.Paste(pasted); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: %v", pasted, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{typed, berkeley, digits, "T\n3 1\n # . P \n\n#\nend", "WWW\nWoW\nWWW", "[1,9,10],\n[1,2,1]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		pasted, _ := importer.Paste(source)
		file, _ := importer.Read("fuzz", []byte(source), importer.Options{})
		named, _ := importer.Read("fuzz", []byte(source), options(t, "wall:W ghost:10 player:o 1,1"))
		for _, level := range []*levels.Level{pasted.Level, file.Level, named.Level} {
			if level == nil {
				continue
			}
			level.Check(ghosts.Names())
			if again, err := levels.Parse("again", level.Encode(levels.Pac)); err != nil || !again.Equal(level) {
				t.Fatalf("%v\n%s", err, level.Encode(levels.Pac))
			}
		}
	})
}
