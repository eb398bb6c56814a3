package game_test

import (
	"bytes"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

func TestAnyGameRepeatsAndKeepsItsInvariants(t *testing.T) {
	seeded.Check(t, 5, func(t *rapid.T) {
		level, setup := leveltest.Playable(ghosts.Names()).Draw(t, "level"), game.Setup{Seed: rapid.Uint64().Draw(t, "seed")}
		s, twin := game.New(level, setup), game.New(level, setup)
		for _, in := range rapid.SliceOfN(rapid.SampledFrom(game.Moves("uuullldddrrr.._!+-")), 30, 200).Draw(t, "inputs") {
			before, scoreBefore := describe(twin), s.Score
			s.Step(in)
			clone := twin.Clone()
			if clone.Step(in); describe(twin) != before {
				t.Fatalf("stepping a clone changed its original")
			}
			if twin = clone; describe(s) != describe(twin) || s.Score < scoreBefore {
				t.Fatalf("%s against %s", describe(s), describe(twin))
			}
			if fault := brokenInvariant(s); fault != "" {
				t.Fatalf("%s: %s", fault, describe(s))
			}
		}
	})
}

// The solver stands on this, and so do the flanker's and the shy one's short keys.
func TestAPuzzlesKeyDecidesItsFuture(t *testing.T) {
	puzzles := leveltest.Playable(ghosts.Names()).Filter(func(level *levels.Level) bool { return level.Mode == levels.Puzzle })
	seeded.Check(t, 2, func(t *rapid.T) {
		s := game.New(puzzles.Draw(t, "level"), game.Setup{})
		start := s.Clone()
		for _, in := range rapid.SliceOfN(rapid.SampledFrom(game.Moves("udlr")), 10, 60).Draw(t, "inputs") {
			if s.Status != game.Playing {
				return
			}
			restored := start.Clone()
			restored.RestoreLayout(s.AppendLayout(nil))
			restored.RestoreActors(s.AppendActors(nil))
			s.Step(in)
			if restored.Step(in); restored.Status != s.Status || !bytes.Equal(restored.AppendKey(nil), s.AppendKey(nil)) {
				t.Fatalf("%s against %s", describe(restored), describe(s))
			}
		}
	})
}

func brokenInvariant(s *game.State) string {
	solid := func(c levels.Cell) bool {
		tile := s.Tile(c)
		return tile == levels.Wall || tile == levels.Box || tile == levels.Exit || tile == levels.Hole
	}
	if solid(s.Player) && s.Status != game.Fell || s.Tile(s.Player) == levels.GhostDoor {
		return "the player is inside something"
	}
	for _, g := range s.Ghosts {
		if !g.Eaten && (solid(g.At) || g.At == s.Player && s.Status == game.Playing) {
			return "a ghost is inside something"
		}
	}
	pellets, boxesOverHoles := 0, len(s.Level().Find(levels.Hole))-len(s.Level().Find(levels.Box))
	for cell := range s.Level().Cells() {
		switch s.Beneath(cell) {
		case levels.Pellet, levels.PowerPellet:
			pellets++
		case levels.Hole:
			boxesOverHoles--
		}
	}
	if pellets != s.Pellets || boxesOverHoles+len(s.Boxes()) != 0 {
		return "a pellet, box or hole has come or gone"
	}
	return ""
}

// fencedField is an open board full of chasers, with the player in a corner that holes fence off.
func fencedField(size levels.Size, side int) *levels.Level {
	field := levels.New(size, levels.Arcade)
	for i := range side + 2 {
		for _, edge := range []int{0, side + 1} {
			field.SetTile(levels.Cell{X: i, Y: edge}, levels.Hole)
			field.SetTile(levels.Cell{X: edge, Y: i}, levels.Hole)
		}
	}
	field.SetTile(levels.Cell{X: 1, Y: 1}, levels.Player)
	field.SetTile(levels.Cell{X: 2, Y: 2}, levels.Pellet)
	for i := range levels.MaxGhosts {
		field.Ghosts = append(field.Ghosts, levels.Ghost{AI: "chaser", Start: levels.Cell{X: 64 + 2*i, Y: 128}})
	}
	return field
}

func BenchmarkStepWith64Ghosts(b *testing.B) {
	size := levels.Size{Width: levels.MaxSide, Height: levels.MaxSide}
	for _, c := range []struct {
		name  string
		level *levels.Level
	}{
		{"maze", leveltest.Maze(size, levels.MaxGhosts, "", 1)},
		{"maze of chasers", leveltest.Maze(size, levels.MaxGhosts, "chaser", 1)},
		{"player in a small pen", fencedField(size, 4)},
		{"player in a large pen", fencedField(size, 20)}, // The worst case: each searches the whole board.
	} {
		b.Run(c.name, func(b *testing.B) {
			c.level.ReleaseTicks, c.level.ScatterTicks = levels.Number{Given: true}, levels.Number{Given: true}
			s := game.New(c.level, game.Setup{Lives: 1 << 20})
			for b.Loop() {
				s.Step(game.NoKey)
			}
		})
	}
}
