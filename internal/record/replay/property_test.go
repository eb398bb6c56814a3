package replay

import (
	"bytes"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/ghosts"
	"pacmaze/internal/game"
	"pacmaze/internal/game/variant"
	"pacmaze/internal/testkit/leveltest"
	"pacmaze/internal/testkit/seeded"
	"pacmaze/levels"
)

func TestAnyRecordingVerifiesAndResumes(t *testing.T) {
	seeded.Check(t, 3, func(t *rapid.T) {
		level, inputs := leveltest.Playable(ghosts.Names()).Draw(t, "level"), game.Moves("udlr")
		t.Logf("%s", level.Encode(levels.Pac))
		if level.Mode == levels.Arcade {
			inputs = game.Moves("uuullldddrrr.._!+-")
		}
		original := NewRecorder(variant.Single(level), rapid.Uint64().Draw(t, "seed"))
		for _, in := range rapid.SliceOfN(rapid.SampledFrom(inputs), 30, 200).Draw(t, "inputs") {
			original.Step(in)
		}
		decoded, err := Read(original.Recording().Encode())
		if err != nil {
			t.Fatal(err)
		}
		resumed := decoded.Resume()
		for _, in := range rapid.SliceOfN(rapid.SampledFrom(inputs), 0, 20).Draw(t, "later inputs") {
			original.Step(in)
			resumed.Step(in)
		}
		if !bytes.Equal(resumed.AppendKey(nil), original.AppendKey(nil)) || !bytes.Equal(resumed.Recording().Encode(), original.Recording().Encode()) {
			t.Fatalf("resumed, it came to %v, not %v", resumed.Recording().Summary, original.Recording().Summary)
		}
	})
}
