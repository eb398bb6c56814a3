package maze

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"pacmaze/internal/testkit/leveltest"
	"pacmaze/levels"
)

// The shape rules are tested on finished levels, and the puzzle tiles in the game itself, in package endless.

func TestARunIsSparedOnlyIfNoPlaceIsLeftWithOneWayOut(t *testing.T) {
	m := &Maze{Level: leveltest.Parse(t, "#########/#sssssss#/#s#s#s#s#/#psssssS#/#########")}
	m.Ring.Min.Y = 1
	m.mapCorridors()
	left, right := levels.Cell{X: 3, Y: 1}, levels.Cell{X: 5, Y: 1}
	if m.reserve(m.follow(levels.Cell{X: 3, Y: 3}, levels.Right)) {
		t.Error("it spared one of the two ways between the halves")
	}
	if !m.reserve(m.follow(left, levels.Down)) || !m.reserve(m.follow(right, levels.Down)) {
		t.Error("it did not spare the rungs")
	}
	if m.reserve(m.follow(left, levels.Left)) {
		t.Error("it broke the last loop")
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, size := range []levels.Size{DefaultSize(), {Width: 85, Height: 67}, {Width: levels.MaxSide, Height: levels.MaxSide}} {
		for _, puzzles := range []Puzzles{{}, {DoorPairs: 1, Track: Vault}} {
			b.Run(fmt.Sprint(size, puzzles), func(b *testing.B) {
				for random := rand.New(rand.NewPCG(1, 1)); b.Loop(); {
					Generate(size, puzzles, random)
				}
			})
		}
	}
}
