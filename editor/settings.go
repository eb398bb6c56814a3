package editor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pacmaze/editor/internal/draft"
	"pacmaze/internal/game"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// settingAliases are everyday words that :set accepts for the file format's keys.
var settingAliases = map[string]levels.Key{"speed": "tick_ms", "quota": draft.Quota}

// settingHelp explains the keys whose names are not enough.
var settingHelp = map[levels.Key]string{
	"tick_ms": "the speed", "power_ticks": "how long power lasts", draft.Quota: "the quota",
	"release_ticks": "between ghosts leaving", "scatter_ticks": "ghosts go to corners", "hunt_ticks": "then they hunt",
	"fruit_ticks": "how long each fruit stays", "fruit_points": "what fruit scores",
	"tunnel_cells": "where ghosts slow down", "rush_pellets": "left when chasers speed up", "caption": "a line shown in play",
	"wait_ticks": "before any ghost moves", "door_ticks": "doors shut behind you", "crystal_points": "what a crystal scores",
}

func settingKey(word string) levels.Key {
	word = strings.ToLower(word)
	return cmp.Or(settingAliases[word], levels.Key(word))
}

// set is the :set command. A key with no value goes back to its default.
func (e *editor) set(c call) error {
	if c.args == "" {
		e.listSettings()
		return nil
	}
	word, value := c.args, ""
	if i := strings.IndexAny(c.args, " =:"); i >= 0 {
		word, value = c.args[:i], strings.TrimSpace(c.args[i+1:])
	}
	key, level := settingKey(word), e.work.Level().Clone()
	if key == draft.Quota && strings.EqualFold(value, "all") {
		value = ""
	}
	if err := level.Set(key, value); err != nil {
		return err
	}
	if key == draft.Quota {
		draft.RequireAll(level)
	}
	if key == "author" {
		e.author = func() string { return value }
	}
	e.work.Apply(draft.SetLevel(level))
	if level.Get(key) == "" {
		e.con.notify(fmt.Sprintf("%s now has its default %s", key, e.describeSetting(key)))
	} else {
		e.con.notify(fmt.Sprintf("%s is now %s", key, e.describeSetting(key)))
	}
	return nil
}

// defaultWords describe the defaults that are not numbers.
var defaultWords = map[levels.Key]string{
	draft.Quota: "all", "wall_color": "blue", "author": "none", "title": "none", "caption": "none",
}

// describeSetting returns a setting's value or, in brackets, its default.
func (e *editor) describeSetting(key levels.Key) string {
	usual := game.Defaults(e.work.Level())
	return cmp.Or(e.work.Level().Get(key), "("+cmp.Or(usual.Get(key), defaultWords[key], "off")+")")
}

// listSettings shows the settings in a dialog. Choosing one opens the command line with its :set command.
func (e *editor) listSettings() {
	d := &ui.Dialog{Title: "SETTINGS", Text: "Defaults are in brackets. An empty value brings one back."}
	for i, key := range levels.Keys() {
		d.Answers = append(d.Answers, ui.Command{
			Key:   ui.Key('a' + i),
			Label: strings.TrimSpace(fmt.Sprintf("%-18s %-8s %s", key, e.describeSetting(key), settingHelp[key])),
			Do:    func() { e.con.line.open(fmt.Sprintf("set %s %s", key, e.work.Level().Get(key))) },
		})
	}
	e.con.ask(d)
}

// settingWords returns the candidates for Tab: the keys or, after a key, its current value (both modes for "mode").
func (e *editor) settingWords(typed string) (words []string) {
	if word, _, hasValue := strings.Cut(typed, " "); hasValue {
		if settingKey(word) == "mode" {
			return []string{word + " " + string(levels.Arcade), word + " " + string(levels.Puzzle)}
		}
		return []string{word + " " + e.work.Level().Get(settingKey(word))}
	}
	for _, key := range levels.Keys() {
		words = append(words, string(key)+" ")
	}
	for _, name := range slices.Sorted(maps.Keys(settingAliases)) {
		words = append(words, name+" ")
	}
	return words
}
