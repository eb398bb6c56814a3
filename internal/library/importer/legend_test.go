package importer_test

import (
	"fmt"
	"os/exec"
	"slices"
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

func TestTheReportCountsEverySymbol(t *testing.T) {
	file, _ := importer.Read("f", []byte("Tiny\n##P ..#"), importer.Options{})
	want := []string{
		`read as a typed maze, with the title "Tiny":`,
		"  '#'    wall        3 times", "  '.'    pellet      2 times", "  'P'    player      1 time", "  space  floor       1 time",
	}
	if !slices.Equal(file.Report, want) {
		t.Errorf("%q", file.Report)
	}
}

func TestAnUnlikelyGameGetsAWarningAndACommand(t *testing.T) {
	for _, c := range []struct{ source, said, reason, flags string }{
		{"=====\n=P..=\n=====", "", "no walls: '=' is read as ghost-door (12 times)", "--as wall:="},
		{"#o..#", "", "no player (--start X,Y places one): 'o' is read as power (1 time)", "--as player:o"},
		{"#*..#", "pellet:*", "no player", "--as 'pellet:*' --start 2,0"},
		{"#Pooooooo#\n#.########", "", "a great many power pellets: 'o'", "--as wall:o"},
		{"#Pooooooo#\n##########", "", "a great many power pellets: 'o'", "--as pellet:o"},
		{"#P.------#", "", "a great many ghost doors: '-'", "--as wall:-"},
		{"1 9 2 7 7 7 7 7", "", "a great many ghosts: '7'", "--as wall:7"},
		{"1 9 0 0 1", "", "no pellets: '0'", "--as pellet:0"},
		{"0,0,0,0,0\n0,1,1,1,0\n0,0,0,0,0", "", "the border is open: '0' is read as floor (12 times)", "--as wall:0 --as pellet:1 --start 1,1"},
		{"#M.P#", "player:M", "a player besides the one that is named: 'P'", "--as player:M --as ghost:P"},
	} {
		file, err := importer.Read("f", []byte(c.source), options(t, c.said))
		if warnings := strings.Join(file.Warnings, "\n"); !strings.Contains(warnings, c.reason) || !strings.HasSuffix(warnings, ": pacmaze add f "+c.flags) {
			t.Errorf("%q: %s (%v)", c.source, warnings, err)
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
	for entry, want := range map[string]string{"=": "for NAME", "door:-": "for NAME", "wall:": "for SYMBOL", "wall:ab": "for SYMBOL", "floor:=": "named wall already"} {
		if err := legend.Add(entry); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v", entry, err)
		}
	}
}

func TestAShellFindsTheWordsOfASuggestedCommand(t *testing.T) {
	_, err := importer.Read("-it's $HOME.txt", []byte("#######\n#P'\\*\"#\n#######"), options(t, "wall:# pellet:*"))
	_, command, _ := strings.Cut(fmt.Sprint(err), " in: pacmaze ")
	words, err := exec.Command("sh", "-c", `printf '%s|' `+command).Output()
	if want := `add|./-it's $HOME.txt|--as|NAME:"|--as|wall:#|--as|NAME:'|--as|pellet:*|--as|NAME:\|`; string(words) != want {
		t.Errorf("%s gives %s (%v)", command, words, err)
	}
}
