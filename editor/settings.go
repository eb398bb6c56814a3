package editor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pacmaze/editor/internal/draft"
	"pacmaze/editor/internal/workspace"
	"pacmaze/internal/game"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// settings is the :set command.
type settings struct {
	con  *console
	work *workspace.Workspace
	doc  *document
}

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

// set changes a setting. A key with no value goes back to its default.
func (s settings) set(c call) error {
	if c.args == "" {
		s.list()
		return nil
	}
	word, value := c.args, ""
	if i := strings.IndexAny(c.args, " =:"); i >= 0 {
		word, value = c.args[:i], strings.TrimSpace(c.args[i+1:])
	}
	key, level := settingKey(word), s.work.Level().Clone()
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
		s.doc.author = func() string { return value }
	}
	s.work.Apply(draft.SetLevel(level))
	if level.Get(key) == "" {
		s.con.notify(fmt.Sprintf("%s now has its default %s", key, s.describe(key)))
	} else {
		s.con.notify(fmt.Sprintf("%s is now %s", key, s.describe(key)))
	}
	return nil
}

// defaultWords describe the defaults that are not numbers.
var defaultWords = map[levels.Key]string{
	draft.Quota: "all", "wall_color": "blue", "author": "none", "title": "none", "caption": "none",
}

// describe returns a setting's value or, in brackets, its default.
func (s settings) describe(key levels.Key) string {
	usual := game.Defaults(s.work.Level())
	return cmp.Or(s.work.Level().Get(key), "("+cmp.Or(usual.Get(key), defaultWords[key], "off")+")")
}

// list shows the settings in a dialog. Choosing one opens the command line with its :set command.
func (s settings) list() {
	d := &ui.Dialog{Title: "SETTINGS", Text: "Defaults are in brackets. An empty value brings one back."}
	for i, key := range levels.Keys() {
		d.Answers = append(d.Answers, ui.Command{
			Key:   ui.Key('a' + i),
			Label: strings.TrimSpace(fmt.Sprintf("%-18s %-8s %s", key, s.describe(key), settingHelp[key])),
			Do:    func() { s.con.line.open(fmt.Sprintf("set %s %s", key, s.work.Level().Get(key))) },
		})
	}
	s.con.ask(d)
}

// words returns the candidates for Tab: the keys or, after a key, its current value (both modes for "mode").
func (s settings) words(typed string) (words []string) {
	if word, _, hasValue := strings.Cut(typed, " "); hasValue {
		if settingKey(word) == "mode" {
			return []string{word + " " + string(levels.Arcade), word + " " + string(levels.Puzzle)}
		}
		return []string{word + " " + s.work.Level().Get(settingKey(word))}
	}
	for _, key := range levels.Keys() {
		words = append(words, string(key)+" ")
	}
	for _, name := range slices.Sorted(maps.Keys(settingAliases)) {
		words = append(words, name+" ")
	}
	return words
}
