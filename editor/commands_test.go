package editor

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

func TestAMistypedCommandSaysWhatWasWrong(t *testing.T) {
	for line, want := range map[string]string{
		"wrte":              `there is no command "wrte"`,
		"q now":             ":q takes nothing after it",
		"resize 5":          "that is written :resize WIDTHxHEIGHT",
		"resize 5 257":      `COLS is "257": it must be a whole number from 1 to 256`,
		"n 5 5":             "that is written :n NAME WIDTHxHEIGHT",
		"n x 5 five":        `COLS is "five"`,
		"n x 0x5":           "a map can't be 0x5",
		"grow":              "that is written :grow SIDE [N]",
		"grow up":           `"up" is not left, right, top, bottom or all`,
		"grow left 255":     "that would make the map 257x1",
		"cut top":           "that would make the map 2x0",
		"flip over":         `"over" is not across or down`,
		"original":          `there is no built-in map "mine"`,
		"r":                 "that is written :r NAME",
		"r nowhere":         `there is no map "nowhere"`,
		"set speed 5":       "a whole number from 20 to 2000",
		"set colour red":    `there is no setting "colour"`,
		"fill tough":        `there is no style or difficulty "tough"`,
		"fill easy -1":      `the seed is "-1"`,
		"fill easy 1 extra": "that is written :fill [STYLE] [DIFFICULTY] [SEED]",
		"play":              "there is no player",
		"solve":             "there is no player",
	} {
		f := openGrid(t, "ss")
		f.Type(":" + line + "\r")
		f.Expect(want)
		f.expectGrid("ss")
	}
}

func TestSettings(t *testing.T) {
	f := openGrid(t, "p**")
	f.Type(":set title Two  words\r:SET speed 90\r:set quota=1\r")
	f.Expect("Two  words", "90 ms", "2 crystals, 1 needed")
	f.Type(":set\r")
	f.Expect("tick_ms            90 ", "power_ticks        (30)", "scatter_ticks      (78)", "wall_color         (blue)", "door_ticks         (off)")
	f.Type(string(rune('a' + slices.Index(levels.Keys(), "mode"))))
	f.Expect(":set mode arcade")
	f.Send(ui.Ctrl('u'))
	f.Type("set mode p\t\r:set tick_ms\r")
	f.expectGrid("p**", "mode: puzzle", "required_crystals: 1")
	f.Type("uuuuu")
	f.ExpectNo("[+]")
}

func TestHistory(t *testing.T) {
	f := openGrid(t, "s")
	f.Type(":resize 2 2\r:resize 1 3\r:half")
	f.Send(ui.Up, ui.Up, ui.Up)
	f.Expect(":resize 2 2")
	f.Send(ui.Down, ui.Down)
	f.Expect(":half")
	f.Send(ui.Up, ui.Up, ui.Enter)
	f.expectGrid("s ", "  ")
}

func TestCompletion(t *testing.T) {
	f := openGrid(t, "s")
	f.Type(":res\t")
	f.Expect(":resize WIDTHxHEIGHT")
	f.Send(ui.Esc)
	f.Type(":r lev\t\t")
	f.Expect("level1  level2  level3", ":r level2")
	f.Send(ui.ShiftTab, ui.Enter)
	f.Expect("Opened level1.pac")

	folder := t.TempDir()
	if err := os.Rename(f.data.Levels(), filepath.Join(folder, "my maps")); err != nil {
		t.Fatal(err)
	}
	f.Type(":r " + folder + "/m\t\t\r")
	f.expectGrid("s")
}

func TestHelpListsEveryCommand(t *testing.T) {
	f := open(t, "")
	f.Resize(80, 70)
	f.Type("?")
	for _, c := range f.editor.con.commands {
		if f.Expect(c.key.Name()); c.isTyped() {
			f.Expect(c.usage())
		}
	}
	f.Type("s")
	f.ExpectNo("[+]")
}
