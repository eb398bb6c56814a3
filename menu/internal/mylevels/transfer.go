package mylevels

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"pacmaze/internal/library"
	"pacmaze/internal/storage/home"
	"pacmaze/internal/storage/safefile"
	"pacmaze/internal/ui"
	"pacmaze/levels"
)

// fileName makes a title into a name that needs no quotes in a shell.
func fileName(title string) string {
	const mostLetters = 40
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	name := []rune(strings.Join(words, "-"))
	return cmp.Or(string(name[:min(len(name), mostLetters)]), "untitled")
}

func (b *browser) askPath(title, what, suggestion string, use func(path string) error) {
	here, _ := os.Getwd() // It is only shown.
	b.ask(title, what+". The current folder is "+here, suggestion, func(typed string) error {
		if typed == "" {
			return errors.New("type a file's path")
		}
		return use(home.TypedPath(typed))
	})
	b.dialog.Prompt.Complete = home.Completions
}

func (s ownLevels) addFile() {
	s.askPath("ADD A FILE", "A level, a pack or another game's maze, to check and copy", "", func(path string) error {
		if _, err := safefile.Read(path, 0); err != nil { // A pipe would keep Read waiting.
			return err
		}
		var content library.Content
		s.save(func() (own library.Location, err error) {
			own, content, err = s.checkAndAdd(library.Location{Name: filepath.Base(path), Path: path})
			return own, err
		}, func(own library.Location) { s.announce(own, content) })
		return nil
	})
}

// checkAndAdd checks a file and copies it. It touches no screen.
func (s ownLevels) checkAndAdd(from library.Location) (own library.Location, content library.Content, err error) {
	if content, err = from.Read(); err != nil {
		return own, content, errors.New(dialogText(err.Error(), nil))
	} else if err := content.Playable(from.Name); err != nil {
		return own, content, errors.New(dialogText(err.Error(), content.Warnings))
	}
	name, data, err := content.AsOwn(from)
	if err == nil {
		own, err = library.Of(s.data).AddFree(name, data)
	}
	if err == nil && own.Name == name {
		content.SuggestForce()
	}
	return own, content, err
}

func (s ownLevels) announce(own library.Location, content library.Content) {
	s.say("Added %s", own.Name)
	if len(content.Warnings) > 0 {
		s.dialog = &ui.Dialog{Title: "ADDED", Text: dialogText("Added "+own.Name, content.Warnings), Answers: ui.KeyTable{{Key: 'o', Label: "OK"}}}
	}
}

// dialogText joins an outcome and its warnings. If they end in a command with too many --as options for a dialog, it
// leaves those out: running the short command prints the full one.
func dialogText(outcome string, warnings []string) string {
	const mostBytes = 600
	whole := strings.Join(append([]string{outcome}, warnings...), ". Warning: ")
	if start, _, hasSymbols := strings.Cut(whole, " --as "); hasSymbols && len(whole) > mostBytes {
		return start + " (run that to see all its symbols)"
	}
	return whole
}

func (s ownLevels) exportSelected() error {
	if err := s.preview.unreadable; err != nil {
		return err
	}
	s.export(s.selected().location, s.preview.content)
	return nil
}

// export writes a file elsewhere as it is or, for a map, in the format that the new name asks for.
func (b *browser) export(from library.Location, content library.Content) {
	b.askPath("EXPORT", "The file to write", from.Name, func(path string) error {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			path = filepath.Join(path, from.Name)
		}
		var doubts []string
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			doubts = append(doubts, path+" exists, and will be replaced")
		}
		data := content.Data
		if format, named := levels.FormatOf(path); named && content.Pack != nil {
			return errors.New("a pack is no single map: end its name in .pack")
		} else if named && format != content.Format {
			var err error
			if data, err = content.Level.Marshal(format); err != nil {
				return err
			} else if loss := content.Level.Loss(format); loss != "" {
				doubts = append(doubts, loss)
			}
		}
		selected := b.selected().location
		write := func() {
			b.save(func() (library.Location, error) { return selected, safefile.Write(path, data) },
				func(library.Location) { b.say("Exported to %s", safefile.Target(path)) })
		}
		if len(doubts) == 0 {
			write()
		} else {
			b.dialog = ui.Confirm("EXPORT ALL THE SAME?", strings.Join(doubts, ". ")+".", "export it", write)
		}
		return nil
	})
}
