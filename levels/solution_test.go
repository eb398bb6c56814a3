package levels_test

import (
	"strings"
	"testing"

	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

func TestOnlyMovesAreReadAsASolutionAndOtherValuesAreKept(t *testing.T) {
	plain := leveltest.Parse(t, "pss")
	longest := strings.Repeat("r", levels.MaxSolution)
	for keys, want := range map[string]string{
		"solution: rr":                     "rr",
		`Solution: "R.\n_!"`:               "R.\n_!",
		"solution: go right":               "",
		`solution: ["r","r"]`:              "",
		"solution: 12":                     "",
		"solution:":                        "",
		"solution: l\nsolution: rr":        "rr",
		"solution: go right\nsolution: rr": "rr",
		"solution: " + longest:             longest,
		"solution: r" + longest:            "",
	} {
		level := leveltest.Parse(t, "pss", keys)
		if level.Solution != want || level.Fingerprint() != plain.Fingerprint() {
			t.Errorf("%.40q: the solution is %.40q, and the fingerprint %s", keys, level.Solution, level.Fingerprint())
		}
		if fault := roundTripFault(level); fault != "" {
			t.Errorf("%.40q: %.200s", keys, fault)
		}
		if saved := string(level.Encode(levels.Pac)); !strings.HasSuffix(strings.ToLower(saved), strings.ToLower(keys)+"\n") {
			t.Errorf("%.40q is saved as %.200s", keys, saved)
		}
	}
}

func TestASolutionOverTheLimitIsNotWritten(t *testing.T) {
	level := leveltest.Parse(t, "pss")
	level.Solution = strings.Repeat("r", 5<<20)
	if data, err := level.Marshal(levels.JSON); err != nil || strings.Contains(string(data), "solution") {
		t.Errorf("%.200s %v", data, err)
	}
}
