package editor

import (
	"cmp"
	"fmt"
	"strings"

	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// plainNames are the words that an author thinks of before the file's keys.
var plainNames = map[string]levels.Key{"speed": "tick_ms", "quota": "required_crystals"}

func settingKey(word string) levels.Key {
	word = strings.ToLower(word)
	return cmp.Or(plainNames[word], levels.Key(word))
}

// set changes a setting. A key without a value is left to the game again.
func (s *screen) set(c call) error {
	if c.rest == "" {
		s.listSettings()
		return nil
	}
	word, value := c.rest, ""
	if i := strings.IndexAny(c.rest, " =:"); i >= 0 {
		word, value = c.rest[:i], strings.TrimSpace(c.rest[i+1:])
	}
	key, settings := settingKey(word), s.level().Settings
	if err := settings.Set(key, value); err != nil {
		return err
	}
	s.draft.Apply(s.cursor, func(level *levels.Level) { level.Settings = settings })
	s.say(fmt.Sprintf("%s is now %s", key, describeSetting(&settings, key)))
	return nil
}

func describeSetting(settings *levels.Settings, key levels.Key) string {
	return cmp.Or(settings.Get(key), "not set")
}

// listSettings offers each setting for editing on the command line.
func (s *screen) listSettings() {
	d := &dialog{title: "SETTINGS", text: "tick_ms is the speed, and required_crystals the quota. An empty value leaves a setting to the game."}
	settings := &s.level().Settings
	for i, key := range levels.Keys() {
		d.options = append(d.options, option{
			ui.Key('a' + i),
			fmt.Sprintf("%-18s %s", key, describeSetting(settings, key)),
			func() { s.openCommandLine(fmt.Sprintf("set %s %s", key, settings.Get(key))) },
		})
	}
	s.ask(d)
}
