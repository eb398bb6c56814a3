package keys

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// Map is a player's keys. The zero value has the defaults.
type Map ui.Bindings

// Of returns the keys that an app's player has chosen.
func Of(app *ui.App) Map { return Map(app.Options.Keys) }

// Keys returns the keys of an action that the player can change. There is at least one.
func (m Map) Keys(action ui.Action) []ui.Key {
	if chosen := m[action]; len(chosen) > 0 {
		return chosen
	}
	return entryOf(action).defaults
}

// Action returns what an event does in a game, or "". A capital that is not
// bound itself does what its small letter does, so that Caps Lock does no harm.
func (m Map) Action(scope Scope, event ui.Event) ui.Action {
	key, isKey := event.(ui.Key)
	if !isKey {
		return ""
	}
	if d := key.Arrow(); d != levels.None {
		return steering()[d-levels.Up].Action
	}
	for _, spelling := range []ui.Key{key.Latin(), key.Lower()} {
		if boundTo := m.boundTo(scope, spelling); len(boundTo) > 0 {
			return boundTo[0].Action
		}
	}
	if i := strings.IndexRune(keypad, rune(key)); i >= 0 {
		return steering()[i].Action
	}
	return ""
}

// Steer returns the direction that an event steers in, if any.
func (m Map) Steer(scope Scope, event ui.Event) levels.Dir { return Dir(m.Action(scope, event)) }

func (m Map) boundTo(scope Scope, key ui.Key) (found []Entry) {
	for _, e := range table {
		if e.Scope&scope != 0 && (key == e.fixedKey && key != 0 || slices.Contains(m.Keys(e.Action), key)) {
			found = append(found, e)
		}
	}
	return found
}

// Bindable reports whether a key can be given to an action. The arrows, :, Esc and a few more always do the same.
func Bindable(key ui.Key) bool {
	fixed := slices.ContainsFunc(table, func(e Entry) bool { return e.fixedKey == key })
	return !fixed && key.Latin() != ':' && key.Name() != ""
}

// With returns a copy of the map in which an action has just one key, which must be Bindable. It also returns the other
// actions that lost that key. If one of those is left without a key, it gets the first that is free among the key's
// capital, the keys that the changed action had before, and a list of spare keys.
func (m Map) With(action ui.Action, key ui.Key) (changed Map, moved []Entry) {
	key = key.Latin()
	changed = Map{}
	maps.Copy(changed, m)
	changed[action] = []ui.Key{key}
	candidates := append([]ui.Key{ui.Key(unicode.ToUpper(rune(key)))}, m.Keys(action)...)
	candidates = append(candidates, []ui.Key("efgijoxzt1357902468")...)
	for _, e := range m.boundTo(entryOf(action).Scope, key) {
		if e.Action == action {
			continue
		}
		left := slices.DeleteFunc(slices.Clone(m.Keys(e.Action)), func(k ui.Key) bool { return k == key })
		if len(left) == 0 || left[0] < ui.Space && left[0] > 0 { // A Ctrl key alone is too easily missed.
			free := slices.IndexFunc(candidates, func(k ui.Key) bool {
				return Bindable(k) && len(changed.boundTo(e.Scope, k)) == 0
			})
			left = slices.Insert(left, 0, candidates[free]) // There are more candidates than actions, so one is free.
		}
		changed[e.Action] = left
		moved = append(moved, e)
	}
	return changed, moved
}

// Map returns the defaults with the preset's steering keys.
func (p Preset) Map() Map {
	var m Map
	for i, e := range steering() {
		if key := ui.Key(p.letters[i]); key != e.defaults[0] {
			m, _ = m.With(e.Action, key)
		}
	}
	return m
}

// Preset returns the index of the preset that the map is, or -1 if the keys are the player's own.
func (m Map) Preset() int {
	return slices.IndexFunc(Presets(), func(p Preset) bool {
		preset := p.Map()
		return !slices.ContainsFunc(table, func(e Entry) bool {
			return !slices.Equal(m.Keys(e.Action), preset.Keys(e.Action))
		})
	})
}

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
