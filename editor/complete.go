package editor

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pacmaze/editor/internal/files"
	"pacmaze/internal/generator"
	"pacmaze/levels"
)

// completions returns the command lines that the start of one could become.
func (s *screen) completions(line string) []string {
	name, typed, hasArguments := strings.Cut(strings.TrimLeft(line, " "), " ")
	var lines []string
	if !hasArguments {
		for _, c := range commands() {
			if c.arguments != "" {
				c.name += " "
			}
			lines = append(lines, c.name)
		}
		return startingWith(lines, name)
	}
	if c, found := parseCall(name).command(); found && c.complete != nil {
		typed = strings.TrimLeft(typed, " ")
		for _, arguments := range startingWith(c.complete(s, typed), typed) {
			lines = append(lines, name+" "+arguments)
		}
	}
	return lines
}

func startingWith(words []string, start string) []string {
	return slices.DeleteFunc(words, func(word string) bool {
		return !strings.HasPrefix(strings.ToLower(word), strings.ToLower(start))
	})
}

// mapNames lists the levels or, once a folder has been typed, the maps and folders in it.
func (s *screen) mapNames(typed string) []string {
	var names []string
	folder, _ := filepath.Split(typed)
	if folder == "" {
		for _, own := range s.data.OwnLevels() {
			names = append(names, own.Name)
		}
		names = append(names, files.Unsaved(s.data)...)
		for _, builtIn := range levels.BuiltInNames() {
			if !slices.Contains(names, builtIn+string(levels.Pac)) {
				names = append(names, builtIn)
			}
		}
		return names
	}
	entries, _ := os.ReadDir(files.Named(s.data, folder).Path) // No folder, no offers.
	for _, entry := range entries {
		if _, isMap := levels.FormatOf(entry.Name()); entry.IsDir() {
			names = append(names, folder+entry.Name()+"/")
		} else if isMap {
			names = append(names, folder+entry.Name())
		}
	}
	return names
}

// settingWords lists the keys and, after one, the modes or the value that it has.
func (s *screen) settingWords(typed string) []string {
	if word, _, hasValue := strings.Cut(typed, " "); hasValue {
		if settingKey(word) == "mode" {
			return []string{word + " " + string(levels.Arcade), word + " " + string(levels.Puzzle)}
		}
		return []string{word + " " + s.level().Get(settingKey(word))}
	}
	var words []string
	for _, key := range levels.Keys() {
		words = append(words, string(key)+" ")
	}
	for _, name := range slices.Sorted(maps.Keys(plainNames)) {
		words = append(words, name+" ")
	}
	return words
}

func (s *screen) difficulties(string) []string {
	var names []string
	for _, difficulty := range generator.Difficulties() {
		names = append(names, string(difficulty))
	}
	return names
}
