// Package seeded runs sweeps and property tests from a fixed seed, so that they pass
// or fail alike everywhere. To explore: go test PACKAGE -sweep 100 -rapid.seed 7.
package seeded

import (
	"flag"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

var sweep = flag.Int("sweep", 1, "make every sweep and property test so many times as long")

// Cases returns how many cases a sweep is to try, given the few that every run can afford.
func Cases(usual int) int { return usual * *sweep }

// Check is rapid.Check with some multiple of its number of cases.
func Check(t *testing.T, multiple int, property func(*rapid.T)) {
	t.Helper()
	if current("rapid.seed") == "0" {
		set(t, "rapid.seed", "1")
	}
	checks, _ := strconv.Atoi(current("rapid.checks"))
	set(t, "rapid.checks", strconv.Itoa(Cases(multiple*checks)))
	rapid.Check(t, property)
}

func current(name string) string { return flag.Lookup(name).Value.String() }

// set changes one of rapid's flags until the test ends. Flags are the only way to configure rapid.
func set(t *testing.T, name, value string) {
	t.Helper()
	before := current(name)
	if err := flag.Set(name, value); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = flag.Set(name, before) })
}
