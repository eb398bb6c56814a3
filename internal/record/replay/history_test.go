package replay

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/testkit/leveltest"
)

func TestUndoAndRetryGiveWhatPlayingAfreshGives(t *testing.T) {
	level := leveltest.Parse(t, "p  m  $ #g  #o/  m  s  #   ##/   m    #  g##", "mode: puzzle")
	h, random := NewHistory(level, 3), rand.New(rand.NewPCG(1, 2))
	var given []Recording // None may change afterwards.
	var spelled []string
	for range 1500 {
		switch n := random.IntN(200); {
		case n == 0:
			if before := h.Played(); h.Retry() && (!h.Undo() || !slices.Equal(h.Played(), before)) {
				t.Fatalf("undoing a retry gave %v", h.Played())
			}
		case n < 70:
			h.Undo()
		default:
			h.Move(game.Input("udlr"[n%4]))
		}
		given, spelled = append(given, h.Recording()), append(spelled, h.Played().String())
	}
	afresh := NewHistory(level, 3)
	for _, in := range h.Played() {
		afresh.Move(in)
	}
	resumed := ResumeHistory(h.Recording())
	if len(h.Played()) < 3*undoStride || !bytes.Equal(h.AppendKey(nil), afresh.AppendKey(nil)) || !bytes.Equal(h.AppendKey(nil), resumed.AppendKey(nil)) {
		t.Errorf("after %v the states differ", h.Played())
	}
	for i, recording := range given {
		if recording.Inputs.String() != spelled[i] || i%50 == 0 && !verifies(recording) {
			t.Fatalf("recording %d has changed", i)
		}
	}
}

// BenchmarkUndo takes back the move before a checkpoint, which is the dearest, and a retry.
func BenchmarkUndo(b *testing.B) {
	row := "/" + strings.Repeat(" ", 200)
	level := leveltest.Parse(b, "p #"+row[4:]+"/###"+row[4:]+strings.Repeat(row, 197)+"/gggg"+row[6:]+"o", "mode: puzzle")
	for name, moves := range map[string]int{"64": 64, "1024": 1024} {
		b.Run(name, func(b *testing.B) {
			h := NewHistory(level, 0)
			for i := range moves {
				h.Move(game.Input("rl"[i%2]))
			}
			for full := h.branch; b.Loop(); h.branch = full {
				h.Retry()
				h.Undo()
				h.Undo()
			}
		})
	}
}

func verifies(r Recording) bool {
	_, err := Verify(r)
	return err == nil
}
