package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"pacmaze/scores"
)

func TestScoresOfASeedArePrintedAndRemoved(t *testing.T) {
	inScratchFolder(t)
	for i, name := range []string{"Ada", "Bob", "Cy"} {
		played := scores.Run{ID: name, Category: "daily", Seed: 20300301 + uint64(i/2), Name: name, Level: 1, Date: time.Date(2030, time.March, 14, 12, 0, 0, 0, time.Local)}
		played.Score = 10 * (i + 1)
		if _, err := scores.Open("home").Update(func(b scores.Book) []scores.Change { return b.Add(played, b.Rank(played)) }); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"daily --seed 20300301", 0, "1 Bob 20 level 1 2030-03-14 2 Ada 10 level 1 2030-03-14"},
		{"daily --seed 20300314", 0, "No scores yet."},
		{"daily --seed 20300314 --json", 0, "[]"},
		{"daily --seed 7", 2, ""},
		{"--seed 7", 2, ""},
		{"daily --remove 0", 2, ""},
		{"daily --remove 4", 1, ""},
		{"daily --remove 2", 0, "2 Bob 20 level 1 2030-03-14"},
		{"daily --seed 20300301", 0, "1 Ada 10 level 1 2030-03-14"},
		{"daily --seed 20300301 --remove 1", 0, "1 Ada 10 level 1 2030-03-14"},
		{"daily", 0, "1 Cy 30 level 1 2030-03-14"},
	} {
		stdout, stderr, status := run("scores " + c.line)
		if got := strings.Join(strings.Fields(stdout), " "); got != c.want || status != c.status || (stderr == "") != (status == 0) {
			t.Errorf("%s: status %d, %q, %q", c.line, status, got, stderr)
		}
	}
}

func TestScoresPrintsMedalsAndEachPlayersBest(t *testing.T) {
	inScratchFolder(t)
	names := strings.Fields("Ada Ada ada Ada Ada Bob Cy D E F BOB")
	for i, score := range []int{22000, 21999, 21000, 20000, 19000, 7000, 6999, 30, 20, 10, 5} {
		played := scores.Run{ID: fmt.Sprint(i), Category: "daily", Seed: 20300301 + uint64(i/10), Name: names[i], Level: 1}
		played.Score, played.Date = score, time.Date(2030, time.March, 14, 12, 0, 0, 0, time.Local)
		if _, err := scores.Open("home").Update(func(b scores.Book) []scores.Change { return b.Add(played, b.Rank(played)) }); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range [][2]string{
		{"", "1 Ada 22000 gold 2 Ada 21999 silver 3 ada 21000 silver 4 Ada 20000 silver 5 Ada 19000 silver"},
		{"--players", "1 Ada 22000 gold 2 Bob 7000 bronze 3 Cy 6999 4 D 30 5 E 20 6 F 10"},
		{"--players --seed 20300302", "1 BOB 5"},
		{"--players --remove 6", "6 F 10"},
		{"--players --remove 2", "2 Bob 7000 bronze"},
		{"--players", "1 Ada 22000 gold 2 Cy 6999 3 D 30 4 E 20 5 BOB 5"},
	} {
		stdout, stderr, _ := run("scores daily " + c[0])
		if got := strings.Join(strings.Fields(strings.ReplaceAll(stdout, "level 1  2030-03-14", "")), " "); got != c[1] {
			t.Errorf("%s: %q, %q", c[0], got, stderr)
		}
	}
	var rows []map[string]any
	stdout, _, _ := run("scores daily --players --json")
	if err := json.Unmarshal([]byte(stdout), &rows); err != nil || rows[0]["medal"] != "gold" || rows[1]["medal"] != "" {
		t.Error(stdout, err)
	}
}
