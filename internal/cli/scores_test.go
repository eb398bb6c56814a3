package cli

import (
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
