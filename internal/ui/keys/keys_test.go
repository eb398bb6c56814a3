package keys

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"pacmaze/internal/testkit/seeded"
	"pacmaze/internal/ui"
)

func TestPresetsMoveWhatTheyTakeToTheCapital(t *testing.T) {
	for _, c := range []struct {
		preset int
		scope  Scope
		key    ui.Key
		want   ui.Action
	}{
		{0, Puzzle, 'q', Quit}, {0, Puzzle, 'W', Up}, {0, Arcade, 'Q', EndCheat}, {0, Arcade, 'ц', Up}, {0, Arcade, '4', Left},
		{1, Puzzle, 'h', Left}, {1, Puzzle, 'H', Hint}, {1, Puzzle, 'w', ""}, {1, Arcade, 'H', Left}, {1, Arcade, ui.Up, Up},
		{2, Puzzle, 'q', Left}, {2, Puzzle, 'Q', Quit}, {2, Arcade, 'Q', EndCheat}, {2, Arcade, 'z', Up}, {2, Puzzle, 'Й', Quit},
	} {
		preset := Presets()[c.preset]
		if got := preset.Map().Action(c.scope, c.key); got != c.want || preset.Map().Preset() != c.preset {
			t.Errorf("%s: %s does %q, not %q", preset.Name, c.key.Name(), got, c.want)
		}
	}
}

func TestAnyRebindingLeavesEveryActionAKeyAndIsStored(t *testing.T) {
	seeded.Check(t, 1, func(t *rapid.T) {
		var m Map
		for range rapid.IntRange(1, 40).Draw(t, "changes") {
			action := rapid.SampledFrom(table).Draw(t, "action").Action
			key := rapid.SampledFrom(append([]ui.Key("wasdpqQuUyrhefg?é8 \t"), ui.Home, ui.Ctrl('r'))).Draw(t, "key")
			if m, _ = m.With(action, key); m.Keys(action)[0] != key {
				t.Fatalf("%s didn't get %s", action, key.Name())
			}
		}
		stored, _ := json.Marshal(m)
		var read Map
		if err := json.Unmarshal(stored, &read); err != nil {
			t.Fatal(err)
		}
		for _, e := range table {
			for _, scope := range []Scope{Arcade, Puzzle} {
				if got := read.Action(scope, m.Keys(e.Action)[0]); e.Scope&scope != 0 && got != e.Action {
					t.Fatalf("the key of %s does %q: %s", e.Action, got, stored)
				}
			}
		}
	})
}

func TestTheFixedKeysCannotBeTaken(t *testing.T) {
	for _, key := range []ui.Key{ui.Up, ui.ShiftLeft, ':', ui.Esc, ui.Enter} {
		if Bindable(key) {
			t.Errorf("%d can be bound", key)
		}
	}
}
