package replay

import (
	"bytes"
	"strings"
	"testing"

	"pacmaze/internal/game"
	"pacmaze/internal/testkit/leveltest"
)

func TestTheHalvesOfARecordingMakeTheWhole(t *testing.T) {
	level := leveltest.Parse(t, "#psss   g#", "caption: Mind the gap")
	whole, other := Record(level, 3, game.Moves("rr")), Record(level, 3, game.Moves("rr"))
	steps := whole.EncodeSteps()
	if bytes.Contains(steps, []byte("Mind")) {
		t.Errorf("the steps hold the level: %s", steps)
	}
	if back, err := DecodeSplit(whole.EncodeLevels(), steps); err != nil || !bytes.Equal(back.Encode(), whole.Encode()) {
		t.Errorf("%v: %s", err, back.Encode())
	}
	for _, from := range [][]byte{nil, other.EncodeLevels(), bytes.Replace(whole.EncodeLevels(), []byte("Mind"), []byte("Wind"), 1)} {
		if _, err := DecodeSplit(from, steps); err == nil {
			t.Errorf("the steps go with %s", from)
		}
	}
}

func TestALevelWhoseWordsSwellWhenWrittenReadsBack(t *testing.T) {
	level := leveltest.Parse(t, "#psss   g#", "tick_ms: 90")
	level.Caption = strings.Repeat("\xe9", 3<<19) // Latin-1, of which JSON makes three bytes each.
	back, err := Read(Record(level, 0, game.Moves("rr")).Encode())
	if err != nil || back.Source.Level(1).Fingerprint() != level.Fingerprint() {
		t.Fatal(err)
	}
}
