package keys

import (
	"strings"

	"pacmaze/internal/ui"
)

// Name returns an action's first key, for a sentence.
func (m Map) Name(action ui.Action) string { return m.Keys(action)[0].Name() }

// Names returns all of an action's keys.
func (m Map) Names(action ui.Action) string {
	var names []string
	for _, key := range m.Keys(action) {
		names = append(names, key.Name())
	}
	if fixedKey := entryOf(action).fixedKey; fixedKey != 0 {
		names = append(names, fixedKey.Name())
	}
	return strings.Join(names, ", ")
}

// Hint returns an action as a key bar shows it.
func (m Map) Hint(action ui.Action) ui.Hint {
	return ui.Hint{Key: m.Name(action), Does: entryOf(action).Label}
}

// Hints is Hint for several actions.
func (m Map) Hints(actions ...ui.Action) []ui.Hint {
	hints := make([]ui.Hint, len(actions))
	for i, action := range actions {
		hints[i] = m.Hint(action)
	}
	return hints
}

// Letters spells the steering keys in one word, as in WASD.
func (m Map) Letters() string {
	var word strings.Builder
	for _, e := range steering() {
		word.WriteString(m.Name(e.Action))
	}
	switch letters := strings.ToUpper(word.String()); {
	case letters == "KHJL":
		return "HJKL"
	case ui.Width(letters) == len(steering()):
		return letters
	}
	return "yours"
}

// Spell replaces {undo} and the like in one of the program's sentences with the
// action's key, and {steer} with the four steering keys.
func (m Map) Spell(sentence string) string {
	var names, steer []string
	for _, e := range table {
		names = append(names, "{"+string(e.Action)+"}", m.Name(e.Action))
	}
	for _, e := range steering() {
		steer = append(steer, m.Name(e.Action))
	}
	return strings.NewReplacer(append(names, "{steer}", strings.Join(steer, " "))...).Replace(sentence)
}

// SteerHint returns the four directions as one hint.
func (m Map) SteerHint(does string) ui.Hint {
	return ui.Hint{Key: "←↑↓→/" + m.Letters(), Does: does}
}

// Command returns an action as a row of a screen's key table. The row is only for
// display: the screen must call Action to recognise the key.
func (m Map) Command(action ui.Action) ui.Command {
	return ui.Command{Shown: m.Name(action), Label: entryOf(action).Label, Help: entryOf(action).About}
}

// Section returns a game's keys for its help. First comes steering, described by steer, then the
// screen's own hints, then the other actions. The cheat's key is left out, since it is a secret.
func (m Map) Section(scope Scope, steer string, own ...ui.Hint) ui.Section {
	hints := append([]ui.Hint{m.SteerHint(steer)}, own...)
	for _, e := range table[len(steering()):] {
		if e.Scope&scope != 0 && e.Action != EndCheat && e.Action != Help {
			hints = append(hints, ui.Hint{Key: m.Names(e.Action), Does: e.About})
		}
	}
	return ui.Section{Title: "Keys", Hints: hints}
}
