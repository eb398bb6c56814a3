package levels_test

import (
	"strings"
	"testing"

	"pacmaze/ghosts"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

func TestCheck(t *testing.T) {
	for _, c := range []struct{ grid, key, problem, warning string }{
		{grid: "pmh*o"},
		{grid: "p#s"}, // By the tunnel.
		{grid: "p*o*", key: "required_crystals: 1"},
		{grid: " s", problem: "no player"},
		{grid: "p$f", problem: "nothing to win"},
		{grid: "p#s", key: "mode: puzzle", problem: "pellet at 2,0 is walled off"},
		{grid: "p<*#", problem: "crystal at 2,0 is walled off"},
		{grid: "p*#o#", problem: "exit at 3,0 is walled off"},
		{grid: "p*", key: "required_crystals: 2", problem: "the map has 1 crystal"},
		{grid: "ps # ", key: "ghost: patrol 2,0 4,0", problem: "through the wall at 3,0"},
		{grid: "ps /   ", key: "ghost: patrol 2,0 1,1", problem: "not straight"},
		{grid: "ps ", key: "ghost: sniper 2,0", problem: "unknown AI"},
		{grid: "psm", key: "ghost: chaser 2,0", problem: "starts on the box"},
		{grid: "pso", key: "ghost: chaser 2,0", warning: "starts on the exit"},
		{grid: "ps", key: "required-crystal: 0", warning: "did you mean required_crystals"},
		{grid: "#ps=g#"},
		{grid: "#ps<g#"},
		{grid: "#psmg#"},
		{grid: "#p>gs#"},
		{grid: "ps#g"}, // By the tunnel.
		{grid: "#ps#g#", warning: "the ghost at 4,0 can never leave its pen"},
		{grid: "#ps>gg#", warning: "2 ghosts can never leave their pen"},
		{grid: "psp", warning: "the first, at 0,0, counts"},
		{grid: "ps > ", key: "ghost: patrol 2,0 4,0", warning: "against its arrow"},
	} {
		report := leveltest.Parse(t, c.grid, c.key).Check(ghosts.Names())
		for want, found := range map[*string][]levels.Finding{&c.problem: report.Problems, &c.warning: report.Warnings} {
			if *want == "" && len(found) > 0 || *want != "" && (len(found) != 1 || !strings.Contains(found[0].Message, *want)) {
				t.Errorf("%s %s: got %v, want %q", c.grid, c.key, found, *want)
			}
		}
	}
}

func TestBuiltInLevelsAreCleanAndFitTheScreen(t *testing.T) {
	for _, name := range levels.BuiltInNames() {
		level, ok := levels.BuiltIn(name)
		if !ok {
			t.Fatalf("%s doesn't read", name)
		}
		if report := level.Check(ghosts.Names()); len(report.Problems)+len(report.Warnings) > 0 {
			t.Errorf("%s: %v", name, report)
		}
		if size := level.Size(); size.Width > 27 || size.Height > 21 {
			t.Errorf("%s is %v", name, size)
		}
	}
}

func TestTheFourMazesAreRealMazes(t *testing.T) {
	colors, lastPower := map[levels.WallColor]bool{}, 1<<30
	for name, want := range []struct{ tick, ghosts int }{{300, 2}, {230, 4}, {160, 4}, {90, 4}} {
		level, _ := levels.BuiltIn("level" + string(rune('1'+name)))
		power := level.PowerTicks.Value * want.tick
		if level.TickMS.Value != want.tick || len(level.Ghosts) != want.ghosts || colors[level.WallColor] || power >= lastPower {
			t.Errorf("%s: %+v with %d ghosts", level.Title, level.Settings, len(level.Ghosts))
		}
		colors[level.WallColor], lastPower = true, power
		if fault := mazeFault(level); fault != "" {
			t.Errorf("%s: %s", level.Title, fault)
		}
	}
}

func mazeFault(level *levels.Level) string {
	start, _ := level.Start()
	reachable, size, tunnel := level.Reachable(start), level.Size(), false
	for cell, tile := range level.Cells() {
		if tile != level.Tile(levels.Cell{X: size.Width - 1 - cell.X, Y: cell.Y}) {
			return "not symmetric at " + cell.String()
		}
		if !reachable[size.Index(cell)] {
			continue
		}
		ways := 0
		for _, d := range levels.Dirs() {
			if next, _ := level.Next(cell, d); level.Tile(next) != levels.Wall {
				ways, tunnel = ways+1, tunnel || next != cell.Add(d)
			}
		}
		if ways < 2 {
			return "a dead end at " + cell.String()
		}
	}
	if !tunnel {
		return "no tunnel"
	}
	return ""
}

func TestFingerprintFollowsPlayNotLooks(t *testing.T) {
	base := leveltest.Parse(t, "#psg").Fingerprint()
	if leveltest.Parse(t, "qPsG", "title: Other", "wall_color: red", "tick_ms: 200").Fingerprint() != base {
		t.Error("looks changed it")
	}
	for _, other := range []*levels.Level{
		leveltest.Parse(t, "#pSg"), leveltest.Parse(t, "#ps "), leveltest.Parse(t, "#psg", "tick_ms: 201"), leveltest.Parse(t, "#psg", "mode: puzzle"),
	} {
		if other.Fingerprint() == base {
			t.Errorf("it is the same for:\n%s", other.Encode(levels.Pac))
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	leveltest.EachSize(b, func(level *levels.Level) func() { return func() { level.Check(ghosts.Names()) } })
}

func BenchmarkCheckWithManyUnknownKeys(b *testing.B) {
	data := []byte("\n\n1\n2\nps\n" + strings.Repeat("music: on\n", 380_000))
	for b.Loop() {
		level, err := levels.Parse("many", data)
		if err != nil {
			b.Fatal(err)
		}
		level.Check(nil)
	}
}

func TestAMisspeltKeyIsToldOfOnce(t *testing.T) {
	level, err := levels.Parse("often", []byte("\n\n1\n2\nps\n"+strings.Repeat("tick-ms: 50\n", 3)))
	if err != nil {
		t.Fatal(err)
	}
	if warnings := level.Check(nil).Warnings; len(warnings) != 1 {
		t.Error(warnings)
	}
}
