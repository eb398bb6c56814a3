package levels_test

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

const (
	strayPac  = "Zoë 迷路\nCaf\xe9\n1\n2\nps\ncaption: \" \xe0 \\\"deux\\\"\"\n\"cl\xe9:\": [\"\xfc\"]\nlieu: Orl\xe9ans\n"
	strayJSON = "{\"tiles\": [[\"p\", \"c\"]],\n\"author\": \"Zoë\",\n\"title\": \"Caf\xe9\\n\", \"cl\xe9\": 1}"
)

func read(t *testing.T, source string) levels.File {
	t.Helper()
	file, err := levels.Read("f", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestStrayBytesHarmNothingAndAreKept(t *testing.T) {
	file := read(t, strayPac)
	level := file.Level
	if level.Author != "Zoë 迷路" || level.Fingerprint() != leveltest.Parse(t, "ps").Fingerprint() {
		t.Errorf("read as %q", level.Encode(levels.Pac))
	}
	if got := fmt.Sprint(file.Warnings); !strings.Contains(got, "line 2, line 6, line 7, line 8: save the file as UTF-8") {
		t.Errorf("warnings: %s", got)
	}
	if got := string(level.Encode(levels.Pac)); got != strayPac || level.Loss(levels.Pac) != "" {
		t.Errorf("saved as %q", got)
	}
	if got, want := string(read(t, strayJSON).Level.Encode(levels.Pac)), "Zoë\n\n1\n2\np*\ntitle: \"Caf\xe9\\n\"\nmode: puzzle\ncl\xe9: 1\n"; got != want {
		t.Errorf("JSON was saved as %q", got)
	}
}

func TestJSONSaysThatItCannotKeepStrayBytes(t *testing.T) {
	level := parse(t, strayPac)
	if data := level.Encode(levels.JSON); !utf8.Valid(data) || !strings.Contains(level.Loss(levels.JSON), "can't keep") {
		t.Errorf("%q\n%s", data, level.Loss(levels.JSON))
	}
	if file := read(t, "\ufffd\n"+cleanPac[5:]); file.Level.Loss(levels.JSON) != "" || file.Warnings != nil {
		t.Errorf("a real U+FFFD was taken for a stray byte: %q", file.Warnings)
	}
}

func TestWhatDoesNotReadAsTextGetsTheSameAdvice(t *testing.T) {
	for _, source := range []string{inUTF16(cleanPac, binary.LittleEndian), inUTF16(cleanJSON, binary.BigEndian), "a\nb\n1\n3\np\xb7s"} {
		if _, err := levels.Parse("f", []byte(source)); err == nil || !strings.Contains(err.Error(), "save the file as UTF-8") {
			t.Errorf("%.20q: %v", source, err)
		}
	}
}

func TestMarshalRefusesWhatWouldNotReadBack(t *testing.T) {
	const deepest = 10_000 // Of encoding/json. In a JSON level, a value lies one deeper than on its .pac line.
	for key, want := range map[string]string{
		"deep: " + strings.Repeat("[", deepest) + strings.Repeat("]", deepest): "depth",
		"long: " + strings.Repeat("\x01", 1<<20):                               "4 MiB",
	} {
		level := leveltest.Parse(t, "ps", key)
		if data, err := level.Marshal(levels.JSON); data != nil || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.10s: %.200v", key, err)
		}
		if _, err := level.Marshal(levels.Pac); err != nil {
			t.Errorf("%.10s: %.200v", key, err)
		}
	}
}

func TestJSONAlwaysCountsTheRequiredCrystals(t *testing.T) {
	for _, c := range []struct {
		grid, key string
		count     int
	}{{"p**o", "", 2}, {"ps", "", 0}, {"p**o", "required_crystals: 1", 1}, {"p**o", "required_crystals: 0", 0}, {"p**o", "required_crystals: 2", 2}} {
		level := leveltest.Parse(t, c.grid, c.key)
		exported := string(level.Encode(levels.JSON))
		var members map[string]json.RawMessage
		if err := json.Unmarshal([]byte(exported), &members); err != nil {
			t.Fatal(err)
		}
		sorted, _ := json.Marshal(members) // By key, as many tools leave a file.
		if string(members["required_crystals"]) != fmt.Sprint(c.count) || !parse(t, exported).Equal(level) || !parse(t, string(sorted)).Equal(level) {
			t.Errorf("%v was exported as:\n%s", c, exported)
		}
	}
}

func TestACountIsTheAuthorsUnlessItIsMarkedAndFits(t *testing.T) {
	const tiles, grid = `"tiles": [["p", "c", "c"]]`, "\n\n1\n3\np**\nmode: puzzle\n"
	for source, keys := range map[string]string{
		`{"required_crystals": 2, ` + tiles + `}`:                       "required_crystals: 2\n",
		`{"required_crystals": 2, "all_crystals": true, ` + tiles + `}`: "",
		`{"required_crystals": 1, "all_crystals": true, ` + tiles + `}`: "required_crystals: 1\n",
		grid + "required_crystals: 2\nall_crystals: true\n":             "",
	} {
		if got := string(parse(t, source).Encode(levels.Pac)); got != grid+keys {
			t.Errorf("%s became:\n%s", source, got)
		}
	}
}

func TestADoorToAnotherBoardIsFloor(t *testing.T) {
	file := read(t, `{"tiles": [["p", "d", "c"], ["D", "w", "x"]]}`)
	if !file.Level.Equal(parse(t, `{"tiles": [["p", ".", "c"], [".", "w", "x"]]}`)) || file.Foreign == "" ||
		!strings.Contains(fmt.Sprint(file.Warnings), `2 doors to another board ("d", first at 1,0) read as floor`) {
		t.Errorf("%+v", file)
	}
}
