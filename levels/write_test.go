package levels_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/ghosts"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

// roundTripFault says how a level fails to come back from either format, or "".
func roundTripFault(level *levels.Level) string {
	for _, format := range []levels.Format{levels.Pac, levels.JSON} {
		data := level.Encode(format)
		again, err := levels.Parse("again", data)
		switch {
		case err != nil && len(data) > 4<<20, err == nil && level.Loss(format) != "":
		case err != nil:
			return err.Error() + "\n" + string(data)
		case !again.Equal(level) || again.Fingerprint() != level.Fingerprint():
			return "it changed:\n" + string(data) + string(again.Encode(format))
		case format == levels.JSON && !json.Valid(data):
			return "invalid JSON:\n" + string(data)
		}
	}
	return ""
}

func TestAClassicFileIsSavedByteForByte(t *testing.T) {
	const classic = "Jo\nOdd\n3\n6\nQxWwxE\ndPFgGa\nzc  Oq\n"
	viaJSON := parse(t, string(parse(t, classic).Encode(levels.JSON)))
	if got := string(viaJSON.Encode(levels.Pac)); got != classic {
		t.Errorf("saved as:\n%s", got)
	}
}

func TestHashWallsAreSavedAsTheLettersThatFit(t *testing.T) {
	got := string(leveltest.Parse(t, "#####/# # #/#####/   ##/#  ##").Encode(levels.Pac))
	if want := "qwWwe\na a a\nzwXWD\n   aa\nw  zc\n"; !strings.HasSuffix(got, want) {
		t.Errorf("saved as:\n%s", got)
	}
}

func TestUnknownKeysSurviveBothFormats(t *testing.T) {
	saved := string(parse(t, string(parse(t, cleanJSON).Encode(levels.Pac))).Encode(levels.JSON))
	if !strings.Contains(saved, `"music": {"loop":[1,2]}`) || !strings.Contains(saved, `"name": "Bo"`) {
		t.Errorf("saved as:\n%s", saved)
	}
}

func TestJSONCarriesNoControlCodes(t *testing.T) {
	level := leveltest.Parse(t, "ps")
	level.Title = "\x1b[2J\x7f\u009b\u202e"
	if data := level.Encode(levels.JSON); bytes.ContainsAny(data, "\x1b\x7f\u009b\u202e") {
		t.Errorf("%q", data)
	}
}

func TestAnyLevelSurvivesBothFormats(t *testing.T) {
	seeded.Check(t, 5, func(t *rapid.T) {
		size := levels.Size{Width: rapid.IntRange(1, 7).Draw(t, "width"), Height: rapid.IntRange(1, 5).Draw(t, "height")}
		level := levels.New(size, rapid.SampledFrom([]levels.Mode{levels.Arcade, levels.Puzzle}).Draw(t, "mode"))
		for cell := range level.Cells() {
			level.SetLetter(cell, rapid.SampledFrom([]levels.Letter("    qezcQwxadWADXpPsSfF$*mh<>^voO")).Draw(t, "letter"))
		}
		level.Author, level.Title = rapid.String().Draw(t, "author"), rapid.StringMatching(`[ 0-9{"\n]{0,3}`).Draw(t, "title")
		for _, key := range levels.Keys() {
			if rapid.Bool().Draw(t, "set") {
				_ = level.Set(key, rapid.SampledFrom([]string{"0", "25", "red"}).Draw(t, "value")) // Not each suits each key.
			}
		}
		cells := rapid.Map(rapid.IntRange(0, size.Area()-1), size.Cell)
		for range rapid.IntRange(0, 5).Draw(t, "ghosts") {
			ghost := levels.Ghost{AI: rapid.SampledFrom(append(ghosts.Names(), "", "", "new")).Draw(t, "ai"), Start: cells.Draw(t, "start")}
			if ghost.AI == levels.Patrol && rapid.Bool().Draw(t, "routed") {
				ghost.Route = append([]levels.Cell{ghost.Start}, rapid.SliceOfN(cells, 0, 3).Draw(t, "route")...)
			}
			level.Ghosts = append(level.Ghosts, ghost)
		}
		if fault := roundTripFault(level); fault != "" {
			t.Fatal(fault)
		}
	})
}

func fuzzReader(f *testing.F, seeds ...string) {
	f.Helper()
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		level, err := levels.Parse("fuzz", data)
		if err != nil {
			return
		}
		level.Check(ghosts.Names())
		if fault := roundTripFault(level); fault != "" {
			t.Fatal(fault)
		}
	})
}

func FuzzPac(f *testing.F) {
	fuzzReader(f, cleanPac, "\n\n1\n3\n#Gg\nghost: default 2,0 {\"a\":1}\nghost: patrol 1,0 auto\n\"a:b\": \"1\"\ntitle: \" x\"\n", strayPac)
}

func FuzzJSON(f *testing.F) {
	fuzzReader(f, cleanJSON, `{"tiles":[["w","."]],"pac_letters":["QG"],"ghosts":[{"at":[1,0]}],"ghost":"1","mode":"arcade",}`, strayJSON)
}

func BenchmarkLoad(b *testing.B) {
	for _, format := range []levels.Format{levels.Pac, levels.JSON} {
		b.Run(string(format[1:]), func(b *testing.B) {
			leveltest.EachSize(b, func(level *levels.Level) func() {
				data := level.Encode(format)
				return func() { _, _ = levels.Parse("bench", data) }
			})
		})
	}
}
