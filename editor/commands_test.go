package editor

import (
	"os"
	"path/filepath"
	"testing"

	"pacmaze/internal/ui"
)

func TestAMistypedCommandSaysWhatWasWrong(t *testing.T) {
	for line, want := range map[string]string{
		"wrte":              `there is no command "wrte"`,
		"q now":             ":q takes nothing after it",
		"resize 5":          "that is written :resize ROWS COLS",
		"resize 5 257":      `COLS is "257": it must be a whole number from 1 to 256`,
		"n 5 5":             "that is written :n NAME ROWS COLS",
		"n x five 5":        `ROWS is "five"`,
		"r":                 "that is written :r NAME",
		"r nowhere":         `there is no map "nowhere"`,
		"set speed 5":       "a whole number from 20 to 2000",
		"set colour red":    `there is no setting "colour"`,
		"fill tough":        `there is no difficulty "tough"`,
		"fill easy -1":      `the seed is "-1"`,
		"fill easy 1 extra": "that is written :fill [DIFFICULTY] [SEED]",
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
	f.Type(":set\rc")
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
	f.Expect(":resize ROWS COLS")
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
	for _, c := range commands() {
		f.Expect(c.usage())
	}
	f.Type("s")
	f.ExpectNo("[+]")
}
