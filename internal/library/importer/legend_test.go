package importer_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"pacmaze/internal/library/importer"
	"pacmaze/levels"
)

// options reads entries for --as and a cell for --start, parted by spaces.
func options(t *testing.T, said string) importer.Options {
	t.Helper()
	o := importer.Options{Legend: importer.Legend{}}
	for _, word := range strings.Fields(said) {
		var at levels.Cell
		if _, err := fmt.Sscanf(word, "%d,%d", &at.X, &at.Y); err == nil {
			o.Start = &at
		} else if err := o.Legend.Add(word); err != nil {
			t.Fatal(err)
		}
	}
	return o
}

func TestALegendOverrulesWhatItNames(t *testing.T) {
	for _, c := range []struct{ source, said, grid, name string }{
		{"==.==\n=PoG=\n==.==", "wall:=", "##s##/#pSg#/##s##", "a typed maze"},
		{"3 3\nG.X\n.X.\n..Y", "wall:X player:Y", "gs#/s#s/ssp", "a typed maze"},
		{"#####\n#@.$#\n#####", "player:@ ghost:$", "#####/#psg#/#####", "a typed maze"},
		{"█████\n█☺·♥█\n█████", "wall:█ player:☺ pellet:· fruit:♥", "#####/#psf#/#####", "a typed maze"},
		{"~~~~~\n#####\n#P:_#", "floor:~ pellet:: ghost-door:_", "     /#####/#ps=#", "a typed maze"},
		{"W,W,W,W\nW,P,.,W", "wall:W", "####/#ps#", "a typed maze"},
		{"2 4\n1 0 2 3\n1 1 1 1\n0 1", "ghost:3 1,0", "#psg/####", "a grid of numbers"},
		{"[[01, 09, 02, 10],\n [01, -1, 01, 01]]", "ghost:010 wall:-1", "#psg/####", "a grid of numbers"},
		{"0000\n0210\n0000", "wall:0 pellet:1 player:2", "####/#ps#/####", "a grid of numbers"},
		{"wall,wall,wall,wall\nwall,Pac,dot,wall", "wall:wall player:Pac pellet:dot", "####/#ps#", "a typed maze"},
		{`{"board": [["W","W","W","W"], ["W","Pac","Dot",null]]}`, "wall:W player:Pac pellet:Dot", "####/#ps ", "a typed maze"},
		{"#####\n# A maze\n#\n#  | = a wall\n#####\n\n_|||_\n_|X.|", "wall:| floor:_ player:X", " ### / #ps#", "a typed maze"},
		{digits, "", ours, "a pacman4console level"},
		{"%3.1%\n%4.2%", "", "# sp#/#gsg#", "a layout for two teams"},
		{"#a.x#\n#b.y#", "", "#psg#/# sg#", "a layout for two teams"},
		{"#0.1#\n#2.3#", "player:2", "# sg#/#psg#", "a layout for two teams"},
		{"%1..2%", "2,0", "# psg#", "a layout for two teams"},
		{"%1P.2%", "", "#gpsg#", "a Berkeley layout"},
	} {
		file, err := importer.Read("f", []byte(c.source), options(t, c.said))
		if err != nil {
			t.Errorf("%q: %v", c.source, err)
		} else if expectGrid(t, file.File, c.grid); file.Foreign != c.name || strings.Contains(fmt.Sprint(file.Warnings), "--as") {
			t.Errorf("%q is %s: %q", c.source, file.Foreign, file.Warnings)
		}
	}
}

func TestEverySymbolIsCounted(t *testing.T) {
	file, _ := importer.Read("f", []byte("Tiny\n##P ..#"), importer.Options{})
	if got, want := fmt.Sprint(file.Symbols), "[{'#' wall 3} {'.' pellet 2} {space floor 1} {'P' player 1}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheCommandNamesEverySymbolAndGuessesNone(t *testing.T) {
	for _, c := range []struct{ source, said, reason, flags string }{
		{"WWWWW\nWP.OW\nWWWWW", "", "1 unknown symbol: 'W' (12 times)", "--as NAME:W --as pellet:. --as power:O --as player:P"},
		{"=====\n=P..=\n=====", "", "no walls; a great many cells are read as ghost-door: '=' (12 times)", "--as ghost-door:= --as pellet:. --as player:P"},
		{"#o..#", "", "no player (--start X,Y places one)", "--as 'wall:#' --as pellet:. --as power:o"},
		{"#* *#", "pellet:*", "no player", "--as 'wall:#' --as 'pellet:*' --as 'floor: '"},
		{"#Pooooooo#\n##########", "", "read as power: 'o'", "--as 'wall:#' --as power:o --as player:P"},
		{"1 9 2 7 7 7 7 7", "", "read as ghost: '7'", "--as ghost:7 --as wall:1 --as pellet:2 --as player:9"},
		{"1 0 0 0 1", "1,0", "no pellets", "--start 1,0 --as floor:0 --as wall:1"},
		{"#M.P#", "player:M", "a player besides the one that is named: 'P'", "--as 'wall:#' --as pellet:. --as player:M --as player:P"},
		{`[["Wall","Big dot","Wall"]]`, "", "row 0: the grid has 2 unknown symbols", "--as NAME:Wall --as 'NAME:Big dot'"},
	} {
		file, err := importer.Read("f", []byte(c.source), options(t, c.said))
		message := strings.Join(file.Warnings, "\n")
		if err != nil {
			message = err.Error()
		}
		if !strings.Contains(message, c.reason) || !strings.HasSuffix(message, ": pacmaze add f "+c.flags) {
			t.Errorf("%q: %s", c.source, message)
		}
	}
}

func TestNoMessageIsLongerThanAScreen(t *testing.T) {
	var numbered, keys, unused strings.Builder
	for n := range 60 * 60 {
		fmt.Fprint(&numbered, n, map[bool]string{false: ",", true: "\n"}[n%60 == 59])
		fmt.Fprintf(&keys, `"key %d": ["####", "#P.#", "####"],`, n)
		fmt.Fprint(&unused, " wall:", n)
	}
	for source, said := range map[string]string{
		numbered.String(): "", "{" + keys.String() + "}": "", "#P.#": unused.String(),
		`[["` + strings.Repeat("long", 1000) + `", 1]]`: "",
	} {
		file, err := importer.Read("f", []byte(source), options(t, said))
		if message := fmt.Sprint(err, file.Warnings); len(message) < 40 || len(message) > 20*80 {
			t.Errorf("%.20q: %d bytes: %.200s", source, len(message), message)
		}
	}
}

func TestWhatIsSaidInVainIsNotPassedOver(t *testing.T) {
	for said, want := range map[string]string{
		"9,0": "outside the maze", "0,0": "is a wall", "3,0": "where a ghost starts",
		"player:o 2,0": "--start is not used", "wall:Z 2,0": "--as names 'Z', which the grid doesn't have",
	} {
		if file, err := importer.Read("f", []byte("#o.G#"), options(t, said)); !strings.Contains(fmt.Sprint(err, file.Warnings), want) {
			t.Errorf("%s: %v, %q", said, err, file.Warnings)
		}
	}
	legend := options(t, "wall:=").Legend
	for entry, want := range map[string]string{"=": "for NAME", "door:-": "for NAME", "wall:": "for SYMBOL", "wall:\t": "for SYMBOL", "floor:=": "named wall already"} {
		if err := legend.Add(entry); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v", entry, err)
		}
	}
}

func TestAShellFindsTheWordsOfASuggestedCommand(t *testing.T) {
	_, err := importer.Read("-it's $HOME.txt", []byte("#######\n#P'\\*\"#\n#######"), options(t, "wall:# pellet:*"))
	_, command, _ := strings.Cut(fmt.Sprint(err), " in: pacmaze ")
	words, err := exec.Command("sh", "-c", `printf '%s|' `+command).Output()
	if want := `add|./-it's $HOME.txt|--as|wall:#|--as|NAME:"|--as|NAME:'|--as|pellet:*|--as|player:P|--as|NAME:\|`; string(words) != want {
		t.Errorf("%s gives %s (%v)", command, words, err)
	}
}
